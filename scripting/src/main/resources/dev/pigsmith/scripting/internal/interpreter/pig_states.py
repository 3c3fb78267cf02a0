"""Merges, saves and restores an aggregate's object. Jython runs this too, so types are in comments.

Each language brings its own dumps and loads, which are pickle's.
"""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from types import FunctionType


def merge(into, other):
    # type: (object, object) -> None
    returned = into.merge(other)
    if returned is not None and returned is not into:
        raise TypeError("merge must change self, and not return the merged state")


def save(state, scalars, dumps):
    # type: (object, tuple, Callable[[object], bytes]) -> bytes
    """Leaves the state unfit for use."""
    for base in set, Counter, OrderedDict, defaultdict, deque:
        keep_subclasses_whole(base)
    for name, value in attributes(state):
        factory = getattr(value, "default_factory", None)
        if isinstance(factory, FunctionType) and not factory.__closure__:
            if factory.__code__ is getattr(new_factory(state, scalars, name), "__code__", None):
                value.default_factory = as_when_started
    try:
        return dumps(state)
    except Exception as whole:
        for name, value in attributes(state):
            try:
                dumps(value)
            except Exception as part:
                raise TypeError("the attribute %s cannot cross the shuffle: %s" % (name, part))
        raise TypeError("the state cannot cross the shuffle: %s" % whole)


def keep_subclasses_whole(base):
    # type: (type) -> None
    """Mends how pickle saves a subclass. Its base may drop its attributes, or pass the entries to its __init__."""

    def whole(self):
        # type: (object) -> tuple
        parts = base.__reduce__(self)
        slots = [name for kind in type(self).__mro__ for name in vars(kind).get("__slots__", ())]
        in_slots = dict((name, getattr(self, name)) for name in slots if hasattr(self, name))
        own = (parts[2] if len(parts) > 2 else None) if base is OrderedDict else getattr(self, "__dict__", None)
        return (made_by_base, (base, type(self), parts[1]), (own, in_slots) if in_slots else own) + parts[3:]

    for kind in base.__subclasses__():
        # A class written in C has no module of its own, and Jython also lists the classes of other tasks.
        module = sys.modules.get(vars(kind).get("__module__"))
        is_ours = module and (sys.version_info[0] > 2 or getattr(module, kind.__name__, None) is kind)
        if is_ours and "__reduce__" not in vars(kind):
            kind.__reduce__ = whole


def made_by_base(base, kind, arguments):
    # type: (type, type, tuple) -> object
    made = base.__new__(kind)
    base.__init__(made, *arguments)
    return made


def restore(saved, scalars, loads):
    # type: (bytes, tuple, Callable[[bytes], object]) -> object
    state = loads(saved)
    for name, value in attributes(state):
        if getattr(value, "default_factory", None) is as_when_started:
            value.default_factory = new_factory(state, scalars, name)
    return state


def as_when_started():
    # type: () -> None
    """Stands for the lambda that __init__ gave a defaultdict, which pickle cannot save."""


def new_factory(state, scalars, name):
    # type: (object, tuple, str) -> Optional[Callable]
    return getattr(getattr(state.__class__(*scalars), name, None), "default_factory", None)


def attributes(state):
    # type: (object) -> Iterable[Tuple[str, object]]
    if hasattr(state, "__dict__"):
        return state.__dict__.items()
    return [(name, getattr(state, name, None)) for name in state.__slots__]
