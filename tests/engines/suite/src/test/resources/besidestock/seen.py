from pig_util import outputSchema


@outputSchema("n:int")
def seen(folder, site, n, bad):
    with open(folder + "/calls.log", "a") as log:
        log.write("%s %s\n" % (site, n))
    if n == bad:
        raise ValueError("This row is bad.")
    return n
