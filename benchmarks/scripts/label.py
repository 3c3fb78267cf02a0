from pig_util import outputSchema


@outputSchema("r:chararray")
def label(s: str, n: int) -> str:
    return s + str(n)
