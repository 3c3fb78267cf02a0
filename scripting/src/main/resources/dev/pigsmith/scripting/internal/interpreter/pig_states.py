"""Merges, saves and restores an aggregate's object. Jython runs this too, so types are in comments.

Each language brings its own dumps and loads, which are pickle's, with hooks for a script's sentinels.
"""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from functools import reduce
from types import FunctionType

# Of a class with several of these bases, the first keeps its entries.
COLLECTIONS = OrderedDict, defaultdict, Counter, deque, dict, list, set, frozenset
# Pickle saves a subclass of one of these rightly, unless it has one of these methods.
ENTRY_METHODS = {"__getitem__", "__setitem__", "__iter__", "items", "iteritems", "append", "extend"}
RISKY_METHODS = {dict: ENTRY_METHODS | {"__init__"}, list: ENTRY_METHODS, OrderedDict: ENTRY_METHODS | {"__init__", "__reduce__"}}
SCALARS = type(None), bool, int, type(2**64), float, bytes, type(u"")

# While a value is being saved, one entry: the subclasses of collections that it has shown, by their ids.
saving = []  # type: List[Dict[int, object]]

# The names that may hold a sentinel, by the aggregate's class and the number of imported modules.
sentinel_names = {}  # type: Dict[Tuple[type, int], List[str]]


def value_classes():
    # type: () -> Tuple[type, ...]
    """Pickle makes a subclass of one of these by calling it again, and may drop its attributes. The first base counts."""
    # No state holds a class of a module that nobody has imported, and Jython takes half a second to import these.
    names = ("decimal", "Decimal"), ("datetime", "datetime"), ("datetime", "date"), ("datetime", "time"), ("datetime", "timedelta")
    imported = tuple(getattr(sys.modules[module], name) for module, name in names if sys.modules.get(module))
    return SCALARS[2:] + (tuple,) + imported + (BaseException,)


def merge(into, other):
    # type: (object, object) -> None
    returned = into.merge(other)
    if returned is not None and returned is not into:
        raise TypeError("merge must change self, and not return the merged state")


def save(state, scalars, dumps):
    # type: (object, tuple, Callable[[object, dict], bytes]) -> bytes
    """Leaves the state unfit for use."""
    key = state.__class__, len(sys.modules)
    if key not in sentinel_names:
        sentinel_names[key] = names_of_sentinels(state.__class__)
        for base in COLLECTIONS:
            keep_subclasses_whole(base, base)
        for base in value_classes():
            keep_values_whole(base, base)
        for kind in list(vars(sys.modules[state.__class__.__module__]).values()):
            if isinstance(kind, type) and kind.__module__ == state.__class__.__module__:
                keep_attributes(kind)
        Counter.__reduce__ = lambda counts: (type(counts), (dict(counts),), vars(counts) or None)
    for name, value in attributes(state):
        factory = value.default_factory if isinstance(value, defaultdict) else None
        if isinstance(factory, FunctionType) and not factory.__closure__:
            if factory.__code__ is getattr(new_factory(state, scalars, name), "__code__", None):
                value.default_factory = as_when_started
    sentinels = describe_sentinels(sentinel_names[key])
    try:
        return save_value(state, sentinels, dumps)
    except Exception as whole:
        for name, value in attributes(state):
            try:
                save_value(value, sentinels, dumps)
            except Exception as part:
                raise TypeError("the attribute %s cannot cross the shuffle: %s" % (name, part))
        raise TypeError("the state cannot cross the shuffle: %s" % whole)


def save_value(value, sentinels, dumps):
    # type: (object, dict, Callable[[object, dict], bytes]) -> bytes
    saving.append({})
    try:
        return dumps(value, sentinels)
    finally:
        saving.pop()


def names_of_sentinels(kind):
    # type: (type) -> List[str]
    """Finds the sentinels that a class or its module names."""
    owners = ("", sys.modules[kind.__module__]), (kind.__name__ + ".", kind)
    return list(filter(holds_sentinel, [kind.__module__ + ":" + prefix + name for prefix, owner in owners for name in list(vars(owner))]))


def holds_sentinel(name):
    # type: (str) -> bool
    """Whether the name now holds a bare object, or is in capitals and holds an object of one of its file's plain classes."""
    module, path = name.rsplit(":", 1)
    value = named(name)
    own = value.__class__ if type(value).__name__ == "instance" else type(value)
    is_plain = own.__module__ == module and not hasattr(own, "__len__") and not any(vars(each).get("__slots__") for each in getattr(own, "__mro__", ()))
    return own is object or (is_plain and path.split(".")[-1].isupper())


