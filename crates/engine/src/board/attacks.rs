use crate::{Board, Size, Square};

/// An index of the queens on each line of a board. It answers questions about attacks in constant
/// time, however many queens there are.
pub struct Attacks {
    board: Board,
    /// Rows, columns, main diagonals and anti-diagonals.
    lines: [[Option<Occupants>; 2 * Size::MAX]; 4],
}

/// The queens on one line: how many there are, and the two outermost.
#[derive(Clone, Copy)]
struct Occupants {
    count: u64,
    ends: (Square, Square),
}

impl Attacks {
    pub fn on(board: &Board) -> Self {
        let mut lines = [[None; 2 * Size::MAX]; 4];
        for queen in board.queens() {
            for (kind, index) in lines.iter_mut().zip(queen.lines()) {
                let line = kind[index].get_or_insert(Occupants { count: 0, ends: (queen, queen) });
                line.count += 1;
                line.ends.1 = queen;
            }
        }
        Self { board: *board, lines }
    }

    /// How many queens attack a square: the same result as [`Board::threat`].
    pub fn threat(&self, square: Square) -> u64 {
        let lines = self.lines.iter().zip(square.lines()).filter_map(|(kind, index)| kind[index]);
        lines.map(|line| line.count - u64::from(self.board.has_queen(square))).sum()
    }

    /// The number of attacking pairs.
    pub fn pairs(&self) -> u64 {
        self.shared_lines().map(|line| line.count * (line.count - 1) / 2).sum()
    }

    /// The two outermost queens of each line that has more than one.
    pub fn spans(&self) -> impl Iterator<Item = (Square, Square)> {
        self.shared_lines().map(|line| line.ends)
    }

    fn shared_lines(&self) -> impl Iterator<Item = &Occupants> {
        self.lines.as_flattened().iter().flatten().filter(|line| line.count > 1)
    }
}
