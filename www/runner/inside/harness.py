"""Runs main.py as `python3 main.py` would. python.js puts all memory back before each call."""

import ast
import atexit
import importlib
import io
import linecache
import os
import sys
import threading
import traceback
import types

import tracer

FILE = "main.py"
program: types.CodeType


def adapt() -> None:
    """Stands in for what a browser lacks, and solutions use only to get a deeper stack."""

    def start(thread: threading.Thread) -> None:
        thread._started.set()
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            report(error)

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Thread.is_alive = lambda thread: False
    threading.stack_size = lambda size=0: 0
    sys.modules["resource"] = types.SimpleNamespace(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )
    sys.argv = [FILE]
    sys.path.remove("")
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def report(error: BaseException) -> None:
    # The first frame is ours.
    frames = error.__traceback__.tb_next if not isinstance(error, SyntaxError) else None
    traceback.print_exception(type(error), error, frames, limit=-1000)


def compile_program() -> ast.Module:
    global program
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    try:
        tree = ast.parse(source, FILE)
        program = compile(tree, FILE, "exec")
    except Exception as error:
        report(error)
        os._exit(1)
    return tree


def load() -> None:
    """Does once what every run would do again: importing is slow here."""
    for node in ast.walk(compile_program()):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            # These two act when they are imported.
            if name in sys.stdlib_module_names - {"this", "antigravity"}:
                try:
                    importlib.import_module(name)
                except ImportError:
                    pass
    linecache.getlines(FILE)
    traceback.format_stack()


def run(limits: str = "") -> None:
    """With `limits`, it is traced."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(FILE)
    status = 0
    if limits:
        tracer.start(limits)
    try:
        exec(program, vars(main))
    except SystemExit as leaving:
        status = leaving.code or 0
        if status != 0:
            print(f"SystemExit: {status}", file=sys.stderr)
    except BaseException as error:
        status = 1
        report(error)
    atexit._run_exitfuncs()
    # A file that the program opened on its output is flushed when Python ends.
    for value in [sys.stdout, sys.__stdout__, *vars(main).values()]:
        file = value.__self__ if isinstance(value, types.BuiltinMethodType) else value
        if isinstance(file, io.IOBase) and not file.closed:
            file.flush()
    if limits:
        tracer.save()
    os._exit(1 if status else 0)
