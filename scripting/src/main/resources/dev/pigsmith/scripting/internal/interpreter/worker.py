"""Runs one script file for one Pig task.

A request is a frame that holds the tuple (method of Script, arguments...). The reply is a frame
that holds RESULT and a value, or FAILURE and (cause, [(file, line)]). A frame is a length and that
many bytes; a value is a tag and its content, as in Wire.java.
"""

from __future__ import annotations

import builtins
import faulthandler
import inspect
import logging
import numbers
import os
import re
import select
import struct
import sys
import threading
import traceback
from codecs import utf_16_be_decode, utf_16_be_encode
from collections.abc import Callable, Iterator, Mapping, MappingView, Set, Sequence
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from importlib.util import decode_source
from types import ModuleType

GREETING = b"\0pigsmith worker\0"
RESULT, FAILURE = b"=", b"!"
UNLIMITED = 2**31 - 1
INT, LONG, DOUBLE, MOMENT = (struct.Struct(layout) for layout in (">i", ">q", ">d", ">qi"))
EPOCH = datetime(1970, 1, 1)
MILLISECOND = timedelta(milliseconds=1)
NULL, TRUE, FALSE, WHOLE, REAL, BIG_WHOLE, DECIMAL = b"0TFirID"
TEXT, BYTES, ZONED, LOCAL, TUPLE, BAG, MAP = b"sbzl({["


def decode(data: bytes, at: int) -> tuple[object, int]:
    """Returns the value that starts at a position, and the position after it."""
    tag = data[at]
    at += 1
    if tag == WHOLE:
        return LONG.unpack_from(data, at)[0], at + LONG.size
    if tag == REAL:
        return DOUBLE.unpack_from(data, at)[0], at + DOUBLE.size
    if tag == NULL:
        return None, at
    if tag == TRUE or tag == FALSE:
        return tag == TRUE, at
    if tag == ZONED:
        clock, offset = MOMENT.unpack_from(data, at)
        zone = timezone(offset * MILLISECOND)
        return (EPOCH + clock * MILLISECOND).replace(tzinfo=zone), at + MOMENT.size
    size = INT.unpack_from(data, at)[0]
    at += INT.size
    if tag == TUPLE or tag == BAG or tag == MAP:
        members = []
        for _ in range(size):
            member, at = decode(data, at)
            members.append(member)
        if tag == MAP:
            return dict(zip(members[::2], members[1::2])), at
        return tuple(members) if tag == TUPLE else members, at
    content = data[at : at + size]
    if tag == BYTES:
        return bytearray(content), at + size
    if tag == BIG_WHOLE:
        return int.from_bytes(content, "big", signed=True), at + size
    text = utf_16_be_decode(content, "surrogatepass", True)[0]
    return text if tag == TEXT else Decimal(text), at + size


