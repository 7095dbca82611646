//! The state of Check: the text, the job that checks it, and the resulting report.

use check::{Corrections, Task};
use gloo_timers::future::TimeoutFuture;
use jobs::{CheckJob, CheckProgress};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::Stage;
use model::link::StepLink;
use model::pages::Link;
use model::pages::check::{CheckLink, Checked, Example, LinkedText, Selection, Submission, words};
use model::store::texts;
use web_sys::File;

use crate::platform::location;
use crate::platform::storage::WebStorage;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{incoming, on_window, submissions};

/// Longer text is kept out of the text box, where it would make the page slow.
pub const MAX_TEXT_BOX_BYTES: usize = 50_000;

/// The text being edited: either in the text box, or held outside it because it is too long.
#[derive(Clone, PartialEq)]
pub enum Draft {
    Typed(String),
    Long(Submission),
}

/// A draft that was never checked, with the text that the page's link held when it was typed. It is
/// restored if the user returns to that link.
#[derive(Clone)]
struct UncheckedDraft(LinkedText, Draft);

#[derive(Clone, Copy)]
pub struct Session {
    shell: Shell,
    workers: Workers,
    pub task: Option<Task>,
    pub draft: RwSignal<Draft>,
    /// The text that is being checked or was last checked, with its corrections.
    submitted: RwSignal<Option<(Submission, Corrections)>>,
    /// The text came from no file, and the browser cannot store it.
    pub is_only_in_memory: RwSignal<bool>,
    pub stage: RwSignal<Stage>,
    pub fraction_done: RwSignal<f64>,
    pub checked: RwSignal<Option<Checked>>,
    pub selection: RwSignal<Selection>,
    /// No board has been chosen, so the report will choose one when it comes.
    awaits_selection: RwSignal<bool>,
    /// The board that the link opens on without being told.
    opening: RwSignal<Option<Selection>>,
    /// The current step of a log, or the step to open it at.
    pub step: RwSignal<Option<StepLink>>,
    pub is_playing: RwSignal<bool>,
    /// Counts the user's requests, so that a file that loads slowly cannot replace a later request.
    request_count: StoredValue<u64>,
}

impl Session {
    pub fn open(link: CheckLink) -> Self {
        let session = Self {
            shell: Shell::get(),
            workers: Workers::new(),
            task: link.task,
            draft: RwSignal::new(Draft::Typed(String::new())),
            submitted: RwSignal::new(None),
            is_only_in_memory: RwSignal::new(false),
            stage: RwSignal::default(),
            fraction_done: RwSignal::new(0.0),
            checked: RwSignal::new(None),
            selection: RwSignal::new(link.selection.unwrap_or_default()),
            awaits_selection: RwSignal::new(link.selection.is_none()),
            opening: RwSignal::new(None),
            step: RwSignal::new(link.step),
            is_playing: RwSignal::new(false),
            request_count: StoredValue::new(0),
        };
        let submission = submissions::from_link(&link.text);
        // An edit of a text that has been removed, such as a student's, goes with it.
        if submission.is_none() && link.text != LinkedText::None {
            session.shell.alert(words::NO_LONGER_KEPT);
            keep(None::<UncheckedDraft>);
        }
        if let Some(submission) = submission {
            session.judge(submission, link.corrections);
        }
        if let Some(UncheckedDraft(_, draft)) = recall::<Option<UncheckedDraft>>()
            .flatten()
            .filter(|unchecked| unchecked.0 == link.text)
        {
            session.draft.set(draft);
        }
        session.keep_draft_through_a_reload();
        session
            .shell
            .publish(move || Link::Check(session.link()), move || !session.is_playing.get());
        session
    }

    fn keep_draft_through_a_reload(self) {
        if let Some(text) =
            texts::take_draft(&WebStorage::Session).filter(|_| location::is_reloaded())
        {
            self.edit(text);
        }
        on_window(ev::pagehide, move |_| {
            let is_unchecked = untrack(|| self.submitted.read().is_none() || self.is_out_of_date());
            let file_name = self.edited_text().and_then(|before| before.file_name);
            let save =
                |text: &str| texts::save_draft(&WebStorage::Session, text, file_name.as_deref());
            match self.draft.get_untracked() {
                _ if !is_unchecked || self.shell.is_embedded() => {}
                Draft::Typed(text) if text.is_empty() => {}
                Draft::Typed(text) => save(&text),
                Draft::Long(long) => save(&long.text),
            }
        });
    }

    fn link(self) -> CheckLink {
        let Some((submission, corrections)) = self.submitted.get() else {
            return CheckLink { task: self.task, ..CheckLink::default() };
        };
        let is_chosen = |&selection: &Selection| {
            !self.awaits_selection.get() && self.opening.get() != Some(selection)
        };
        CheckLink {
            task: self.task,
            text: submission.linked,
            corrections,
            selection: Some(self.selection.get()).filter(is_chosen),
            step: self.step.get(),
        }
    }

    /// The example that is in the box, if one is.
    pub fn example(self) -> Option<Example> {
        match self.submitted.read().as_ref()?.0.linked {
            LinkedText::Example(example) if !self.is_out_of_date() => Some(example),
            _ => None,
        }
    }

