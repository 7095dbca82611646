use engine::Algorithm;
use model::Choice;
use model::link::StepLink;
use model::pages::learn::teach;
use model::pages::local::picture::Viewport;
use model::pages::watch::WatchLink;
use model::pages::{Link, Page, ViewLink, embed_snippet};
use model::playback::StopAt;
use model::store::settings::Settings;
use model::text::Labels;
use proptest::prelude::*;
use test_support::{any_run, board, seeded};

use crate::support::{good_link, watch_link};

#[test]
fn an_empty_link_is_watch_on_eight() {
    for fragment in ["", "#", "#/", "#/watch/", "#/watch?unknown=1&embed=1&queens="] {
        assert_eq!(good_link(fragment).fragment(), "#/watch?n=8&algo=backtracking");
    }
}

#[test]
fn escapes_and_letter_case_make_no_difference() {
    let link = watch_link("#/Watch?queens=B4%2Cd5&algo=Branch-And-Bound&step=END");
    assert_eq!(
        (link.run.fixed(), link.run.algorithm()),
        (board(8, "b4 d5"), Algorithm::BranchAndBound)
    );
    assert_eq!(link.step, StepLink::End);
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed_and_costs_only_itself() {
    for (bad, allowed) in [
        ("n=0", "from 1 to 26"),
        ("n=27", "from 1 to 26"),
        ("n=4.5", "whole number"),
        ("n=", "whole number"),
        ("algo=magic", "branch-and-bound"),
        ("step=-1", "from 0 to 1,073,741,824, or “end”"),
        ("queens=a1,i9", "“i9” is not a square from A1 to H8"),
        ("panel=maze", "tree, textbook, depths, compare, growth or complexity"),
        ("labels=roman", "chess, one or zero"),
        ("by=diagonal", "row or column"),
        ("values=least-constraining", "only forward checking and arc consistency"),
        ("solvers=mrv,hare", "forward-checking-lcv"),
        ("from=0", "from 1 to 26"),
        ("work=sweat", "backtracks or time"),
        ("heatmap=on", "1 or 0"),
        ("stop=never", "step, move or solution"),
        ("measure=time", "placements"),
        ("race=hare", "forward-checking"),
        ("queens=a1,c3", "A1 and C3 attack each other"),
    ] {
        let (link, problems) = Link::read(&format!("#/watch?first=1&{bad}"));
        assert_eq!(link, good_link("#/watch?first=1"));
        assert!(
            problems.len() == 1 && problems[0].contains(bad) && problems[0].contains(allowed),
            "{problems:?}"
        );
    }
    assert!(Link::read("#/benchmark?n=21").1[0].contains("from 1 to 20"));
}

#[test]
fn generate_and_test_refuses_fixed_queens_even_as_a_rival() {
    for query in ["algo=permutations", "race=permutations"] {
        let (link, problems) = Link::read(&format!("#/watch?{query}&queens=b4"));
        assert_eq!(link, good_link(&format!("#/watch?{query}")));
        assert!(
            problems[0].ends_with("permutations starts from an empty board only."),
            "{problems:?}"
        );
    }
}

#[test]
fn an_unknown_page_or_an_overlong_link_is_refused() {
    let long = format!("#/watch?n=4&x={}", "x".repeat(8_000));
    for (fragment, cause) in
        [("#/chess?n=4", "no page “chess”"), (long.as_str(), "8,000 characters")]
    {
        let (link, problems) = Link::read(fragment);
        assert_eq!(link, good_link(""));
        assert!(problems[0].contains(cause), "{problems:?}");
    }
}

#[test]
fn any_page_can_be_embedded_and_a_bad_value_is_named() {
    let is_embedded = |fragment: &str| ViewLink::in_fragment(fragment).is_embedded;
    for page in Page::ALL {
        let link = good_link(&format!("#/{}", page.id()));
        let embedded = link.fragment_with(ViewLink { is_embedded: true, ..ViewLink::default() });
        assert!(is_embedded(&embedded) && !is_embedded(&link.fragment()));
        assert_eq!(good_link(&embedded), link);
    }
    assert!(!is_embedded("#/watch?embed=yes"));
    assert!(Link::read("#/watch?embed=yes").1[0].contains("must be 1 or 0"));
}

#[test]
fn a_link_names_the_views_that_its_page_uses_and_that_a_reader_would_not_expect() {
    let usual = Settings::default();
    let changed = Settings { rays: false, heatmap: true, stop_at: StopAt::Move, ..usual };
    let written = |fragment, shown, saved| {
        let link = good_link(fragment);
        link.fragment_with(ViewLink::of(&link, shown, saved)).replace(&link.fragment(), "")
    };
    assert_eq!(written("#/watch", usual, usual), "");
    assert_eq!(written("#/watch", changed, changed), "&rays=0&heatmap=1&stop=move");
    assert_eq!(written("#/watch", usual, changed), "&rays=1&heatmap=0&stop=step");
    assert_eq!(written("#/sandbox?n=8", changed, usual), "&rays=0&heatmap=1");
    assert_eq!(written("#/search", changed, usual), "");
    let numbered = Settings { labels: Labels::FromOne, ..usual };
    assert_eq!(written("#/search", numbered, numbered), "&labels=one");
    assert_eq!(written("#/search", usual, numbered), "&labels=chess");
    assert_eq!(
        ViewLink::in_fragment("#/watch?rays=0&heatmap=1&stop=move").applied_to(usual),
        changed
    );
}

#[test]
fn a_shared_link_looks_the_same_to_a_visitor_with_other_settings() {
    let usual = Settings::default();
    let other = Settings {
        labels: Labels::FromOne,
        rays: !usual.rays,
        heatmap: !usual.heatmap,
        stop_at: StopAt::Move,
        ..usual
    };
    let seen = |fragment, sender, visitor| {
        let link = good_link(fragment);
        let view = ViewLink::of(&link, sender, sender).for_sharing(&link, sender);
        ViewLink::in_fragment(&link.fragment_with(view)).applied_to(visitor)
    };
    assert_eq!(seen("#/watch", usual, other), usual);
    assert_eq!(seen("#/watch", other, usual), other);
    assert_eq!(seen("#/search", usual, other), Settings { labels: Labels::Chess, ..other });
    assert_eq!(
        seen("#/sandbox?n=8", usual, Settings { spoilers: false, ..other }),
        Settings { spoilers: false, stop_at: StopAt::Move, ..usual }
    );
}

#[test]
fn the_course_options_read_back_as_they_were_written() {
    for query in [
        "algo=mrv&values=least-constraining&by=column&queens=b4,d5",
        "algo=mrv&race=mrv&race-values=least-constraining",
        "algo=mrv&values=least-constraining&race=arc-consistency&race-values=in-order",
        "algo=backjumping&panel=textbook&code=python&refused=0&boards=1",
        "algo=bitwise&panel=growth&solvers=bitwise,mrv-lcv&from=2&to=5&until=first&work=time&scale=linear",
        "algo=bitwise&solvers=",
    ] {
        let fragment = format!("#/watch?n=8&{query}");
        assert_eq!(good_link(&fragment).fragment(), fragment);
    }
    let both = watch_link("#/watch?algo=mrv&race=arc-consistency&values=least-constraining");
    assert!(both.run.is_least_constraining() && both.rival.unwrap().is_least_constraining);
    assert!(Link::read("#/watch?from=9&to=5").1[0].contains("from 9 to 26"));
}

#[test]
fn what_is_set_aside_reads_back_and_returns_when_it_can_be_used() {
    for fragment in [
        "#/watch?n=4&algo=backtracking&by=column&queens=b4&aside=d5,h8",
        "#/watch?n=8&algo=permutations&aside=b4&aside-values=least-constraining",
        "#/local?n=1000&algo=min-conflicts&seed=3&aside=a1,b1,c2",
        "#/search?n=6&strategy=all&moves=safer&heuristic=must-move&aside=a1,b1,c2",
    ] {
        assert_eq!(good_link(fragment).fragment(), fragment);
    }
    assert_eq!(
        good_link("#/watch?n=6&algo=mrv&queens=b4&aside=d5,h8&aside-values=least-constraining"),
        good_link("#/watch?n=6&algo=mrv&queens=b4,d5&aside=h8&values=least-constraining")
    );
    for (good, bad) in [("#/watch?n=4&queens=a1", "aside=h8"), ("#/local?n=8", "aside=a1,a2")] {
        let (link, problems) = Link::read(&format!("{good}&{bad}"));
        assert_eq!((link, problems.len()), (good_link(good), 1));
    }
}

#[test]
fn a_close_up_knows_its_column() {
    let rows: Vec<u32> = (0..101).map(|column| column * 10 % 101).collect();
    for column in 0..rows.len() {
        assert_eq!(Viewport::on_queen(&rows, column).column_in_focus(&rows), Some(column));
    }
    assert_eq!(Viewport::whole(rows.len()).column_in_focus(&rows), None);
}

#[test]
fn a_zoom_reads_back_exactly_and_one_that_is_off_the_board_is_named() {
    let fragment = "#/local?n=1000&algo=min-conflicts&seed=3&zoom=12.5,0,62.125&run=1";
    assert_eq!(good_link(fragment).fragment(), fragment);
    for zoom in ["1,2", "0,0,7", "0,0,1001", "995,0,8", "-1,0,8", "NaN,0,8", "0,0,inf"] {
        let (link, problems) = Link::read(&format!("#/local?n=1000&zoom={zoom}"));
        assert_eq!((link, problems.len()), (good_link("#/local?n=1000"), 1), "{zoom}");
    }
}

#[test]
fn the_embed_code_escapes_its_address() {
    let snippet = embed_snippet("/a\"b/#/watch?n=4&embed=1", Page::Watch);
    assert!(snippet.starts_with(r#"<iframe src="/a&quot;b/#/watch?n=4&amp;embed=1" title="#));
}

/// The site's tests open them too, since a step can be checked only against its run.
#[test]
fn every_link_for_teachers_is_a_released_one() {
    let released = include_str!("../../../../tests/fixtures/links.json");
    for link in teach::LECTURE.iter().chain(&teach::TOOLS).map(|card| card.fragment) {
        good_link(link);
        assert!(released.contains(&format!("\"{link}\"")), "{link}");
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_written_link_reads_back(run in any_run(Algorithm::ALL, 26), step in prop::option::of(0..=1_u64 << 30)) {
        let link = Link::Watch(WatchLink { step: step.map_or(StepLink::End, StepLink::At), ..WatchLink::to(run) });
        prop_assert_eq!(good_link(&link.fragment()), link);
    }

    #[test]
    fn a_mangled_link_gives_a_working_one(
        fragment in "#/(watch|sandbox|solutions|search|local|benchmark|.{0,3})\\?((n|algo|seed|temperature|half-life|race|panel|enlarge|replay|code|first|queens|aside|step|solution|index|member|unique|strategy|moves|run|finished|runs|zoom|measure|rate|completions|by|values|race-values|solvers|from|to|refused|boards|goal|count|ties|keep|population|algos|.)=([a-z0-9,%]{0,8}|.{0,4})&){0,5}",
    ) {
        let (link, _) = Link::read(&fragment);
        prop_assert_eq!(good_link(&link.fragment()), link);
    }
}
