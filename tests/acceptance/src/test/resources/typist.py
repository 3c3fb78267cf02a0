"""Types into a command on a pseudo-terminal, and prints what the terminal showed.

The first argument is a file of steps, one a line: "type TEXT" with Python's escapes, or "await REGEX".
"""
import os
import pty
import re
import select
import signal
import sys
import time

PATIENCE_SECONDS = 120

child, terminal = pty.fork()
if child == 0:
    # A build in the background ignores Ctrl-C, and its children would too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execvp(sys.argv[2], sys.argv[2:])

unread = b""
try:
    for step in open(sys.argv[1], encoding="ascii").read().splitlines():
        verb, text = step.split(" ", 1)
        if verb == "type":
            os.write(terminal, text.encode().decode("unicode_escape").encode())
            continue
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(text.encode(), unread)):
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([terminal], [], [], left)[0]:
                sys.exit(f"The terminal never showed {text}")
            shown = os.read(terminal, 1 << 16)
            sys.stdout.buffer.write(shown)
            unread += shown
        unread = unread[found.end():]
except BaseException:
    os.kill(child, signal.SIGKILL)
    raise
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
