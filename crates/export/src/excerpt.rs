//! Which steps of a run go into a file.

use std::ops::RangeInclusive;

use engine::{Extent, Trace};
use model::playback::{StopAt, Timeline};

use super::order::{Stops, Unit};
use super::{Form, Result, Setting, words};

/// Past so many pictures, a run is thinned to its moves unless the user has chosen the stops.
const MOST_PICTURES_UNTHINNED: u64 = 100;

/// The stop of this kind that has this number.
pub type Stop = (StopAt, u64);

/// The range and the stops that were asked for.
pub struct Range {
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

pub struct Excerpt {
    pub unit: Unit,
    pub from: u64,
    pub to: u64,
    pub stop_at: StopAt,
    pub ending: Ending,
    /// The numbers of the stops that lie between its ends.
    between: RangeInclusive<u64>,
}

/// Why an excerpt ends where it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Asked,
    FirstSolution,
    NextSolution,
    RunEnds,
    Cut,
}

impl Excerpt {
    /// Both of its ends are among them, whatever kind of step they are.
    pub fn stops(&self) -> impl Iterator<Item = Stop> + use<> {
        let stop_at = self.stop_at;
        let between = self.between.clone().map(move |number| (stop_at, number));
        let last = (self.to > self.from).then_some((StopAt::Step, self.to));
        [(StopAt::Step, self.from)].into_iter().chain(between).chain(last)
    }

    fn has_more_than(&self, most: u64) -> bool {
        self.stops().size_hint().0 as u64 > most
    }
}

impl Range {
    pub fn read(form: &Form, unit: Unit) -> Result<Self> {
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

    /// `None` until enough of the run is known.
    pub fn excerpt(&self, timeline: &dyn Timeline) -> Result<Option<Excerpt>> {
        let Some(from) = known(timeline, Setting::From, self.from)? else { return Ok(None) };
        let end = self.end(timeline)?;
        let so_far = end.unwrap_or((timeline.known_steps(), Ending::Cut));
        let is_long = so_far.0 - from >= MOST_PICTURES_UNTHINNED;
        let stop_at = self.stop_at.unwrap_or(if is_long { StopAt::Move } else { StopAt::Step });
        let through = |position| timeline.stops_through(stop_at, position);
        let up_to = |(to, ending): (u64, Ending)| {
            let between = through(from) + 1..=through(to.saturating_sub(1));
            Excerpt { unit: self.unit, from, to, stop_at, ending, between }
        };
        let excerpt = up_to(so_far);

        let most = self.most_stops();
        if !excerpt.has_more_than(most) {
            return Ok(end.map(|_| excerpt));
        }
        if self.to.is_some() {
            return Err(words::too_many(self.unit, most).into());
        }
        let cut = timeline.stop_position(stop_at, excerpt.between.start() + most - 2);
        Ok(cut.map(|to| up_to((to, Ending::Cut))))
    }

    fn end(&self, timeline: &dyn Timeline) -> Result<Option<(u64, Ending)>> {
        let solutions = timeline.solution_positions();
        let passed = solutions.partition_point(|&found| found <= self.from);
        let last = timeline.known_steps();
        Ok(match (self.to, solutions.get(passed), timeline.extent()) {
            (Some(To::Step(to)), ..) => {
                known(timeline, Setting::To, to)?.map(|to| (to, Ending::Asked))
            }
            (None, Some(&found), _) if self.stop_at != Some(StopAt::Solution) => Some((
                found,
                if passed == 0 { Ending::FirstSolution } else { Ending::NextSolution },
            )),
            (.., Extent::Growing) => None,
            (.., Extent::Complete) => Some((last, Ending::RunEnds)),
            (.., Extent::Truncated) => Some((last, Ending::Cut)),
        })
    }

    /// A range that the user has ended is refused past this, and any other is cut.
    const fn most_stops(&self) -> u64 {
        match (self.unit, self.to) {
            (Unit::Frame, None) => 600,
            (Unit::Frame, Some(_)) => 1_000,
            (Unit::Slide, _) => 300,
            (Unit::Row, _) => 100_000,
        }
    }
}

/// A position, once the run has got that far.
fn known(timeline: &dyn Timeline, setting: Setting, position: u64) -> Result<Option<u64>> {
    match timeline.known_steps() {
        last if position <= last => Ok(Some(position)),
        _ if timeline.extent() == Extent::Growing => Ok(None),
        last => Err(words::past_the_end(setting, last).into()),
    }
}
