"""Finds what this Python accepts and a judge's older one refuses. Judges run 3.8 to 3.12."""

import ast
import builtins
import importlib
import io
import sys
import tokenize

OLDEST_MINOR = 8
# Each of these library names comes with the first Python that has it.
NEWER_NAMES = {
    "removeprefix": 9,
    "removesuffix": 9,
    "pairwise": 10,
    "bit_count": 10,
    "batched": 12,
    "heappush_max": 14,
    "heappop_max": 14,
}
# A program may well have these names of its own, so they count only with their module.
NEWER_MEMBERS = {
    "functools.cache": 9,
    "math.lcm": 9,
    "graphlib.TopologicalSorter": 9,
    "typing.Annotated": 9,
    "typing.TypeAlias": 10,
    "typing.Self": 11,
    "math.cbrt": 11,
    "math.exp2": 11,
    "math.sumprod": 12,
}
# Python 3.10 gave these functions these keywords.
NEWER_KEYWORDS = {"zip": "strict", "dataclass": "slots kw_only"}
NEWER_KEYWORDS.update(dict.fromkeys("bisect bisect_left bisect_right insort insort_left insort_right".split(), "key"))
# Before 3.9, these took no brackets as in `list[int]`.
CONTAINERS = "list tuple dict set frozenset type deque defaultdict Counter OrderedDict".split()

type Warning = dict[str, str | int]


def warnings_about(source: str, tree: ast.Module) -> list[Warning]:
    return [
        *newer_syntax(source),
        *reused_quotes(source),
        *newer_names(tree),
        *newer_types(tree),
        *early_annotations(tree),
    ]


def needs(minor: int, line: int) -> Warning:
    return {"kind": "newerLanguage", "line": line, "subject": f"Python 3.{minor}"}


def newer_syntax(source: str) -> list[Warning]:
    refusal = None
    for minor in range(OLDEST_MINOR, sys.version_info.minor + 1):
        try:
            ast.parse(source, feature_version=(3, minor))
        except SyntaxError as error:
            refusal = error
        else:
            return [needs(minor, refusal.lineno)] if refusal else []
    return []


def reused_quotes(source: str) -> list[Warning]:
    """Before 3.12, a string inside an f-string could not have the f-string's own quotes."""
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type in (tokenize.STRING, tokenize.FSTRING_START):
            if any(quote in token.string for quote in open_quotes):
                return [needs(12, token.start[0])]
        if token.type == tokenize.FSTRING_START:
            open_quotes.append(token.string.lstrip("fFrR"))
        elif token.type == tokenize.FSTRING_END:
            open_quotes.pop()
    return []


def newer_names(tree: ast.Module) -> list[Warning]:
    own_names = lines_of_names(tree)
    # These are the modules that the program knows by a name, and those that it takes every name from.
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules.update({alias.asname or alias.name: alias.name for alias in node.names})
    opened = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"]

    warnings = []
    for node in ast.walk(tree):
        minors = []
        if isinstance(node, ast.Attribute):
            module = modules.get(name_of(node.value))
            minors = [NEWER_NAMES.get(node.attr), NEWER_MEMBERS.get(f"{module}.{node.attr}")]
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                minors += [NEWER_NAMES.get(alias.name), NEWER_MEMBERS.get(f"{node.module}.{alias.name}")]
        elif isinstance(node, ast.Name) and node.id not in own_names:
            minors = [NEWER_MEMBERS.get(f"{module}.{node.id}") for module in opened]
        elif isinstance(node, ast.Call):
            newer = NEWER_KEYWORDS.get(name_of(node.func), "").split()
            minors = [10 for keyword in node.keywords if keyword.arg in newer]
        warnings += [needs(minor, node.lineno) for minor in minors if minor]
    return warnings


def name_of(node: ast.expr) -> str:
    """Gives the `b` of `a.b`, or of `b` alone."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def newer_types(tree: ast.Module) -> list[Warning]:
    """An older Python evaluates `list[int]` and `int | None`, and refuses them."""
    own_names = lines_of_names(tree)
    types = [node.value for node in tree.body if isinstance(node, ast.Assign)]
    if "annotations" not in own_names:
        types += evaluated_annotations(tree)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                types += annotations_of(node)
    variables = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}

    warnings = []
    for node in [part for whole in types for part in ast.walk(whole)]:
        if is_union_of_types(node):
            warnings.append(needs(10, node.lineno))
        elif isinstance(node, ast.Subscript) and name_of(node.value) in set(CONTAINERS) - variables:
            warnings.append(needs(9, node.lineno))
    # Only the first warning of a line is shown, and that should be of the newest Python.
    return sorted(warnings, key=lambda warning: (warning["line"], warning["subject"] != "Python 3.10"))


def is_union_of_types(node: ast.AST) -> bool:
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.BitOr):
        return False
    for side in (node.left, node.right):
        if isinstance(side, ast.Constant) and side.value is None:
            return True
        if name_of(side) in ("int", "float", "str", "bool"):
            return True
    return False


def early_annotations(tree: ast.Module) -> list[Warning]:
    """Before 3.14, an annotation is evaluated where it stands, so its names must exist by then."""
    first_lines = lines_of_names(tree)
    if "annotations" in first_lines:
        # That is `from __future__ import annotations`.
        return []
    warnings: list[Warning] = []
    for annotation in evaluated_annotations(tree):
        for node in ast.walk(annotation):
            if not isinstance(node, ast.Name) or hasattr(builtins, node.id):
                continue
            if first_lines.get(node.id, sys.maxsize) > node.lineno:
                warnings.append({"kind": "annotation", "line": node.lineno, "subject": node.id})
    return warnings


def evaluated_annotations(scope: ast.Module | ast.ClassDef) -> list[ast.expr]:
    """Those inside a function are left out, since it may run after any line."""
    annotations = []
    for statement in scope.body:
        if isinstance(statement, ast.AnnAssign):
            annotations.append(statement.annotation)
        elif isinstance(statement, ast.ClassDef):
            annotations.extend(evaluated_annotations(statement))
        elif isinstance(statement, ast.FunctionDef):
            annotations.extend(annotations_of(statement))
    return annotations


def annotations_of(function: ast.FunctionDef) -> list[ast.expr]:
    arguments = [node for node in ast.walk(function.args) if isinstance(node, ast.arg)]
    annotations = [function.returns, *(argument.annotation for argument in arguments)]
    return [annotation for annotation in annotations if annotation]


def lines_of_names(tree: ast.Module) -> dict[str, int]:
    """Gives the first line from which each name exists. A class exists only after its body."""
    lines: dict[str, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            names, line = [node.name], node.end_lineno + 1
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names, line = [node.id], node.lineno
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names, line = names_imported_by(node), node.lineno
        else:
            continue
        for name in names:
            lines[name] = min(line, lines.get(name, line))
    return lines


def names_imported_by(node: ast.Import | ast.ImportFrom) -> list[str]:
    names = [alias.asname or alias.name.split(".")[0] for alias in node.names]
    if names == ["*"] and node.module in ("typing", "collections", "queue"):
        return dir(importlib.import_module(node.module))
    return names
