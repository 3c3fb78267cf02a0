"""An aggregate for USING streaming_python. Its type hints declare the result."""

from collections import Counter
from typing import NamedTuple, Optional


class Letter(NamedTuple):
    letter: str
    times: int


class Commonest:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, name: Optional[str]) -> None:
        self.counts.update(filter(str.isalpha, (name or "").lower()))

    def merge(self, other: "Commonest") -> None:
        self.counts += other.counts

    def result(self) -> Optional[Letter]:
        letter = min(self.counts, key=lambda each: (-self.counts[each], each), default=None)
        return None if letter is None else Letter(letter, self.counts[letter])
