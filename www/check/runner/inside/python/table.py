"""Finds what has changed in one of the program's lists, dictionaries or sets, and logs it."""

import itertools
import operator
import sys
from collections.abc import Iterable
from typing import Any

from . import log
from .log import SEQUENCES

KEYED_KINDS = (dict, set)
CONTAINERS = SEQUENCES + KEYED_KINDS

# It stands for an entry that is not there, since None is a value that a program may store.
MISSING = object()
# A program may surround its board with a border, one cell wide on each side.
BORDER = 2
# An item this short may be a position, such as (row, column, direction). A longer one is a row.
LONGEST_POSITION = 3


class Table:
    """The container that a name holds, beside a copy of the part that can be on the board."""

    def __init__(self, name: str, rows: int, cols: int) -> None:
        self.name_id = log.name_id(name)
        self.most_rows = rows + BORDER
        self.most_cols = cols + BORDER
        self.most_entries = self.most_rows * self.most_cols
        self.held: Any = []
        self.copy: Any = []
        # How many calls were open when the name was bound as a local. At first, no call owns it.
        self.depth = sys.maxsize

    def log_changes(self) -> None:
        try:
            if self.held == self.copy:
                return
            if isinstance(self.held, KEYED_KINDS):
                self.keep_copy_as_dictionary()
                self.compare_keyed(self.held)
            else:
                self.keep_copy_as_list()
                self.compare_list(self.held)
        except (TypeError, AttributeError, ValueError):
            # Its items compare in a way of their own, so it is nothing that we could draw.
            self.held = []
            self.copy = []

    def keep_copy_as_dictionary(self) -> None:
        """If the name held a list before, this logs that all of its entries are gone."""
        if not isinstance(self.copy, dict):
            self.compare_list([])
            self.copy = {}

    def keep_copy_as_list(self) -> None:
        """If the name held a dictionary before, this logs that all of its entries are gone."""
        if isinstance(self.copy, dict):
            self.compare_keyed({})
            self.copy = []

    def compare_keyed(self, held: dict | set) -> None:
        new = held if isinstance(held, dict) else dict.fromkeys(held, 1)
        old = self.copy
        if len(new) > self.most_entries:
            return
        old_values = map(old.get, new, itertools.repeat(MISSING))
        changed = list(where_unequal(new.values(), old_values, new))
        removed = old.keys() - new.keys()
        for key in changed:
            old[key] = self.copy_of(new[key])
            self.log_keyed(key, old[key])
        for key in removed:
            del old[key]
            self.log_keyed(key, MISSING)

    def log_keyed(self, key: Any, value: Any) -> None:
        # Only a number or a pair can name a cell.
        if type(key) is int or log.as_pair(key):
            log.words.extend((log.KEYED, self.name_id, *log.as_entry(key), *log.as_entry(value)))

    def compare_list(self, held: Iterable) -> None:
        new = list(itertools.islice(held, self.most_entries))
        is_grid = new and isinstance(new[0], SEQUENCES) and len(new[0]) > LONGEST_POSITION
        if is_grid:
            del new[self.most_rows :]
        length = len(new)
        old = self.copy
        pad_to_same_length(old, new)
        changed = list(where_unequal(new, old, itertools.count()))
        for row in changed:
            before = old[row]
            old[row] = self.copy_of(new[row])
            self.log_item(row, before, old[row])
        del old[length:]

    def log_item(self, row: int, before: Any, after: Any) -> None:
        """An item of a list is either one value or a row of cells, and may turn into the other."""
        old_cells = cells_of(before)
        new_cells = cells_of(after)
        was_one_value = old_cells is None and before is not MISSING
        if new_cells is None:
            self.log_entry(row, log.NUMBER, after)
        elif was_one_value:
            self.log_entry(row, log.NUMBER, MISSING)

        old = list(old_cells or ())
        new = list(new_cells or ())
        pad_to_same_length(old, new)
        for col in where_unequal(new, old, itertools.count()):
            self.log_entry(row, col, new[col])

    def log_entry(self, row: int, col: int, value: Any) -> None:
        log.words.extend((log.ENTRY, self.name_id, row, col, *log.as_entry(value)))

    def copy_of(self, item: Any) -> Any:
        """Copies a row and the lists in its cells, so that later changes to them can be seen."""
        if not isinstance(item, SEQUENCES):
            return item
        cells = list(itertools.islice(item, self.most_cols))
        if list in map(type, cells):
            cells = [cell.copy() if type(cell) is list else cell for cell in cells]
        # A tuple never equals a list, so the copy of a tuple must be one too.
        return tuple(cells) if isinstance(item, tuple) else cells


def cells_of(item: Any) -> Any:
    """Gives None if the item is one value, and not a row or a pair."""
    if isinstance(item, SEQUENCES):
        return item
    return log.as_pair(item)


def pad_to_same_length(one: list, other: list) -> None:
    one.extend([MISSING] * (len(other) - len(one)))
    other.extend([MISSING] * (len(one) - len(other)))


def where_unequal(new: Iterable, old: Iterable, keys: Iterable) -> Iterable:
    """Gives the keys at which the values differ. This runs after most lines, so it loops in C."""
    return itertools.compress(keys, map(operator.ne, new, old))
