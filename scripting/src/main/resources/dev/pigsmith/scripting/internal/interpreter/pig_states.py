"""Merges, saves and restores an aggregate's object. Jython runs this too, so types are in comments.

Each language brings its own dumps and loads, which are pickle's, with hooks for the constants of a script.
"""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from functools import reduce
from types import FunctionType

# For each of the collections, how many subclasses it had when they were last looked at.
subclass_counts = {}  # type: Dict[type, int]
constants_by_class = {}  # type: Dict[type, Dict[int, str]]


def merge(into, other):
    # type: (object, object) -> None
    returned = into.merge(other)
    if returned is not None and returned is not into:
        raise TypeError("merge must change self, and not return the merged state")


def save(state, scalars, dumps):
    # type: (object, tuple, Callable[[object, dict], bytes]) -> bytes
    """Leaves the state unfit for use."""
    for base in list, dict, set, frozenset, Counter, OrderedDict, defaultdict, deque:
        keep_subclasses_whole(base)
    for name, value in attributes(state):
        factory = getattr(value, "default_factory", None)
        if isinstance(factory, FunctionType) and not factory.__closure__:
            if factory.__code__ is getattr(new_factory(state, scalars, name), "__code__", None):
                value.default_factory = as_when_started
    constants = constants_beside(state.__class__)
    try:
        return dumps(state, constants)
    except Exception as whole:
        for name, value in attributes(state):
            try:
                dumps(value, constants)
            except Exception as part:
                raise TypeError("the attribute %s cannot cross the shuffle: %s" % (name, part))
        raise TypeError("the state cannot cross the shuffle: %s" % whole)


def constants_beside(kind):
    # type: (type) -> Dict[int, str]
    """The sentinels that a class or its module names, by their ids. A script tells them apart by `is`."""
    if kind not in constants_by_class:
        found = constants_by_class[kind] = {}
        for prefix, owner in ("", sys.modules[kind.__module__]), (kind.__name__ + ".", kind):
            for name, value in list(vars(owner).items()):
                own = getattr(value, "__class__", None)
                is_plain = own is object or getattr(own, "__module__", None) == kind.__module__
                if is_plain and not hasattr(value, "__len__"):
                    found[id(value)] = kind.__module__ + ":" + prefix + name
    return constants_by_class[kind]


def constant_named(name):
    # type: (str) -> object
    module, path = name.rsplit(":", 1)
    return reduce(getattr, path.split("."), sys.modules[module])


def keep_subclasses_whole(base):
    # type: (type) -> None
    """Mends how pickle saves a subclass. It may drop the attributes, or pass the entries to the subclass's own methods."""
    subclasses = base.__subclasses__()
    if subclass_counts.get(base) == len(subclasses):
        return
    subclass_counts[base] = len(subclasses)

    def whole(self):
        # type: (object) -> tuple
        entries = list(base.__iter__(self))
        if isinstance(self, dict):
            entries = [(key, dict.__getitem__(self, key)) for key in entries]
        setting = getattr(self, "maxlen" if base is deque else "default_factory", None)
        return refilled, (base, type(self), entries, setting), own_state(self)

    for kind in subclasses:
        # A class written in C has no module of its own, and Jython also lists the classes of other tasks.
        module = sys.modules.get(vars(kind).get("__module__"))
        is_ours = module and (sys.version_info[0] > 2 or getattr(module, kind.__name__, None) is kind)
        # Of a list or a dict, pickle gets only these methods wrong.
        is_at_risk = base not in (list, dict) or {"__setitem__", "append", "extend"} & set(vars(kind))
        if is_ours and is_at_risk and "__reduce__" not in vars(kind):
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
    if base in (list, set):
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
