"""For USING jython: Python 2.7 on the JVM."""


@outputSchema("initials:chararray")
def initials(name):
    # type: (Optional[unicode]) -> Optional[unicode]
    if name is None:
        return None
    return "".join(word[0].upper() for word in name.split())
