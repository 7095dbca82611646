/// Checks a claimed solution from its rows alone. It shares no code or data with the search.
#[derive(Clone, Debug)]
pub struct Verifier {
    n: usize,
    column: usize,
    is_valid: bool,
    /// A flag for each row, then for each diagonal of one kind, then for each of the other.
    is_occupied: Vec<bool>,
}

impl Verifier {
    pub fn new(n: usize) -> Self {
        Self { n, column: 0, is_valid: true, is_occupied: vec![false; 5 * n] }
    }

    /// Checks the next batch of columns, given as the row of each one's queen.
    pub fn check(&mut self, rows: &[u32]) {
        let n = self.n;
        for &row in rows {
            let (row, column) = (row as usize, self.column);
            self.column += 1;
            if row >= n || column >= n {
                self.is_valid = false;
                continue;
            }
            for line in [row, n + row + column, 4 * n + row - column] {
                self.is_valid &= !std::mem::replace(&mut self.is_occupied[line], true);
            }
        }
    }

    /// Whether it has seen N queens, no two on one line.
    pub const fn is_solution(&self) -> bool {
        self.is_valid && self.column == self.n
    }
}
