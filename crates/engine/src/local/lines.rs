/// The number of queens on each of millions of parallel lines.
///
/// Nearly every line has one queen or none, so one bit per line is enough, with a short list for
/// the exceptions. Far more bits than counters fit in the processor's cache.
#[derive(Clone, Debug)]
pub struct Lines {
    taken: Vec<u64>,
    /// Lists a line once for each queen that it has after its first.
    extra_queens: Vec<usize>,
}

impl Lines {
    pub fn new(count: usize) -> Self {
        Self { taken: vec![0; count.div_ceil(64)], extra_queens: vec![] }
    }

    #[inline]
    pub fn is_taken(&self, line: usize) -> bool {
        self.taken[line / 64] >> (line % 64) & 1 == 1
    }

    pub fn queens_on(&self, line: usize) -> usize {
        usize::from(self.is_taken(line))
            + self.extra_queens.iter().filter(|&&other| other == line).count()
    }

    #[inline]
    pub fn add(&mut self, line: usize) {
        if self.is_taken(line) {
            self.extra_queens.push(line);
        }
        self.taken[line / 64] |= 1 << (line % 64);
    }

    /// Puts one queen on every line. All the lines must be empty.
    pub fn fill(&mut self) {
        self.taken.fill(u64::MAX);
    }

    pub fn remove(&mut self, line: usize) {
        match self.extra_queens.iter().position(|&other| other == line) {
            Some(index) => _ = self.extra_queens.swap_remove(index),
            None => self.taken[line / 64] &= !(1 << (line % 64)),
        }
    }

    /// A new set in which only the lines with more than one queen are taken.
    pub fn shared_lines(&self) -> Self {
        let mut shared = Self { taken: vec![0; self.taken.len()], extra_queens: vec![] };
        self.extra_queens.iter().for_each(|&line| shared.add(line));
        shared
    }

    /// The number of pairs of queens that share a line.
    pub fn pairs(&self) -> usize {
        // A line of k queens is listed k − 1 times, and has k(k − 1)/2 pairs.
        self.extra_queens.iter().map(|&line| self.queens_on(line)).sum::<usize>() / 2
    }
}
