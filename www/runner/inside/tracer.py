"""Logs main.py's lines, variables and lists, in the words that src/watch/log.rs reads."""

import array
import collections
import dataclasses
import dis
import io
import itertools
import json
import operator
import os
import sys
import time
import types
from collections.abc import Callable, Iterable
from typing import Any

LINE, CALL, RETURN, LOCAL, OUTER, ENTRY, KEYED, PRINTED = range(8)
NUMBER, TEXT, ABSENT = range(-(2**31), -(2**31) + 3)
LARGEST = 2_000_000_000
SEQUENCES = (list, tuple, collections.deque, array.array, bytearray)
KEYED_KINDS = (dict, set)
MISSING = object()
Value = tuple[int, int]
NOTHING = (0, ABSENT)

words = array.array("i")
names: dict[str, int] = {}
texts: dict[str, int] = {}
limits = types.SimpleNamespace()


def pair_in(value: Any) -> Value | None:
    if type(value).__module__ == "__main__" and not isinstance(value, tuple):
        value = tuple(getattr(value, "__dict__", {}).values())
    if isinstance(value, (tuple, list)) and len(value) == 2:
        if all(type(part) is int and abs(part) < LARGEST for part in value):
            return (value[0], value[1])
    return None


def as_entry(value: Any) -> Value:
    if isinstance(value, (int, float)):
        return (int(max(-LARGEST, min(LARGEST, value))), NUMBER)
    return pair_in(value) or ((len(value), NUMBER) if isinstance(value, SEQUENCES) else NOTHING)


def as_variable(value: Any) -> Value:
    kind = type(value)
    if value is None or kind in (bool, float) or (kind is str and len(value) < 24):
        return (texts.setdefault(repr(value), len(texts)), TEXT)
    if kind is int:
        return (texts.setdefault(str(value) if abs(value) < 1e24 else "…", len(texts)), TEXT)
    return pair_in(value) or NOTHING


def unequal(new: Iterable, old: Iterable, keys: Iterable) -> Iterable:
    return itertools.compress(keys, map(operator.ne, new, old))


def copy_of(row: Any) -> Any:
    if not isinstance(row, SEQUENCES):
        return row
    items = list(itertools.islice(row, limits.cols + 2))
    if list in map(type, items):
        items = [item[:] if type(item) is list else item for item in items]
    return tuple(items) if isinstance(row, tuple) else items


class Table:
    """The list or dictionary that a name holds, beside a copy of the part that can be on the board."""

    def __init__(self, name: int) -> None:
        self.name, self.held, self.copy, self.depth = name, [], [], sys.maxsize

    def compare(self) -> None:
        if self.held == self.copy:
            return
        is_keyed = isinstance(self.held, KEYED_KINDS)
        if is_keyed != isinstance(self.copy, dict):
            (self.compare_list if is_keyed else self.compare_keyed)({})
            self.copy = {} if is_keyed else []
        (self.compare_keyed if is_keyed else self.compare_list)(self.held)

    def compare_keyed(self, held: Any) -> None:
        new, old = held if isinstance(held, dict) else dict.fromkeys(held, 1), self.copy
        if len(new) > limits.entries:
            return
        differing = unequal(new.values(), map(old.get, new, itertools.repeat(MISSING)), new)
        for key in [*differing, *(old.keys() - new.keys())]:
            value = old[key] = copy_of(new.get(key, MISSING))
            if value is MISSING:
                del old[key]
            if type(key) is int or pair_in(key):
                words.extend((KEYED, self.name, *as_entry(key), *as_entry(value)))

    def compare_list(self, held: Any) -> None:
        new, old = list(itertools.islice(held, limits.entries)), self.copy
        if new and isinstance(new[0], SEQUENCES) and len(new[0]) > 3:
            del new[limits.rows + 2 :]
        length = len(new)
        old += [MISSING] * (length - len(old))
        new += [MISSING] * (len(old) - length)
        for row in list(unequal(new, old, itertools.count())):
            before, old[row] = old[row], copy_of(new[row])
            self.log_row(row, before, old[row])
        del old[length:]

    def log_row(self, row: int, *versions: Any) -> None:
        before, after = [it if isinstance(it, SEQUENCES) else pair_in(it) for it in versions]
        if after is None or (before is None and versions[0] is not MISSING):
            value = as_entry(versions[1]) if after is None else NOTHING
            words.extend((ENTRY, self.name, row, NUMBER, *value))
        length = max(len(before or ()), len(after or ()))
        old, new = [[*(it or ()), *[MISSING] * (length - len(it or ()))] for it in (before, after)]
        for col in unequal(new, old, itertools.count()):
            words.extend((ENTRY, self.name, row, col, *as_entry(new[col])))


@dataclasses.dataclass(slots=True)
class Line:
    """What a line may change. Looking only at that is what makes tracing quick."""

    stored: dict[str, int] = dataclasses.field(default_factory=dict)
    changes_lists: bool = False
    changes_objects: bool = False
    is_comprehension: bool = False


