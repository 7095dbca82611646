use crate::{Board, Size, Square};

/// The queens on each line of a board, which answers questions about attacks in constant time
/// however crowded the board is.
pub struct Attacks {
    board: Board,
    /// Rows, columns, main diagonals and anti-diagonals.
    lines: [[Option<Occupants>; 2 * Size::MAX]; 4],
}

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

    /// The same as [`Board::threat`].
    pub fn threat(&self, square: Square) -> u64 {
        let lines = self.lines.iter().zip(square.lines()).filter_map(|(kind, index)| kind[index]);
        lines.map(|line| line.count - u64::from(self.board.has_queen(square))).sum()
    }

    pub fn pairs(&self) -> u64 {
        self.crowded().map(|line| line.count * (line.count - 1) / 2).sum()
    }

    /// The two outermost queens of each line that has more than one.
    pub fn spans(&self) -> impl Iterator<Item = (Square, Square)> {
        self.crowded().map(|line| line.ends)
    }

    fn crowded(&self) -> impl Iterator<Item = &Occupants> {
        self.lines.as_flattened().iter().flatten().filter(|line| line.count > 1)
    }
}
