//! Sends orders to the export worker: one for a preview whenever the form changes, and one for each file.

use leptos::prelude::*;

use crate::engine::search::{State, Strategy};
use crate::export::worksheets::Topic;
use crate::export::{
    Background, ExportJob, Form, Format, Goal, Medium, Order, Preview, Report, words,
};
use crate::model::pages::{Link, Page, ViewLink};
use crate::model::store::settings::Interface;
use crate::model::text::words::failures;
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

/// What the dialog's tabs share.
#[derive(Clone, Copy)]
pub struct Desk {
    pub form: RwSignal<Form>,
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
        Self { form, shell, path: use_context() }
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

#[derive(Clone, Copy)]
pub struct Orders {
    pub medium: Medium,
    pub preview: RwSignal<Preview>,
    /// Why nothing can be made with these settings.
    pub refusal: RwSignal<String>,
    /// In thousandths, while a file is being made.
    pub progress: RwSignal<Option<usize>>,
    /// What became of the last file.
    pub outcome: RwSignal<String>,
    desk: Desk,
    saver: Workers,
}

impl Orders {
    pub fn new(desk: Desk, medium: Medium, goal: Goal) -> Self {
        let orders = Self {
            medium,
            preview: RwSignal::default(),
            refusal: RwSignal::default(),
            progress: RwSignal::default(),
            outcome: RwSignal::default(),
            desk,
            saver: Workers::new(),
        };
        let planner = Workers::new();
        effect(move || {
            // The old pictures stay until the new ones come, so that nothing jumps.
            orders.preview.update(|preview| {
                (preview.summary, preview.printout) = (words::PLANNING.into(), String::new());
            });
            orders.refusal.set(String::new());
            orders.outcome.set(String::new());
            orders.place(planner, desk.job(medium, goal), false);
        });
        orders
    }

    pub fn save(self, format: Format) {
        self.progress.set(Some(0));
        self.outcome.set(String::new());
        self.place(self.saver, untrack(|| self.desk.job(self.medium, Goal::File(format))), true);
    }

    pub fn cancel(self) {
        self.saver.stop();
        self.end_saving(words::CANCELLED.into());
    }

    fn place(self, workers: Workers, job: ExportJob, is_saving: bool) {
        let on_report = move |report, _| match report {
            Report::Progress(_, 0) => {}
            Report::Progress(done, total) => self.progress.set(Some(1000 * done / total)),
            Report::Preview(preview) => self.preview.set(preview),
            Report::Refusal(reason) if is_saving => self.end_saving(reason),
            Report::Refusal(reason) => {
                self.preview.set(Preview::default());
                self.refusal.set(reason);
            }
            Report::File { name, media_type, bytes } => {
                let saved = files::byte_blob(&bytes, &media_type)
                    .and_then(|file| files::save(&file, &name));
                self.end_saving(
                    saved.map_or(failures::FILE_REFUSED.into(), |()| words::saved(&name)),
                );
            }
        };
        workers.start(job, on_report, move |failure| {
            if !is_saving {
                self.preview.set(Preview::default());
            }
            self.end_saving(failures::of(failure, words::FAILED));
        });
    }

    fn end_saving(self, outcome: String) {
        self.progress.set(None);
        self.outcome.set(outcome);
    }
}
