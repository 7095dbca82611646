//! The puzzle in one line and the ways in, shown when the site is opened with no fragment in its URL.

use engine::puzzle::Kind;
use leptos::prelude::*;
use model::Choice;
use model::pages::learn::LearnLink;
use model::pages::puzzles::{self, Games, PuzzlesLink};
use model::pages::watch::words;
use model::pages::{Link, Page};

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
    let way = |href: String, [name, about]: [&str; 2], is_news: bool| {
        view! {
            <a class="card" class:news=is_news href=href>
                <strong>{name.to_owned()}</strong>
                " "
                <span>{about.to_owned()}</span>
            </a>
        }
    };
    let invited = games.invitation(now);
    let news = invited.map(|kind| puzzles::words::invitation(kind, games.streak(kind, now)));
    let [puzzle, about_puzzle] = words::WAY_TO_PLAY;
    let today = Link::Puzzles(PuzzlesLink::Today(invited.unwrap_or(Kind::Regions)));
    view! {
        <section class="welcome" aria-labelledby="the-puzzle">
            <h2 id="the-puzzle">{words::THE_PUZZLE}</h2>
            <div class="ways-in">
                {way(Link::Learn(LearnLink::to(0)).fragment(), words::WAY_TO_LEARN, false)}
                {way(format!("#/{}", Page::Program.id()), words::WAY_TO_DEBUG, false)}
                {way(Link::Learn(LearnLink::TEACH).fragment(), words::WAY_TO_TEACH, false)}
                {way(
                    today.fragment(),
                    [puzzle, news.as_deref().unwrap_or(about_puzzle)],
                    news.is_some(),
                )}
            </div>
        </section>
    }
}
