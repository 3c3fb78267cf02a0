"""A mean, as an aggregate, and as a function of a whole bag."""


@outputSchema("mean:double")
class Mean:
    def __init__(self):
        # type: () -> None
        self.n, self.total = 0, 0.0

    def add(self, x):
        # type: (Optional[float]) -> None
        if x is not None:
            self.n += 1
            self.total += x

    def merge(self, other):
        # type: (Mean) -> None
        self.n += other.n
        self.total += other.total

    def result(self):
        # type: () -> Optional[float]
        return self.total / self.n if self.n else None


@outputSchema("mean:double")
def mean(rows):
    # type: (List[Tuple[Optional[float]]]) -> Optional[float]
    n, total = 0, 0.0
    for (x,) in rows:
        if x is not None:
            n += 1
            total += x
    return total / n if n else None
