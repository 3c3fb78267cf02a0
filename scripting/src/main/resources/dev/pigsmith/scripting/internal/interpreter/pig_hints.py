"""Reads a function's parameters, decorators and type hints."""

from __future__ import annotations

import ast
import dataclasses
import inspect
import sys
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from decimal import Decimal
from functools import partial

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
    """None if the hints give no type. That of a batch is a list of one row's result."""
    hint = hint_of(function, "return")
    if hasattr(function, "batchRows"):
        is_list = field(hint, ()).type == "bag" and getattr(hint, "__args__", None)
        hint = hint.__args__[0] if is_list else None
    found = field(hint, ())
    return found if found.type else None


def hint_of(function: Callable, name: str) -> object:
    """Each is read by itself, since another may be for a type checker alone."""
    function = inspect.unwrap(function.func if isinstance(function, partial) else function)
    try:
        hint = getattr(function, "__annotations__", {}).get(name)
    except Exception:  # From Python 3.14 on, this is where they are all evaluated.
        import annotationlib

        hint = annotationlib.get_annotations(function, format=annotationlib.Format.STRING).get(name)
    if hint is None:
        return None
    alone = types.SimpleNamespace(__annotations__={name: hint})
    return hints(alone, getattr(function, "__globals__", {})).get(name)


def check_batches_show(source: bytes, scope: dict, batch: Callable) -> None:
    """Refuses a function whose @batch another decorator hides, since it would take one row's text for a batch."""
    definitions = {each.name: each for each in ast.parse(source).body if isinstance(each, (ast.FunctionDef, ast.AsyncFunctionDef))}
    for name, definition in definitions.items():
        for decorator in definition.decorator_list:
            written = decorator.func if isinstance(decorator, ast.Call) else decorator
            owner = scope.get(getattr(getattr(written, "value", None), "id", None))
            meant = scope.get(written.id) if isinstance(written, ast.Name) else getattr(owner, getattr(written, "attr", ""), None)
            if meant is batch and name in scope and not hasattr(scope[name], "batchRows"):
                raise TypeError(f"a decorator of {name} hides its @batch. Put @batch above it, or use functools.wraps in that decorator")


def positional(function: Callable, follow_wrapped: bool) -> list[inspect.Parameter] | None:
    """The parameters that Pig's arguments can fill; None if Python does not know them."""
    follow_wrapped = follow_wrapped or hasattr(function, "cache_info")  # A cache passes on what it is given.
    unevaluated = {}
    if sys.version_info >= (3, 14):
        import annotationlib

        unevaluated["annotation_format"] = annotationlib.Format.STRING
    try:
        parameters = inspect.signature(function, follow_wrapped=follow_wrapped, **unevaluated).parameters
    except (TypeError, ValueError):
        return None
    return [each for each in parameters.values() if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD)]


def is_pandas(hint: object, name: str) -> bool:
    """Whether the hint is that class of pandas, or an Optional of it."""
    kind = getattr(sys.modules.get("pandas"), name, None)
    return kind is not None and any(each is kind for each in choices_of(hint))


def choices_of(hint: object) -> list[object]:
    is_union = getattr(hint, "__origin__", None) is typing.Union or isinstance(hint, getattr(types, "UnionType", ()))
    return [each for each in hint.__args__ if each is not type(None)] if is_union else [hint]


def hints(owner: object, scope: dict | None = None) -> dict[str, object]:
    try:
        return typing.get_type_hints(owner, scope)
    except (NameError, AttributeError, TypeError, SyntaxError):  # Only a type checker can read them.
        return {}


def field(hint: object, enclosing: tuple[type, ...]) -> Field:
    hint = getattr(hint, "__supertype__", hint)
    origin = getattr(hint, "__origin__", hint)
    arguments = getattr(hint, "__args__", None) or ()
    choices = choices_of(hint)
    if choices[0] is not hint:
        return field(choices[0], enclosing) if len(choices) == 1 else Field()
    if is_pandas(hint, "DataFrame"):
        return Field(type="bag")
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
