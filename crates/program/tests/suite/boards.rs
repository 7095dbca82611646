//! The board is found by its shape.

use engine::{Board, Size, completion};
use program::Analysis;
use program::board::Form;
use test_support::python::{request, run, run_code, sample};

/// Finds all of 6×6, and keeps its board in the way that four pieces of code say.
fn search(empty: &str, place: &str, remove: &str) -> Analysis {
    run_code(&format!(
        "
class Queen:
    def __init__(self, across, down):
        self.across, self.down = across, down
class Box:
    pass
box = Box()
{empty}
def go(r, lines):
    global z
    if r == 6:
        return 1
    total = 0
    for c in range(6):
        if not lines & {{c, 20 + r + c, 50 + r - c}}:
            {place}
            total += go(r + 1, lines | {{c, 20 + r + c, 50 + r - c}})
            {remove}
    return total
print('N = 6 has', go(0, set()), 'solutions')"
    ))
}

fn boards(analysis: &Analysis) -> Vec<Board> {
    let track = &analysis.tracks[0];
    track.change_steps.iter().map(|&step| track.board_at(step.try_into().unwrap())).collect()
}

#[test]
fn every_way_to_keep_a_board_gives_the_same_boards() {
    use Form::{Dictionary, Grid, Pairs, Vector};
    let shapes = [
        ("z = [[0] * 6 for _ in range(6)]", "z[r][c] = 1", "z[r][c] = 0", Grid, false),
        ("z = [[0] * 6 for _ in range(6)]", "z[r][c] = r + 1", "z[r][c] = 0", Grid, false),
        (
            "z = [[False] * 7 for _ in range(7)]",
            "z[r + 1][c + 1] = True",
            "z[r + 1][c + 1] = False",
            Grid,
            true,
        ),
        (
            "z = [['-'] * 6 for _ in range(6)]",
            "line = z[r]; line[c] = 'X'",
            "line[c] = '-'",
            Grid,
            false,
        ),
        (
            "z = ['......'] * 6",
            "z[r] = '.' * c + 'Q' + '.' * (5 - c)",
            "z[r] = '......'",
            Grid,
            false,
        ),
        ("import numpy\nz = numpy.zeros((6, 6))", "z[r, c] = 1", "z[r, c] = 0", Grid, false),
        ("z = [-1] * 6", "z[r] = c", "z[r] = -1", Vector, false),
        ("z = [None] * 6", "z[r] = c", "z[r] = None", Vector, false),
        ("z = [0] * 6", "z[r] = c", "pass", Vector, false),
        ("z = [0] * 6", "z[r] = c", "z[r] = 0", Vector, false),
        ("z = [0] * 30", "z[r + 1] = c + 1", "pass", Vector, true),
        ("z = []", "z.append(c)", "z.pop()", Vector, false),
        ("z = ()", "z = z + (c + 1,)", "z = z[:-1]", Vector, true),
        ("z = ''", "z += str(c)", "z = z[:-1]", Vector, false),
        ("box.z = []", "box.z.append(c)", "del box.z[-1]", Vector, false),
        ("z = []", "z.append((r, c))", "z.pop()", Pairs, false),
        ("z = set()", "z.add((r + 1, c + 1))", "z.remove((r + 1, c + 1))", Pairs, true),
        ("z = []", "z.append(Queen(r, c))", "z.pop()", Pairs, false),
        ("z = {}", "z[r] = c", "del z[r]", Dictionary, false),
        ("z = {}", "z[r] = c", "pass", Dictionary, false),
        ("z = {}", "z[f'Q{r + 1}'] = c + 1", "z.popitem()", Dictionary, true),
        ("", "pass", "pass", Vector, false),
    ];
    let expected = boards(&search(shapes[0].0, shapes[0].1, shapes[0].2));
    // The search places 152 queens and takes each back.
    assert_eq!(expected.len(), 304);
    let solutions: Vec<_> = expected.iter().copied().filter(Board::is_solution).collect();
    assert_eq!(
        solutions,
        completion::solutions(&Board::empty(Size::of::<6>())).collect::<Vec<_>>()
    );
    for (empty, place, remove, form, counts_from_one) in shapes {
        let analysis = search(empty, place, remove);
        let track = analysis.tracks.first().unwrap_or_else(|| panic!("no board in {place}"));
        assert_eq!(
            (track.form, track.counts_from_one),
            (form, counts_from_one),
            "{empty}; {place}"
        );
        assert!(
            boards(&analysis) == expected,
            "{empty}; {place}; {remove}: {:?}",
            &boards(&analysis)[..12]
        );
    }
}

#[test]
fn a_stale_entry_is_never_drawn() {
    let analysis =
        run(&program::Request { input: vec!["6".into()], ..request(&sample("stale_vector.py")) });
    let (recording, track) = (&analysis.recording, &analysis.tracks[0]);
    for step in 1..=recording.step_count() {
        let rows = recording
            .stack(step)
            .filter(|&(frame, _)| recording.function_of(frame).name() == "go")
            .count();
        let (board, is_at_a_loop) = (track.board_at(step), recording.line_at(step) == 13);
        assert!(board.queen_count() <= rows + usize::from(!is_at_a_loop), "step {step}: {board:?}");
    }
}

#[test]
fn a_vector_of_rows_is_drawn_as_the_program_prints_it() {
    let analysis = run_code(&sample("right/first_by_column.py"));
    let printed = analysis.report.sets()[0].placements().next().unwrap().board().unwrap();
    assert_eq!(analysis.tracks[0].board_at(usize::MAX), printed);
}

#[test]
fn a_solution_stays_while_the_calls_that_copied_it_return() {
    assert!(run_code(&sample("domains.py")).tracks[0].board_at(usize::MAX).is_solution());
}

#[test]
fn a_loop_over_sizes_has_a_board_of_each_size() {
    let code = sample("generator.py").replace(
        "for answer in extend(8):\n    print(answer)",
        "for n in (4, 5, 6):\n    print(n, 'queens:', len(list(extend(n))), 'solutions')",
    );
    let solutions: Vec<_> = boards(&run_code(&code))
        .into_iter()
        .filter(Board::is_solution)
        .map(|it| it.size().get())
        .collect();
    assert_eq!(solutions, [[4; 2].as_slice(), &[5; 10], &[6; 4]].concat());
}

#[test]
fn the_other_boards_of_a_run_are_offered() {
    let analysis = run_code(&sample("generator.py"));
    let names: Vec<_> =
        analysis.tracks.iter().map(|it| analysis.recording.text(it.variable.name)).collect();
    assert_eq!(names, ["sofar", "answer"]);
}

#[test]
fn lists_that_are_not_boards_are_not_drawn() {
    let code = "
primes, counts, seen = [], [0] * 6, [False] * 8
for k in range(2, 200):
    if all(k % p for p in primes):
        primes.append(k)
        counts[k % 6] += 1
        seen[k % 8] = True
print(len(primes))";
    assert!(run_code(code).tracks.is_empty());
}
