//! Check's dialogs: the report, and help on making a program print a log.

use leptos::prelude::*;
use model::pages::check::words::{self, Language};
use model::text::words::controls;

use super::ReportState;
use crate::platform::files;
use crate::ui::components::{Button, Copyable, Dialog, Glyph, Tabs};
use crate::ui::glue::shell::Shell;

#[component]
pub fn ReportButton(state: ReportState) -> impl IntoView {
    let (shell, is_open, is_saving) = (Shell::get(), RwSignal::new(false), RwSignal::new(false));
    let save = move |()| {
        let checked = state.checked.get_value();
        shell.save_async(is_saving, async move {
            files::save_in_parts(checked.csv(), "text/csv", "n-queens-check.csv").await
        });
    };
    view! {
        <Button
            label=words::REPORT
            glyph=Glyph::DOWNLOAD
            class="small report-button"
            hint=words::REPORT_HINT
            on_press=move |()| is_open.set(true)
        />
        <Dialog title=words::REPORT is_open>
            <Copyable
                name=words::REPORT_TEXT
                action=words::COPY_MARKDOWN
                rows=12
                text=state.checked.read_value().markdown()
            >
                <Button
                    label=controls::SAVE_CSV
                    glyph=Glyph::DOWNLOAD
                    hint=words::CSV_NOTE
                    disabled=is_saving
                    on_press=save
                />
            </Copyable>
        </Dialog>
    }
}

#[component]
pub fn LogHelp() -> impl IntoView {
    let (is_open, language) = (RwSignal::new(false), RwSignal::new(Language::Python));
    view! {
        <Button
            label=words::MAKE_A_LOG
            class="quiet"
            hint=words::MAKE_A_LOG_HINT
            on_press=move |()| is_open.set(true)
        />
        <Dialog title=words::MAKE_A_LOG is_open>
            <p>{words::HOW_TO_LOG}</p>
            <Tabs choice=language.into() />
            <div class="log-program">
                <Copyable
                    name=words::PRINT_LINES
                    action=controls::COPY
                    rows=14
                    text=Signal::derive(move || language.get().program().to_owned())
                >
                    <span class="note">{words::EITHER_BASE}</span>
                </Copyable>
            </div>
        </Dialog>
    }
}
