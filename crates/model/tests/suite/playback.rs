use engine::{Algorithm, Cursor, Run, Step, Trace};
use model::link::StepLink;
use model::playback::{Command, Player, Speed, StopAt, Timeline};
use proptest::prelude::*;
use test_support::{any_run, full_trace, non_attacking_board, seeded, size};

use crate::support::watch_link;

const FRAME_MS: f64 = 1000.0 / 60.0;

fn player(query: &str) -> Player<Trace> {
    Player::new(full_trace(watch_link(&format!("#/watch?{query}")).run))
}

fn play_frames(player: &mut Player<Trace>, frames: u32, micros: u64, stop_at: StopAt) {
    for _ in 0..frames {
        player.tick(FRAME_MS, Speed::from_micros(micros), stop_at);
    }
}

#[test]
fn the_first_solution_of_eight_is_218_moves_away_and_218_back() {
    let mut player = player("first=1");
    for _ in 0..218 {
        player.apply(Command::StepForward, StopAt::Move);
    }
    assert_eq!(player.position(), 1_858);
    for _ in 0..217 {
        player.apply(Command::StepBack, StopAt::Move);
    }
    assert_eq!(player.position(), 2);
    player.apply(Command::StepBack, StopAt::Move);
    assert_eq!(player.position(), 0);
}

#[test]
fn by_moves_every_solver_stops_on_each_solution_and_on_the_same_steps_going_back() {
    for &algorithm in Algorithm::ALL {
        let mut player = Player::new(full_trace(Run::new(algorithm, size(4))));
        let moves = player.timeline().moves_through(player.timeline().known_steps());
        let mut stops = |command, count| -> Vec<_> {
            (0..count)
                .map(|_| {
                    player.apply(command, StopAt::Move);
                    player.timeline().seek(player.position()).unwrap()
                })
                .collect()
        };
        let (forward, back) =
            (stops(Command::StepForward, moves), stops(Command::StepBack, moves - 1));
        assert!(forward.iter().map(|stop| stop.counters().moves()).eq(1..=moves));
        assert!(forward.iter().rev().skip(1).eq(&back), "{algorithm:?}");
        let solved = forward.iter().filter(|stop| stop.board().is_solution());
        assert!(solved.map(Cursor::last_step).eq([Some(Step::Solution); 2]), "{algorithm:?}");
    }
}

#[test]
fn a_link_names_the_step_that_is_still_being_looked_for() {
    let mut player = Player::new(Trace::new(watch_link("#/watch").run));
    for step in [StepLink::At(5_000), StepLink::Solution(7), StepLink::End] {
        player.apply(step.command(), StopAt::Step);
        assert_eq!(StepLink::of(player.status(), Some(step.command())), step);
    }
}

#[test]
fn solutions_are_visited_in_turn_and_no_further() {
    let mut player = player("n=4");
    let mut visit = |command| {
        player.apply(command, StopAt::Step);
        player.position()
    };
    let (next, previous) = (Command::NextSolution, Command::PreviousSolution);
    assert_eq!(
        [previous, next, next, next, previous, previous].map(&mut visit),
        [0, 57, 86, 86, 57, 57]
    );
}

#[test]
fn playback_goes_by_the_clock_and_not_by_frames() {
    let mut player = player("");
    player.apply(Command::Play, StopAt::Step);
    play_frames(&mut player, 601, 10_000, StopAt::Step);
    assert_eq!(player.position(), 1 + 1_001);
}

#[test]
fn a_stalled_tab_catches_up_only_a_little() {
    let mut player = player("");
    player.apply(Command::Play, StopAt::Step);
    player.tick(60_000.0, Speed::from_micros(10_000), StopAt::Step);
    assert_eq!(player.position(), 1 + 25);
}

#[test]
fn time_saved_at_a_slow_speed_is_not_spent_at_a_fast_one() {
    let mut player = player("");
    player.apply(Command::Play, StopAt::Step);
    play_frames(&mut player, 40, 800_000, StopAt::Step);
    play_frames(&mut player, 1, 10_000, StopAt::Step);
    assert_eq!(player.position(), 1 + 2);
}

#[test]
fn the_top_speed_plays_all_of_twelve_within_a_minute_and_then_starts_over() {
    let mut player = player("n=12");
    player.apply(Command::Play, StopAt::Step);
    play_frames(&mut player, 60 * 59, 1, StopAt::Step);
    assert_eq!((player.position(), player.status().is_playing), (21_078_124, false));
    player.apply(Command::Play, StopAt::Step);
    assert_eq!((player.position(), player.status().is_playing), (1, true));
}

