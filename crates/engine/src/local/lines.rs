/// The queens on each of millions of parallel lines.
///
/// Nearly every line has one queen or none, so a bit for each does, and the processor's cache holds
/// far more of those than it would of counts.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    taken: Vec<u64>,
    /// A line is here once for each queen that it has after its first.
    crowded: Vec<usize>,
}

impl Lines {
    pub fn new(count: usize) -> Self {
        Self { taken: vec![0; count.div_ceil(64)], crowded: vec![] }
    }

    #[inline]
    pub fn is_taken(&self, line: usize) -> bool {
        self.taken[line / 64] >> (line % 64) & 1 == 1
    }

    pub fn queens_on(&self, line: usize) -> usize {
        usize::from(self.is_taken(line))
            + self.crowded.iter().filter(|&&other| other == line).count()
    }

    #[inline]
    pub fn add(&mut self, line: usize) {
        if self.is_taken(line) {
            self.crowded.push(line);
        }
        self.taken[line / 64] |= 1 << (line % 64);
    }

    /// Puts one queen on each line of an empty set.
    pub fn take_all(&mut self) {
        self.taken.fill(u64::MAX);
    }

    pub fn remove(&mut self, line: usize) {
        match self.crowded.iter().position(|&other| other == line) {
            Some(index) => _ = self.crowded.swap_remove(index),
            None => self.taken[line / 64] &= !(1 << (line % 64)),
        }
    }

    /// Just the lines with more than one queen.
    pub fn crowded(&self) -> Self {
        let mut crowded = Self { taken: vec![0; self.taken.len()], crowded: vec![] };
        self.crowded.iter().for_each(|&line| crowded.add(line));
        crowded
    }

    /// The pairs of queens that share a line.
    pub fn pairs(&self) -> usize {
        // A line of k queens is listed k − 1 times, and has k(k − 1)/2 pairs.
        self.crowded.iter().map(|&line| self.queens_on(line)).sum::<usize>() / 2
    }
}
