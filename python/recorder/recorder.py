"""Records a program's lines, calls and variables. It knows nothing of queens.

crates/program/src/record/events.rs describes the record, and reads it.
"""

import inspect
import marshal
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType

from outline import Effects, Outline
from values import MAX_INT, Heap, index_of, possible_values

MAX_STEPS = 1_000_000
MAX_RECORD_BYTES = 64_000_000
# The newest version that writes no back-references, which the reader does not support.
MARSHAL_VERSION = 2

monitoring = sys.monitoring
EVENT = monitoring.events
TOOL = monitoring.DEBUGGER_ID
# Python can turn these on for one function. The other two are on for all functions, or for none.
LOCAL_EVENTS = EVENT.LINE | EVENT.PY_START | EVENT.PY_RESUME | EVENT.PY_RETURN | EVENT.PY_YIELD
GLOBAL_EVENTS = EVENT.PY_UNWIND | EVENT.PY_THROW


class Recorder:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.send = send
        self.is_recording = self.is_sending = False
        self.steps_sent = self.bytes_sent = 0
        self.events: list[object] = []
        self.late_output: list[str] = []
        self.heap = Heap(self.events)
        self.monitored: list[CodeType] = []
        # Each function's number and parameters, by the id of its code, which is slow to hash.
        self.functions: dict[int, tuple[int, list[str]]] = {}
        self.effects: dict[int, Effects] = {}
        # The effects of the line that is running. They are recorded when it ends.
        self.pending: Effects | None = None
        # Each call that is running, with what its caller has pending.
        self.stack: list[tuple[FrameType, Effects | None]] = []

    def start(self, program: CodeType, outline: Outline) -> None:
        self.monitored = list(functions_in(program))
        described = [(code.co_qualname, code.co_firstlineno, parameters_of(code)) for code in self.monitored]
        self.functions = {id(code): (index, described[index][2]) for index, code in enumerate(self.monitored)}
        self.events.append(("outline", described, outline.statements))
        self.effects, self.is_recording = outline.effects, True

        monitoring.use_tool_id(TOOL, "recorder")
        monitoring.register_callback(TOOL, EVENT.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENT.PY_START, self.on_enter("call"))
        monitoring.register_callback(TOOL, EVENT.PY_RESUME, self.on_enter("resume"))
        monitoring.register_callback(TOOL, EVENT.PY_THROW, self.on_enter("resume"))
        monitoring.register_callback(TOOL, EVENT.PY_RETURN, self.on_exit("return"))
        monitoring.register_callback(TOOL, EVENT.PY_YIELD, self.on_exit("yield"))
        monitoring.register_callback(TOOL, EVENT.PY_UNWIND, self.on_exit("raise"))
        monitoring.set_events(TOOL, GLOBAL_EVENTS)
        for code in self.monitored:
            monitoring.set_local_events(TOOL, code, LOCAL_EVENTS)

    def stop(self) -> None:
        """Lets the program run on at full speed. Only its output is recorded from here."""
        if self.is_recording:
            self.is_recording = False
            monitoring.set_events(TOOL, 0)
            for code in self.monitored:
                monitoring.set_local_events(TOOL, code, 0)
            monitoring.free_tool_id(TOOL)
            self.heap.remembered.clear()

    def flush(self) -> None:
        """Sends what is new. A timer calls this, at any point of the other methods."""
        if self.is_sending:
            return
        self.is_sending = True
        try:
            late: list[object] = [("print", "".join(self.late_output))] if self.late_output else []
            chunk = marshal.dumps(late + self.events, MARSHAL_VERSION)
            self.send(chunk)
            self.steps_sent += list(map(type, self.events)).count(int)
            self.bytes_sent += len(chunk)
            self.events.clear()
            self.late_output.clear()
            if self.is_recording and (self.steps_sent > MAX_STEPS or self.bytes_sent > MAX_RECORD_BYTES):
                self.stop()
                self.send(marshal.dumps([("full",)], MARSHAL_VERSION))
        finally:
            self.is_sending = False

    def on_output(self, text: str) -> None:
        if self.is_recording:
            self.events.append(("print", text))
        else:
            self.late_output.append(text)

    def on_line(self, _code: CodeType, line: int) -> None:
        if self.pending is not None:
            self.record_effects(self.pending, sys._getframe(1))
        self.pending = self.effects.get(line)
        self.events.append(line)

    def on_enter(self, how: str) -> Callable[..., None]:
        def record(code: CodeType, _offset: int, _error: object = None) -> None:
            if id(code) not in self.functions:
                return
            frame, (function, parameters) = sys._getframe(1), self.functions[id(code)]
            calling_line, self.pending = self.pending, None
            self.stack.append((frame, calling_line))
            values, encode = frame.f_locals, self.heap.encode
            arguments: list[object] = []
            try:
                # The calling line may have changed something before it made this call.
                for container, _index in calling_line.objects if calling_line else ():
                    for changed in possible_values(container, self.stack[-2][0]):
                        self.heap.copy(changed)
                if how == "call":
                    arguments = [encode(values[name]) for name in parameters]
            finally:
                # Record the call even after a RecursionError, because its exit will be recorded.
                event = (how, function, id(frame))
                self.events.append((*event, arguments) if how == "call" else event)

        return record

    def on_exit(self, how: str) -> Callable[[CodeType, int, object], None]:
        def record(_code: CodeType, _offset: int, result: object) -> None:
            frame, last_line = sys._getframe(1), self.pending
            if not self.stack or self.stack[-1][0] is not frame:
                return
            _, self.pending = self.stack.pop()
            encoded = None
            try:
                if how != "raise":
                    if last_line is not None:
                        self.record_effects(last_line, frame)
                    encoded = self.heap.encode(result)
            finally:
                self.events.append((how, encoded))

        return record

    def record_effects(self, effects: Effects, frame: FrameType) -> None:
        values = frame.f_locals
        for name in effects.locals:
            value = values.get(name, self)
            # Most of a run's time goes here, and most values are small numbers.
            if type(value) is int and -MAX_INT < value < MAX_INT:
                self.events.append(("local", name, value))
            elif value is not self:
                if effects.is_augmented:
                    self.heap.copy(value)
                self.events.append(("local", name, self.heap.encode(value)))
        if effects.has_only_locals:
            return
        for container, index in effects.objects:
            for changed in possible_values(container, frame):
                position = index and index_of(index, frame)
                if self.heap.copy(changed) and isinstance(position, int) and 0 <= position < MAX_INT:
                    self.events.append(("write", id(changed), position))
        for scope, name in effects.outer_variables:
            holder = frame.f_globals if scope == "global" else values
            if name in holder:
                if effects.is_augmented:
                    self.heap.copy(holder[name])
                self.events.append((scope, name, self.heap.encode(holder[name])))


def functions_in(code: CodeType) -> Iterator[CodeType]:
    """The program and its functions. A lambda or a generator expression is part of its line."""
    is_function = code.co_flags & inspect.CO_NEWLOCALS and code.co_name.isidentifier()
    if code.co_name == "<module>" or (is_function and code.co_name != "__annotate__"):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions_in(constant)


def parameters_of(code: CodeType) -> list[str]:
    named, *starred = inspect.getargs(code)
    return [*named, *(name for name in starred if isinstance(name, str))]
