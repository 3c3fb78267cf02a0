from pig_util import outputSchema


@outputSchema("n:int")
def size(bag):
    return len(bag)


@outputSchema("spread:long")
class Spread(object):
    def __init__(self, factor=1):
        self.factor, self.counts = factor or 0, {}

    def add(self, n):
        self.counts[n] = self.counts.get(n, 0) + 1

    def merge(self, other):
        for n, count in other.counts.items():
            self.counts[n] = self.counts.get(n, 0) + count

    def result(self):
        return self.factor * sum((7 if n is None else n) * count**2 for n, count in self.counts.items())


@outputSchema("squares:long")
class Squares(object):
    def __init__(self):
        self.total = 0

    def add(self, n):
        self.total += (n or 0) ** 2

    def result(self):
        return self.total
