use leptos::prelude::*;
use model::pages::benchmark::words;

use crate::ui::components::Panel;

/// The first solution of 8×8 cut in two, with the diagonals that run down to the right from the top
/// half, and those that meet the cut from the bottom half in the same direction.
const PICTURE: &str = r#"
    <path class="half" d="M0 0h8v4H0zM0 5.4h8v4H0z"/>
    <path class="mini-squares" d="M1 .5H8M0 1.5H8M1 2.5H8M0 3.5H8M1 5.9H8M0 6.9H8M1 7.9H8M0 8.9H8"/>
    <path class="reach top" d="M.5.5 4 4M4.5 1.5 7 4M5.5 3.5 6 4"/>
    <path class="reach bottom" d="M2.5 5.9 2 5.4M6.5 6.9 5 5.4"/>
    <path class="mini-queens" d="M.5.5h0M4.5 1.5h0M7.5 2.5h0M5.5 3.5h0M2.5 5.9h0M6.5 6.9h0M1.5 7.9h0M3.5 8.9h0"/>
    <text class="top" x="1 2 3 4 5 6 7" y="4.6">0001011</text>
    <text class="bottom" x="1 2 3 4 5 6 7" y="5.2">0100100</text>
"#;

#[component]
pub fn Explanation() -> impl IntoView {
    view! {
        <Panel title=words::EXPLANATION_TITLE class="prose why">
            <svg
                viewBox="0 0 8 9.4"
                role="img"
                aria-label=words::EXPLANATION_PICTURE
                inner_html=PICTURE
            />
            {words::EXPLANATION
                .map(|(lead, rest)| {
                    view! {
                        <p>
                            <strong>{lead}</strong>
                            {rest}
                        </p>
                    }
                })}
            <p class="note">{words::CREDIT}</p>
        </Panel>
    }
}
