//! Lists the solutions of a size for any page that needs them.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;

use super::kept::{keep, recall};
use super::shell::Shell;
use super::{effect, memo, slot};
use crate::engine::Size;
use crate::engine::completion::Catalogue;
use crate::jobs::CatalogueJob;
use crate::platform::runner::{self, JobEvent};

#[derive(Clone, Copy)]
pub struct Cataloguer {
    /// The catalogue of the size that is wanted, once it is whole.
    pub catalogue: Memo<Option<Arc<Catalogue>>>,
    pub found_so_far: RwSignal<usize>,
    pub is_busy: Memo<bool>,
}

impl Cataloguer {
    pub fn new(wanted: Memo<Option<Size>>) -> Self {
        let shell = Shell::get();
        // The latest is kept, so that going between pages does not list it again.
        let whole = RwSignal::new(recall::<Arc<Catalogue>>());
        let (found_so_far, has_failed) = (RwSignal::new(0), RwSignal::new(false));
        let catalogue =
            memo(move |_| whole.get().filter(|catalogue| Some(catalogue.size()) == wanted.get()));

        let start = move |size| {
            let growing = RefCell::new(Catalogue::empty(size));
            runner::start_here(CatalogueJob::new(size), move |event| match event {
                JobEvent::Progress(part) => {
                    growing.borrow_mut().append(part);
                    found_so_far.set(growing.borrow().solution_count());
                }
                JobEvent::Done(part) => {
                    let mut all = growing.replace(Catalogue::empty(size));
                    all.append(part);
                    keep(Arc::new(all));
                    whole.set(recall());
                }
                JobEvent::Failed(failure) => {
                    has_failed.set(true);
                    shell.alert(format!("{failure} The solutions of {size} could not be listed."));
                }
            })
        };
        let job = slot();
        effect(move || {
            has_failed.set(false);
            let missing = wanted.get().filter(|_| catalogue.read_untracked().is_none());
            job.set_value(missing.and_then(start));
        });
        let is_busy = memo(move |_| {
            wanted.get().is_some() && catalogue.read().is_none() && !has_failed.get()
        });
        Self { catalogue, found_so_far, is_busy }
    }
}
