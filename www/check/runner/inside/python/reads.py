"""Rewrites a program so that each `a[i]` and `a[i][j]` that it reads goes through the tracer."""

import ast

# The rewritten program finds the tracer's function among the builtins, by this name.
READ = "__rollboard_read__"


def with_reads_logged(tree: ast.Module) -> ast.Module:
    """`a[i][j]` becomes `READ(a, i, j)`, and stays on its line."""
    return ast.fix_missing_locations(Rewriter().visit(tree))


class Rewriter(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        subscripts = [node]
        if isinstance(node.value, ast.Subscript):
            subscripts.insert(0, node.value)
        container = subscripts[0].value
        if not isinstance(container, (ast.Name, ast.Attribute)):
            return self.generic_visit(node)

        for subscript in subscripts:
            subscript.slice = self.visit(subscript.slice)
        keys = [subscript.slice for subscript in subscripts]
        if not isinstance(node.ctx, ast.Load) or any(map(has_slice, keys)):
            return node
        call = ast.Call(ast.Name(READ, ast.Load()), [container, *keys], [])
        return ast.copy_location(call, node)


def has_slice(key: ast.expr) -> bool:
    """A slice can stand only between brackets, so it cannot be an argument."""
    return any(isinstance(part, ast.Slice) for part in ast.walk(key))
