# Compiles a file without running it. No single quote may stand here: see languages.rs.
import sys

path = sys.argv[1]
source = open(path, "rb").read()
try:
    if b"\0" in source:
        raise SyntaxError("source code cannot contain null bytes")
    compile(source, path, "exec")
except SyntaxError as error:
    # Python gives a null byte no place, and before 3.12 shows only a piece of a faulty f-string.
    if not error.text or error.msg.startswith("f-string"):
        up_to_null = source[: source.find(b"\0") + 1]
        error.filename = path
        error.lineno = error.lineno or len(up_to_null.splitlines()) or 1
        error.text = source.splitlines()[error.lineno - 1].decode(errors="replace")
        error.offset = None
    sys.tracebacklimit = 0
    raise
