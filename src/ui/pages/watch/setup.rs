use leptos::prelude::*;

use super::session::Session;
use crate::engine::{Algorithm, Board, Run, Size};
use crate::ui::components::{BoardTools, Button, Glyph, Menu, OverlayToggles, SizePicker, Toggle};
use crate::ui::shell::{Field, Shell};

/// The controls that choose the run.
#[component]
pub fn Setup(session: Session) -> impl IntoView {
    let (shell, run) = (Shell::get(), session.run);
    let restart = move |algorithm: Algorithm, fixed: Board| match Run::with_fixed(algorithm, fixed)
    {
        Ok(new) => session.start(new.first_only(run.get_untracked().is_first_only())),
        Err(error) => shell.alert(format!("The board was not changed: {error}.")),
    };
    let fix = move |fixed| restart(run.get_untracked().algorithm(), fixed);

    // The fixed queens as they were asked for, so that those a smaller board drops come back.
    let wanted = StoredValue::new(run.get_untracked().fixed());
    let size =
        Field::derive(move || run.get().size(), move |size| fix(wanted.get_value().resized(size)));
    let algorithm = Field::derive(
        move || run.get().algorithm(),
        move |algorithm| restart(algorithm, run.get_untracked().fixed()),
    );
    let first_only = Field::derive(
        move || run.get().is_first_only(),
        move |first_only| session.start(run.get_untracked().first_only(first_only)),
    );
    let release = move |()| {
        wanted.set_value(Board::empty(size.peek()));
        fix(wanted.get_value());
    };

    let load = move |board| {
        let new = Run::with_fixed(algorithm.peek(), board)
            .map_err(|_| "Watch cannot keep such queens fixed.")?;
        wanted.set_value(board);
        session.start(new.first_only(first_only.peek()));
        Ok(())
    };

    view! {
        <div class="toolbar">
            <SizePicker size largest=Size::MAX presets=[4, 8, 10] />
            <div class="toolbar-group">
                <OverlayToggles />
                <BoardTools board=Signal::derive(move || session.moment.read().cursor.board()) on_load=load />
            </div>
        </div>
        <div class="toolbar">
            <Menu label="Algorithm" choice=algorithm />
            <a class="text-link" href="#/benchmark?n=14&method=bitwise">"Bitwise benchmark"</a>
            <div class="toolbar-group">
                <Toggle label="First solution only" hint="Stop at the first solution" is_on=first_only />
            </div>
        </div>
        <Show when=move || { run.get().fixed().queen_count() > 0 }>
            <div class="toolbar">
                <span class="note">"Fixed queens: "<strong>{move || run.get().fixed().to_string()}</strong></span>
                <Button label="Remove fixed queens" glyph=Glyph::CROSS class="quiet small" on_press=release />
            </div>
        </Show>
    }
}
