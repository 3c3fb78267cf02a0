"""Merges, saves and restores an aggregate's object. Jython runs this too, so types are in comments.

Each language brings its own dumps and loads, which are pickle's.
"""

import sys
from types import FunctionType


def merge(into, other):
    # type: (object, object) -> None
    returned = into.merge(other)
    if returned is not None and returned is not into:
        raise TypeError("merge must change self, and not return the merged state")


def save(state, scalars, dumps):
    # type: (object, tuple, Callable[[object], bytes]) -> bytes
    """Leaves the state unfit for use."""
    for base in "Counter", "defaultdict":
        if hasattr(sys.modules.get("collections"), base):
            keep_attributes_of_subclasses(getattr(sys.modules["collections"], base))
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


def keep_attributes_of_subclasses(base):
    # type: (type) -> None
    """Has pickle save the attributes of a subclass too. The base class would give it only the entries."""

    def with_attributes(self):
        # type: (object) -> tuple
        parts = base.__reduce__(self)
        return parts[:2] + (getattr(self, "__dict__", None) or None,) + parts[3:]

    for kind in base.__subclasses__():
        if "__reduce__" not in vars(kind):
            kind.__reduce__ = with_attributes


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
