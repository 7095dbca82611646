//! The player: a position on a timeline, and the commands that move it.

use engine::Extent;

use super::{Speed, StopAt, Timeline};
use crate::text::format;

/// The number of equal slots that the timeline is divided into, for marking its solutions.
pub const TIMELINE_SLOTS: u64 = 300;

/// After a stall, or while the tab is hidden, playback catches up on at most this much time.
const MAX_CATCH_UP_MS: f64 = 250.0;

/// How long playback pauses on a solution at the automatic speed.
const SOLUTION_PAUSE_MS: f64 = 2_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play,
    Pause,
    StepForward,
    StepBack,
    NextSolution,
    PreviousSolution,
    Reset,
    GoToEnd,
    Seek(u64),
    /// Goes to the solution with this number.
    SeekSolution(u64),
    /// A seek that is one of many in a drag.
    Scrub(u64),
}

/// The target of a command, which may not be indexed yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Position(u64),
    Stop(StopAt, u64),
    End,
}

/// Everything that the playback controls show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub position: u64,
    pub known_steps: u64,
    pub known_solutions: u64,
    pub extent: Extent,
    pub is_playing: bool,
    /// True while a command is waiting for the timeline to grow.
    pub is_waiting: bool,
    pub solutions_behind: u64,
    pub solutions_ahead: u64,
}

impl Status {
    pub fn is_at_end(&self) -> bool {
        self.extent != Extent::Growing && self.position == self.known_steps
    }

    /// Whether a command could move anything.
    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::StepBack => self.position > 0,
            Command::Play => self.known_steps > 0 || self.extent == Extent::Growing,
            Command::StepForward | Command::GoToEnd => !self.is_at_end(),
            Command::PreviousSolution => self.solutions_behind > 0,
            Command::NextSolution => self.solutions_ahead > 0 || self.extent == Extent::Growing,
            Command::Pause
            | Command::Reset
            | Command::Seek(_)
            | Command::SeekSolution(_)
            | Command::Scrub(_) => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Player<T> {
    timeline: T,
    /// The number of solutions in each of the [`TIMELINE_SLOTS`], cached since counting is slow.
    solutions_by_slot: Vec<u64>,
    position: u64,
    goal: Option<Goal>,
    /// The elapsed time that has not been spent on a stop yet, or `None` when not playing. It is
    /// negative during the pause on a solution.
    unspent_ms: Option<f64>,
    /// The number of stops played at the automatic speed since Play was pressed.
    stops_played: u64,
}

impl<T: Timeline> Player<T> {
    pub fn new(timeline: T) -> Self {
        let solutions_by_slot = timeline.solutions_by_slot(TIMELINE_SLOTS);
        Self {
            timeline,
            solutions_by_slot,
            position: 0,
            goal: None,
            unspent_ms: None,
            stops_played: 0,
        }
    }

    pub const fn timeline(&self) -> &T {
        &self.timeline
    }

    pub fn solutions_by_slot(&self) -> &[u64] {
        &self.solutions_by_slot
    }

    pub const fn position(&self) -> u64 {
        self.position
    }

    pub fn status(&self) -> Status {
        let timeline = &self.timeline;
        let solutions_through = |position| timeline.stops_through(StopAt::Solution, position);
        Status {
            position: self.position,
            known_steps: timeline.known_steps(),
            known_solutions: solutions_through(u64::MAX),
            extent: timeline.extent(),
            is_playing: self.unspent_ms.is_some(),
            is_waiting: self.goal.is_some(),
            solutions_behind: solutions_through(self.position.saturating_sub(1)),
            solutions_ahead: solutions_through(u64::MAX) - solutions_through(self.position),
        }
    }

    /// Makes the timeline longer, and carries on with a command that was waiting for that.
    pub fn grow(&mut self, extend: impl FnOnce(&mut T)) {
        extend(&mut self.timeline);
        self.solutions_by_slot = self.timeline.solutions_by_slot(TIMELINE_SLOTS);
        self.approach_goal();
    }

