import marks


@outputSchema("loud:chararray")
def shout(text):
    return text.upper() + marks.LOUD
