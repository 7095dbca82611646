//! The one place for teachers. It only leads to what the other pages do.

use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::learn::teach::{self, Card};
use model::pages::learn::words::numbered;

use crate::ui::components::{Main, WorksheetsDialog};

#[component]
pub fn TeachPage() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let card = |title: String, Card { about, fragment, .. }: &Card| {
        view! {
            <li>
                <a class="card" href=*fragment>
                    <strong>{title}</strong>
                    <span class="about">{*about}</span>
                </a>
            </li>
        }
    };
    let lecture = teach::LECTURE
        .iter()
        .enumerate()
        .map(move |(index, it)| card(numbered(index, it.title), it));
    view! {
        <Main class="lessons" heading=Page::Learn.name() is_busy=false>
            <h2>{teach::TITLE}</h2>
            <p>{teach::INTRODUCTION}</p>
            <ol>
                <li>
                    <button type="button" class="card" on:click=move |_| is_open.set(true)>
                        <strong>{teach::WORKSHEETS}</strong>
                        <span class="about">{teach::ABOUT_WORKSHEETS}</span>
                    </button>
                </li>
                {teach::TOOLS.iter().map(|it| card(it.title.into(), it)).collect_view()}
            </ol>
            <h2>{teach::LECTURE_TITLE}</h2>
            <p>{teach::ABOUT_LECTURE}</p>
            <ol>{lecture.collect_view()}</ol>
            <WorksheetsDialog is_open />
        </Main>
    }
}
