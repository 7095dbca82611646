use check::notation;
use engine::Symmetry;
use model::pages::Link;
use model::pages::solutions::words::family_summary;
use model::pages::solutions::{ChosenSolution, Listing, SolutionsLink};
use test_support::{catalogue, size};

use crate::support::good_link;

fn solutions_link(fragment: &str) -> SolutionsLink {
    let Link::Solutions(link) = good_link(fragment) else { panic!("{fragment}") };
    link
}

#[test]
fn a_symmetry_carries_each_piece_to_its_own_image() {
    let catalogue = catalogue(size(8));
    let mut chosen = ChosenSolution::new(&catalogue, 4, None).unwrap();
    for symmetry in Symmetry::ALL {
        let next = chosen.transformed(&catalogue, symmetry).unwrap();
        for piece in chosen.scene().pieces {
            let moved =
                next.scene().pieces.into_iter().find(|other| other.key == piece.key).unwrap();
            assert_eq!(Some(moved.square), symmetry.apply(size(8), piece.square));
        }
        assert_eq!(catalogue.solution(next.index), Some(next.board));
        chosen = next;
    }
}

#[test]
fn a_solution_says_which_symmetries_it_has() {
    for (n, index, ending) in
        [(1, 0, "1 member."), (4, 0, "2 members."), (6, 0, "4 members."), (8, 0, "8 members.")]
    {
        assert!(
            ChosenSolution::new(&catalogue(size(n)), index, None)
                .unwrap()
                .symmetries()
                .ends_with(ending)
        );
    }
    assert_eq!(family_summary(&catalogue(size(8))), "11 families of 8 and 1 family of 4");
}

#[test]
fn every_solution_has_a_link_in_either_list() {
    let catalogue = catalogue(size(8));
    for (index, unique) in (0..92).flat_map(|index| [(index, false), (index, true)]) {
        let fragment = Link::Solutions(SolutionsLink::to(&catalogue, index, unique)).fragment();
        assert_eq!(solutions_link(&fragment).index_in(&catalogue), Ok(index));
    }
    for (query, allowed) in
        [("index=93", "1 to 92"), ("unique=1&index=13", "1 to 12"), ("unique=1&member=9", "1 to 8")]
    {
        assert!(
            solutions_link(&format!("#/solutions?{query}"))
                .index_in(&catalogue)
                .unwrap_err()
                .contains(allowed)
        );
    }
}

#[test]
fn downloads_hold_every_solution_and_can_be_pasted_back() {
    let ten = catalogue(size(10));
    let [csv, json] =
        [Listing::Csv, Listing::Json].map(|listing| listing.parts(&ten).collect::<String>());
    let last = ten.solution(723).unwrap();
    assert_eq!(
        (csv.lines().count(), csv.lines().last().unwrap()),
        (725, format!("724,{},{last}", ten.family_of(723).unwrap() + 1).as_str())
    );
    let parsed: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(parsed["solutions"][723]["queens"], last.to_string());
    for text in [csv, json] {
        let reading = notation::read(&text, size(8)).unwrap();
        assert_eq!((Some(reading.board), reading.boards), (ten.solution(0), 724));
    }
}

#[test]
fn check_finds_each_listing_complete() {
    for n in [1, 4, 5, 8, 10] {
        let catalogue = catalogue(size(n));
        let [csv, json] = [Listing::Csv, Listing::Json]
            .map(|listing| listing.parts(&catalogue).collect::<String>());
        let value: serde_json::Value = serde_json::from_str(&json).unwrap();
        let minified = if n == 1 { json.replace('\n', "") } else { value.to_string() };
        let texts = [csv.replace(',', ";"), csv, json, minified, format!("{value:#}")];
        for report in texts.map(|text| check::judge(&text)) {
            let sizes: Vec<_> = report.figures().iter().map(|size| (size.n, size.boards)).collect();
            assert_eq!(report.verdict(), check::Verdict::Complete);
            assert_eq!(sizes, [(n, catalogue.solution_count())]);
            assert!(report.wrong_totals().is_empty());
        }
    }
}
