//! Which steps of a run go into a file.

use std::ops::RangeInclusive;

use engine::{Extent, Trace};
use model::playback::{StopAt, Timeline};

use super::request::{Stops, Unit};
use super::{Form, Result, Setting, words};

/// With more pictures than this, only the moves are exported, unless the user has chosen the stops.
const MAX_PICTURES_OF_EVERY_STEP: u64 = 100;

/// One exported step, as a kind and a number: `(StopAt::Move, 3)` is the third move.
pub type Stop = (StopAt, u64);

/// The range of steps and the kind of stop that the user asked for. `None` means automatic.
pub struct RequestedRange {
    unit: Unit,
    from: u64,
    to: Option<To>,
    stop_at: Option<StopAt>,
}

#[derive(Clone, Copy)]
enum To {
    Step(u64),
    End,
}

/// The part of a run that is exported.
pub struct Excerpt {
    pub unit: Unit,
    pub from: u64,
    pub to: u64,
    pub stop_at: StopAt,
    pub ending: Ending,
    /// The numbers of the stops that lie strictly between `from` and `to`.
    between: RangeInclusive<u64>,
}

/// Why an excerpt ends where it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Requested,
    FirstSolution,
    NextSolution,
    EndOfRun,
    Truncated,
}

impl Excerpt {
    /// The stops to export. They always include `from` and `to`, whatever kind of step those are.
    pub fn stops(&self) -> impl Iterator<Item = Stop> + use<> {
        let stop_at = self.stop_at;
        let between = self.between.clone().map(move |number| (stop_at, number));
        let last = (self.to > self.from).then_some((StopAt::Step, self.to));
        [(StopAt::Step, self.from)].into_iter().chain(between).chain(last)
    }

    fn has_more_than(&self, max: u64) -> bool {
        self.stops().size_hint().0 as u64 > max
    }
}

impl RequestedRange {
    pub fn parse(form: &Form, unit: Unit) -> Result<Self> {
        let step = |setting| form.number(setting, &(0..=Trace::MAX_STEPS));
        let from = if form.text(Setting::From).is_empty() { 0 } else { step(Setting::From)? };
        let to = match form.text(Setting::To) {
            "" => None,
            text if text.eq_ignore_ascii_case(words::END) => Some(To::End),
            _ if step(Setting::To)? < from => return Err(words::BACKWARDS.into()),
            _ => Some(To::Step(step(Setting::To)?)),
        };
        let stop_at = match form.choice(Setting::Stops) {
            Stops::Automatic if unit != Unit::Row => None,
            Stops::Automatic | Stops::Steps => Some(StopAt::Step),
            Stops::Moves => Some(StopAt::Move),
            Stops::Solutions => Some(StopAt::Solution),
        };
        Ok(Self { unit, from, to, stop_at })
    }

    /// The excerpt for this range, or `None` until enough of the run has been computed.
    pub fn excerpt(&self, timeline: &dyn Timeline) -> Result<Option<Excerpt>> {
        let Some(from) = position_if_known(timeline, Setting::From, self.from)? else {
            return Ok(None);
        };
        let end = self.end(timeline)?;
        let end_so_far = end.unwrap_or((timeline.known_steps(), Ending::Truncated));
        let is_long = end_so_far.0 - from >= MAX_PICTURES_OF_EVERY_STEP;
        let stop_at = self.stop_at.unwrap_or(if is_long { StopAt::Move } else { StopAt::Step });
        let stops_through = |position| timeline.stops_through(stop_at, position);
        let excerpt_up_to = |(to, ending): (u64, Ending)| {
            let between = stops_through(from) + 1..=stops_through(to.saturating_sub(1));
            Excerpt { unit: self.unit, from, to, stop_at, ending, between }
        };
        let excerpt = excerpt_up_to(end_so_far);

        let max = self.max_stops();
        if !excerpt.has_more_than(max) {
            return Ok(end.map(|_| excerpt));
        }
        if self.to.is_some() {
            return Err(words::too_many(self.unit, max).into());
        }
        let cut = timeline.stop_position(stop_at, excerpt.between.start() + max - 2);
        Ok(cut.map(|to| excerpt_up_to((to, Ending::Truncated))))
    }

    fn end(&self, timeline: &dyn Timeline) -> Result<Option<(u64, Ending)>> {
        let solutions = timeline.solution_positions();
        let solutions_before = solutions.partition_point(|&found| found <= self.from);
        let last = timeline.known_steps();
        Ok(match (self.to, solutions.get(solutions_before), timeline.extent()) {
            (Some(To::Step(to)), ..) => {
                position_if_known(timeline, Setting::To, to)?.map(|to| (to, Ending::Requested))
            }
            (None, Some(&found), _) if self.stop_at != Some(StopAt::Solution) => Some((
                found,
                if solutions_before == 0 { Ending::FirstSolution } else { Ending::NextSolution },
            )),
            (.., Extent::Growing) => None,
            (.., Extent::Complete) => Some((last, Ending::EndOfRun)),
            (.., Extent::Truncated) => Some((last, Ending::Truncated)),
        })
    }

    /// The limit on stops. Beyond it, a range whose end the user gave is an error, and any other
    /// range is truncated.
    const fn max_stops(&self) -> u64 {
        match (self.unit, self.to) {
            (Unit::Frame, None) => 600,
            (Unit::Frame, Some(_)) => 1_000,
            (Unit::Slide, _) => 300,
            (Unit::Row, _) => 100_000,
        }
    }
}

/// Returns `position` once the run has been computed that far, and `None` until then. A position
/// past the end of the run is an error.
fn position_if_known(
    timeline: &dyn Timeline,
    setting: Setting,
    position: u64,
) -> Result<Option<u64>> {
    match timeline.known_steps() {
        last if position <= last => Ok(Some(position)),
        _ if timeline.extent() == Extent::Growing => Ok(None),
        last => Err(words::past_the_end(setting, last).into()),
    }
}
