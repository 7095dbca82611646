use check::{Corrections, Task};
use engine::Square;
use jobs::{CheckJob, CheckProgress};
use model::pages::check::{Checked, LinkedText, Submission};
use model::pages::watch::measurements::{Measurements, Trial};
use model::pages::watch::{MAIN_FIGURES, MORE_FIGURES, Moment, WatchLink};
use model::pages::{Link, ViewLink};
use model::playback::{Player, StopAt};
use model::text::{Naming, Reading};
use test_support::{full_trace, reports};

/// The link that a fragment with nothing wrong in it stands for.
pub fn good_link(fragment: &str) -> Link {
    let (link, problems) = Link::read(fragment);
    assert_eq!(problems, [""; 0], "{fragment}");
    link
}

pub fn watch_link(fragment: &str) -> WatchLink {
    let Link::Watch(link) = good_link(fragment) else { panic!("{fragment} is not Watch") };
    link
}

pub fn measure(trials: &[Trial]) -> Measurements {
    let mut measurements = Measurements::of(trials, &Measurements::default());
    while let Some((index, trial)) = measurements.start_next() {
        measurements.record(index, reports(trial.job()).pop().unwrap());
    }
    measurements
}

/// A text with its report, as the Check page gets them from a worker.
pub fn checked(text: &str) -> Checked {
    checked_with(text, Corrections::default())
}

pub fn checked_with(text: &str, corrections: Corrections) -> Checked {
    checked_for(text, corrections, None)
}

#[expect(clippy::large_types_passed_by_value, reason = "it keeps the cases short")]
pub fn checked_for(text: &str, corrections: Corrections, task: Option<Task>) -> Checked {
    let job = CheckJob::new(text.to_owned().into(), corrections.clone(), task);
    let Some(CheckProgress::Done(report, lines)) = reports(job).pop() else { panic!("no report") };
    let submission =
        Submission { text: String::from(text).into(), file_name: None, linked: LinkedText::None };
    Checked::new(submission, corrections, *report, lines)
}

pub fn moment(fragment: &str) -> Moment {
    let link = watch_link(fragment);
    let mut player = Player::new(full_trace(link.run));
    player.apply(link.step.command(), StopAt::Step);
    let labels = ViewLink::in_fragment(fragment).labels.unwrap_or_default();
    Moment::at(player.timeline(), player.position(), Naming { labels, direction: link.direction })
}

pub fn reading(moment: &Moment, id: &str) -> Reading {
    let (_, read) =
        MAIN_FIGURES.iter().chain(&MORE_FIGURES).find(|(figure, _)| figure.id == id).unwrap();
    read(moment)
}

pub fn sentence(moment: &Moment) -> String {
    let narration = moment.narration();
    format!("{} {}", narration.lead, narration.sentence)
}

/// Whether a text names a square or a column as chess does.
pub fn has_chess_name(text: &str) -> bool {
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).collect();
    let is_square =
        |word: &&str| word.starts_with(char::is_uppercase) && word.parse::<Square>().is_ok();
    let is_column = |pair: &[&str]| {
        pair[0].eq_ignore_ascii_case("column")
            && pair[1].len() == 1
            && pair[1] >= "A"
            && pair[1] <= "Z"
    };
    words.iter().any(is_square) || words.windows(2).any(is_column)
}
