"""Adds to each note the number of its lines. Speaks the format of EscapedStreaming."""

import re
import sys

ESCAPES = {b"\\": b"\\\\", b"\t": b"\\t", b"\n": b"\\n", b"\r": b"\\r"}
NULL = b"\\N"


def unescape(field: bytes) -> "bytes | None":
    return None if field == NULL else field.decode("unicode_escape").encode("latin-1")


def escape(value: "bytes | None") -> bytes:
    return NULL if value is None else re.sub(rb"[\\\t\n\r]", lambda m: ESCAPES[m[0]], value)


for line in sys.stdin.buffer:
    key, note = map(unescape, line.rstrip(b"\n").split(b"\t"))
    count = None if note is None else b"%d" % len(note.splitlines())
    sys.stdout.buffer.write(b"\t".join(map(escape, (key, count, note))) + b"\n")
