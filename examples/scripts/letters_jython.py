"""An aggregate for USING jython."""

from collections import Counter


@outputSchema("letter:chararray, times:long")
class Commonest:
    def __init__(self):
        # type: () -> None
        self.counts = Counter()

    def add(self, name):
        # type: (Optional[unicode]) -> None
        self.counts.update(letter for letter in (name or u"").lower() if letter.isalpha())

    def merge(self, other):
        # type: (Commonest) -> None
        self.counts.update(other.counts)

    def result(self):
        # type: () -> Optional[Tuple[unicode, int]]
        if self.counts:
            return min(self.counts.items(), key=lambda entry: (-entry[1], entry[0]))
