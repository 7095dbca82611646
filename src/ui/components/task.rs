use check::Task;
use engine::Board;
use leptos::prelude::*;
use model::pages::check::words;

use super::{Button, MiniBoard};
use crate::ui::glue::address::Address;
use crate::ui::glue::shell::Shell;

/// What an assignment's link asks of the student who opens it.
#[component]
pub fn TaskCard(task: Task, #[prop(optional_no_strip)] note: Option<String>) -> impl IntoView {
    let (shell, address) = (Shell::get(), Address::get());
    let notes: Vec<_> = words::givens_in_numbers(task).into_iter().chain(note).collect();
    let leave = move |()| address.go_to(&shell.link.get_untracked().with_task(None));
    view! {
        <section class="card task-card" aria-label=words::TASK>
            <TaskBoard task />
            <div>
                <p>
                    <strong>{format!("{}: ", words::TASK)}</strong>
                    {words::statement(task)}
                </p>
                {(!notes.is_empty()).then(|| view! { <p class="note">{notes.join(" ")}</p> })}
            </div>
            <Button label=words::LEAVE_THE_TASK class="quiet small" on_press=leave />
        </section>
    }
}

/// A task's given queens and its own board, if it has either.
#[component]
pub fn TaskBoard(task: Task) -> impl IntoView {
    let board = task.givens().or(task.board().map(|problem| Board::empty(problem.size())));
    let terrain = task.board().map(|problem| Box::new(*problem.terrain()));
    board.map(|board| view! { <MiniBoard board terrain /> })
}
