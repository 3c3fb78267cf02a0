from pig_util import outputSchema


@outputSchema("n:int")
def same(n, bad):
    if n == bad:
        raise ValueError("This row is bad.")
    return n
