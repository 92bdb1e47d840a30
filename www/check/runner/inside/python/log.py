"""The log of a traced run, as 32-bit words. src/check/locate/log.rs reads them."""

import array
import collections
from typing import Any

# Each record is one of these words, followed by the words that its comment names.
LINE = 0  # line
CALL = 1  # line, name
RETURN = 2  # the caller's line
LOCAL = 3  # name, value
OUTER = 4  # name, value
ENTRY = 5  # name, row, column or NUMBER, value
KEYED = 6  # name, key as a value, value
PRINTED = 7  # bytes so far
READ = 8  # name, key as a value, value
SHARED = 9  # name, and the name that has the same cells

# A value is two words. They are a pair of numbers, unless the second is one of these.
Value = tuple[int, int]
NUMBER = -(2**31)
TEXT = NUMBER + 1
ABSENT = NUMBER + 2
NOTHING: Value = (0, ABSENT)

# Numbers stay within this, so that they fit a word and are never taken for one of those three.
LARGEST = 2_000_000_000
# Strings and integers of this many characters do not fit the panel of variables.
LONG_TEXT = 24
# A number of this many digits may not fit a word.
LONG_NUMBER = 10

SEQUENCES = (list, tuple, collections.deque, array.array, bytearray)

words = array.array("i")
names: dict[str, int] = {}
texts: dict[str, int] = {}


def name_id(name: str) -> int:
    return names.setdefault(name, len(names))


def add_variable(scope: int, name: str, value: Any) -> None:
    # Nearly every variable is a small integer, so those are logged without a further call.
    if type(value) is int and -LARGEST < value < LARGEST:
        words.extend((scope, name_id(name), value, NUMBER))
    else:
        words.extend((scope, name_id(name), *as_variable(value)))


def as_variable(value: Any) -> Value:
    kind = type(value)
    if value is None or kind is bool or kind is float:
        return as_text(repr(value))
    if kind is str and len(value) < LONG_TEXT:
        return as_text(repr(value))
    if kind is int and -LARGEST < value < LARGEST:
        return (value, NUMBER)
    if kind is int:
        return as_text(str(value) if abs(value) < 10**LONG_TEXT else "…")
    return as_pair(value) or NOTHING


def as_text(text: str) -> Value:
    return (texts.setdefault(text, len(texts)), TEXT)


def as_entry(value: Any) -> Value:
    """Gives what a cell of a list or a dictionary holds."""
    if isinstance(value, (int, float)):
        clamped = max(-LARGEST, min(LARGEST, value))
        return (int(clamped), NUMBER)
    # A program that forgets to convert its input keeps the heights as text.
    if type(value) is str and len(value) < LONG_NUMBER and value.isdecimal():
        return (int(value), NUMBER)
    pair = as_pair(value)
    if pair:
        return pair
    # A cell that lists its marbles is logged as their number.
    if isinstance(value, SEQUENCES):
        return (len(value), NUMBER)
    return NOTHING


def as_pair(value: Any) -> Value | None:
    """Recognises two integers in a tuple, in a list, or in an object of the program's own."""
    if is_own_object(value) and not isinstance(value, tuple):
        value = tuple(attributes_of(value).values())
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        return None
    for part in value:
        if type(part) is not int or abs(part) >= LARGEST:
            return None
    return (value[0], value[1])


def is_own_object(value: Any) -> bool:
    """Tells whether the value's class is one that the program defines."""
    return type(value).__module__ == "__main__"


def attributes_of(value: Any) -> dict[str, Any]:
    return getattr(value, "__dict__", {})
