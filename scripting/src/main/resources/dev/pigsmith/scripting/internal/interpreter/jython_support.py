"""The parts of the Jython interpreter that are simplest in Python.

JythonInterpreter provides compile_file, from_java, Plain, LocalDateTime and Pig's zone. The standard library is
imported only when a value needs it, because that is slow.
"""

import __builtin__
import sys
from java.io import File
from java.util import TimeZone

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


class MembersAsFormats(object):
    """Stands for x in `x.a %= b` and `x[i] %= b`; see JythonCompiler."""

    def __init__(self, owner):
        # type: (object) -> None
        object.__setattr__(self, "owner", owner)

    def __getattribute__(self, name):
        # type: (str) -> object
        return __as_format__(getattr(object.__getattribute__(self, "owner"), name))

    def __setattr__(self, name, value):
        # type: (str, object) -> None
        setattr(object.__getattribute__(self, "owner"), name, value)

    def __getitem__(self, key):
        # type: (object) -> object
        return __as_format__(object.__getattribute__(self, "owner")[key])

    def __setitem__(self, key, value):
        # type: (object, object) -> None
        object.__getattribute__(self, "owner")[key] = value


__builtin__.__members_as_formats__ = MembersAsFormats


def chr_of_byte(byte, of_number=chr):
    # type: (Union[int, str], Callable) -> str
    """Pig's own engine passes an untyped field as numbers, which scripts join with chr. Ours has characters."""
    return byte if type(byte) is str and len(byte) == 1 else of_number(byte)


__builtin__.chr = chr_of_byte


def as_text(pattern):
    # type: (basestring) -> basestring
    """Decodes a pattern of UTF-8 bytes, which Jython's strftime would take for Latin-1."""
    try:
        return unicode(pattern) if type(pattern) is str else pattern
    except UnicodeError:
        return pattern


def time_module():
    # type: () -> Module
    """A copy of the module time, on which datetime stands, whose functions can be replaced."""
    import time as jvms

    time = Module("time")
    for name in dir(jvms):
        if not name.startswith("_") and hasattr(jvms, name):
            setattr(time, name, getattr(jvms, name))
    time.strftime = lambda format, clock=None: jvms.strftime(as_text(format), clock or time.localtime())
    if zone != zone.forTimeZone(TimeZone.getDefault()):
        move_to_pigs_zone(time, jvms)
    return time


