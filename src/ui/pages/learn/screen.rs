//! One screen: what it says, its board, its task and the reply.

use leptos::html;
use leptos::prelude::*;
use model::Choice;
use model::pages::ViewLink;
use model::pages::learn::{Aside, Attempt, words};

use super::Place;
use super::aside::AsideView;
use super::navigation::Navigation;
use super::tasks::{self, Parts};
use crate::platform;
use crate::ui::components::{Button, Narrator};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, effect, memo};

#[component]
pub fn ScreenView(
    place: Place,
    attempt: Attempt,
    /// It replaces another, whose button had the focus.
    takes_focus: bool,
) -> impl IntoView {
    let (shell, screen, say) = (Shell::get(), attempt.screen, attempt.say.clone());
    let attempt = RwSignal::new(attempt);
    let is_done = memo(move |_| attempt.read().is_done());
    effect(move || place.save(shell, is_done.get()));

    let Parts { board, controls, is_playing } = tasks::parts(attempt);
    let prompt = NodeRef::<html::P>::new();
    if takes_focus {
        prompt.on_load(|prompt| _ = prompt.focus());
    }
    // On a small screen the reply may be under the buttons that stay at the bottom.
    let reply = NodeRef::<html::Div>::new();
    let narration = memo(move |_| attempt.read().narration());
    effect(move || {
        let has_news = (narration.read().is_some() || is_done.get()) && !is_playing.get();
        if let Some(reply) = reply.get_untracked().filter(|_| has_news) {
            request_animation_frame(move || platform::screen::reveal(&reply));
        }
    });
    // A solver's data lines up with the board's files.
    let under = screen.aside.filter(|&aside| aside == Aside::Data);
    let beside = screen.aside.filter(|_| under.is_none());
    let aside = move |aside| view! { <AsideView attempt aside /> };
    let full_page = move || {
        (place.is_last() && is_done.get()).then(|| {
            let link = memo(move |_| attempt.read().now.link());
            // A new tab knows nothing of this one's notation.
            let labels = untrack(|| shell.view().labels.filter(|_| shell.is_embedded()));
            view! {
                <a
                    class="text-link"
                    href=move || {
                        link.read()
                            .fragment_with(ViewLink {
                                labels,
                                ..ViewLink::default()
                            })
                    }
                    target=shell.peek_embedded().then_some("_blank")
                >
                    {words::open_in(link.read_untracked().page().name())}
                </a>
            }
        })
    };
    view! {
        <p node_ref=prompt class="lesson-prompt" tabindex="-1">
            {say}
        </p>
        <div class="lesson-board" class:with-strip=under.is_some()>
            {board}
            {under.map(aside)}
        </div>
        <div class="lesson-task" class:with-aside=beside.is_some()>
            {beside.map(aside)}
            {controls}
            <div
                node_ref=reply
                class="lesson-reply"
                class:silent=move || narration.read().is_none()
            >
                <Narrator
                    narration=memo(move |_| narration.get().unwrap_or_else(words::silence))
                    is_hushed=is_playing
                />
                <p class="told" role="status">
                    {move || attempt.read().told.clone()}
                </p>
                <Show when=move || attempt.read().is_on_detour()>
                    <Button
                        label=words::BACK_TO_THE_QUESTION
                        class="small"
                        on_press=move |()| {
                            attempt.write().end_detour();
                            _ = prompt.get_untracked().map(|prompt| prompt.focus());
                        }
                    />
                </Show>
                {full_page}
            </div>
            <Navigation place is_done />
        </div>
    }
}
