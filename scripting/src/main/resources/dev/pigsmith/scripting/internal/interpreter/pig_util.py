"""The decorators of script functions. Jython runs this too, so types are given in comments."""

_INFO = 20


def _decorator(attribute, value):
    # type: (str, str) -> Callable[[Callable], Callable]
    def decorate(function):
        # type: (Callable) -> Callable
        setattr(function, attribute, value)
        return function

    return decorate


def outputSchema(schema):
    # type: (str) -> Callable[[Callable], Callable]
    """Declares a function's result, in Pig's notation."""
    return _decorator("outputSchema", schema)


def outputSchemaFunction(name):
    # type: (str) -> Callable[[Callable], Callable]
    """Names the function that derives the result's schema from the arguments'."""
    return _decorator("outputSchemaFunction", name)


def schemaFunction(name):
    # type: (str) -> Callable[[Callable], Callable]
    """Marks a function that outputSchemaFunction names. Pig cannot call it."""
    return _decorator("schemaFunction", name)


def _level_setter(level):
    # type: (str) -> classmethod
    def set_level(cls):
        # type: (type) -> None
        import logging

        cls.udf_log_level = getattr(logging, level)
        logging.getLogger().setLevel(cls.udf_log_level)

    return classmethod(set_level)


class udf_logging(object):
    """Sets how much of the logging module's output reaches Pig's log."""

    udf_log_level = _INFO
    set_log_level_debug = _level_setter("DEBUG")
    set_log_level_info = _level_setter("INFO")
    set_log_level_warn = _level_setter("WARNING")
    set_log_level_error = _level_setter("ERROR")