def move_to_pigs_zone(time, jvms):
    # type: (Module, Module) -> None
    """Replaces each member of time that depends on the zone. Jython's own know only the JVM's."""

    def localtime(seconds=None):
        # type: (Optional[float]) -> struct_time
        seconds = jvms.time() if seconds is None else seconds
        millis = long(seconds // 1) * 1000
        clock = jvms.gmtime((millis + zone.getOffset(millis)) // 1000)
        return jvms.struct_time(tuple(clock)[:8] + (int(not zone.isStandardOffset(millis)),))

    def mktime(clock):
        # type: (Sequence[int]) -> float
        from calendar import timegm

        months = clock[0] * 12 + clock[1] - 1
        millis = timegm((months // 12, months % 12 + 1, 1) + tuple(clock)[3:6]) * 1000
        return zone.convertLocalToUTC(millis + (clock[2] - 1) * 86400000, False) / 1000.0

    def strftime(format, clock=None, in_jvms_zone=time.strftime):
        # type: (basestring, Optional[Sequence[int]], Callable) -> str
        name = time.tzname[(clock or localtime())[8] > 0]
        return in_jvms_zone("%%".join(part.replace("%Z", name) for part in format.split("%%")), clock)

    time.localtime, time.mktime = localtime, mktime
    time.strftime = strftime
    time.asctime = lambda clock=None: jvms.asctime(clock or localtime())
    time.ctime = lambda seconds=None: jvms.asctime(localtime(seconds))
    # Jython 2.7.0 would call the methods of its hidden subclass, which Java 17 forbids.
    java = zone.toTimeZone()
    time.timezone = -TimeZone.getRawOffset(java) // 1000
    time.altzone = time.timezone - TimeZone.getDSTSavings(java) // 1000
    time.daylight = int(TimeZone.useDaylightTime(java))
    time.tzname = tuple(str(TimeZone.getDisplayName(java, dst, TimeZone.SHORT)) for dst in (False, True))


sys.modules["time"] = time_module()


# The classes whose values hash as Java's objects and not as Python's; see KeyClasses.
hashed_as_java = set()


def comparison(name):
    # type: (str) -> Callable
    """Compares with a Java object as Java does, and with anything else as Python does."""

    def compare(self, other):
        # type: (WithJava, object) -> bool
        if type(other) is type(self._java):
            return getattr(self._java, name)(other)
        return getattr(super(WithJava, self), name)(other)

    return compare


class WithJava(object):
    """Adds the methods of the Java object that Pig's own engine passes in place of the value."""

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(comparison, "__eq__ __ne__ __lt__ __le__ __gt__ __ge__".split())

    # With this, isinstance accepts Java's class too.
    __class__ = property(lambda self: type(self._java))

    def __hash__(self):
        # type: () -> int
        return hash(self._java) if type(self._java) in hashed_as_java else super(WithJava, self).__hash__()

    def __getattr__(self, name):
        # type: (str) -> object
        if name.startswith("_"):
            raise AttributeError(name)
        member = getattr(self._java, name)
        if not callable(member):
            return member

        def call(*arguments):
            # type: (*object) -> object
            # The result is wrapped too, so that it hashes like an equal argument.
            result = member(*arguments)
            return from_java(result) if type(result) is type(self._java) else result

        return call

    def __tojava__(self, java_class):
        # type: (type) -> object
        if isinstance(self._java, java_class):
            return self._java
        return super(WithJava, self).__tojava__(java_class)

    def __str__(self):
        # type: () -> str
        return str(self._java)

    __repr__ = __str__

    def __copy__(self, memo=None):
        # type: (Optional[dict]) -> WithJava
        return self

    __deepcopy__ = __copy__

    def __reduce_ex__(self, protocol):
        # type: (int) -> tuple
        return with_java, (self._java,)


def with_java(value):
    # type: (object) -> WithJava
    return from_java(value)


zones = {}


def zone_of(millis):
    # type: (int) -> tzinfo
    if millis not in zones:
        zones[millis] = new_zone(millis)
    return zones[millis]


def new_zone(millis):
    # type: (int) -> tzinfo
    from datetime import timedelta, tzinfo

    class Offset(tzinfo):
        offset = timedelta(milliseconds=millis)

        def __reduce__(self):
            # type: () -> tuple
            return zone_of, (millis,)

        def utcoffset(self, moment):
            # type: (datetime) -> timedelta
            return self.offset

        def dst(self, moment):
            # type: (datetime) -> timedelta
            return timedelta(0)

        def tzname(self, moment):
            # type: (datetime) -> None
            return None

    return Offset()


def datetime_maker():
    # type: () -> Callable[[DateTime], datetime]
    from datetime import datetime

    class Year(int):
        """Python's year is a number, and Joda's is a method."""

        def __call__(self):
            # type: () -> DateTime.Property
            return self.owner.year()

        def __reduce_ex__(self, protocol):
            # type: (int) -> tuple
            return int, (int(self),)

    class PigDateTime(WithJava, datetime):
        @property
        def year(self):
            # type: () -> Year
            year = Year(self._java.getYear())
            year.owner = self._java
            return year

        def __format__(self, spec):
            # type: (basestring) -> basestring
            """Pads or cuts the text, as on stock. What is no format for text is a pattern for strftime."""
            try:
                return format(str(self), spec)
            except ValueError:
                return datetime.__format__(self, spec)

    def make(time):
        # type: (DateTime) -> datetime
        made = PigDateTime(
            time.getYear(),
            time.getMonthOfYear(),
            time.getDayOfMonth(),
            time.getHourOfDay(),
            time.getMinuteOfHour(),
            time.getSecondOfMinute(),
            time.getMillisOfSecond() * 1000,
            zone_of(time.getZone().getOffset(time.getMillis())),
        )
        made._java = time
        return made

    return make


def decimal_maker():
    # type: () -> Callable[[BigDecimal], Decimal]
    from decimal import Decimal

    def of_either(name):
        # type: (str) -> Callable
        """Both classes have a method of this name, and the argument's class decides."""

        def call(self, other, *context):
            # type: (PigDecimal, object, *object) -> Decimal
            if isinstance(other, type(self._java)) and not context:
                return self.__getattr__(name)(other)
            return getattr(Decimal, name)(self, other, *context)

        return call

    class PigDecimal(WithJava, Decimal):
        max, min = of_either("max"), of_either("min")

        def __format__(self, spec):
            # type: (basestring) -> basestring
            """Formats a number, unless the format asks for text, which stock allows."""
            return format(str(self), spec) if spec.endswith("s") else Decimal.__format__(self, spec)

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
    return value


def following(members):
    # type: (Iterator) -> list
    """The next member in a list, which is empty at the end."""
    for member in members:
        return [member]
    return []


def members_of(value):
    # type: (object) -> Optional[Iterator]
    return iter(value) if hasattr(value, "__iter__") else None


def pickling(persistent_id, persistent_load):
    # type: (Callable, Callable) -> Tuple[Callable, Callable]
    """The dumps and loads for pig_states.py."""
    from cPickle import Pickler, Unpickler
    from cStringIO import StringIO

    def dumps(value, sentinels):
        # type: (object, dict) -> str
        out = StringIO()
        pickler = Pickler(out, 2)
        pickler.persistent_id = persistent_id
        if sentinels:
            pickler.persistent_id = lambda each: sentinels.get(id(each)) or persistent_id(each)
        pickler.dump(value)
        return out.getvalue()

    def loads(saved):
        # type: (str) -> object
        unpickler = Unpickler(StringIO(saved))
        find_sentinel = sys.modules["pig_states"].find_sentinel
        unpickler.persistent_load = lambda key: find_sentinel(key) if type(key) is list else persistent_load(key)
        return unpickler.load()

    return dumps, loads


def call(function, arguments):
    # type: (Callable, tuple) -> object
    return function(*arguments)
