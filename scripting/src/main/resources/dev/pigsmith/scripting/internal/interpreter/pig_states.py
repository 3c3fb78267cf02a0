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
    for base in set, frozenset, Counter, OrderedDict, defaultdict, deque:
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
        entries = list(base.__iter__(self))
        if isinstance(self, dict):
            entries = [(key, dict.__getitem__(self, key)) for key in entries]
        setting = getattr(self, "maxlen" if base is deque else "default_factory", None)
        return refilled, (base, type(self), entries, setting), own_state(self)

    for kind in base.__subclasses__():
        # A class written in C has no module of its own, and Jython also lists the classes of other tasks.
        module = sys.modules.get(vars(kind).get("__module__"))
        is_ours = module and (sys.version_info[0] > 2 or getattr(module, kind.__name__, None) is kind)
        if is_ours and "__reduce__" not in vars(kind):
            kind.__reduce__ = whole


def own_state(collection):
    # type: (object) -> object
    """The attributes of a collection's subclass, in the form that pickle restores."""
    kinds = type(collection).__mro__[:-1]
    if any("__getstate__" in vars(kind) for kind in kinds):
        return collection.__getstate__()
    # Python 2's OrderedDict keeps its order in attributes, which refilled makes anew.
    own = dict(each for each in getattr(collection, "__dict__", {}).items() if not each[0].startswith("_OrderedDict_"))
    slots = [name for kind in kinds for name in vars(kind).get("__slots__", ()) if hasattr(collection, name)]
    return (own, dict((name, getattr(collection, name)) for name in slots)) if slots else own


def refilled(base, kind, entries, setting):
    # type: (type, type, list, object) -> object
    """Makes a collection by its base's methods alone, since a subclass's may need its attributes."""
    if base is frozenset:
        return base.__new__(kind, entries)
    made = base.__new__(kind)
    if base is set:
        base.__init__(made, entries)
    elif base is deque:
        base.__init__(made, entries, setting)
    else:
        if base is defaultdict:
            made.default_factory = setting
        elif base is OrderedDict:
            base.__init__(made)
        for key, value in entries:
            base.__setitem__(made, key, value)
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
