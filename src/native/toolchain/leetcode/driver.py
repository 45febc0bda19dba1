"""Runs the solution that is named first, with what LeetCode imports, on each array on standard input."""

import json
import sys
from pathlib import Path
from typing import Any

# Later names replace earlier ones.
MODULES = "typing string re collections heapq bisect copy math random itertools functools operator sys builtins"
LIBRARY_MISSING = 97


def main() -> None:
    arrays = sys.stdin.readlines()
    if not arrays[0].startswith("["):
        return
    sys.stdin.seek(0)  # It may have kept code that reads an array too.
    names: dict[str, Any] = {"__name__": "solution", "xrange": range}
    imports = "".join(f"from {module} import *\n" for module in MODULES.split())
    exec(imports + "import " + MODULES.replace(" ", ","), names)  # noqa: S102
    sys.setrecursionlimit(550_000)
    exec(compile(Path(sys.argv[1]).read_bytes(), sys.argv[1], "exec"), names)  # noqa: S102
    for array in arrays:
        minutes = names["Solution"]().maximumMinutes(json.loads(array))
        print(f"\nreturned: {minutes!r}")


try:
    main()
except ModuleNotFoundError as error:
    if error.name not in ("sortedcontainers", "numpy"):
        raise
    print(error.name, file=sys.stderr)
    sys.exit(LIBRARY_MISSING)
