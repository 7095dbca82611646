//! A SAT solver's model: `-1 2 -3 -4 …`, with a variable for each square, row by row.

use engine::Placement;

use super::findings::{Findings, SMALLEST_SURE, Style};
use super::numerals::Numerals;
use super::{Cause, NotationError};

#[derive(Default)]
struct Model {
    lines: (usize, usize),
    variables: usize,
    /// From 0.
    true_ones: Vec<usize>,
}

pub fn find(text: &str, findings: &mut Findings) {
    if !text.contains('-') {
        return;
    }
    let mut model = Model::default();
    for numeral in Numerals::new(text) {
        let variable =
            numeral.value.and_then(|literal| usize::try_from(literal.unsigned_abs()).ok());
        let is_joined = numeral.gap.chars().all(|c| c.is_whitespace() || matches!(c, ',' | 'v'));
        if variable != Some(model.variables + 1) || !is_joined {
            std::mem::take(&mut model).add_to(findings);
        }
        if variable == Some(model.variables + 1) {
            // The minus of a text's very first literal is left in its gap.
            if numeral.value > Some(0) && !numeral.gap.ends_with('-') {
                model.true_ones.push(model.variables);
            }
            model.lines =
                (if model.variables == 0 { numeral.line } else { model.lines.0 }, numeral.line);
            model.variables += 1;
        }
    }
    model.add_to(findings);
}

impl Model {
    fn add_to(self, findings: &mut Findings) {
        if self.variables >= SMALLEST_SURE.pow(2)
            && self.true_ones.len() < self.variables - SMALLEST_SURE
        {
            let outcome = self.placement(findings.sizes.at(self.lines.0));
            findings.take(self.lines.0..=self.lines.1);
            findings.conclude(
                self.lines.0..=self.lines.1,
                outcome.map(|placement| (Style::Literals, placement)),
            );
        }
    }

    /// An encoding may add variables of its own after the squares', so only N can tell where those end.
    fn placement(&self, stated: Option<usize>) -> Result<Placement, NotationError> {
        let root = self.variables.isqrt();
        let is_square = root * root == self.variables && self.true_ones.len() <= root + 1;
        let Some(n) = stated.filter(|n| (1..=root).contains(n)).or(is_square.then_some(root))
        else {
            return Err(Cause::ModelNeedsSize { variables: self.variables }.into());
        };
        let squares = self.true_ones.iter().filter(|&&square| square < n * n);
        Ok(Placement::new(n, squares.map(|square| (square / n, square % n))))
    }
}