def lines_of(code: types.CodeType) -> dict[int, Line]:
    lines: dict[int, Line] = collections.defaultdict(Line)
    for instruction in dis.get_instructions(code):
        line, name, about = lines[instruction.line_number], instruction.opname, instruction.argval
        if name.startswith("STORE_FAST") or name in ("STORE_NAME", "STORE_GLOBAL", "STORE_DEREF"):
            stored = about[: name.count("STORE")] if type(about) is tuple else [about]
            is_outer = name == "STORE_GLOBAL" or about in code.co_freevars
            line.stored |= dict.fromkeys(stored, OUTER if is_outer else LOCAL)
        line.changes_lists |= name.startswith(("CALL", "STORE_S", "DELETE_S"))
        line.changes_objects |= name == "STORE_ATTR"
        line.is_comprehension |= name == "LOAD_FAST_AND_CLEAR"
    return lines


@dataclasses.dataclass(slots=True)
class Call:
    frame: types.FrameType
    lines: dict[int, Line]
    number: int
    hidden: list[tuple[Table, Any, int]]


tables: dict[str, Table] = {}
calls: list[Call] = []
plans: dict[types.CodeType, dict[int, Line]] = {}
steps = itertools.count(1)


def bind(name: str, value: Any, is_local: bool) -> bool:
    if not isinstance(value, SEQUENCES + KEYED_KINDS):
        return False
    if limits.wanted is not None and name not in limits.wanted:
        return False
    table = tables.get(name) or tables.setdefault(name, Table(names.setdefault(name, len(names))))
    if is_local and table.depth != len(calls):
        calls[-1].hidden.append((table, table.held, table.depth))
        table.depth = len(calls)
    table.held = value
    return True


def bind_attributes(value: Any) -> bool:
    own = getattr(value, "__dict__", {}) if type(value).__module__ == "__main__" else {}
    return any([bind(name, held, False) for name, held in own.items()])


def log_variable(name: str, value: Any, scope: int) -> None:
    is_small = type(value) is int and -LARGEST < value < LARGEST
    logged = (value, NUMBER) if is_small else as_variable(value)
    words.extend((scope, names.setdefault(name, len(names)), *logged))


def settle(call: Call) -> None:
    """Logs what the call's line has changed so far."""
    line, frame = call.lines[call.number], call.frame
    may_differ = line.changes_lists
    for name, scope in line.stored.items():
        value = frame.f_locals.get(name, frame.f_globals.get(name, MISSING) if scope == OUTER else MISSING)
        if value is not MISSING:
            log_variable(name, value, scope)
            if type(value) is not int:
                may_differ |= bind(name, value, scope == LOCAL) | bind_attributes(value)
    if line.changes_objects:
        may_differ |= any([bind_attributes(value) for value in list(frame.f_locals.values())])
    if may_differ:
        for table in tables.values():
            try:
                table.compare()
            except (TypeError, AttributeError, ValueError):
                # Its items compare in a way of their own, so it is no array of ours.
                table.held, table.copy = [], []


def step(*logged: int) -> None:
    count = next(steps)
    if count > limits.steps or (count % 1024 == 0 and is_spent()):
        save(is_capped=True)
        os._exit(0)
    words.extend(logged)


def is_spent() -> bool:
    return len(words) > limits.words or time.monotonic() > limits.deadline


def on_call(frame: types.FrameType, _event: str, _value: Any) -> Callable | None:
    code = frame.f_code
    if code.co_filename != "main.py" or code.co_name in ("<lambda>", "<genexpr>"):
        return None
    if calls:
        settle(calls[-1])
        step(CALL, frame.f_lineno, names.setdefault(code.co_name, len(names)))
    calls.append(Call(frame, plans.get(code) or plans.setdefault(code, lines_of(code)), 0, []))
    for name in code.co_varnames[: code.co_argcount]:
        value = frame.f_locals.get(name)
        log_variable(name, value, LOCAL)
        if type(value) is not int and all(table.held is not value for table in tables.values()):
            bind(name, value, True)
    return on_event


def on_event(frame: types.FrameType, event: str, _value: Any) -> Callable:
    call = calls[-1]
    if event == "line":
        if frame.f_lineno != call.number or not call.lines[call.number].is_comprehension:
            settle(call)
            call.number = frame.f_lineno
            step(LINE, call.number)
    elif event == "return":
        settle(call)
        calls.pop()
        for table, held, depth in call.hidden:
            table.held, table.depth = held if depth <= len(calls) else table.held, depth
        if calls:
            step(RETURN, calls[-1].number)
    return on_event


class Output(io.RawIOBase):
    length = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:
        self.length += len(data)
        words.extend((PRINTED, self.length))
        if self.length > limits.output:
            limits.steps = 0
        return os.write(1, data)


def start(given: str) -> None:
    vars(limits).update(json.loads(given))
    limits.entries = (limits.rows + 2) * (limits.cols + 2)
    limits.deadline = time.monotonic() + limits.seconds
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(Output(), "utf-8", write_through=True)
    sys.settrace(on_call)


def save(is_capped: bool = False) -> None:
    sys.settrace(None)
    with open("/tmp/words", "wb") as file:
        file.write(words)
    with open("/tmp/names", "w") as file:
        json.dump({"names": list(names), "texts": list(texts), "isCapped": is_capped}, file)
