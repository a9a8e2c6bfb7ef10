# Compiles a file without running it. No single quote may stand here: see languages.rs.
import sys

path = sys.argv[1]
source = open(path, "rb").read()
lines = source.splitlines()
try:
    # Python itself would give a null byte no place.
    for number, line in enumerate(lines, 1):
        if b"\0" in line:
            raise SyntaxError("source code cannot contain null bytes", (path, number, None, None))
    compile(source, path, "exec")
except SyntaxError as error:
    # Some errors come without their code, and before 3.12 an f-string shows only a piece of it.
    if not error.text or error.msg.startswith("f-string"):
        error.lineno = error.lineno or 1
        error.text = lines[error.lineno - 1].decode(errors="replace")
        error.offset = None
    sys.tracebacklimit = 0
    raise
