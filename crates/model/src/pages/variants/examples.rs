use engine::problem::Problem;
use strum::{IntoStaticStr, VariantArray};

use super::Draft;
use crate::Named;

/// A board to start from. The first is the one that the page opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Example {
    SmallRegions,
    LargeRegions,
    BlockedDiagonals,
    NineQueens,
    Rooms,
    NoSolution,
}

impl Named for Example {
    fn label(self) -> &'static str {
        match self {
            Self::SmallRegions => "Seven regions",
            Self::LargeRegions => "Nine regions",
            Self::BlockedDiagonals => "Blocked diagonals",
            Self::NineQueens => "Nine queens, one wall",
            Self::Rooms => "Four rooms",
            Self::NoSolution => "No solution",
        }
    }
}

impl Example {
    /// # Panics
    /// Never: a test opens every example.
    pub fn draft(self) -> Draft {
        let obstacles = |rows, count| Problem::with_obstacles(rows)?.with_count(count);
        let problem = match self {
            Self::SmallRegions => {
                Problem::with_regions("AAAABBB/AAACBBB/AAACCBB/DAAEEEB/DAAFFBB/DGFFFBB/GGFFFFB")
            }
            Self::LargeRegions => Problem::with_regions(
                "AAAAAAABB/CCCCAAAAA/DDCCAAAEA/DCCCCCEEE/CCCCCCCEE/CCCCCCEEF/GGCCCHHEF/GCCIIHEEF/GCCCIIEEF",
            ),
            Self::BlockedDiagonals => obstacles(
                "x......x/.x....x./..x..x../...xx.../...xx.../..x..x../.x....x./x......x",
                8,
            ),
            Self::NineQueens => obstacles(
                "......../......../......../...w..../......../......../......../........",
                9,
            ),
            Self::Rooms => obstacles("...w.../......./...w.../w.www.w/...w.../......./...w...", 8),
            Self::NoSolution => obstacles(".x..x./x....x/....../....../....../......", 6),
        };
        Draft::of(&problem.expect("the examples are right"))
    }
}