    /// Runs a command. It replaces any command that is waiting, and pauses unless it is `Play`.
    pub fn apply(&mut self, command: Command, stop_at: StopAt) {
        if !self.status().allows(command) {
            return;
        }
        (self.unspent_ms, self.stops_played) = (None, 0);
        self.goal = match command {
            Command::Play => {
                if self.status().is_at_end() {
                    self.position = 0;
                }
                self.unspent_ms = Some(0.0);
                // Play the first stop at once, so that the press has an effect at any speed.
                Some(self.stops_ahead(stop_at, 1))
            }
            Command::Pause => None,
            Command::StepForward => Some(self.stops_ahead(stop_at, 1)),
            Command::StepBack => Some(self.stop_behind(stop_at)),
            Command::NextSolution => Some(self.stops_ahead(StopAt::Solution, 1)),
            Command::PreviousSolution => Some(self.stop_behind(StopAt::Solution)),
            Command::Reset => Some(Goal::Position(0)),
            Command::GoToEnd => Some(Goal::End),
            Command::SeekSolution(number) => Some(Goal::Stop(StopAt::Solution, number)),
            Command::Seek(position) | Command::Scrub(position) => Some(Goal::Position(position)),
        };
        self.approach_goal();
    }

    /// Plays the stops that are due after this much more time.
    pub fn tick(&mut self, elapsed_ms: f64, speed: Speed, stop_at: StopAt) {
        let (Some(unspent_ms), None) = (self.unspent_ms, self.goal) else { return };
        let interval_ms = speed.interval_ms();
        let time_ms = unspent_ms.min(interval_ms) + elapsed_ms.clamp(0.0, MAX_CATCH_UP_MS);
        if time_ms < interval_ms {
            self.unspent_ms = Some(time_ms);
            return;
        }
        self.unspent_ms = Some(time_ms % interval_ms);

        let mut due = format::floor_u64(time_ms / interval_ms);
        if due > 1 && self.timeline.extent() == Extent::Growing {
            // Go only as far as is indexed, rather than freeze while waiting for a distant stop.
            let through = |position| self.timeline.stops_through(stop_at, position);
            due = due.min(through(self.timeline.known_steps()) - through(self.position)).max(1);
        }
        self.goal = Some(self.stops_ahead(stop_at, due));
        self.approach_goal();
    }

    /// Like [`Self::tick`], for when no speed is chosen. Playback speeds up as it goes, and pauses
    /// on each solution.
    pub fn tick_automatically(&mut self, elapsed_ms: f64, stop_at: StopAt) {
        let before = self.position;
        self.tick(elapsed_ms, Speed::automatic(self.stops_played), stop_at);
        let solutions = self.timeline.solution_positions();
        let next = solutions.get(solutions.partition_point(|&found| found <= before));
        if let Some(&found) = next.filter(|&&found| found <= self.position) {
            (self.position, self.goal) = (found, None);
            self.unspent_ms = (!self.status().is_at_end()).then_some(-SOLUTION_PAUSE_MS);
        }
        if self.position > before {
            let through = |position| self.timeline.stops_through(stop_at, position);
            self.stops_played += through(self.position) - through(before);
        }
    }

    /// The current automatic speed. During the pause on a solution it is the slowest, so that the
    /// solution is drawn in full.
    pub fn automatic_speed(&self) -> Speed {
        let is_paused_on_solution = self.unspent_ms.is_some_and(|unspent_ms| unspent_ms < 0.0);
        Speed::automatic(if is_paused_on_solution { 0 } else { self.stops_played })
    }

    fn stops_ahead(&self, stop_at: StopAt, count: u64) -> Goal {
        Goal::Stop(stop_at, self.timeline.stops_through(stop_at, self.position) + count)
    }

    fn stop_behind(&self, stop_at: StopAt) -> Goal {
        Goal::Stop(stop_at, self.timeline.stops_through(stop_at, self.position - 1))
    }

    fn approach_goal(&mut self) {
        let Some(goal) = self.goal else { return };
        let known = self.timeline.known_steps();
        let found = match goal {
            Goal::Position(position) => (position <= known).then_some(position),
            Goal::Stop(stop_at, number) => self.timeline.stop_position(stop_at, number),
            Goal::End => None,
        };
        if found.is_some() || self.timeline.extent() != Extent::Growing {
            self.position = found.unwrap_or(known);
            self.goal = None;
        } else if goal == Goal::End {
            self.position = known;
        }
        if self.status().is_at_end() {
            self.unspent_ms = None;
        }
    }
}
