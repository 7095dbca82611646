//! The job that fills an order.

use jobs::{Dispatch, Job};
use model::Choice;
use model::playback::{Pace, Speed};
use serde::{Deserialize, Serialize};

use super::excerpt::{Excerpt, Range, Stop};
use super::files::animation::{self, Animation};
use super::files::slides::{self, Archive};
use super::files::table::{self, Table};
use super::files::{Writer, beamer};
use super::order::Width;
use super::pictures::{Deck, Palette};
use super::replay::{Replay, Subject};
use super::{Format, Goal, Medium, Order, Result, Setting, words, worksheets};

const ROWS_PREVIEWED: usize = 12;
const MOST_FOR_A_TALK: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// So many stops are written, out of so many. It is 0 of 0 until they have been chosen.
    Progress(usize, usize),
    Refusal(String),
    Preview(Preview),
    File {
        name: String,
        media_type: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// What the file will hold, and what it leaves out.
    pub summary: String,
    /// The markup of each thing to look at, and how many milliseconds it is shown for.
    pub frames: Vec<(String, u16)>,
    /// The markup to print.
    pub printout: String,
}

#[derive(Serialize, Deserialize)]
pub struct ExportJob {
    order: Order,
    #[serde(skip)]
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    New,
    Choosing(Range, Box<dyn Replay>),
    Writing {
        writer: Box<dyn Writer>,
        name: String,
        format: Format,
        done: usize,
        total: usize,
    },
    Done(Report),
}

impl ExportJob {
    pub const fn new(order: Order) -> Self {
        Self { order, stage: Stage::New }
    }

    fn next_stage(&mut self) -> Result<Stage> {
        let order = &self.order;
        Ok(match std::mem::take(&mut self.stage) {
            Stage::New => match order.medium.unit() {
                Some(unit) => Stage::Choosing(Range::read(&order.form, unit)?, order.replay()?),
                None => Stage::Done(Report::Preview(worksheets::preview(order)?)),
            },
            Stage::Choosing(range, mut replay) => {
                replay.grow()?;
                match (range.excerpt(replay.timeline())?, order.goal) {
                    (None, _) => Stage::Choosing(range, replay),
                    (Some(excerpt), Goal::File(format)) => {
                        start_writing(order, replay, &excerpt, format)?
                    }
                    (Some(excerpt), _) => {
                        Stage::Done(Report::Preview(preview(order, &mut *replay, &excerpt)))
                    }
                }
            }
            Stage::Writing { writer, name, format, done, total } if done == total => {
                file(&name, format, writer.finish()?)
            }
            Stage::Writing { mut writer, name, format, done, total } => {
                writer.add(done)?;
                Stage::Writing { writer, name, format, done: done + 1, total }
            }
            done @ Stage::Done(_) => done,
        })
    }
}

impl Job for ExportJob {
    type Report = Report;

    fn advance(&mut self) {
        self.stage = self
            .next_stage()
            .unwrap_or_else(|error| Stage::Done(Report::Refusal(error.to_string())));
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    fn report(&mut self) -> Report {
        match &mut self.stage {
            Stage::New | Stage::Choosing(..) => Report::Progress(0, 0),
            Stage::Writing { done, total, .. } => Report::Progress(*done, *total),
            Stage::Done(report) => std::mem::replace(report, Report::Progress(0, 0)),
        }
    }
}

impl Dispatch for ExportJob {
    fn dispatch(self, _: bool) -> (&'static str, Vec<u8>) {
        ("export_worker", jobs::encode(&self))
    }
}

fn start_writing(
    order: &Order,
    mut replay: Box<dyn Replay>,
    excerpt: &Excerpt,
    format: Format,
) -> Result<Stage> {
    let (stops, name): (Vec<_>, _) = (excerpt.stops().collect(), replay.subject().name);
    let total = stops.len();
    let mut deck = || deck(order, &mut *replay, &stops);
    let writer: Box<dyn Writer> = match format {
        Format::StripSvg => return Ok(file(&name, format, deck().strip().svg.into_bytes())),
        Format::StripPng => return Ok(file(&name, format, slides::png(&deck().strip())?)),
        Format::Latex => return Ok(file(&name, format, beamer::document(&deck()).into_bytes())),
        Format::Gif => Box::new(Animation::new(deck(), delays(order, total))?),
        Format::Zip => Box::new(Archive::new(deck())),
        Format::Csv => Box::new(Table::csv(replay, stops)),
        Format::Markdown => Box::new(Table::markdown(replay, stops)),
    };
    Ok(Stage::Writing { writer, name, format, done: 0, total })
}

fn file(name: &str, format: Format, bytes: Vec<u8>) -> Stage {
    let (ending, media_type) = format.file_type();
    Stage::Done(Report::File {
        name: format!("n-queens-{name}{ending}"),
        media_type: media_type.into(),
        bytes,
    })
}

fn preview(order: &Order, replay: &mut dyn Replay, excerpt: &Excerpt) -> Preview {
    let stops: Vec<_> = excerpt.stops().collect();
    let mut sentences: Vec<_> = replay.subject().remarks.into_iter().map(String::from).collect();
    sentences.push(words::summary(excerpt));
    let frames = if order.medium == Medium::Table {
        sentences.extend((stops.len() > ROWS_PREVIEWED).then(|| words::first_rows(ROWS_PREVIEWED)));
        let heading = table::heading(replay);
        let rows = stops.iter().take(ROWS_PREVIEWED).map(|&stop| table::cells(replay.row(stop)));
        vec![(worksheets::html::plain_table(&heading, rows), 0)]
    } else {
        let delays = delays(order, stops.len());
        if order.medium == Medium::Animation {
            sentences.push(words::loops_after(delays.iter().copied().map(u64::from).sum()));
        }
        if order.medium == Medium::Slides && stops.len() > MOST_FOR_A_TALK {
            sentences.push(words::LONG_FOR_A_STRIP.into());
        }
        let deck = (order.goal == Goal::Preview).then(|| deck(order, replay, &stops));
        let pictures =
            deck.iter().flat_map(|deck| (0..stops.len()).map(|index| deck.picture(index).svg));
        pictures.zip(delays).collect()
    };
    Preview { summary: sentences.join(" "), frames, printout: String::new() }
}

fn delays(order: &Order, frames: usize) -> Vec<u16> {
    animation::delays(frames, order.form.choice(Setting::Delay))
}

fn deck(order: &Order, replay: &mut dyn Replay, stops: &[Stop]) -> Deck {
    let form = &order.form;
    let mut slides: Vec<_> = stops.iter().map(|&stop| replay.slide(stop)).collect();
    // As on the page, quick frames go without the band, which would be a large area that flashes.
    let is_quick = |delay| Speed::from_micros(1_000 * u64::from(delay)).pace() != Pace::Calm;
    if order.medium == Medium::Animation && delays(order, stops.len()).into_iter().any(is_quick) {
        for slide in &mut slides {
            slide.scene.band = None;
        }
    }
    let palette = Palette::new(form.choice(Setting::Theme), form.choice(Setting::Background));
    let width = form.choice::<Width>(Setting::Width).id().parse().unwrap_or_default();
    let Subject { title, legend, .. } = replay.subject();
    Deck::new(title + legend, slides, palette, order.labels(), width)
}
