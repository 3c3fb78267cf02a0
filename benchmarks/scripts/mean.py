"""A mean, as an aggregate, and as a function of a whole bag."""

from typing import List, Optional, Tuple

from pig_util import outputSchema


@outputSchema("mean:double")
class Mean:
    def __init__(self) -> None:
        self.n, self.total = 0, 0.0

    def add(self, x: Optional[float]) -> None:
        if x is not None:
            self.n += 1
            self.total += x

    def merge(self, other: "Mean") -> None:
        self.n += other.n
        self.total += other.total

    def result(self) -> Optional[float]:
        return self.total / self.n if self.n else None


@outputSchema("mean:double")
def mean(rows: List[Tuple[Optional[float]]]) -> Optional[float]:
    n, total = 0, 0.0
    for (x,) in rows:
        if x is not None:
            n += 1
            total += x
    return total / n if n else None