def encode(value: object, out: bytearray) -> None:
    if isinstance(value, str):
        encode_text(TEXT, value, out)
    elif value is None:
        out.append(NULL)
    elif isinstance(value, bool):
        out.append(TRUE if value else FALSE)
    elif isinstance(value, int):
        if value.bit_length() < 64:
            out.append(WHOLE)
            out += LONG.pack(value)
        else:
            size = value.bit_length() // 8 + 1
            encode_bytes(BIG_WHOLE, value.to_bytes(size, "big", signed=True), out)
    elif isinstance(value, float):
        out.append(REAL)
        out += DOUBLE.pack(value)
    elif isinstance(value, tuple):
        encode_members(TUPLE, value, out)
    elif isinstance(value, list):
        encode_members(BAG, value, out)
    elif isinstance(value, (bytes, bytearray)):
        encode_bytes(BYTES, value, out)
    elif isinstance(value, Mapping):
        encode_members(MAP, [member for entry in value.items() for member in entry], out)
    elif isinstance(value, datetime):
        offset = value.utcoffset()
        clock = (value.replace(tzinfo=None) - EPOCH) // MILLISECOND
        out.append(LOCAL if offset is None else ZONED)
        out += MOMENT.pack(clock, offset // MILLISECOND if offset else 0)
    elif isinstance(value, Decimal) and value.is_finite():
        encode_text(DECIMAL, str(value), out)
    else:
        encode(simplified(value), out)


def simplified(value: object) -> object:
    """The value of a built-in type that stands for a value of another."""
    if isinstance(value, date):
        return datetime(value.year, value.month, value.day)
    if isinstance(value, memoryview):
        return bytes(value)
    if hasattr(value, "tolist"):  # The numbers and arrays of NumPy.
        return value.tolist()
    if isinstance(value, (numbers.Real, Decimal)):
        return float(value)
    if isinstance(value, (Iterator, Sequence, Set, MappingView)):
        return list(value)
    raise TypeError(f"the result holds a {type(value).__name__}, which has no Pig type")


def encode_text(tag: int, text: str, out: bytearray) -> None:
    encode_bytes(tag, utf_16_be_encode(text, "surrogatepass")[0], out)


def encode_bytes(tag: int, content: bytes, out: bytearray) -> None:
    out.append(tag)
    out += INT.pack(len(content))
    out += content


def encode_members(tag: int, members: Sequence, out: bytearray) -> None:
    out.append(tag)
    out += INT.pack(len(members))
    for member in members:
        encode(member, out)


class Script:
    """The requests that Pig can make."""

    # Pig's own engine reads schemas from the text, so it finds those that other decorators hide.
    WRITTEN_SCHEMA = re.compile(
        r"""^[@# ]+outputSchema\(\s*['"](.*)['"]\s*\).*\n(?:[@#].*\n|\n)*def +(\w+)""", re.MULTILINE
    )

    def __init__(self) -> None:
        self.scope = vars(new_module("__lib__"))
        self.written_schemas: dict[str, str] = {}

    def load(self, path: str, pig_util_source: str) -> None:
        pig_util = new_module("pig_util")
        exec(compile(pig_util_source, "pig_util.py", "exec"), vars(pig_util))
        for name in "outputSchema", "outputSchemaFunction", "schemaFunction":
            setattr(builtins, name, getattr(pig_util, name))
        logging.basicConfig(level=pig_util.udf_logging.udf_log_level)
        sys.path += [os.path.dirname(path), os.getcwd()]
        with open(path, "rb") as file:
            source = file.read()
        self.scope["__file__"] = path
        exec(compile(source, path, "exec", dont_inherit=True), self.scope)
        for schema, name in self.WRITTEN_SCHEMA.findall(decode_source(source)):
            self.written_schemas[name] = schema

    def declarations(self) -> list[tuple]:
        found = []
        for name, value in self.scope.items():
            own = getattr(value, "__dict__", {}) if callable(value) else {}
            schema_function = own.get("outputSchemaFunction")
            schema = own.get("outputSchema", None if schema_function else self.written_schemas.get(name))
            is_own = inspect.isfunction(value) and value.__module__ == self.scope["__name__"]
            if (schema or schema_function or is_own) and "schemaFunction" not in own:
                found.append((name, *arity(value), as_text(schema), as_text(schema_function)))
        return found

    def result_schema(self, name: str, arguments: str) -> str:
        if name not in self.scope:
            raise NameError(f"there is no schema function {name}")
        return str(self.scope[name](arguments))

    def call(self, name: str, arguments: tuple) -> object:
        return self.scope[name](*arguments)


def as_text(value: object) -> str | None:
    return None if value is None else str(value)


def new_module(name: str) -> ModuleType:
    sys.modules[name] = ModuleType(name)
    return sys.modules[name]


def arity(function: Callable) -> tuple[int, int]:
    try:
        parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
    except (TypeError, ValueError):
        return 0, UNLIMITED
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    takes_any = any(p.kind == p.VAR_POSITIONAL for p in parameters)
    return sum(p.default is p.empty for p in positional), UNLIMITED if takes_any else len(positional)


def describe(error: Exception) -> tuple[str, list[tuple[str, int]]]:
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
        message = error.msg
    cause = type(error).__name__ + (f": {message}" if message else "")
    return cause, [(file, line or 0) for file, line in frames if not file.startswith("<")]


def exit_without_pig(pipe: int) -> None:
    """Ends even a busy worker once the other end of the pipe is gone."""
    hang_up = select.poll()
    hang_up.register(pipe, 0)
    hang_up.poll()
    os._exit(1)


def serve() -> None:
    # The standard streams are left to the script, and to whatever it starts or links.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    os.register_at_fork(after_in_child=lambda: os.dup2(nothing, replies.fileno()))
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    faulthandler.enable(all_threads=False)
    threading.Thread(target=exit_without_pig, args=[requests.fileno()], daemon=True).start()
    script = Script()
    replies.write(GREETING)
    while True:
        replies.flush()
        header = requests.read(INT.size)
        request = header and requests.read(INT.unpack(header)[0])
        if not request:
            return
        try:
            method, *arguments = decode(request, 0)[0]
            reply = bytearray(RESULT)
            encode(getattr(script, method)(*arguments), reply)
        except MemoryError:
            raise
        except Exception as error:
            reply = bytearray(FAILURE)
            encode(describe(error), reply)
        replies.write(INT.pack(len(reply)))
        replies.write(reply)


serve()
