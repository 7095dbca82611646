//! The colours of a puzzle's regions, as people with and without colour blindness see them.

use engine::SizeIndex;
use engine::puzzle::Kind;
use model::Choice;
use model::drawing::region_colours::Colouring;
use model::store::settings::BoardTheme;
use proptest::prelude::*;
use test_support::seeded;
use theme::Colour;

use crate::puzzles::any_puzzle;

type Matrix = [[f64; 3]; 3];

const NORMAL: Matrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// Protanopia, deuteranopia and tritanopia on linear RGB, from Machado, Oliveira and Fernandes (2009).
const DEFICIENCIES: [Matrix; 3] = [
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];
/// To XYZ, as fractions of white.
const XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn lab(colour: Colour, vision: &Matrix) -> [f64; 3] {
    let times = |matrix: &Matrix, by: [f64; 3]| {
        matrix.map(|row| row.iter().zip(by).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
    };
    let channels = [16, 8, 0].map(|shift| f64::from(colour.rgb >> shift & 255) / 255.0);
    let linear = channels
        .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
    let curve = |it: f64| if it > 0.008_856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 };
    let [x, y, z] = times(&XYZ, times(vision, linear)).map(curve);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// CIE76. About 2.3 can just be seen.
fn difference(one: Colour, other: Colour, vision: &Matrix) -> f64 {
    lab(one, vision)
        .iter()
        .zip(lab(other, vision))
        .map(|(a, b)| (a - b).powi(2))
        .sum::<f64>()
        .sqrt()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn all_regions_differ_and_neighbours_differ_for_the_colour_blind((recipe, puzzle) in any_puzzle(Kind::Regions)) {
        let (terrain, size) = (puzzle.problem.terrain(), recipe.size);
        for theme in BoardTheme::ALL {
            let colours = Colouring::ByContrast.colours(terrain, theme.colours());
            for (index, &one) in colours.iter().enumerate() {
                prop_assert!(colours[..index].iter().all(|&other| difference(one, other, &NORMAL) >= 20.0));
            }
            let colour = |(row, column)| colours[usize::from(terrain.tile(size.square_at(row, column)).symbol() - b'A')];
            for (line, along) in (0..size.get()).flat_map(|line| (1..size.get()).map(move |along| (line, along))) {
                for pair in [[(line, along - 1), (line, along)], [(along - 1, line), (along, line)]] {
                    let [one, other] = pair.map(colour);
                    prop_assert!(one == other || DEFICIENCIES.iter().all(|it| difference(one, other, it) >= 12.0), "{one} {other}");
                }
            }
        }
    }
}
