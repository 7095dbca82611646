//! Sends orders to the export worker: one for a preview whenever the form changes, and one for each file.

use engine::search::{State, Strategy};
use export::worksheets::Topic;
use export::{Background, ExportJob, Form, Format, Goal, Medium, Order, Preview, Report, words};
use leptos::prelude::*;
use model::pages::{Link, Page, ViewLink};
use model::store::settings::Interface;
use model::text::words::failures;

use crate::platform::{files, location, screen};
use crate::ui::glue::effect;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;

/// State search provides this, since its link does not hold the path that it found.
#[derive(Clone, Copy)]
pub struct FoundPath {
    pub strategy: Memo<Strategy>,
    pub states: Memo<Vec<State>>,
}

/// What the dialog's tabs share: the form, and the file that is being made.
#[derive(Clone, Copy)]
pub struct Desk {
    pub form: RwSignal<Form>,
    /// In thousandths, while a file is being made.
    pub progress: RwSignal<Option<usize>>,
    /// What became of the last file.
    pub outcome: RwSignal<String>,
    saver: Workers,
    shell: Shell,
    path: Option<FoundPath>,
}

/// The form as it was left. It comes back unless the theme or the page has changed what is usual.
#[derive(Clone)]
struct LastForm {
    left: Form,
    usual: Form,
}

impl Desk {
    pub fn open(page: Page) -> Self {
        let shell = Shell::get();
        let settings = shell.settings();
        let is_light = match settings.interface {
            Interface::System => screen::prefers_light(),
            interface => interface == Interface::Light,
        };
        let background = if is_light { Background::Light } else { Background::Dark };
        let usual = Form::new(settings.board, background, Topic::of(page));
        let last = recall::<LastForm>().filter(|last| last.usual == usual);
        let form = RwSignal::new(last.map_or(usual.clone(), |last| last.left.without_range()));
        effect(move || keep(LastForm { left: form.get(), usual: usual.clone() }));
        Self {
            form,
            progress: RwSignal::default(),
            outcome: RwSignal::default(),
            saver: Workers::new(),
            shell,
            path: use_context(),
        }
    }

    pub fn save(self, medium: Medium, format: Format) {
        self.progress.set(Some(0));
        self.outcome.set(String::new());
        let on_report = move |report, _| match report {
            Report::Progress(done, total) => self.progress.set(Some(1000 * done / total.max(1))),
            Report::Refusal(reason) => self.end_saving(reason),
            Report::File { name, media_type, bytes } => {
                let saved = files::byte_blob(&bytes, &media_type)
                    .and_then(|file| files::save(&file, &name));
                self.end_saving(
                    saved.map_or(failures::FILE_REFUSED.into(), |()| words::saved(&name)),
                );
            }
            Report::Preview(_) => {}
        };
        self.saver.start(
            untrack(|| self.job(medium, Goal::File(format))),
            on_report,
            move |failure| self.end_saving(failures::of(failure, words::FAILED)),
        );
    }

    pub fn cancel(self) {
        self.saver.stop();
        self.end_saving(words::CANCELLED.into());
    }

    fn end_saving(self, outcome: String) {
        self.progress.set(None);
        self.outcome.set(outcome);
    }

    /// Keeps a tab's preview in step with the form.
    pub fn plan(self, medium: Medium, goal: Goal) -> Plan {
        let plan = Plan { medium, preview: RwSignal::default(), refusal: RwSignal::default() };
        let refuse = move |reason| {
            plan.preview.set(Preview::default());
            plan.refusal.set(reason);
        };
        let on_report = move |report, _| match report {
            Report::Preview(preview) => plan.preview.set(preview),
            Report::Refusal(reason) => refuse(reason),
            Report::Progress(..) | Report::File { .. } => {}
        };
        let planner = Workers::new();
        effect(move || {
            // The old pictures stay until the new ones come, so that nothing jumps.
            plan.preview.update(|preview| {
                (preview.summary, preview.printout) = (words::PLANNING.into(), String::new());
            });
            plan.refusal.set(String::new());
            self.outcome.set(String::new());
            planner.start(self.job(medium, goal), on_report, move |failure| {
                refuse(failures::of(failure, words::FAILED))
            });
        });
        plan
    }

    fn job(self, medium: Medium, goal: Goal) -> ExportJob {
        let mut link = self.shell.link.get();
        if let (Link::Search(link), Some(path)) = (&mut link, self.path) {
            link.replay.strategy = Some(path.strategy.get());
        }
        ExportJob::new(Order {
            fragment: link.fragment_with(ViewLink::all_of(self.shell.settings())),
            path: self.path.map(|path| path.states.get()).unwrap_or_default(),
            site: location::address_of(""),
            form: self.form.get(),
            medium,
            goal,
        })
    }
}

/// What one tab would make.
#[derive(Clone, Copy)]
pub struct Plan {
    pub medium: Medium,
    pub preview: RwSignal<Preview>,
    /// Why nothing can be made with these settings.
    pub refusal: RwSignal<String>,
}
