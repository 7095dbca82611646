//! Watch: a solver at work, with every step rewindable.

mod gallery;
mod log;
mod session;
mod setup;
mod sound;

use leptos::prelude::*;

use crate::player::figure::Figure;
use crate::player::link::WatchLink;
use crate::player::watch::{MAIN_FIGURES, MORE_FIGURES, ReadFigure};
use crate::ui::afresh;
use crate::ui::components::{BoardView, Main, Narrator, Stat, Telemetry, Transport};
use session::Session;

#[component]
pub fn WatchPage(link: WatchLink) -> impl IntoView {
    let session = Session::open(link);
    let Session { playback, moment, run, .. } = session;
    sound::follow(session);

    let stats = move |figures: &[(Figure, ReadFigure)]| {
        let stat = |&(figure, read): &(Figure, ReadFigure)| {
            view! { <Stat figure reading=Memo::new(move |_| read(&moment.read())) /> }
        };
        figures.iter().map(stat).collect_view()
    };
    view! {
        <Main class="workspace" heading="Watch" is_busy=Memo::new(move |_| playback.status.get().is_waiting)>
            <div class="stage">
                <BoardView scene=Memo::new(move |_| moment.read().scene()) glide_ms=playback.glide_ms() />
                <Narrator narration=Memo::new(move |_| moment.read().narration()) is_hushed=playback.is_playing />
            </div>
            <Transport playback />
            <div class="side">
                <setup::Setup session />
                <Telemetry more=move || stats(&MORE_FIGURES)>{stats(&MAIN_FIGURES)}</Telemetry>
                <div class="watch-panels">
                    {afresh(move || run.get(), move |run| view! {
                        <log::Log session />
                        <gallery::Gallery session size=run.size() />
                    }.into_any())}
                </div>
            </div>
        </Main>
    }
}
