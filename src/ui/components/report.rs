//! The parts of a report: plots, a table, and a text to copy.

use leptos::prelude::*;
use model::drawing::box_plot::BoxPlot;
use model::drawing::plot::Plot;
use model::text::words::controls as words;

use super::{Button, StatusLine};
use crate::ui::glue::element_size::size_of_element;
use crate::ui::glue::{copying, memo};

/// A text box with more lines than this makes the page slow.
const MAX_LINES_SHOWN: usize = 2_000;

#[component]
pub fn PlotView(plot: Memo<Plot>) -> impl IntoView {
    let label = move || plot.with(|plot| words::plot_label(&plot.title, plot.x_name));
    let draw = move |width: f64| plot.read().markup(width, (0.36 * width).max(220.0));
    view! { <ChartFrame label=Signal::derive(label) draw /> }
}

#[component]
pub fn BoxPlotView(plot: Memo<BoxPlot>) -> impl IntoView {
    let label = Signal::derive(move || words::box_plot_label(&plot.read().title));
    view! { <ChartFrame label draw=move |width| plot.read().markup(width) /> }
}

#[component]
fn ChartFrame(
    label: Signal<String>,
    /// Makes the markup for a width, and gives its height.
    #[prop(into)]
    draw: Callback<f64, (String, f64)>,
) -> impl IntoView {
    let container = NodeRef::new();
    let size = size_of_element(container);
    // The width in SVG units, at 16 to the rem, so that the plot scales with the font size.
    let width = memo(move |_| (size.get().width * 16.0 / size.get().rem).max(240.0));
    let drawn = memo(move |_| draw.run(width.get()));
    view! {
        <div node_ref=container class="plot-against-n">
            <svg
                role="img"
                aria-label=move || label.get()
                viewBox=move || format!("0 0 {:.0} {:.0}", width.get(), drawn.read().1)
                inner_html=move || drawn.read().0.clone()
            />
        </div>
    }
}

/// A table whose first row and first column are headings.
#[component]
pub fn TextTable(
    rows: Memo<Vec<Vec<String>>>,
    #[prop(optional)] label: Option<&'static str>,
    #[prop(default = "text-table")] class: &'static str,
) -> impl IntoView {
    let heading = |name: String| view! { <th scope="col">{name}</th> };
    let row = |mut cells: Vec<String>, names: &[String]| {
        let cell =
            |(text, name): (String, &String)| view! { <td data-label=name.clone()>{text}</td> };
        view! {
            <tr>
                <th scope="row">{cells.remove(0)}</th>
                {cells.into_iter().zip(&names[1..]).map(cell).collect_view()}
            </tr>
        }
    };
    move || {
        let mut rows = rows.get();
        let names = rows.remove(0);
        let body = rows.into_iter().map(|cells| row(cells, &names)).collect_view();
        view! {
            <table class=class aria-label=label>
                <thead>
                    <tr>{names.into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{body}</tbody>
            </table>
        }
    }
}

/// A text, and a button that copies it. The children go beside the button.
#[component]
pub fn Copyable(
    name: &'static str,
    action: &'static str,
    rows: u32,
    #[prop(into)] text: Signal<String>,
    /// True if another button is the main one.
    #[prop(optional)]
    is_secondary: bool,
    children: Children,
) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    view! {
        <textarea class="text-field" aria-label=name readonly rows=rows>
            {move || {
                text.with(|text| {
                    text.split_inclusive('\n').take(MAX_LINES_SHOWN).collect::<String>()
                })
            }}
        </textarea>
        <div class="toolbar">
            <Button
                label=action
                class=if is_secondary { "" } else { "primary" }
                on_press=move |()| copying::copy(name, text.get_untracked(), outcome)
            />
            {children()}
        </div>
        <StatusLine outcome />
    }
}
