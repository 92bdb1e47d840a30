"""Follows main.py line by line, and logs its calls, its variables and the changes in its lists."""

import ast
import builtins
import collections
import dataclasses
import dis
import io
import json
import os
import sys
import time
import types
from collections.abc import Callable
from typing import Any

from . import log, reads
from .table import CONTAINERS, MISSING, Table

# Reading the clock is slow, so the limits of time and size are checked only this often.
STEPS_BETWEEN_CHECKS = 1024
# These are parts of a line, and no calls that a reader would follow.
UNFOLLOWED = ("<lambda>", "<genexpr>")
# An instruction whose name starts like this can change a list that exists already.
CHANGES_LISTS = ("CALL", "STORE_SUBSCR", "STORE_SLICE", "DELETE_SUBSCR")


@dataclasses.dataclass(slots=True)
class Options:
    """The TraceOptions of protocol.js."""

    rows: int
    cols: int
    wanted: list[str] | None
    logsReads: bool
    steps: int
    words: int
    output: int
    seconds: float


@dataclasses.dataclass(slots=True)
class Effects:
    """What one line may change. Looking only at that is what makes tracing quick."""

    # Each name that the line assigns to, with log.LOCAL or log.OUTER.
    stored: dict[str, int] = dataclasses.field(default_factory=dict)
    changes_lists: bool = False
    changes_objects: bool = False
    is_comprehension: bool = False


@dataclasses.dataclass(slots=True)
class Call:
    frame: types.FrameType
    effects_by_line: dict[int, Effects]
    line: int = 0
    # The tables whose names this call's locals have taken, each with its `held` and `depth` before.
    shadowed: list[tuple[Table, Any, int]] = dataclasses.field(default_factory=list)


options: Options
deadline = 0.0
steps_taken = 0
has_printed_too_much = False
# All containers of one name share a table.
tables: dict[str, Table] = {}
calls: list[Call] = []
effects_by_code: dict[types.CodeType, dict[int, Effects]] = {}


def start(options_json: str, program: types.CodeType) -> types.CodeType:
    """Returns the code to run in the program's place."""
    global options, deadline
    options = Options(**json.loads(options_json))
    if options.logsReads:
        with open(program.co_filename, encoding="utf-8") as file:
            tree = reads.with_reads_logged(ast.parse(file.read()))
        program = compile(tree, program.co_filename, "exec")
        setattr(builtins, reads.READ, read)
    deadline = time.monotonic() + options.seconds
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(LoggedOutput(), "utf-8", write_through=True)
    sys.settrace(on_call)
    return program


def save(is_capped: bool = False) -> None:
    """Leaves the log in the files that python.js reads."""
    sys.settrace(None)
    with open("/tmp/words", "wb") as file:
        file.write(log.words)
    with open("/tmp/names", "w") as file:
        json.dump({"names": list(log.names), "texts": list(log.texts), "isCapped": is_capped}, file)


class LoggedOutput(io.RawIOBase):
    """Standard output with no buffer, so that the log shows which step printed what."""

    printed_bytes = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:
        global has_printed_too_much
        self.printed_bytes += len(data)
        log.words.extend((log.PRINTED, self.printed_bytes))
        if self.printed_bytes > options.output:
            has_printed_too_much = True
        return os.write(1, data)


def on_call(frame: types.FrameType, _event: str, _value: Any) -> Callable | None:
    code = frame.f_code
    if code.co_filename != "main.py" or code.co_name in UNFOLLOWED:
        return None
    # The first frame is the main program, which nothing calls.
    if calls:
        log_changes(calls[-1])
        log_step(log.CALL, frame.f_lineno, log.name_id(code.co_name))
    if code not in effects_by_code:
        effects_by_code[code] = find_effects(code)
    calls.append(Call(frame, effects_by_code[code]))

    for name in code.co_varnames[: code.co_argcount]:
        value = frame.f_locals.get(name)
        log.add_variable(log.LOCAL, name, value)
        # A list that is passed in keeps the name that it has.
        if type(value) is not int and not is_followed(value):
            follow(name, value, is_local=True)
    return on_event


def on_event(frame: types.FrameType, event: str, _value: Any) -> Callable:
    call = calls[-1]
    if event == "line":
        # Python reports each round of a comprehension as a line, but it is one step.
        if frame.f_lineno == call.line and call.effects_by_line[call.line].is_comprehension:
            return on_event
        log_changes(call)
        call.line = frame.f_lineno
        log_step(log.LINE, call.line)
    elif event == "return":
        log_changes(call)
        calls.pop()
        restore_shadowed(call)
        if calls:
            log_step(log.RETURN, calls[-1].line)
    return on_event


