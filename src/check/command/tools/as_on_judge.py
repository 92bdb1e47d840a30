"""Runs the program that its argument names, where the system has a smaller stack than a judge's."""

import sys
import threading
import types

# Windows refuses a thread 256 MiB.
STACK_BYTES = 255 << 20


def ignore_changes_of_limits() -> None:
    """Solutions make these calls to get a deep stack. Outside Linux they fail, and here they are needless."""
    threading.stack_size(STACK_BYTES)
    threading.stack_size = lambda size=0: STACK_BYTES
    sys.modules["resource"] = types.ModuleType("resource")
    vars(sys.modules["resource"]).update(
        # Every other name is a constant, such as RLIMIT_STACK, whose value does not matter here.
        __getattr__=lambda name: -1,
        __file__=__file__,
        __all__=["getrlimit", "setrlimit", "getrusage", "RLIMIT_STACK", "RLIMIT_AS", "RLIM_INFINITY"],
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
        getrusage=lambda who: types.SimpleNamespace(ru_maxrss=0, ru_utime=0, ru_stime=0),
    )


def run_program() -> None:
    global status
    sys.argv.pop(0)
    main = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    sys.modules["__main__"] = main
    try:
        with open(main.__file__, "rb") as file:
            code = compile(file.read(), main.__file__, "exec")
        exec(code, vars(main))
    except SystemExit as leaving:
        status = leaving.code
    except BaseException as error:
        status = 1
        # The first frame is this function's.
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)


status = None
ignore_changes_of_limits()
thread = threading.Thread(target=run_program)
thread.start()
thread.join()
sys.exit(status)
