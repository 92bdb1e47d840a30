"""Runs main.py as `python3 main.py` would. interpreter.js puts all memory back before each call."""

import ast
import atexit
import gc
import importlib
import io
import json
import linecache
import os
import sys
import threading
import traceback
import types

from . import differences, unsupported, tracer

FILE = "main.py"
# python.js reads these two.
WARNINGS_FILE = "/tmp/warnings"
UNSUPPORTED_FILE = "/tmp/unsupported"
# A deep recursion has far more frames than anyone reads, so only the innermost are printed.
MOST_FRAMES = 1000
# `this` and `antigravity` act when they are imported, so only the program may import them.
SAFE_TO_IMPORT = sys.stdlib_module_names - {"this", "antigravity"}

program: types.CodeType


def adapt() -> None:
    """Makes the interpreter look like a judge's. It is called once, before any program."""
    stand_in_for_threads()
    stand_in_for_resource()
    sys.argv = [FILE]
    # As in the command, nothing is imported from the working folder.
    sys.path.remove("")
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(
        2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False
    )


def stand_in_for_threads() -> None:
    """Solutions start a thread only to get a deeper stack, so it can run at once, to its end."""

    def start(thread: threading.Thread) -> None:
        thread._started.set()
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            print_traceback(error)

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Thread.is_alive = lambda thread: False
    threading.stack_size = lambda size=0: 0


def stand_in_for_resource() -> None:
    """Solutions use this module only to lift limits, so it can ignore them."""
    sys.modules["resource"] = types.ModuleType("resource")
    vars(sys.modules["resource"]).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )


def print_traceback(error: BaseException) -> None:
    if unsupported.is_unsupported(error):
        open(UNSUPPORTED_FILE, "w").close()
    if isinstance(error, SyntaxError):
        # It names its own place, and its frames are the parser's.
        frames = None
    else:
        # The first frame is ours.
        frames = error.__traceback__.tb_next
    traceback.print_exception(type(error), error, frames, limit=-MOST_FRAMES)


def compile_program() -> ast.Module:
    """Exits with status 1 if the program does not compile."""
    global program
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    try:
        tree = ast.parse(source, FILE)
        program = compile(tree, FILE, "exec")
    except Exception as error:
        print_traceback(error)
        os._exit(1)
    return tree


def check() -> None:
    tree = compile_program()
    with open(FILE, encoding="utf-8") as file:
        warnings = differences.warnings_about(file.read(), tree)
    with open(WARNINGS_FILE, "w") as file:
        json.dump(warnings, file)


def load() -> None:
    """Does once what every run would otherwise do again, because importing is slow here."""
    tree = compile_program()
    for name in modules_imported_by(tree):
        if name not in SAFE_TO_IMPORT:
            continue
        try:
            importlib.import_module(name)
        except Exception:
            # The program meets the same error when it runs, at its own line.
            pass
    # These two load what printing a traceback needs.
    linecache.getlines(FILE)
    traceback.format_stack()


def modules_imported_by(tree: ast.Module) -> list[str]:
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.extend(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return names


def run(trace_options: str = "") -> None:
    """Runs the loaded program, and exits. With `trace_options`, in JSON, the run is traced."""
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(FILE)
    sys.modules["__main__"] = main
    code = tracer.start(trace_options, program) if trace_options else program

    has_failed = False
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if leaving.code:
            has_failed = True
            print(f"SystemExit: {leaving.code}", file=sys.stderr)
    except BaseException as error:
        has_failed = True
        print_traceback(error)

    atexit._run_exitfuncs()
    flush_files(main)
    if trace_options:
        tracer.save()
    else:
        let_go_of_everything(main)
    os._exit(1 if has_failed else 0)


def flush_files(main: types.ModuleType) -> None:
    """Python flushes every file as it ends, and a program may have opened its own on the output."""
    # It may be of any class, which only has to have the method.
    flush(sys.stdout)
    for value in [sys.__stdout__, *vars(main).values()]:
        # A program may keep only a method, as in `write = open(1, "w").write`.
        if isinstance(value, types.BuiltinMethodType):
            value = value.__self__
        if isinstance(value, io.IOBase):
            flush(value)


def flush(file: io.IOBase) -> None:
    try:
        file.flush()
    except (AttributeError, ValueError):
        # It has no such method, or has been closed or detached.
        pass


def let_go_of_everything(main: types.ModuleType) -> None:
    """As Python ends, it frees every object. A writer of the program's own may print only then."""
    classes = [value for value in vars(main).values() if isinstance(value, type)]
    sys.stdout = sys.__stdout__
    # An object's last words may need the program's modules and functions, so those stay.
    for name, value in list(vars(main).items()):
        if type(value).__module__ == "__main__" or isinstance(value, types.MethodType):
            del vars(main)[name]
    value = None
    # Looking for cycles is slow here.
    if any(hasattr(own, "__del__") for own in classes):
        gc.collect()
    flush_files(main)
