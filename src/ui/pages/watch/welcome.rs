//! The welcome text, shown when the site is opened with no fragment in its URL.

use leptos::prelude::*;
use model::pages::Link;
use model::pages::learn::LearnLink;
use model::pages::puzzles::{self, Games, PuzzlesLink};
use model::pages::watch::words;

use super::session::Session;
use crate::platform::location;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{local_now, memo};

/// True if the URL had no fragment, until the user plays a step or changes the setup.
pub fn is_welcoming(session: Session) -> Memo<bool> {
    let has_no_fragment = location::fragment().trim_matches(['#', '/']).is_empty();
    let initial_link = session.link.get_untracked();
    memo(move |previous: Option<&bool>| {
        *previous.unwrap_or(&has_no_fragment) && session.link.get() == initial_link
    })
}

#[component]
pub fn Welcome() -> impl IntoView {
    let (games, now) =
        (Games::from_record(&Shell::get().records().read(&puzzles::SCHEMA)), local_now());
    let invitation = |kind| {
        view! {
            <a class="text-link" href=Link::Puzzles(PuzzlesLink::Today(kind)).fragment()>
                {puzzles::words::invitation(kind, games.streak(kind, now))}
            </a>
        }
    };
    view! {
        <section class="welcome" aria-labelledby="the-puzzle">
            <h2 id="the-puzzle">{words::THE_PUZZLE}</h2>
            <p>{words::WELCOME}</p>
            <a class="text-link" href=Link::Learn(LearnLink::to(0)).fragment()>
                {words::FIRST_LESSON}
            </a>
            {games.invitation(now).map(invitation)}
        </section>
    }
}
