/// Checks a claimed solution from its rows alone. It shares no code or data with the search.
#[derive(Clone, Debug)]
pub struct Verifier {
    n: usize,
    column: usize,
    is_sound: bool,
    /// A flag for each row, then for each diagonal of one kind, then for each of the other.
    is_held: Vec<bool>,
}

impl Verifier {
    pub fn new(n: usize) -> Self {
        Self { n, column: 0, is_sound: true, is_held: vec![false; 5 * n] }
    }

    /// Takes the rows of the next columns.
    pub fn check(&mut self, rows: &[u32]) {
        let n = self.n;
        for &row in rows {
            let (row, column) = (row as usize, self.column);
            self.column += 1;
            if row >= n || column >= n {
                self.is_sound = false;
                continue;
            }
            for line in [row, n + row + column, 4 * n + row - column] {
                self.is_sound &= !std::mem::replace(&mut self.is_held[line], true);
            }
        }
    }

    /// Whether it has seen N queens, no two on one line.
    pub const fn is_solution(&self) -> bool {
        self.is_sound && self.column == self.n
    }
}