def log_step(*record: int) -> None:
    """Ends the run instead, if it has reached a limit."""
    global steps_taken
    steps_taken += 1
    is_capped = steps_taken > options.steps or has_printed_too_much
    if not is_capped and steps_taken % STEPS_BETWEEN_CHECKS == 0:
        is_capped = len(log.words) > options.words or time.monotonic() > deadline
    if is_capped:
        save(is_capped=True)
        os._exit(0)
    log.words.extend(record)


def log_changes(call: Call) -> None:
    """Logs what the call's current line has changed so far."""
    effects = call.effects_by_line[call.line]
    frame = call.frame
    tables_may_differ = effects.changes_lists

    for name, scope in effects.stored.items():
        value = frame.f_locals.get(name, MISSING)
        if value is MISSING and scope == log.OUTER:
            value = frame.f_globals.get(name, MISSING)
        if value is MISSING:
            continue
        log.add_variable(scope, name, value)
        if type(value) is int:
            continue
        if follow(name, value, is_local=scope == log.LOCAL):
            tables_may_differ = True
        if follow_attributes(value):
            tables_may_differ = True

    if effects.changes_objects:
        for value in list(frame.f_locals.values()):
            if follow_attributes(value):
                tables_may_differ = True

    if tables_may_differ:
        for table in tables.values():
            table.log_changes()


def read(container: Any, *keys: Any) -> Any:
    """Does what `container[row][col]` does, and logs it, even if it fails."""
    found = MISSING
    try:
        value = container
        for key in keys:
            value = value[key]
        found = value
        return found
    finally:
        log_read(container, keys, found)


def log_read(container: Any, keys: tuple, value: Any) -> None:
    key = keys[0] if len(keys) == 1 else keys
    if type(key) is not int and not log.as_pair(key):
        return
    for table in tables.values():
        if table.held is container:
            log.words.extend((log.READ, table.name_id, *log.as_entry(key), *log.as_variable(value)))


def is_followed(value: Any) -> bool:
    return any(table.held is value for table in tables.values())


def follow(name: str, value: Any, is_local: bool) -> bool:
    """Points the name's table at the value. It returns False if the value is not one to follow."""
    if not isinstance(value, CONTAINERS):
        return False
    if options.wanted is not None and name not in options.wanted:
        return False
    if name not in tables:
        tables[name] = Table(name, options.rows, options.cols)
    table = tables[name]
    if is_local and table.depth != len(calls):
        calls[-1].shadowed.append((table, table.held, table.depth))
        table.depth = len(calls)
    if table.held is not value:
        table.held = value
        log_sharing(table)
    return True


def log_sharing(table: Table) -> None:
    """Logs each list whose cells change when this one's do."""
    first_row = first_row_of(table.held)
    for other in tables.values():
        has_same_rows = first_row is not None and first_row is first_row_of(other.held)
        if other is not table and (other.held is table.held or has_same_rows):
            log.words.extend((log.SHARED, table.name_id, other.name_id))


def first_row_of(container: Any) -> list | None:
    if type(container) is list and container and type(container[0]) is list:
        return container[0]
    return None


def follow_attributes(value: Any) -> bool:
    """Follows the containers on an object of the program's own, and tells whether it has any."""
    if not log.is_own_object(value):
        return False
    has_any = False
    for name, held in log.attributes_of(value).items():
        if follow(name, held, is_local=False):
            has_any = True
    return has_any


def restore_shadowed(returned: Call) -> None:
    for table, held, depth in returned.shadowed:
        table.depth = depth
        # If no open call owns the name, the local list stays on show.
        if depth <= len(calls):
            table.held = held


def find_effects(code: types.CodeType) -> dict[int, Effects]:
    """Reads from a function's bytecode what each of its lines may change."""
    effects_by_line: dict[int, Effects] = collections.defaultdict(Effects)
    for instruction in dis.get_instructions(code):
        effects = effects_by_line[instruction.line_number]
        operation = instruction.opname
        is_outer = operation == "STORE_GLOBAL" or instruction.argval in code.co_freevars
        for name in names_stored_by(instruction):
            effects.stored[name] = log.OUTER if is_outer else log.LOCAL
        if operation.startswith(CHANGES_LISTS):
            effects.changes_lists = True
        if operation == "STORE_ATTR":
            effects.changes_objects = True
        # A comprehension begins by putting aside the variable that it loops with.
        if operation == "LOAD_FAST_AND_CLEAR":
            effects.is_comprehension = True
    return effects_by_line


def names_stored_by(instruction: dis.Instruction) -> list[str]:
    match instruction.opname:
        case "STORE_FAST" | "STORE_NAME" | "STORE_GLOBAL" | "STORE_DEREF":
            return [instruction.argval]
        case "STORE_FAST_STORE_FAST":
            return list(instruction.argval)
        case "STORE_FAST_LOAD_FAST":
            return [instruction.argval[0]]
        case _:
            return []
