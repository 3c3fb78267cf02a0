"""Types into a command on a pseudo-terminal, and prints what the terminal showed.

The first argument is a file of steps, one a line: "type TEXT" with Python's escapes, or "await REGEX".
"""
import os
import pty
import re
import select
import signal
import sys

PATIENCE_SECONDS = 120

child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[2], sys.argv[2:])

unread = b""
try:
    for step in open(sys.argv[1], encoding="ascii").read().splitlines():
        verb, text = step.split(" ", 1)
        if verb == "type":
            os.write(terminal, text.encode().decode("unicode_escape").encode())
            continue
        while not (found := re.search(text.encode(), unread)):
            if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
                sys.exit(f"The terminal never showed {text}")
            shown = os.read(terminal, 1 << 16)
            sys.stdout.buffer.write(shown)
            unread += shown
        unread = unread[found.end():]
except BaseException:
    os.kill(child, signal.SIGKILL)
    raise
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
