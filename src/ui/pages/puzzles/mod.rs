//! Puzzles: two daily puzzles with exactly one solution each, and any number of random ones.

mod finish;
mod input;
mod others;
mod session;

use engine::Board;
use engine::puzzle::Kind;
use export::Picture;
use finish::{Confetti, ResultPanel};
use input::PuzzleInput;
use leptos::prelude::*;
use model::Choice;
use model::drawing::scene::Scene;
use model::pages::Page;
use model::pages::puzzles::{PuzzlesLink, words};
use model::text::words::controls;
use others::{Kinds, MorePuzzles};
use session::Session;

use crate::ui::components::{
    BoardView, Button, Figures, Glyph, HowToPlay, Main, Narrator, OptionGroup, OptionsButton, Stat,
    Toggle, UndoButtons,
};
use crate::ui::glue::shell::labels;
use crate::ui::glue::{Rebuild, Show, memo};

const GLIDE_MS: f64 = 120.0;

#[component]
pub fn PuzzlesPage(link: PuzzlesLink) -> impl IntoView {
    let (current, today) = (RwSignal::new(link), PuzzlesLink::Today(link.kind()));
    let open = move |link| view! { <PuzzleView link on_new_day=move || current.set(today) /> };
    view! { <Rebuild on=move || current.get() children=open /> }
}

#[component]
fn PuzzleView(
    link: PuzzlesLink,
    /// Called when today's puzzle should take this one's place.
    on_new_day: impl Fn() + 'static,
) -> impl IntoView {
    let session = Session::open(link);
    let Session { id, state, game, shell, .. } = session;
    session.start_timer();
    // Scroll to the top: on a phone, the links to other puzzles are far below the board.
    window().scroll_to_with_x_and_y(0.0, 0.0);
    session.publish_link(on_new_day);

    let (auto_cross, timer) =
        (shell.setting(|s| &mut s.auto_cross), shell.setting(|s| &mut s.timer));
    let letters = shell.setting(|s| &mut s.region_letters);
    let (recipe, labels) = (id.recipe(), labels());
    let is_solved = memo(move |_| game.get().is_some_and(|game| game.is_solved()));
    let scene = memo(move |_| {
        let Some(game) = game.get() else { return Scene::bare(Board::empty(recipe.size)) };
        let mut scene = game.scene(auto_cross.get());
        scene.terrain_style.shows_letters = letters.get();
        if let Some((hint, reveal)) = state.read().hint.as_ref().filter(|_| !game.is_solved()) {
            hint.draw(*reveal, &game, &mut scene);
        }
        scene
    });
    let narration = memo(move |_| {
        let (game, state) = (game.get(), state.read());
        match (game, &state.hint) {
            (None, _) => words::generating(state.has_failed),
            (Some(game), _) if game.is_solved() => {
                words::finish(&state.entry, &state.games, state.now, timer.get())
            }
            (Some(game), Some((hint, reveal))) => hint.narration(*reveal, &game, labels.get()),
            (Some(game), None) => words::progress(&game, labels.get()),
        }
    });
    let shown_time = move |ms: Option<u64>| words::time_reading(ms.filter(|_| timer.get()));
    view! {
        <Main
            class="workspace puzzle"
            heading=Page::Puzzles.name()
            is_busy=Signal::derive(move || game.read().is_none() && !state.read().has_failed)
        >
            <div class="stage" class:celebrating=is_solved>
                <PuzzleInput session>
                    <BoardView
                        scene
                        glide_ms=GLIDE_MS
                        is_editable=true
                        ignores_overlay_settings=true
                    />
                    <Show when=move || is_solved.get()>
                        <Confetti session />
                    </Show>
                </PuzzleInput>
                <Narrator narration />
            </div>
            <div class="side" class:untimed=move || !timer.get()>
                <div class="toolbar setup">
                    <Kinds session />
                    <div class="puzzle-name">
                        <h2>{move || words::title(id, session.today.get())}</h2>
                        <span class="note">{words::size_and_level(recipe)}</span>
                    </div>
                    <OptionsButton>
                        <OptionGroup legend=words::WHILE_PLAYING>
                            <Toggle
                                label=words::AUTO_CROSS
                                hint=words::AUTO_CROSS_HINT
                                is_on=auto_cross
                            />
                            <Toggle label=words::TIMER hint=words::TIMER_HINT is_on=timer />
                            {(recipe.kind == Kind::Regions)
                                .then(|| {
                                    view! {
                                        <Toggle
                                            label=words::LETTERS
                                            hint=words::LETTERS_HINT
                                            is_on=letters
                                        />
                                    }
                                })}
                        </OptionGroup>
                    </OptionsButton>
                </div>
                <Show when=move || session.is_first_game && !state.read().entry.is_solved>
                    <section class="card padded first-rules" aria-label=words::THE_RULES>
                        <Rules session />
                    </section>
                </Show>
                <Show when=move || state.read().entry.is_solved>
                    <ResultPanel session />
                </Show>
                <Moves session is_solved />
                <StreakNote session />
                <Figures>
                    <Stat
                        figure=words::TIME
                        reading=memo(move |_| shown_time(Some(state.read().entry.ms)))
                    />
                    <Stat
                        figure=words::BEST
                        reading=memo(move |_| shown_time(state.read().games.best_ms(recipe)))
                    />
                    <Stat
                        figure=words::streak(recipe.kind)
                        reading=memo(move |_| words::streak_reading(session.streak()))
                    />
                </Figures>
                <MorePuzzles session />
                <HowToPlay rules=words::ONE_ANSWER ways=words::ways_to_play(recipe.kind)>
                    {(!session.is_first_game).then(|| view! { <Rules session /> })}
                </HowToPlay>
            </div>
        </Main>
    }
}

