//! A SAT solver's model: `-1 2 -3 -4 …`, with a variable for each square, row by row.

use engine::Placement;

use super::findings::{Findings, MIN_CONFIDENT_N, Style};
use super::numerals::Numerals;
use super::{Cause, NotationError};

#[derive(Default)]
struct Model {
    lines: (usize, usize),
    variables: usize,
    /// The variables that are true, numbered from 0.
    true_variables: Vec<usize>,
}

pub fn find(text: &str, findings: &mut Findings) {
    if !text.contains('-') {
        return;
    }
    let mut model = Model::default();
    for numeral in Numerals::new(text) {
        let variable =
            numeral.value.and_then(|literal| usize::try_from(literal.unsigned_abs()).ok());
        // In the DIMACS format, each line of a model starts with `v`.
        let is_joined = numeral.gap.chars().all(|c| c.is_whitespace() || matches!(c, ',' | 'v'));
        if variable != Some(model.variables + 1) || !is_joined {
            std::mem::take(&mut model).add_to(findings);
        }
        if variable == Some(model.variables + 1) {
            // The minus of a text's very first literal is left in its gap.
            if numeral.value > Some(0) && !numeral.gap.ends_with('-') {
                model.true_variables.push(model.variables);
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
        // A model has many negative literals, unlike a plain count such as `1 2 3 … 16`.
        if self.variables >= MIN_CONFIDENT_N.pow(2)
            && self.true_variables.len() < self.variables - MIN_CONFIDENT_N
        {
            let outcome = self.placement(findings.sizes.in_force_at(self.lines.0));
            findings.consume_and_add(
                self.lines.0..=self.lines.1,
                outcome.map(|placement| (Style::Literals, placement)),
            );
        }
    }

    /// The queens. An encoding may add auxiliary variables after those of the squares, and then
    /// only a stated N shows where the squares end.
    fn placement(&self, stated: Option<usize>) -> Result<Placement, NotationError> {
        let root = self.variables.isqrt();
        let is_square = root * root == self.variables && self.true_variables.len() <= root + 1;
        let Some(n) = stated.filter(|n| (1..=root).contains(n)).or(is_square.then_some(root))
        else {
            return Err(Cause::ModelNeedsSize { variables: self.variables }.into());
        };
        let squares = self.true_variables.iter().filter(|&&square| square < n * n);
        Ok(Placement::new(n, squares.map(|square| (square / n, square % n))))
    }
}
