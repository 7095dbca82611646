//! The record has each variable as Python had it, and no record can make the analysis panic.

use std::sync::LazyLock;

use program::{Analysis, Request};
use proptest::prelude::*;
use test_support::python::{record, request, run_code, sample};
use test_support::seeded;

#[test]
fn a_carriage_return_ends_a_line_of_output() {
    let analysis =
        run_code("print('a', end='\\r')\nprint('b')\nprint('c', end='\\r\\n')\nprint('d')");
    let line_of = |number| analysis.recording.print_of(number).unwrap().line;
    assert_eq!([1, 2, 3, 4].map(line_of), [1, 2, 3, 4]);
}

/// Python itself prints each value, so the output is what the record must have at that step.
#[test]
fn each_variable_is_what_python_prints() {
    let code = "
import heapq, random
from collections import deque
class Box:
    shared = [1]
    def fill(self):
        self.shared.append(2)
def outer():
    v = 1
    def inner():
        nonlocal v
        v = [v, 'it\\\\', None]
    inner()
    print(repr(v))
def numbers():
    for v in (1.5, -2 ** 40):
        yield
        print(repr(v))
def reset():
    global v
    v = {1: (2,), 'k': [True]}
outer()
for _ in numbers(): pass
reset()
print(repr(v))
v['k'] += [False]
print(repr(v))
v = [[0, 0], [0, 0]]
row = v[1]; row[0] = 5
print(repr(v))
v[random.randrange(2)][len(v) - 1] = 7
print(repr(v))
v = [3, 1, 2]
heapq.heapify(v); v[0], v[2] = v[2], v[0]
print(repr(v))
w = [v * 2 for v in range(3)]
del v[0]; random.shuffle(v)
print(repr(v))
v = Box.shared
Box().fill()
print(repr(v))
v = set()
print(repr(v))
v = [[0] for _ in range(200)]
v, w = v[199], v
w[-1].append(1)
print(repr(v))
v *= 0
print(repr(v))
class Private:
    __slots__ = ('__items',)
    def __init__(self, items): self.__items = items
    def discard(self, item): self.__items.discard(item)
v = {3, 4}
Private(v).discard(3)
print(repr(v))
def shuffle(items): random.shuffle(items)
v = list(range(9))
shuffle(v)
print(repr(v))";
    let analysis = run_code(code);
    let recording = &analysis.recording;
    assert_eq!(analysis.output.lines().count(), 15, "{:?}", analysis.ending);
    for (number, printed) in (1..).zip(analysis.output.lines()) {
        let step = recording.print_of(number).unwrap().step;
        let mut variables = recording.variables(recording.step(step).unwrap().frame, step);
        let v = variables.find(|made| recording.text(made.name) == "v").unwrap();
        assert_eq!(recording.repr(v.value, step), printed);
    }
}

#[test]
fn recording_runs_none_of_the_programs_own_code() {
    let code = "
from collections import defaultdict
class Loud:
    def __repr__(self): print('repr')
    def __len__(self): print('len')
    @property
    def items(self):
        print('items')
        return []
loud, table = Loud(), defaultdict(list)
loud.items.append(1)
if table: table[3].append(1)
print(len(table))";
    assert_eq!(*run_code(code).output, "items\n0\n");
}

#[test]
fn the_stack_follows_a_generator_and_an_exception() {
    let code = "def fail():\n    raise ValueError\ndef steps():\n    try:\n        fail()\n    except ValueError:\n        yield 1\n    yield 2\ndef use(it):\n    next(it)\nit = steps()\nnext(it)\nuse(it)";
    let recording = run_code(code).recording;
    let stack_on = |line| {
        let step =
            (1..=recording.step_count()).find(|&step| recording.line_at(step) == line).unwrap();
        recording
            .stack(step)
            .map(|(frame, step)| (recording.function_of(frame).name(), recording.line_at(step)))
            .collect::<Vec<_>>()
    };
    assert_eq!(stack_on(2), [("fail", 2), ("steps", 5), ("<module>", 12)]);
    assert_eq!(stack_on(7), [("steps", 7), ("<module>", 12)]);
    assert_eq!(stack_on(8), [("steps", 8), ("use", 10), ("<module>", 13)]);
}

static FAULTY_RUNS: LazyLock<[(Request, Vec<u8>); 3]> = LazyLock::new(|| {
    ["never_taken_back.py", "short_loop.py", "one_diagonal.py"].map(|file| {
        let request = request(&sample(file).replace("[-1] * 5", "[-1] * 4"));
        let record = record(&request, 1_000_000);
        (request, record)
    })
});

proptest! {
    #![proptest_config(seeded(600))]

    /// A stranger's program can send any bytes in the recorder's place.
    #[test]
    fn a_forged_record_is_read_without_a_panic(
        run in 0..3_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..9_i32, Just(i32::MAX), Just(-1)]), 1..4),
    ) {
        let (request, mut record) = FAULTY_RUNS[run].clone();
        let numbers: Vec<_> = (0..record.len() - 5).filter(|&at| record[at] == b'i' && record[at + 4] <= 2).collect();
        for (place, number) in edits {
            record[place.get(&numbers) + 1..][..4].copy_from_slice(&number.to_le_bytes());
        }
        let analysis = Analysis::of(&request, &record, None);
        let last = analysis.recording.step_count();
        prop_assert!(analysis.finding.is_none_or(|finding| finding.step <= last));
    }
}
