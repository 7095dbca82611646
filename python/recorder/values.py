"""Copies the program's values into the record, without running any of the program's code."""

import ast
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, islice
from types import FrameType, MemberDescriptorType
from typing import Any

MAX_INT = 2**31
MAX_TEXT = 200
# Of a longer container, only the first few items and the last are recorded.
MAX_ITEMS = 128
FIRST_FEW = 4
MAX_DEPTH = 4
MAX_REMEMBERED = 20_000
SEQUENCES = (list, tuple, deque)
CLASS_PREFIX = re.compile(r"^_[^_]\w*?(?=__)")


class Heap:
    """Records an object once, as a list of its items, and again each time that it may have changed.

    An item that is itself an object is recorded by its id, so the record shows what is shared.
    """

    def __init__(self, events: list[object]) -> None:
        self.events = events
        # Holding an object keeps Python from giving its id to another.
        self.remembered: dict[int, object] = {}

    def encode(self, value: Any, depth: int = 0) -> object:
        """A plain value as it is, an object as a tuple of its id, and any other as a list of its text."""
        kind = type(value)
        if (kind is int and -MAX_INT < value < MAX_INT) or kind is bool or value is None:
            return value
        if kind is str:
            return value if len(value) <= MAX_TEXT else value[:MAX_TEXT] + "…"
        if id(value) in self.remembered or (depth < MAX_DEPTH and self.copy(value, depth)):
            return (id(value),)
        if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            return self.encode(value.item(), MAX_DEPTH)
        if kind in (float, range) or (kind is int and value.bit_length() < MAX_TEXT):
            return [repr(value)]
        return [f"<{kind.__name__}>"]

    def copy(self, value: Any, depth: int = 0) -> bool:
        """Records what an object holds now. Returns False if it is not one that holds data."""
        shape, width = "sequence", 0
        if isinstance(value, SEQUENCES):
            length = len(value)
            items = value if length <= MAX_ITEMS else [*islice(value, FIRST_FEW), value[-1]]
        elif isinstance(value, (set, frozenset)):
            shape, length = "set", len(value)
            items = list(islice(value, length if length <= MAX_ITEMS else FIRST_FEW))
        elif isinstance(value, dict) or is_instance_of_own_class(value):
            shape = "dict" if isinstance(value, dict) else "instance"
            entries = value if isinstance(value, dict) else with_source_names(fields(value))
            length = len(entries)
            items = list(chain(*islice(entries.items(), length if length <= MAX_ITEMS else FIRST_FEW)))
        elif is_array(value) and value.ndim in (1, 2):
            length, width = len(value), value.shape[1] if value.ndim == 2 else 0
            items = value.flat[: value.size if max(value.shape) <= MAX_ITEMS else 0].tolist()
        else:
            return False
        if len(self.remembered) > MAX_REMEMBERED:
            self.remembered.clear()
        self.remembered[id(value)] = value
        encoded = [self.encode(item, depth + 1) for item in items]
        self.events.append(("object", id(value), shape, type(value).__name__, length, width, encoded))
        if is_array(value) and value.base is not None and depth == 0:
            self.copy(value.base)
        return True


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


def is_instance_of_own_class(value: object) -> bool:
    return type(value).__module__ == "__main__"


def fields(instance: object) -> dict[str, object]:
    """An object's attributes, with the containers that it shares with the rest of its class."""
    if not is_instance_of_own_class(instance):
        return getattr(instance, "__dict__", {})
    of_class = vars(type(instance)).items()
    shared = {name: v for name, v in of_class if isinstance(v, (list, dict, set)) and name[:2] != "__"}
    for name, slot in of_class:
        if type(slot) is MemberDescriptorType:
            with suppress(AttributeError):
                shared[name] = slot.__get__(instance)
    return shared | (vars(instance) if type(instance).__dictoffset__ else {})


def with_source_names(attributes: Mapping[str, object]) -> dict[str, object]:
    """Python stores `self.__board` of the class `Solver` as `_Solver__board`. This undoes that."""
    return {CLASS_PREFIX.sub("", name) if name[:1] == "_" else name: v for name, v in attributes.items()}


def attribute(owner: object, name: str) -> object:
    attributes = vars(owner) if isinstance(owner, type) else fields(owner)
    return (with_source_names(attributes) if name[:2] == "__" else attributes).get(name)


def possible_values(node: ast.expr, frame: FrameType) -> list[Any]:
    """What an expression such as `self.board[row]` stands for.

    It never calls a function, which could have side effects. If an index is unknown, it gives every item.
    """
    if isinstance(node, ast.Name):
        return [frame.f_locals.get(node.id, frame.f_globals.get(node.id))]
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.Attribute):
        return [attribute(owner, node.attr) for owner in possible_values(node.value, frame)]
    if isinstance(node, ast.Subscript):
        index = index_of(node.slice, frame)
        return [item for owner in possible_values(node.value, frame) for item in items_at(owner, index)]
    return []


def index_of(node: ast.expr, frame: FrameType) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        index = index_of(node.operand, frame)
        return None if index is None else -index
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        left, right = index_of(node.left, frame), index_of(node.right, frame)
        if left is None or right is None:
            return None
        return left + right if isinstance(node.op, ast.Add) else left - right
    values = possible_values(node, frame)
    return values[0] if len(values) == 1 and type(values[0]) is int else None


def items_at(owner: object, index: int | None) -> list[object]:
    if isinstance(owner, SEQUENCES):
        is_known = index is not None and -len(owner) <= index < len(owner)
        return [owner[index or 0]] if is_known else list(islice(owner, MAX_ITEMS))
    if isinstance(owner, dict):
        return [owner[index]] if index in owner else list(islice(owner.values(), MAX_ITEMS))
    # An array's rows are part of the array itself.
    return [owner]
