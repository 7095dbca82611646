//! Class: set a task, drop every student's file, and get one table of results.

mod controls;
mod marker;
mod session;
mod storage;
mod summary;
mod table;
mod task;

use controls::{Actions, Progress};
use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::class::ClassLink;
use session::Session;
use summary::{Footnotes, Summary};
use table::Table;
use task::TaskBar;

use crate::ui::components::Main;
use crate::ui::glue::incoming::on_dropped_files;
use crate::ui::glue::{Show, memo};

#[component]
pub fn ClassPage(link: ClassLink) -> impl IntoView {
    let session = Session::open(link);
    on_dropped_files(move |files| session.add_files(files));
    let is_busy = memo(move |_| session.store.is_busy() || session.marker.activity().is_some());
    view! {
        <Main class="class" heading=Page::Class.name() is_busy>
            <TaskBar session />
            <Actions session />
            <Progress session />
            <Show when=move || !session.is_empty.get()>
                <Summary session />
                <Table session />
            </Show>
            <Footnotes session />
        </Main>
    }
}
