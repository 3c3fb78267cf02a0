"""The parts of the Jython interpreter that are simplest in Python.

JythonInterpreter provides compile_file, Plain and LocalDateTime. The standard library is imported
only when a value needs it, because that is slow.
"""

import sys
from java.io import File

Module = type(sys.modules["pig_util"])


class FolderImporter(object):
    """Compiles the modules in a folder on sys.path as the script itself is compiled."""

    def __init__(self, folder):
        # type: (str) -> None
        self.folder = unicode(folder)
        if not File(self.folder).isDirectory():
            raise ImportError(folder)

    def source(self, name):
        # type: (str) -> Optional[File]
        base = File(self.folder, name.rpartition(".")[2])
        for source in File(base, "__init__.py"), File(base.path + ".py"):
            if source.isFile():
                return source.absoluteFile

    def find_module(self, name, path=None):
        # type: (str, Optional[list]) -> Optional[FolderImporter]
        return self if self.source(name) else None

    def load_module(self, name):
        # type: (str) -> Module
        source = self.source(name)
        module = sys.modules.setdefault(name, Module(name))
        module.__file__ = str(source.path)
        if source.name == "__init__.py":
            module.__path__ = [str(source.parent)]
        try:
            exec compile_file(source) in module.__dict__
        except BaseException:
            del sys.modules[name]
            raise
        return sys.modules[name]


sys.path_hooks.append(FolderImporter)


class WithJava(object):
    """Adds the methods of the Java object that Pig's own engine passes in place of the value."""

    def __getattr__(self, name):
        # type: (str) -> object
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._java, name)

    def __tojava__(self, java_class):
        # type: (type) -> object
        if isinstance(self._java, java_class):
            return self._java
        return super(WithJava, self).__tojava__(java_class)

    def __str__(self):
        # type: () -> str
        return str(self._java)

    def __copy__(self, memo=None):
        # type: (Optional[dict]) -> WithJava
        return self

    __deepcopy__ = __copy__


def datetime_maker():
    # type: () -> Callable[[DateTime], datetime]
    from datetime import datetime, timedelta, tzinfo

    class Offset(tzinfo):
        def __init__(self, millis=0):
            # type: (int) -> None
            self.offset = timedelta(milliseconds=millis)

        def utcoffset(self, moment):
            # type: (datetime) -> timedelta
            return self.offset

        def dst(self, moment):
            # type: (datetime) -> timedelta
            return timedelta(0)

        def tzname(self, moment):
            # type: (datetime) -> None
            return None

    class PigDateTime(WithJava, datetime):
        pass

    zones = {}

    def make(time):
        # type: (DateTime) -> datetime
        offset = time.getZone().getOffset(time.getMillis())
        if offset not in zones:
            zones[offset] = Offset(offset)
        made = PigDateTime(
            time.getYear(),
            time.getMonthOfYear(),
            time.getDayOfMonth(),
            time.getHourOfDay(),
            time.getMinuteOfHour(),
            time.getSecondOfMinute(),
            time.getMillisOfSecond() * 1000,
            zones[offset],
        )
        made._java = time
        return made

    return make


def decimal_maker():
    # type: () -> Callable[[BigDecimal], Decimal]
    from decimal import Decimal

    class PigDecimal(WithJava, Decimal):
        pass

    def make(number):
        # type: (BigDecimal) -> Decimal
        made = PigDecimal(number.toString())
        made._java = number
        return made

    return make


def is_a(value, module, name):
    # type: (object, str, str) -> bool
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def simplified(value):
    # type: (object) -> object
    """The built-in or Java value that stands for a value, or else the value itself."""
    if isinstance(value, WithJava):
        return value._java
    if is_a(value, "datetime", "datetime"):
        day, millis = value.timetuple()[:6], value.microsecond // 1000
        offset = value.utcoffset()
        offset = None if offset is None else (offset.days * 86400 + offset.seconds) * 1000
        return Plain.dateTime(LocalDateTime(*day + (millis,)), offset)
    if is_a(value, "datetime", "date"):
        return Plain.dateTime(LocalDateTime(value.year, value.month, value.day, 0, 0), None)
    if is_a(value, "decimal", "Decimal"):
        from java.math import BigDecimal

        return BigDecimal(str(value)) if value.is_finite() else float(value)
    if hasattr(value, "keys"):
        return dict(value)
    return list(value) if hasattr(value, "__iter__") else value
