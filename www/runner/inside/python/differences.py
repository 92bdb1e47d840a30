"""Finds what this Python accepts and a judge's older one refuses. Judges run 3.8 to 3.12."""

import ast
import builtins
import importlib
import io
import sys
import tokenize

OLDEST_MINOR = 8
# Each of these library names comes with the first Python that has it.
NEWER_NAMES = {"pairwise": 10, "bit_count": 10, "batched": 12, "heappush_max": 14, "heappop_max": 14}

type Warning = dict[str, str | int]


def warnings_about(source: str, tree: ast.Module) -> list[Warning]:
    return [*newer_syntax(source), *reused_quotes(source), *newer_names(tree), *early_annotations(tree)]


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
    warnings = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr in NEWER_NAMES:
            warnings.append(needs(NEWER_NAMES[node.attr], node.lineno))
        elif isinstance(node, ast.alias) and node.name in NEWER_NAMES:
            warnings.append(needs(NEWER_NAMES[node.name], node.lineno))
    return warnings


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
            arguments = [node for node in ast.walk(statement.args) if isinstance(node, ast.arg)]
            annotations.extend(argument.annotation for argument in arguments)
            annotations.append(statement.returns)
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
