//! The end of a game: a celebration, and a result to share.

use export::Picture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::pages::puzzles::words::{self, ResultCard};

use super::others::random_puzzle_href;
use super::session::Session;
use crate::platform::{location, share_sheet};
use crate::ui::components::{Button, Copyable};
use crate::ui::glue::pictures::PictureSaver;
use crate::ui::glue::{effect, memo};

const FILE_NAME: &str = "n-queens-result";

#[component]
pub fn Confetti(session: Session) -> impl IntoView {
    let theme = session.shell.settings().board;
    let piece = |(turn, colour)| view! { <i style=("--turn", format!("{turn}")) style=("--colour", format!("{colour}")) /> };
    let pieces = (0..24).zip(theme.colours().regions.iter().take(6).cycle());
    view! { <div class="confetti">{pieces.map(piece).collect_view()}</div> }
}

#[component]
pub fn ResultPanel(session: Session) -> impl IntoView {
    let Session { id, state, shell, .. } = session;
    let (timer, theme) = (shell.setting(|s| &mut s.timer), shell.setting(|s| &mut s.board));
    let text = memo(move |_| {
        let address = location::address_of(&id.link().fragment());
        words::result(&state.read().entry, session.streak(), timer.get(), &address)
    });
    let picture = memo(move |_| {
        let card = ResultCard::of(&state.read().entry, session.streak(), timer.get());
        Some(Picture::of_result(&session.game.get()?.puzzle, &card, theme.get()))
    });
    let saver = PictureSaver::new(move |reason| shell.alert(reason));
    let save = move |()| {
        picture.get_untracked().into_iter().for_each(|it| saver.save(it, FILE_NAME, false))
    };
    let can_share = share_sheet::is_available();
    view! {
        <section class="card padded finish" aria-label=words::RESULT>
            {can_share.then(|| view! { <ShareResult session text picture /> })}
            <div
                class="result-picture"
                aria-hidden="true"
                inner_html=move || picture.get().map(|it| it.svg)
            />
            <Copyable
                name=words::RESULT
                action=words::COPY_RESULT
                rows=4
                text
                is_secondary=can_share
            >
                <Button label=words::SAVE_PICTURE disabled=saver.is_saving on_press=save />
                <a class="button" href=random_puzzle_href(session, id.recipe())>
                    {words::NEXT_PUZZLE}
                </a>
            </Copyable>
        </section>
    }
}

/// A browser opens its share sheet only straight after a click, so the PNG is drawn beforehand. If
/// that fails, the text is shared alone.
#[component]
fn ShareResult(
    session: Session,
    text: Memo<String>,
    picture: Memo<Option<Picture>>,
) -> impl IntoView {
    let (saver, png) = (PictureSaver::new(|_| {}), StoredValue::new(None));
    effect(move || {
        png.set_value(None);
        if let Some(picture) = picture.get() {
            saver.draw_png(picture, move |drawn| png.set_value(Some(drawn)));
        }
    });
    let share = move |()| {
        let (text, name) = (text.get_untracked(), format!("{FILE_NAME}.png"));
        let sharing = share_sheet::share(&text, png.read_value().as_deref(), &name);
        spawn_local(async move {
            if !sharing.await {
                session.shell.alert(words::NOT_SHARED);
            }
        });
    };
    view! {
        <Button
            label=words::SHARE_RESULT
            class="primary single-press"
            disabled=saver.is_saving
            on_press=share
        />
    }
}
