"""Runs a solution as `python3 solution.py` would. The interpreter's memory is put back after each run."""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import io
import json
import os
import random
import sys
import threading
import time
import traceback
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

SOLUTION = "solution.py"
FRAMES_SHOWN = 20
# Any other module that is not found is the program's own mistake. LeetCode has the last two.
AT_A_REAL_JUDGE = {*sys.stdlib_module_names, "numpy", "sortedcontainers"}
BUFFERED = {io.TextIOWrapper, io.BufferedWriter}
judge = os.open("/dev/judge", os.O_WRONLY)
programs: list[CodeType] = []


def tell(**news: object) -> None:
    os.write(judge, json.dumps(news).encode())


def leave(status: int) -> NoReturn:
    tell(exit=status)
    raise SystemExit


def build(main: str) -> None:
    """Compiles `main`, which is the solution or its driver, and imports what it will, once for all runs."""
    sys.argv = [main] if main == SOLUTION else [main, SOLUTION]
    for name in dict.fromkeys([SOLUTION, main]):
        try:
            tree = ast.parse(Path(name).read_text(), name)
            programs.append(compile(tree, name, "exec", dont_inherit=True))
        except SyntaxError as error:
            sys.stderr.writelines(traceback.format_exception_only(error))
            sys.stderr.flush()
            leave(1)
        for node in ast.walk(tree):
            modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else modules:
                with contextlib.suppress(Exception):
                    __import__(module)
    # What is frozen is passed over by the search for open files after every run.
    gc.freeze()


def report(error: BaseException) -> None:
    if isinstance(error, ModuleNotFoundError) and error.name in AT_A_REAL_JUDGE:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOLUTION]
        tell(limit="feature", name=error.name, line=lines[-1] if lines else None)
    # The limit that a program can set has another message.
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        tell(limit="stack")
    own_frames = error.__traceback__ and error.__traceback__.tb_next
    traceback.print_exception(type(error), error, own_frames, limit=-FRAMES_SHOWN)


def run() -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = sys.argv[0]
    random.seed()
    status = 0
    try:
        exec(programs[-1], vars(main))  # noqa: S102
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:  # noqa: BLE001
        report(error)
        status = 1
    atexit._run_exitfuncs()
    # Python flushes every file as it ends, however the program holds it.
    opened = [thing for thing in gc.get_objects() if type(thing) in BUFFERED]
    for stream in [sys.stdout, sys.__stdout__, sys.stderr, *opened]:
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()
    leave(status)


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads. Solutions start one only to get a deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:  # noqa: BLE001
        report(error)


def be_as_on_linux() -> None:
    resource = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))
    changes: list[tuple[Any, dict[str, Any]]] = [
        (sys, {"maxsize": 2**63 - 1, "platform": "linux"}),
        (os, {"_exit": leave}),
        (time, {"sleep": lambda seconds: tell(sleep=seconds)}),
        (threading, {"stack_size": lambda _=0: 0}),
        (threading.Thread, {"start": run_at_once, "join": lambda *_, **__: None}),
    ]
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        changes.append((sys, {name: stream, f"__{name}__": stream}))
    for owner, values in changes:
        for name, value in values.items():
            setattr(owner, name, value)
    # The bridge to JavaScript keeps state that the memory does not hold.
    bridge: dict[str, Any] = dict.fromkeys(["js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"])
    sys.modules.update(bridge, resource=resource)
