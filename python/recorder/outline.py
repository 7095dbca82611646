"""Reads a program before it runs: its statements, and what each line may change."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass, field

BLOCKS = (ast.stmt, ast.ExceptHandler, ast.match_case)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Methods that change their object. They count even if the program defines a function of the same name.
MUTATORS = {"add", "append", "appendleft", "clear", "discard", "extend", "fill", "insert"}
MUTATORS |= {"pop", "popleft", "remove", "reverse", "sort", "update"}


@dataclass
class Effects:
    """What a line may change. Only these are looked at after it has run."""

    locals: list[str] = field(default_factory=list)
    # Each variable that it assigns outside its own call, with "global" or "nonlocal".
    outer_variables: list[tuple[str, str]] = field(default_factory=list)
    # Each object that it may change in place, with the index that it writes to.
    objects: list[tuple[ast.expr, ast.expr | None]] = field(default_factory=list)
    has_only_locals: bool = True
    # It has an operator such as `+=`, which changes a list or an array in place.
    is_augmented: bool = False


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        # Each statement's kind, first line, the last line of its header, and that of its body.
        self.statements: list[tuple[str, int, int, int]] = []
        self.effects: dict[int, Effects] = {}
        defined = {n.name for n in ast.walk(tree) if isinstance(n, (*FUNCTIONS, ast.ClassDef))}
        # The program's own functions record their own changes, and the built-in ones make none.
        self.harmless = (defined | set(dir(builtins))) - MUTATORS
        imports = (n for n in ast.walk(tree) if isinstance(n, ast.Import))
        self.modules = {alias.asname or alias.name for node in imports for alias in node.names}
        self.add_block(tree, {})

    def add_block(self, block: ast.AST, scopes: dict[str, str]) -> None:
        for node in ast.iter_child_nodes(block):
            if isinstance(node, (ast.Global, ast.Nonlocal)):
                scopes.update(dict.fromkeys(node.names, type(node).__name__.lower()))
            elif isinstance(node, ast.stmt):
                self.add_statement(node, scopes)
            if isinstance(node, BLOCKS):
                self.add_block(node, {} if isinstance(node, FUNCTIONS) else scopes)

    def add_statement(self, statement: ast.stmt, scopes: dict[str, str]) -> None:
        parts = (part for part in ast.iter_child_nodes(statement) if not isinstance(part, BLOCKS))
        nodes = [statement, *(node for part in parts for node in ast.walk(part))]
        body = getattr(statement, "body", None)
        header = nodes[1:] if body else [statement]
        first = statement.lineno
        last = max([first, *(getattr(node, "end_lineno", first) for node in header)])
        kind = type(statement.value if isinstance(statement, ast.Expr) else statement).__name__
        self.statements.append((kind, first, last, body[-1].end_lineno if body else last))

        names = assigned_names(nodes)
        objects = [changed for node in nodes for changed in self.changed_objects(node)]
        for line in range(first, last + 1) if names or objects else ():
            effects = self.effects.setdefault(line, Effects())
            effects.locals += [name for name in names if name not in scopes]
            effects.outer_variables += [(scopes[name], name) for name in names if name in scopes]
            effects.objects += objects
            effects.is_augmented |= isinstance(statement, ast.AugAssign)
            effects.has_only_locals = not (effects.outer_variables or effects.objects)

    def changed_objects(self, node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr | None]]:
        match node:
            case ast.Subscript(container, index, ast.Store()):
                yield container, index
            case ast.Subscript(owner, _, ast.Del()) | ast.Attribute(owner, _, ast.Store()):
                yield owner, None
            case ast.AugAssign(ast.Attribute() | ast.Subscript() as target):
                yield target, None
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if self.may_change(node.func, name):
                if isinstance(node.func, ast.Attribute):
                    yield node.func.value, None
                if name not in MUTATORS:
                    yield from ((argument, None) for argument in node.args)

    def may_change(self, function: ast.expr, name: str) -> bool:
        """Whether a call may change an object without recording it, as `random.shuffle` does."""
        owner = function
        while isinstance(owner, ast.Attribute):
            owner = owner.value
        return name not in self.harmless or (isinstance(owner, ast.Name) and owner.id in self.modules)


def assigned_names(nodes: list[ast.AST]) -> list[str]:
    """Leaves out a comprehension's variables, which are gone when the line ends."""
    targets = (node.target for node in nodes if isinstance(node, ast.comprehension))
    hidden = {name for target in targets for name in ast.walk(target)}
    names = (node for node in nodes if isinstance(node, ast.Name) and node not in hidden)
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