def describe_sentinels(names):
    # type: (List[str]) -> Dict[int, list]
    """Gives the names, the class and the attributes of each that holds only scalars, by its id. Any other is copied."""
    described = {}
    for name in filter(holds_sentinel, names):
        value = named(name)
        if all(type(each) in SCALARS for each in attributes_of_sentinel(value).values()):
            described.setdefault(id(value), [[], value.__class__.__name__, attributes_of_sentinel(value)])[0].append(name)
    return described


def find_sentinel(description):
    # type: (list) -> object
    """Gives this task's own object of those names, which a script may know by `is`, or a copy if that differs."""
    names, kind, sent = description
    found = dict((id(each), each) for each in map(named, names) if each.__class__.__name__ == kind)
    if len(found) != 1:
        raise TypeError("the state holds %s, which this task has not set or has bound again; set it once, at the top of the file" % names[0].split(":")[-1])
    own = found.popitem()[1]
    if repr(sorted(attributes_of_sentinel(own).items())) == repr(sorted(sent.items())):
        return own
    from copy import copy

    other = copy(own)
    vars(other).clear()
    vars(other).update(sent)
    return other


def attributes_of_sentinel(value):
    # type: (object) -> dict
    return dict(getattr(value, "__dict__", {}))


def named(name):
    # type: (str) -> Optional[object]
    module, path = name.rsplit(":", 1)
    return reduce(lambda owner, step: getattr(owner, step, None), path.split("."), sys.modules[module])


def keep_subclasses_whole(base, parent):
    # type: (type, type) -> None
    """Mends how pickle saves a subclass. It may drop the attributes, or pass the entries to the subclass's own methods."""

    def whole(self):
        # type: (object) -> tuple
        is_own_attributes = getattr(self, "__dict__", None) is self
        if base is dict and not is_own_attributes and not own_methods(type(self), dict) & ENTRY_METHODS:
            # Pickle adds these entries after it has made the dictionary, so they may lead back to it.
            return refilled, (dict, type(self), [], None), own_state(self), None, iter(dict.items(self))
        if base not in (dict, list) and own_methods(type(self), base) & {"__getstate__", "__setstate__"}:
            # Such methods may add the entries again, or count on an __init__ that is not called here.
            raise TypeError("a %s with __getstate__ or __setstate__ also needs __reduce__" % type(self).__name__)
        # Its entries are saved before it, so one that leads back to it would build it twice.
        for seen in saving:
            if id(self) in seen:
                raise TypeError("a %s holds itself" % type(self).__name__)
            seen[id(self)] = self
        entries = list(base.__iter__(self))
        if isinstance(self, dict):
            entries = [(key, dict.__getitem__(self, key)) for key in entries]
        setting = self.maxlen if base is deque else self.default_factory if base is defaultdict else None
        if is_own_attributes:
            return refilled_as_attributes, (base, type(self), entries, setting)
        return refilled, (base, type(self), entries, setting), own_state(self)

    for kind in type.__subclasses__(parent):
        if kind in COLLECTIONS or "__reduce__" in vars(kind):
            continue
        is_at_risk = base not in RISKY_METHODS or own_methods(kind, base) & RISKY_METHODS[base]
        if can_be_mended(kind) and is_at_risk and next(each for each in COLLECTIONS if issubclass(kind, each)) is base:
            kind.__reduce__ = whole
        else:
            keep_subclasses_whole(base, kind)


def keep_values_whole(base, parent):
    # type: (type, type) -> None
    """Mends how pickle saves a subclass of a number, a text or the like, whose __new__ may compute from its argument."""

    def whole(self):
        # type: (object) -> tuple
        arguments = base.__getnewargs__(self) if base in SCALARS + (tuple,) else base.__reduce__(self)[1]
        return remade, (base, type(self), arguments), own_state(self)

    for kind in type.__subclasses__(parent):
        own = own_methods(kind, base)
        # A named tuple's own __new__ and __getnewargs__ fit each other, and a subclass's __new__ may not.
        is_at_risk = "_fields" not in vars(kind) and (base not in SCALARS + (tuple,) or "__new__" in own)
        saves_itself = own & {"__reduce__", "__reduce_ex__"} or issubclass(kind, EnvironmentError) or kind.__module__ == "exceptions"
        if is_at_risk and not saves_itself and can_be_mended(kind) and next(each for each in value_classes() if issubclass(kind, each)) is base:
            try:
                kind.__reduce_ex__ = lambda self, protocol: whole(self)
            except TypeError:
                keep_values_whole(base, kind)  # It is written in C, and saves itself.
        else:
            keep_values_whole(base, kind)


