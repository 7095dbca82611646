//! What the bare address says to a newcomer.

use leptos::prelude::*;
use model::pages::Link;
use model::pages::learn::LearnLink;
use model::pages::watch::words;

use super::session::Session;
use crate::platform::location;
use crate::ui::glue::memo;

/// True at the bare address, until anything is played or chosen.
pub fn is_welcoming(session: Session) -> Memo<bool> {
    let is_bare = location::fragment().trim_matches(['#', '/']).is_empty();
    let opened = session.link.get_untracked();
    memo(move |was: Option<&bool>| *was.unwrap_or(&is_bare) && session.link.get() == opened)
}

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <section class="welcome" aria-labelledby="the-puzzle">
            <h2 id="the-puzzle">{words::THE_PUZZLE}</h2>
            <p>{words::WELCOME}</p>
            <a class="text-link" href=Link::Learn(LearnLink::to(0)).fragment()>
                {words::FIRST_LESSON}
            </a>
        </section>
    }
}
