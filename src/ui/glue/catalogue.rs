//! Lists the solutions of a size for any page that needs them.

use std::cell::RefCell;
use std::sync::Arc;

use engine::Size;
use engine::completion::Catalogue;
use jobs::CatalogueJob;
use leptos::prelude::*;
use model::Stage;
use model::text::words::failures;

use super::kept::{keep, recall};
use super::shell::Shell;
use super::workers::Workers;
use super::{effect, memo};

#[derive(Clone, Copy)]
pub struct Cataloguer {
    /// The catalogue for the wanted size, once it is complete.
    pub catalogue: Memo<Option<Arc<Catalogue>>>,
    pub found_so_far: RwSignal<usize>,
    pub is_busy: Memo<bool>,
}

impl Cataloguer {
    pub fn new(wanted: Memo<Option<Size>>) -> Self {
        let shell = Shell::get();
        // The latest catalogue is cached, so that changing page does not compute it again.
        let complete = RwSignal::new(recall::<Arc<Catalogue>>());
        let (found_so_far, has_failed) = (RwSignal::new(0), RwSignal::new(false));
        let catalogue = memo(move |_| {
            complete.get().filter(|catalogue| Some(catalogue.size()) == wanted.get())
        });

        let workers = Workers::new();
        let start = move |size| {
            let partial = RefCell::new(Catalogue::empty(size));
            let on_report = move |part, stage| {
                partial.borrow_mut().append(part);
                if stage == Stage::Finished {
                    keep(Arc::new(partial.replace(Catalogue::empty(size))));
                    complete.set(recall());
                } else {
                    found_so_far.set(partial.borrow().solution_count());
                }
            };
            workers.start(CatalogueJob::new(size), on_report, move |failure| {
                has_failed.set(true);
                shell.alert_failure(failure, &failures::not_listed(size));
            });
        };
        effect(move || {
            has_failed.set(false);
            match wanted.get().filter(|_| catalogue.read_untracked().is_none()) {
                Some(missing) => start(missing),
                None => workers.stop(),
            }
        });
        let is_busy = memo(move |_| {
            wanted.get().is_some() && catalogue.read().is_none() && !has_failed.get()
        });
        Self { catalogue, found_so_far, is_busy }
    }
}
