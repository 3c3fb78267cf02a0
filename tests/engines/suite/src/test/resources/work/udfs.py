import marks


@outputSchema("loud:chararray")
def shout(text):
    return text.upper() + marks.LOUD


@outputSchema("letters:int")
class Letters:
    def __init__(self):
        self.seen = set()

    def add(self, text):
        self.seen.update(text)

    def merge(self, other):
        self.seen |= other.seen

    def result(self):
        return len(self.seen)