#[component]
fn Rules(session: Session) -> impl IntoView {
    let (kind, theme) = (session.id.kind(), session.shell.setting(|s| &mut s.board));
    let example = move || Picture::of_rules(kind, theme.get()).map(|picture| picture.svg);
    view! {
        <div class="puzzle-rules">
            <svg viewBox="0 0 100 100" aria-hidden="true" inner_html=example />
            <ul>{words::rules(kind).map(|rule| view! { <li>{rule}</li> })}</ul>
        </div>
    }
}

/// Says why a daily puzzle does or does not count for the streak, and leads to today's.
#[component]
fn StreakNote(session: Session) -> impl IntoView {
    let note = memo(move |_| {
        let today = session.today.get();
        let note = words::streak_note(&session.state.read().entry, today)?;
        Some((note, Some(session.todays(session.id.kind())).filter(|&todays| todays != session.id)))
    });
    let link = move |todays| {
        view! {
            <a class="text-link" href=session.link_to(todays)>
                {words::GO_TO_TODAY}
            </a>
        }
    };
    move || {
        let (note, todays) = note.get()?;
        Some(view! { <p class="note">{note} " " {todays.map(link)}</p> })
    }
}

#[component]
fn Moves(session: Session, is_solved: Memo<bool>) -> impl IntoView {
    let state = session.state;
    view! {
        <div class="toolbar puzzle-moves">
            <UndoButtons
                can_undo=Signal::derive(move || !state.read().undo_stack.is_empty())
                can_redo=Signal::derive(move || !state.read().redo_stack.is_empty())
                on_undo=move |()| session.undo_or_redo(true)
                on_redo=move |()| session.undo_or_redo(false)
            />
            <Button
                label=words::RESTART
                class="essential"
                disabled=Signal::derive(move || state.read().entry.marks.is_empty())
                on_press=move |()| session.restart()
            />
            <Button
                label=controls::HINT
                glyph=Glyph::BULB
                class="hint essential single-press"
                disabled=is_solved
                on_press=move |()| session.hint()
            />
        </div>
    }
}
