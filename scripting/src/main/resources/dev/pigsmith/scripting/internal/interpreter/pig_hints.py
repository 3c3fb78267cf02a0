"""Reads the type of a result from a function's type hints."""

from __future__ import annotations

import dataclasses
import inspect
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from decimal import Decimal

SIMPLE = {
    bool: "boolean",
    int: "long",
    float: "double",
    Decimal: "bigdecimal",
    str: "chararray",
    (bytes, bytearray): "bytearray",
    date: "datetime",
}


class Field(typing.NamedTuple):
    """The members are a tuple's fields, a bag's columns or a map's value; none if unknown."""

    name: str | None = None
    type: str | None = None
    members: list[Field] = []


def result(function: Callable) -> Field | None:
    """None if the hints give no type. Those of the parameters play no part."""
    function = inspect.unwrap(function)
    hint = getattr(function, "__annotations__", {}).get("return")
    if hint is None:
        return None
    only_result = types.SimpleNamespace(__annotations__={"return": hint})
    found = field(hints(only_result, getattr(function, "__globals__", {})).get("return"), ())
    return found if found.type else None


def hints(owner: object, scope: dict | None = None) -> dict[str, object]:
    try:
        return typing.get_type_hints(owner, scope)
    except (NameError, AttributeError, TypeError, SyntaxError):  # Only a type checker can read them.
        return {}


def field(hint: object, enclosing: tuple[type, ...]) -> Field:
    hint = getattr(hint, "__supertype__", hint)
    origin = getattr(hint, "__origin__", hint)
    arguments = getattr(hint, "__args__", None) or ()
    if origin is typing.Union or isinstance(hint, getattr(types, "UnionType", ())):
        choices = [choice for choice in arguments if choice is not type(None)]
        return field(choices[0], enclosing) if len(choices) == 1 else Field()
    if not isinstance(origin, type) or origin in enclosing:
        return Field()
    for python, pig in SIMPLE.items():
        if issubclass(origin, python):
            return Field(type=pig)
    if dataclasses.is_dataclass(origin):
        return record(origin, [each.name for each in dataclasses.fields(origin)], enclosing)
    members = [field(argument, enclosing) for argument in arguments]
    if issubclass(origin, tuple):
        if hasattr(origin, "_fields"):
            return record(origin, origin._fields, enclosing)
        return Field(type="tuple", members=[] if ... in arguments else members)
    if issubclass(origin, Mapping):
        return Field(type="map", members=[value for value in members[1:2] if value.type])
    if issubclass(origin, Iterable) and origin.__module__ in ("builtins", "collections", "collections.abc"):
        row = members[0] if members else Field()
        return Field(type="bag", members=row.members if row.type in ("tuple", None) else [row])
    return Field()


def record(kind: type, names: Iterable[str], enclosing: tuple[type, ...]) -> Field:
    known = hints(kind)
    fields = [field(known.get(name), (*enclosing, kind))._replace(name=name) for name in names]
    return Field(type="tuple", members=fields)