    /// Whether the box has something other than the text that the verdict is about.
    pub fn is_out_of_date(self) -> bool {
        match (&*self.draft.read(), &*self.submitted.read()) {
            (_, None) => false,
            (Draft::Typed(typed), Some((submitted, _))) => typed != &*submitted.text,
            (Draft::Long(long), Some((submitted, _))) => long != submitted,
        }
    }

    /// Whether the user has done something to get the verdict, and not just opened a link.
    pub fn was_requested_by_user(self) -> bool {
        self.request_count.get_value() > 0
    }

    /// The text that the box was filled with. A long one is never there, so what is typed is new.
    fn edited_text(self) -> Option<Submission> {
        let (before, _) = self.submitted.get_untracked()?;
        (before.text.len() <= MAX_TEXT_BOX_BYTES).then_some(before)
    }

    pub fn edit(self, text: String) {
        let draft = if text.len() > MAX_TEXT_BOX_BYTES {
            Draft::Long(submissions::edited(text, self.edited_text().as_ref()))
        } else {
            Draft::Typed(text)
        };
        keep(Some(UncheckedDraft(untrack(|| self.link().text), draft.clone())));
        self.draft.set(draft);
    }

    pub fn check_draft(self) {
        match self.draft.get_untracked() {
            Draft::Typed(text) if text.trim().is_empty() => {
                self.shell.alert(words::NOTHING_TO_CHECK)
            }
            Draft::Typed(text) => {
                self.judge_from_the_start(submissions::edited(text, self.edited_text().as_ref()))
            }
            Draft::Long(submission) => self.judge_from_the_start(submission),
        }
    }

    pub fn check(self, text: String, file_name: Option<String>) {
        self.judge_from_the_start(submissions::new(text, file_name));
    }

    pub fn check_file(self, file: File) {
        *self.request_count.write_value() += 1;
        let request = self.request_count.get_value();
        spawn_local(async move {
            let text = incoming::read_file(&file, check::check_length).await;
            // Yield to the browser: taking in megabytes and copying them to the worker in one task
            // would block the page for too long.
            TimeoutFuture::new(0).await;
            match text {
                _ if self.request_count.try_get_value() != Some(request) => {}
                Ok(text) => self.check(text, Some(file.name())),
                Err(message) => self.shell.alert(message),
            }
        });
    }

    /// Judges the same text again, with something that the user has said about it.
    pub fn correct(self, edit: impl FnOnce(&mut Corrections)) {
        let Some((submission, mut corrections)) = self.submitted.get_untracked() else { return };
        let draft = self.draft.get_untracked();
        edit(&mut corrections);
        self.reset_view();
        self.judge(submission, corrections);
        self.draft.set(draft);
    }

    pub fn cancel(self) {
        self.workers.stop();
        self.stage.update(|stage| stage.stop(Stage::Cancelled));
    }

    pub fn clear(self) {
        self.workers.stop();
        self.reset_view();
        self.stage.set(Stage::Ready);
        self.submitted.set(None);
        self.is_only_in_memory.set(false);
        self.checked.set(None);
        self.edit(String::new());
    }

    fn reset_view(self) {
        *self.request_count.write_value() += 1;
        self.shell.clear_alerts();
        self.awaits_selection.set(true);
        self.step.set(None);
    }

    fn judge_from_the_start(self, submission: Submission) {
        keep(None::<UncheckedDraft>);
        self.reset_view();
        self.judge(submission, Corrections::default());
    }

    fn judge(self, submission: Submission, corrections: Corrections) {
        let outlasts_a_reload = submissions::keep_for_link(&submission);
        self.is_only_in_memory.set(!outlasts_a_reload && submission.file_name.is_none());
        let text = &submission.text;
        self.draft.set(if text.len() > MAX_TEXT_BOX_BYTES {
            Draft::Long(submission.clone())
        } else {
            Draft::Typed(text.to_string())
        });
        self.submitted.set(Some((submission.clone(), corrections.clone())));
        if let Err(error) = check::check_length(text.len()) {
            self.workers.stop();
            return self.show(Checked::refused(submission, error, self.task));
        }
        self.stage.set(Stage::Running);
        self.fraction_done.set(0.0);
        let job = CheckJob::new(text.clone(), corrections.clone(), self.task);
        let on_report = move |progress, _| match progress {
            CheckProgress::Working(share) => self.fraction_done.set(share),
            CheckProgress::Done(report, lines) => {
                self.show(Checked::new(submission.clone(), corrections.clone(), *report, lines))
            }
        };
        self.workers.start(job, on_report, move |failure| {
            self.stage.set(Stage::Failed);
            self.shell.alert_failure(failure, words::NOT_CHECKED);
        });
    }

    fn show(self, checked: Checked) {
        self.selection.set(match self.awaits_selection.get_untracked() {
            true if self.was_requested_by_user() => checked.proof(),
            true => checked.opening(),
            false => checked.validated(self.selection.get_untracked()),
        });
        self.awaits_selection.set(false);
        self.opening.set(Some(checked.opening()));
        self.step.update(|step| *step = step.filter(|_| checked.log().is_some()));
        self.checked.set(Some(checked));
        self.stage.set(Stage::Finished);
    }
}
