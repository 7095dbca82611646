//! An experiment's results: its plots, its table, and the list of its runs.

use std::ops::Range;

use leptos::prelude::*;
use model::pages::local::experiment::{Experiment, Statistic, View, replay_link, words};
use model::text::format;
use model::text::words::controls;

use crate::platform::files;
use crate::ui::components::{
    BoxPlotView, Button, Glyph, ItemShape, Menu, PlotView, Select, TextTable, Toggle, WindowedList,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, memo};

const LINE: ItemShape = ItemShape { min_width: f64::INFINITY, height: 1.75 };

#[component]
pub fn Results(shown: Memo<Experiment>, view: Field<View>) -> impl IntoView {
    let shell = Shell::get();
    let values = memo(move |_| shown.read().design.values());
    let has_spread = move || view.get().statistic != Statistic::Solved;
    let has_plot = move || values.read().len() > 1;
    let (plot, box_plot) = (
        memo(move |_| shown.read().plot(view.get())),
        memo(move |_| shown.read().box_plot(view.get())),
    );
    let has_boxes = move || !box_plot.read().boxes.is_empty();
    let save_button = move |label, suffix: &'static str, file: Signal<String>| {
        let save = move |()| {
            shell.save_text(
                &file.get_untracked(),
                "image/svg+xml",
                &shown.read_untracked().file_name(suffix),
            )
        };
        view! { <Button label glyph=Glyph::DOWNLOAD class="quiet small" on_press=save /> }
    };
    let box_size = memo(move |_| shown.read().box_size(view.get()));
    let size_menu = move |sizes: Vec<u64>| {
        let options = sizes
            .iter()
            .map(|n| (n.to_string(), Signal::stored(words::board(format::index(*n)))))
            .collect();
        let picked = Signal::derive(move || box_size.get().unwrap_or(0).to_string());
        let on_pick = move |n: String| view.edit(|view| view.box_size = n.parse().ok());
        view! { <Select label=words::ONE_SIZE options picked on_pick /> }
    };
    let shows_one_size = move || has_spread() || shown.read().is_too_long_for_a_table();
    view! {
        <div class="toolbar">
            <span class="note" aria-hidden="true">
                {words::PLOT}
            </span>
            <Menu label=words::PLOT choice=view.part(|view| &mut view.statistic) />
            <Show when=move || has_plot() && has_spread()>
                <Menu label=words::AVERAGE choice=view.part(|view| &mut view.average) />
            </Show>
            <Show when=has_plot>
                {save_button(
                    controls::SAVE_PLOT,
                    "experiment.svg",
                    Signal::derive(move || plot.read().file()),
                )}
            </Show>
        </div>
        <Show when=has_plot>
            <PlotView plot />
        </Show>
        <Show when=shows_one_size>
            <div class="toolbar">
                <Show when=move || has_plot() && box_size.get().is_some()>
                    <Rebuild on=move || values.get() children=size_menu />
                </Show>
                <Show when=has_boxes>
                    {save_button(
                        words::SAVE_BOX_PLOT,
                        "box-plot.svg",
                        Signal::derive(move || box_plot.read().file()),
                    )}
                </Show>
            </div>
        </Show>
        <Show when=has_boxes>
            <BoxPlotView plot=box_plot />
            <p class="note">{words::BOX_NOTE}</p>
        </Show>
        <div class="wide-table">
            <TextTable label=words::RESULTS rows=memo(move |_| shown.read().table(view.get())) />
        </div>
        <p class="note">{move || shown.read().table_note(view.get())}</p>
        <EveryRun shown />
    }
}

#[component]
fn EveryRun(shown: Memo<Experiment>) -> impl IntoView {
    let (shell, is_saving, only_failed) =
        (Shell::get(), RwSignal::new(false), RwSignal::new(false));
    let save = move |()| {
        let shown = shown.get_untracked();
        shell.save_async(is_saving, async move {
            files::save_in_parts(shown.runs_csv(), "text/csv", &shown.file_name("runs.csv")).await
        });
    };
    let failures = memo(move |_| only_failed.get().then(|| shown.read().failures()));
    let count =
        memo(move |_| failures.read().as_ref().map_or_else(|| shown.read().runs_made(), Vec::len));
    let runs = move |range: Range<usize>| {
        let (shown, failures) = (shown.read(), failures.read());
        let line = |place: usize| {
            let index = failures.as_ref().map_or(Some(&place), |failures| failures.get(place))?;
            let (setup, run) = shown.run(*index)?;
            Some((
                replay_link(setup),
                words::run_line(&shown.design.name_of(&setup), setup.seed, run),
            ))
        };
        range.filter_map(line).collect()
    };
    let line = |line: Memo<(Option<String>, String)>| {
        view! {
            <li>
                <a class="text-link" href=move || line.get().0>
                    {move || line.get().1}
                </a>
            </li>
        }
    };
    view! {
        <details>
            <summary>{words::EVERY_RUN}</summary>
            <Toggle
                label=words::ONLY_FAILED
                hint=words::ONLY_FAILED_HINT
                is_on=Field::from(only_failed)
            />
            <div class="list">
                <WindowedList count shape=LINE items=runs children=line />
            </div>
        </details>
        <div class="toolbar">
            <Button
                label=words::SAVE_RUNS
                glyph=Glyph::DOWNLOAD
                class="small"
                disabled=is_saving
                on_press=save
            />
        </div>
    }
}
