//! The state of Class: its submissions, the work on them, and how the table shows them.

use leptos::prelude::*;
use marking::ReportsJob;
use model::pages::Link;
use model::pages::check::CheckLink;
use model::pages::class::{ClassLink, Filter, Intake, Kind, Row, Setup, Sort, words};
use model::text::words::failures;

use super::marker::Marker;
use super::storage::Store;
use crate::platform::files;
use crate::platform::folders::Listed;
use crate::ui::glue::address::Address;
use crate::ui::glue::incoming::{send_to_class, take_files_for_class};
use crate::ui::glue::kept::{keep, take};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Slot, effect, memo, programs, slot, submissions};

/// Where the marker was when they opened a row. A link does not hold it, since it may name a student.
#[derive(Clone, Default)]
pub struct Place {
    filter: Filter,
    was_running_programs: bool,
    pub row: usize,
    pub scroll: f64,
}

#[derive(Clone, Copy)]
pub struct Session {
    shell: Shell,
    address: Address,
    pub is_example: bool,
    pub store: Store,
    pub marker: Marker,
    writers: Workers,
    pub setup: Memo<Setup>,
    pub is_empty: Memo<bool>,
    pub sort: RwSignal<Sort>,
    pub filter: RwSignal<Filter>,
    /// The place to return to, once the table is drawn.
    pub place: StoredValue<Option<Place>>,
    /// Files that came before the stored class was read.
    early_files: Slot<Vec<Listed>>,
}

impl Session {
    pub fn open(link: ClassLink) -> Self {
        let (shell, store, place) = (Shell::get(), Store::open(link.is_example), take::<Place>());
        let filter = place.as_ref().map(|place| place.filter.clone()).unwrap_or_default();
        let session = Self {
            shell,
            address: Address::get(),
            is_example: link.is_example,
            store,
            marker: Marker::new(store),
            writers: Workers::new(),
            setup: memo(move |_| store.class.read().setup().clone()),
            is_empty: memo(move |_| store.class.read().rows().is_empty()),
            sort: RwSignal::new(link.sort),
            filter: RwSignal::new(Filter { standing: link.show, ..filter }),
            place: StoredValue::new(place),
            early_files: slot(),
        };
        session.early_files.set_value(take_files_for_class());
        let mut linked_setup = Some(link.setup);
        effect(move || {
            // Another tab's class replaces this one, and the work on it must stop.
            let is_loading = store.is_loading.get();
            untrack(|| {
                if is_loading {
                    session.marker.stop_assessing()
                } else {
                    session.start(linked_setup.take())
                }
            });
        });
        // Another tab has cleared the class, and a late result must not go to a new row.
        effect(move || {
            if session.is_empty.get() {
                untrack(|| session.marker.stop_assessing());
            }
        });
        shell.publish(move || Link::Class(session.link()), move || !store.is_loading.get());
        session
    }

    /// Goes on once the stored class is here. `linked` is the link's setup, the first time.
    fn start(self, linked: Option<Setup>) {
        if let Some(setup) = linked {
            // A link that sets nothing new opens a class as it was left.
            let is_nothing_new =
                setup == Setup::default() || setup == Setup::of(self.setup.read().task);
            if !is_nothing_new || self.is_empty.get() {
                self.set_up(setup);
            }
            if self.is_example && self.is_empty.get() {
                self.marker.add(Intake::example());
            }
            self.marker.judge_outputs();
            if self.place.read_value().as_ref().is_some_and(|place| place.was_running_programs) {
                self.marker.run_programs();
            }
        }
        if let Some(files) = self.early_files.try_update_value(Option::take).flatten() {
            self.add_files(files);
        }
    }

    fn link(self) -> ClassLink {
        let (setup, sort, show) = (self.setup.get(), self.sort.get(), self.filter.read().standing);
        ClassLink { setup, sort, show, is_example: self.is_example }
    }

    pub fn set_up(self, setup: Setup) {
        if setup != *self.store.class.read_untracked().setup() {
            self.marker.stop_assessing();
            self.store.class.write().set_up(setup);
            self.marker.judge_outputs();
            self.store.save();
        }
    }

    pub fn add_files(self, files: Vec<Listed>) {
        if self.is_example {
            send_to_class(self.address, self.setup.get_untracked(), files);
        } else if self.store.is_loading.get_untracked() {
            self.early_files.write_value().get_or_insert_default().extend(files);
        } else {
            self.filter.set(Filter::default());
            self.marker.add_files(files);
        }
    }

    pub fn clear(self) {
        self.marker.cancel();
        self.store.clear();
        self.filter.set(Filter::default());
        self.shell.clear_alerts();
    }

    pub fn show_example(self, is_example: bool) {
        self.address.go_to(&Link::Class(ClassLink { is_example, ..ClassLink::default() }));
    }

    /// Opens a submission in Check or in Program. Its text stays out of the link.
    pub fn open_row(self, index: usize, row: &Row) {
        keep(Place {
            filter: self.filter.get_untracked(),
            was_running_programs: untrack(|| self.marker.is_running_programs()),
            row: index,
            scroll: window().scroll_y().unwrap_or(0.0),
        });
        let setup = self.setup.get_untracked();
        if row.kind == Kind::Program {
            let (code, _) = programs::link_to(&row.text, Some(row.name.clone()), None);
            let mut link = setup.program_link(code);
            link.options.call =
                row.assessment.as_ref().and_then(|it| it.call.clone()).unwrap_or(link.options.call);
            programs::open(self.address, link, row.assessment.is_some());
        } else {
            let submission = submissions::private(row.text.clone(), row.name.clone());
            submissions::keep_for_link(&submission);
            self.address
                .go_to(&Link::Check(CheckLink { text: submission.linked, ..setup.check_link() }));
        }
    }

    pub fn save_csv(self) {
        let text = self.store.class.read_untracked().csv(&self.store.decisions.read_untracked());
        self.shell.save_text(&text, "text/csv", "n-queens-class.csv");
    }

    pub fn save_reports(self) {
        let reports =
            self.store.class.read_untracked().reports(&self.store.decisions.read_untracked());
        let on_report = move |zip: <ReportsJob as jobs::Job>::Report, _| {
            let file = zip.and_then(|zip| files::byte_blob(&zip, "application/zip"));
            if file.and_then(|file| files::save(&file, "n-queens-reports.zip")).is_none() {
                self.shell.alert(failures::FILE_REFUSED);
            }
        };
        self.writers.start(ReportsJob(reports), on_report, move |failure| {
            self.shell.alert_failure(failure, words::NOT_SAVED)
        });
    }
}
