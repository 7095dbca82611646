use engine::{Algorithm, Run, Symmetry};
use test_support::{board, catalogue, published, size, solutions};

#[test]
fn solutions_families_and_half_turns_match_the_published_sequences() {
    let [totals, families, half_turns] =
        ["solutions", "families", "solutions unchanged by a half turn"]
            .map(|what| published(what, 14));
    assert_eq!(half_turns.len(), 14);
    for (index, &(size, total)) in totals.iter().enumerate() {
        let catalogue = catalogue(size);
        let counts = [
            catalogue.solution_count(),
            catalogue.family_count(),
            catalogue.unchanged_by_a_half_turn(),
        ];
        assert_eq!(
            counts.map(|count| count as u64),
            [total, families[index].1, half_turns[index].1],
            "{size}"
        );
    }
}

#[test]
fn eight_has_eleven_families_of_eight_and_one_of_four() {
    assert_eq!(catalogue(size(8)).family_sizes().collect::<Vec<_>>(), [(8, 11), (4, 1)]);
}

#[test]
fn solutions_are_numbered_as_backtracking_finds_them_and_families_by_their_first_members() {
    for size in (1..=10).map(size) {
        let catalogue = catalogue(size);
        let mut families_met = 0;
        for (index, solution) in
            solutions(Run::new(Algorithm::Backtracking, size)).iter().enumerate()
        {
            assert_eq!(
                (catalogue.solution(index), catalogue.index_of(solution)),
                (Some(*solution), Some(index))
            );

            let mut images = Symmetry::ALL
                .map(|symmetry| catalogue.index_of(&solution.transformed(symmetry)).unwrap())
                .to_vec();
            images.sort_unstable();
            images.dedup();
            let family = catalogue.family_of(index).unwrap();
            assert_eq!(catalogue.members(family), images);
            if images[0] == index {
                assert_eq!(family, families_met);
                families_met += 1;
            }
        }
    }
}

#[test]
fn a_board_that_is_no_solution_of_this_size_has_no_number() {
    let catalogue = catalogue(size(4));
    for other in [board(4, "b4 c1 d3"), board(4, "a1 b2 c3 d4"), board(1, "a1"), board(26, "z26")] {
        assert_eq!(catalogue.index_of(&other), None);
    }
}

#[test]
fn each_symmetry_moves_a_queen_where_its_name_says() {
    let images = Symmetry::ALL.map(|symmetry| board(8, "b8").transformed(symmetry).to_string());
    assert_eq!(images, ["B8", "H7", "G1", "A2", "G8", "B1", "A7", "H2"]);
}
