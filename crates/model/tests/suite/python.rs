//! The programs that Watch offers, run under `python3`.

use std::process::Command;

use engine::{Algorithm, Board, Run, SizeIndex, Step, Trace};
use model::Choice;
use model::algorithms::solvers::Contender;
use model::pages::watch::Moment;
use model::text::{Direction, Labels, Naming};
use proptest::prelude::*;
use proptest::sample::select;
use test_support::{non_attacking_board, seeded, size, solutions};

fn output_of(program: &str) -> String {
    let output = Command::new("python3").args(["-W", "error", "-c", program]).output().unwrap();
    assert!(output.status.success(), "{}\n{program}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn solvers() -> Vec<Contender> {
    Contender::ALL.iter().copied().filter(|solver| solver.algorithm.takes_fixed_queens()).collect()
}

fn assert_prints_what_the_page_shows(run: Run, naming: Naming) {
    let program = Moment::at(&Trace::new(run), 0, naming).python_text();
    assert!(!program.contains(['$', '@']) && !program.contains("#:"), "{program}");
    let place = |step| match step {
        Step::Place(square) => {
            Some(format!("{} {}", run.size().row_index(square), square.column()))
        }
        _ => None,
    };
    let placements: Vec<_> = run.start().filter_map(place).collect();
    let label = |board: &Board| naming.on(run.size()).queens(board).replace('\u{a0}', " ");
    let mut expected: Vec<_> = solutions(run).iter().map(label).collect();
    expected.push(format!("Solutions: {}", expected.len()));
    expected.push(format!("Placements: {}", placements.len()));
    assert_eq!(output_of(&program).lines().collect::<Vec<_>>(), expected, "{program}");

    // With one line added, it tells of each queen that it places.
    let line = naming.direction.code("placements += 1; print('>', $row, $col)");
    let told = output_of(&program.replace("placements += 1", &line));
    assert!(told.lines().filter_map(|line| line.strip_prefix("> ")).eq(&placements), "{program}");
}

#[test]
fn each_program_solves_eight_queens_as_its_solver_does() {
    assert_eq!(solvers().len(), 12);
    for solver in solvers() {
        assert_prints_what_the_page_shows(solver.on(size(8)), Naming::default());
    }
    let brute_force = Trace::new(Run::new(Algorithm::BruteForce, size(4)));
    assert_eq!(Moment::at(&brute_force, 0, Naming::default()).python_text(), "");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn it_follows_every_option(
        solver in select(solvers()),
        fixed in non_attacking_board(8, 3),
        first_only: bool,
        labels in select(Labels::ALL),
        direction in select(Direction::ALL),
    ) {
        let run = solver.with_fixed(fixed).unwrap().first_only(first_only);
        assert_prints_what_the_page_shows(run, Naming { labels, direction });
    }
}
