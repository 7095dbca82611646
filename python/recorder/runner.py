"""Runs a program as a terminal would, with the recorder watching."""

import ast
import io
import json
import linecache
import random
import signal
import sys
import time
import traceback
import types
import typing
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NoReturn

from outline import Outline
from recorder import Recorder

FILE = "program.py"
MAX_OUTPUT_BYTES = 16_000_000
# `input()` returns N at most this many times, so that a menu which rejects N cannot loop for ever.
MAX_TIMES_N_IS_GIVEN = 20
SEED_GENERATOR = random.Random.seed
# What a site such as LeetCode imports for a file that only defines functions.
USUAL_IMPORTS = """
import collections, copy, functools, heapq, itertools, math
from collections import Counter, defaultdict, deque
from copy import deepcopy
from functools import cache, lru_cache
from itertools import combinations, permutations, product
"""


class Terminal(io.RawIOBase):
    """Standard input and output. It shows each line that is read, as if it had been typed."""

    def __init__(
        self, lines: list[str], n: int | None, recorder: Recorder, end: Callable[[object], NoReturn]
    ) -> None:
        self.lines = lines[::-1] or ([] if n is None else [str(n)] * MAX_TIMES_N_IS_GIVEN)
        self.recorder, self.end = recorder, end
        self.unread, self.was_given_input = b"", bool(lines)
        self.bytes_written = 0

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It stays open, since several streams share it."""

    def write(self, data: Any) -> int:
        self.bytes_written += len(data)
        if self.bytes_written > MAX_OUTPUT_BYTES:
            self.end("too-much-output")
        self.recorder.on_output(str(data, errors="replace"))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        self.unread = self.unread or self.next_line()
        size = min(len(buffer), len(self.unread))
        buffer[:size], self.unread = self.unread[:size], self.unread[size:]
        return size

    def readall(self) -> bytes:
        lines_left = len(self.lines) if self.was_given_input else 1
        return b"".join(self.next_line() for _ in range(lines_left))

    def next_line(self) -> bytes:
        if not self.lines:
            self.end("wants-input")
        line = self.lines.pop().encode() + b"\n"
        self.write(line)
        return line


class Input(io.TextIOWrapper):
    """A loop over this ends with the lines that were given, and does not ask for more."""

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return iter(self.read().splitlines(keepends=True))


def run(request: str, send: Callable[[bytes], None], halt: Callable[[], NoReturn]) -> None:
    """Runs the program of a JSON request. `send` gets its record in chunks, and then `halt` ends it."""
    wanted, recorder = json.loads(request), Recorder(send)

    def end(*ending: object) -> NoReturn:
        recorder.stop()
        recorder.events.append(ending)
        recorder.flush()
        halt()

    terminal: Any = Terminal(wanted["input"], wanted["n"], recorder, end)
    sys.stdin = Input(io.BufferedReader(terminal), "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(terminal, "utf-8", "replace", write_through=True)
    sys.argv = [FILE, *wanted["args"]]
    time.sleep = lambda _seconds: None
    seed_everything(wanted["seed"])
    # The worker raises this signal several times a second. So the page has most of the record, even
    # if it has to end the worker.
    signal.signal(signal.SIGUSR1, lambda *_: recorder.flush())

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=FILE, open=open_file)
    ending: tuple[object, ...] = ("finished",)
    try:
        execute(wanted["code"], wanted["call"], vars(main), recorder)
    except SystemExit as request_to_exit:
        if isinstance(request_to_exit.code, str):
            print(request_to_exit.code)
    except BaseException as error:
        if isinstance(error, MemoryError):
            recorder.stop()
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        ending = ("crashed", *describe(error))
    # The program may have replaced the stream with a buffered one, or closed it.
    with suppress(Exception):
        sys.stdout.flush()
    end(*ending)


def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """The program's `open`, with which `open(0)` reads the terminal."""
    if file == 0:
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return open(file, mode, *args, **options)


def seed_everything(seed: int) -> None:
    """A run must repeat, since it starts again after each answer to `input()`."""
    entropy = random.Random(seed)

    def seed_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
        SEED_GENERATOR(generator, entropy.getrandbits(64) if a is None else a, version)

    shared = vars(random)
    random.Random.seed = seed_generator  # type: ignore[assignment, method-assign]
    # NumPy's `default_rng()` draws on `_urandom`.
    shared.update(seed=shared["_inst"].seed, _urandom=entropy.randbytes)
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)


def execute(source: str, call: str, variables: dict[str, Any], recorder: Recorder) -> None:
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    # A warning quotes the source, which would then be judged as output.
    warnings.simplefilter("ignore", SyntaxWarning)
    tree = ast.parse(source, FILE)
    program = compile(tree, FILE, "exec")
    if call:
        variables.update({name: vars(typing)[name] for name in typing.__all__ if name in vars(typing)})
        exec(USUAL_IMPORTS, variables)
    recorder.start(program, Outline(tree))
    exec(program, variables)
    if call and (result := eval(call, variables)) is not None:
        print(result)


def describe(error: BaseException) -> tuple[str, str, int]:
    """An exception's name and message, and the last line of the program that it passed through, or 0."""
    lines = [
        line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE
    ]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines = [error.lineno or 1]
    elif isinstance(error, RecursionError):
        # The call that repeats says more than the one that happened to be last.
        lines = [line for line, _count in Counter(lines).most_common(1)]
    # This form of the message has Python's own suggestions, such as "Did you mean…".
    summary = traceback.TracebackException.from_exception(error, limit=0)
    message = next(text for text in summary.format_exception_only() if not text.startswith(" "))
    return type(error).__name__, message.strip()[:500], lines[-1] if lines else 0
