"""Tells whether a function can do nothing but give a result or fail, so that it may be called ahead.

It lists what is known to change nothing outside a call, and to read nothing that changes. Anything
else is taken to have effects. So is a loop without a bound, since it might never end for a row that
Pig would not have reached.
"""

from __future__ import annotations

import ast
import builtins
import dis
import inspect
import re
import sys
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from pathlib import Path
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

IMMUTABLE = frozenset(
    (type(None), bool, int, float, complex, str, bytes, range, Decimal, re.Pattern, re.RegexFlag)
    + (date, datetime, time, timedelta, timezone)
)
MODULES = frozenset(
    "base64 binascii bisect cmath collections datetime difflib fractions hashlib heapq hmac html ipaddress"
    " json math re string struct textwrap unicodedata urllib urllib.parse zlib".split()
)
BUILTINS = frozenset(
    "abs all any ascii bin bool bytearray bytes chr complex dict divmod enumerate filter float format frozenset hash"
    " hex int isinstance len list map max min next oct ord pow range repr reversed round set slice sorted str"
    " sum tuple zip".split()
)
DECLARATIONS = frozenset(("outputSchema", "outputSchemaFunction", "batchRows"))


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def lines(code: CodeType) -> Iterator[int]:
    yield from (line for _, line in dis.findlinestarts(code))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from lines(constant)


def is_from_listed_module(value: object) -> bool:
    """A class or a function, but no method, since the object that it is bound to may change."""
    if isinstance(value, BuiltinFunctionType):
        is_code = value.__self__ is None or isinstance(value.__self__, ModuleType)
    else:
        is_code = isinstance(value, type) or (isinstance(value, FunctionType) and not value.__closure__)
    return is_code and str(value.__module__).lstrip("_") in MODULES


class Effects:
    def __init__(self, module: CodeType, scope: dict[str, object]) -> None:
        self.scope = scope
        self.rebound = {each.argval for each in instructions(module) if each.opname in ("STORE_GLOBAL", "DELETE_GLOBAL")}
        self.lines_of_loops = {
            line
            for node in ast.walk(ast.parse(Path(module.co_filename).read_bytes()))
            if isinstance(node, ast.While)
            for line in range(node.lineno, node.end_lineno + 1)
        }

    def are_ruled_out(self, function: object) -> bool:
        # With pandas an argument may be a DataFrame, whose methods write files.
        return isinstance(function, FunctionType) and "pandas" not in sys.modules and self.is_inert(function, set())

    def is_inert(self, value: object, seen: set[int]) -> bool:
        """Whether the value cannot change, and using it changes nothing."""
        if type(value) in IMMUTABLE or value is Decimal or id(value) in seen:
            return True
        seen.add(id(value))
        if type(value) in (tuple, frozenset):
            return all(self.is_inert(each, seen) for each in value)
        if isinstance(value, FunctionType) and value.__globals__ is self.scope:
            return self.is_inert_function(value, seen)
        if isinstance(value, type) and value.__module__ == self.scope["__name__"]:
            return self.is_inert_record(value, seen)
        if isinstance(value, type) and value.__module__ == "builtins" and issubclass(value, Exception):
            return True
        is_listed_builtin = any(value is getattr(builtins, name) for name in BUILTINS)
        return is_listed_builtin or is_from_listed_module(value)

    def is_inert_function(self, function: FunctionType, seen: set[int]) -> bool:
        if function.__closure__ or not DECLARATIONS.issuperset(vars(function)):
            return False
        if not self.lines_of_loops.isdisjoint(lines(function.__code__)):
            return False
        names, attributes = set(), set()
        for each in instructions(function.__code__):
            if each.opname == "LOAD_GLOBAL":
                names.add(each.argval)
            elif each.opname in ("LOAD_ATTR", "LOAD_METHOD") and not each.argval.startswith("_"):
                attributes.add(each.argval)
            elif each.opcode in dis.hasname:
                return False  # It imports, sets a global or an attribute, or defines a class.
        if names & self.rebound:
            return False
        reached = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        reached += [self.scope.get(name, getattr(builtins, name, ...)) for name in names]
        return all(self.is_inert_with(each, attributes, seen) for each in reached)

    def is_inert_with(self, value: object, attributes: set[str], seen: set[int]) -> bool:
        """A module is judged by those of its members that the function names."""
        if not isinstance(value, ModuleType):
            return self.is_inert(value, seen)
        return value.__name__ in MODULES and all(
            self.is_inert_with(vars(value)[name], attributes - {name}, seen) for name in attributes & vars(value).keys()
        )

    def is_inert_record(self, kind: type, seen: set[int]) -> bool:
        """A named tuple or a dataclass of the file's, whose own methods and defaults are inert."""
        if type(kind) is not type:
            return False
        if kind.__bases__ == (tuple,) and hasattr(kind, "_fields"):
            fields, defaults = kind._fields, list(kind._field_defaults.values())
        elif kind.__bases__ == (object,) and hasattr(kind, "__dataclass_fields__"):
            fields, missing = kind.__dataclass_fields__, sys.modules["dataclasses"].MISSING
            given = [each for field in fields.values() for each in (field.default, field.default_factory)]
            defaults = [each for each in given if each is not missing]
        else:
            return False
        members = [
            member
            for name, member in vars(kind).items()
            if self.is_written_in_file(member) or not (name.startswith("_") or name in fields)
        ]
        return all(self.is_inert(each, seen) for each in defaults + members)

    def is_written_in_file(self, member: object) -> bool:
        code = getattr(inspect.unwrap(getattr(member, "__func__", member)), "__code__", None)
        return code is not None and code.co_filename == self.scope["__file__"]
