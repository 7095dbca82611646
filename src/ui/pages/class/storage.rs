//! Keeps a class through a visit to another page, through a reload, and alike in every tab.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::pages::class::{Class, Decision, Decisions, Row, words};
use model::store::{NoStorage, Storage};

use crate::platform::file_store;
use crate::platform::storage::WebStorage;
use crate::ui::glue::kept::{keep, take};
use crate::ui::glue::long_texts::{self, unique_number};
use crate::ui::glue::on_window;
use crate::ui::glue::shell::Shell;

const FILE_NAME: &str = "n-queens.class";

/// The class as it was when its page closed.
struct Kept(Class, Decisions, bool);
struct KeptExample(Kept);

#[derive(Clone, Copy)]
pub struct Store {
    shell: Shell,
    /// An example, or a class in an embedded page, is only ever in memory.
    is_stored: bool,
    is_example: bool,
    pub class: RwSignal<Class>,
    pub decisions: RwSignal<Decisions>,
    /// The browser has refused to store some of it.
    pub is_only_in_memory: RwSignal<bool>,
    pub is_loading: RwSignal<bool>,
    unfinished_writes: RwSignal<usize>,
}

impl Store {
    /// Opens the class that was here last.
    pub fn open(is_example: bool) -> Self {
        let shell = Shell::get();
        let is_stored = !is_example && !shell.is_embedded_untracked();
        let kept = if is_example { take::<KeptExample>().map(|kept| kept.0) } else { take() };
        let Kept(class, decisions, is_only_in_memory) =
            kept.unwrap_or_else(|| Kept(Class::default(), Decisions::default(), false));
        let store = Self {
            shell,
            is_stored,
            is_example,
            class: RwSignal::new(class),
            decisions: RwSignal::new(decisions),
            is_only_in_memory: RwSignal::new(is_only_in_memory),
            is_loading: RwSignal::new(false),
            unfinished_writes: RwSignal::new(0),
        };
        store.catch_up();
        on_window(ev::storage, move |event| {
            if event.key().is_some_and(|key| key == Decisions::KEY) {
                store.catch_up();
            }
        });
        on_cleanup(move || store.keep_in_memory());
        store
    }

    pub fn is_busy(self) -> bool {
        self.is_loading.get() || self.unfinished_writes.get() > 0
    }

    fn storage(self) -> &'static dyn Storage {
        if self.is_stored { &WebStorage::Local } else { &NoStorage }
    }

    fn keep_in_memory(self) {
        let kept =
            untrack(|| Kept(self.class.get(), self.decisions.get(), self.is_only_in_memory.get()));
        if self.is_example { keep(KeptExample(kept)) } else { keep(kept) }
    }

    /// Reads whatever an earlier visit or another tab has stored.
    fn catch_up(self) {
        if !self.is_stored || self.is_only_in_memory.get_untracked() {
            return;
        }
        let stored = Decisions::load(self.storage());
        let (revision, known) = (stored.revision, self.decisions.read_untracked().revision);
        if revision == known || revision.is_none() {
            if revision != known {
                self.forget_files();
            }
            return self.decisions.set(stored);
        }
        self.is_loading.set(true);
        spawn_local(async move {
            let class =
                file_store::read(FILE_NAME).await.and_then(|bytes| Class::from_stored(&bytes));
            if self.class.is_disposed() {
                return;
            }
            match class {
                Some(class) => self.class.set(class),
                None => self.shell.alert(words::NOT_RESTORED),
            }
            self.decisions.set(Decisions::load(self.storage()));
            self.is_loading.set(false);
        });
    }

    pub fn decide(self, row: &Row, decision: Decision) {
        let outcome = self.decisions.write().set(row, decision, self.storage());
        self.note_outcome(outcome.is_ok());
    }

    /// Stores the files and their results.
    pub fn save(self) {
        let class = self.class.get_untracked();
        if !self.is_stored || class.rows().is_empty() {
            return;
        }
        let writing = file_store::write(FILE_NAME, &class.stored());
        // Other tabs read the file once they see a new revision, so that must come second.
        self.while_writing(async move {
            let mut decisions = Decisions::default();
            let is_saved =
                writing.await && decisions.set_revision(unique_number(), self.storage()).is_ok();
            if !is_saved && Decisions::load(self.storage()).revision.is_none() {
                // No later visit would know of the file, so none could clear it.
                file_store::remove(FILE_NAME).await;
            }
            if !self.class.is_disposed() {
                self.decisions.write().revision = decisions.revision;
                self.note_outcome(is_saved);
            }
        });
    }

    /// Removes all that names a student or holds their work.
    pub fn clear(self) {
        self.forget_files();
        self.decisions.set(Decisions::default());
        self.is_only_in_memory.set(false);
        if self.is_stored {
            self.storage().remove(Decisions::KEY);
            let removing = file_store::remove(FILE_NAME);
            // A write that was under way has stored its revision by the time that this ends.
            self.while_writing(async move {
                removing.await;
                self.storage().remove(Decisions::KEY);
            });
        }
    }

    /// Empties the table, and drops the copies that were made to open a row on another page.
    fn forget_files(self) {
        let setup = self.class.read_untracked().setup().clone();
        let class = std::mem::replace(&mut *self.class.write(), Class::new(setup));
        long_texts::remove_where(|name| class.rows().iter().any(|row| row.name == name));
    }

    fn note_outcome(self, is_saved: bool) {
        if self.is_stored && !is_saved {
            self.is_only_in_memory.set(true);
        }
    }

    fn while_writing(self, writing: impl Future<Output = ()> + 'static) {
        *self.unfinished_writes.write() += 1;
        spawn_local(async move {
            writing.await;
            self.unfinished_writes.try_update(|count| *count -= 1);
        });
    }
}