#[test]
fn a_command_waits_for_the_index_unless_another_replaces_it() {
    let mut player = Player::new(Trace::new(watch_link("#/watch").run));
    player.apply(Command::NextSolution, StopAt::Step);
    player.grow(|trace| trace.extend(1_000));
    assert_eq!((player.position(), player.status().is_waiting), (0, true));
    player.grow(|trace| trace.extend(1_000));
    assert_eq!((player.position(), player.status().is_waiting), (1_858, false));

    player.apply(Command::GoToEnd, StopAt::Step);
    player.apply(Command::Reset, StopAt::Step);
    player.grow(|trace| trace.extend(u64::MAX));
    assert_eq!((player.position(), player.status().is_waiting), (0, false));
}

#[test]
fn fast_playback_keeps_pace_with_a_growing_index() {
    let mut player = Player::new(Trace::new(watch_link("#/watch").run));
    player.grow(|trace| trace.extend(3_000));
    player.apply(Command::Play, StopAt::Solution);
    play_frames(&mut player, 3, 1, StopAt::Solution);
    assert_eq!(player.position(), player.timeline().solution_positions()[2]);
    assert!(player.status().is_playing);
}

#[test]
fn each_solution_is_marked_in_one_slot() {
    assert_eq!(player("n=4").timeline().solutions_by_slot(4), [0, 1, 1, 0]);
    assert_eq!(player("").timeline().solutions_by_slot(300).iter().sum::<u64>(), 92);
    assert_eq!(player("first=1").timeline().solutions_by_slot(3), [0, 0, 1]);
}

#[test]
fn with_no_speed_chosen_play_starts_slowly_and_lingers_on_the_first_solution_within_45_seconds() {
    let mut player = player("n=8");
    player.apply(Command::Play, StopAt::Step);
    let positions: Vec<_> = (0..45 * 60)
        .map(|_| {
            player.tick_automatically(FRAME_MS, StopAt::Step);
            player.position()
        })
        .collect();
    assert!(positions[5 * 60] < 20);
    assert!(positions.iter().filter(|&&position| position == 1_858).count() >= 2 * 60);
    assert!(positions[45 * 60 - 1] > 1_858);
}

/// The solvers that can pass over steps.
const SKIPPERS: &[Algorithm] = &[
    Algorithm::Backtracking,
    Algorithm::BranchAndBound,
    Algorithm::Backjumping,
    Algorithm::ArcConsistency,
    Algorithm::ArcConsistencyMrv,
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_step_back_undoes_a_step(run in any_run(Algorithm::ALL, 10), draw: u64) {
        let trace = full_trace(run);
        let position = draw % trace.known_steps();
        let before = trace.seek(position);

        let mut player = Player::new(trace);
        player.apply(Command::Seek(position + 1), StopAt::Step);
        player.apply(Command::StepBack, StopAt::Step);
        prop_assert_eq!(player.timeline().seek(player.position()), before);
    }

    /// An index and a seek count a run of checks and conflicts at once, where a cursor takes each.
    #[test]
    fn skipping_counts_what_stepping_does_on_any_board(fixed in non_attacking_board(26, 12), algorithm in prop::sample::select(SKIPPERS), steps in 1..20_000_u64) {
        let run = Run::with_fixed(algorithm, fixed).unwrap();
        let mut trace = Trace::new(run);
        trace.extend(steps);
        let (mut stepped, mut at_last_move) = (run.start(), run.start());
        for _ in 0..steps {
            let is_stop = matches!(stepped.next(), Some(Step::Place(_) | Step::Backtrack(_) | Step::Solution));
            if is_stop && stepped.counters().moves() > 0 {
                at_last_move = stepped.clone();
            }
        }
        prop_assert_eq!(trace.seek(trace.known_steps()), Some(stepped));
        // The move that completes a solution stops at the next step, which may not be indexed yet.
        let is_ahead = matches!(at_last_move.last_step(), Some(Step::Place(_))) && at_last_move.board().is_solution();
        let found = StopAt::Move.seek(&trace, at_last_move.counters().moves(), None);
        prop_assert_eq!(found, (!is_ahead).then_some(at_last_move));
    }
}