def keep_attributes(kind):
    # type: (type) -> None
    """Mends a script's subclass of a library's class, such as Fraction, whose way to be pickled leaves out the attributes."""
    hooks = {"__reduce__", "__reduce_ex__", "__getstate__"}
    owner = next(each for each in kind.__mro__ if hooks & set(vars(each)))
    if owner is object or owner.__module__ == kind.__module__ or hasattr(kind, "__members__"):
        return
    known = COLLECTIONS + value_classes()
    if issubclass(kind, known) and (owner in known or owner.__module__ in ("builtins", "exceptions")):
        return
    # A class that picks its own state, as a DataFrame does, leaves some private attributes out on purpose.
    picks = "__getstate__" in vars(owner)

    def whole(self, protocol):
        # type: (object, int) -> object
        saved = owner.__reduce_ex__(self, protocol)
        if not saving or not isinstance(saved, tuple):
            return saved
        maker, arguments = saved[:2]
        if maker is not type(self) and type(self) not in arguments and getattr(maker, "__self__", None) is not type(self):
            raise TypeError("%s would arrive as its base class; give it a __reduce__" % type(self).__name__)
        attributes = getattr(self, "__dict__", {})
        # Where the class is called again, its __init__ would put a first value in the place of any that stayed behind.
        sent = dict(each for each in attributes.items() if not picks or maker is type(self) or each[0][:1] != "_" or type(each[1]) in SCALARS)
        left = [name for name in attributes if name not in sent and not hasattr(owner, name)]
        return (with_attributes, (Reduced(saved), sent, left)) if attributes else saved

    kind.__reduce_ex__ = whole


class Reduced(object):
    """Is pickled as the object that its parts stand for."""

    def __init__(self, parts):
        # type: (tuple) -> None
        self.parts = parts

    def __reduce_ex__(self, protocol):
        # type: (int) -> tuple
        # Pickle refuses its own maker of new objects for an object of another class, as this one is.
        is_new = getattr(self.parts[0], "__name__", "") == "__newobj__"
        return (new_object,) + self.parts[1:] if is_new else self.parts


def new_object(kind, *arguments):
    # type: (type, *object) -> object
    return kind.__new__(kind, *arguments)


def with_attributes(made, sent, left):
    # type: (object, dict, List[str]) -> object
    vars(made).update(sent)
    for name in left:
        if name not in vars(made):
            raise TypeError("the attribute %s of a %s cannot cross the shuffle; drop the _ from its name" % (name, type(made).__name__))
    return made


def remade(base, kind, arguments):
    # type: (type, type, tuple) -> object
    made = base.__new__(kind, *arguments)
    if base is BaseException:
        made.args = arguments
    return made


def can_be_mended(kind):
    # type: (type) -> bool
    """A class written in C has no module of its own, and Jython also lists the classes of other tasks."""
    module = sys.modules.get(vars(kind).get("__module__"))
    return bool(module) and kind not in value_classes() and (sys.version_info[0] > 2 or getattr(module, kind.__name__, None) is kind)


def own_methods(kind, base):
    # type: (type, type) -> Set[str]
    return set(name for each in kind.__mro__ if each not in base.__mro__ for name in vars(each))


def own_state(collection):
    # type: (object) -> object
    """The attributes of a collection's subclass, in the form that pickle restores."""
    kinds = type(collection).__mro__[:-1]
    if any("__getstate__" in vars(kind) for kind in kinds):
        return collection.__getstate__()
    # Python 2's OrderedDict keeps its order in attributes, which refilled makes anew.
    own = dict(each for each in getattr(collection, "__dict__", {}).items() if not each[0].startswith("_OrderedDict_"))
    members = [each for kind in kinds if "__slots__" in vars(kind) for each in vars(kind).items()]
    slots = [name for name, member in members if type(member).__name__ == "member_descriptor" and hasattr(collection, name)]
    return (own or None, dict((name, getattr(collection, name)) for name in slots)) if slots else own or None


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


def refilled_as_attributes(base, kind, entries, setting):
    # type: (type, type, list, object) -> object
    """Makes a dictionary whose entries are its attributes, as `self.__dict__ = self` does."""
    made = refilled(base, kind, entries, setting)
    object.__setattr__(made, "__dict__", made)
    return made


def restore(saved, scalars, loads):
    # type: (bytes, tuple, Callable[[bytes], object]) -> object
    state = loads(saved)
    for name, value in attributes(state):
        if isinstance(value, defaultdict) and value.default_factory is as_when_started:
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
