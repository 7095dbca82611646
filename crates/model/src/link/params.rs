//! Parses and writes the parameters of a link, in the formats that the pages share.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use engine::{Board, BoardIndex, Columns, Size};

use crate::Choice;
use crate::text::words::errors;
use crate::text::words::links::{self, bad_value};
use crate::text::{Labels, Names, format};

/// The size that has every square which a link can name.
pub const LARGEST_BOARD: Size = Size::of::<26>();

/// A link's parameters, and the problems found so far in parsing them.
pub struct Params {
    pairs: Vec<(String, String)>,
    problems: Vec<String>,
}

impl Params {
    pub fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Self { pairs, problems: vec![] }
    }

    /// The parameters of a whole URL fragment, whatever page it names.
    pub fn in_fragment(fragment: &str) -> Self {
        Self::new(fragment.split_once('?').map_or("", |(_, query)| query))
    }

    pub fn into_problems(self) -> Vec<String> {
        self.problems
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// Parses a parameter. Returns `None` if it is absent or invalid. An error from `parse` is
    /// recorded as a problem.
    pub fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let outcome = parse(self.text(name)?.trim());
        outcome.map_err(|reason| self.refuse(name, &reason)).ok()
    }

    /// If the parameter is present, records that it was not used, and why.
    pub fn refuse(&mut self, name: &str, reason: &str) {
        if let Some(text) = self.text(name) {
            self.problems.push(bad_value(name, text, reason));
        }
    }

    /// Returns true if the parameter is present and `is_allowed`. If it is present but not allowed,
    /// records a problem with this reason.
    pub fn allows(&mut self, name: &str, is_allowed: bool, reason: &str) -> bool {
        self.read(name, |_| if is_allowed { Ok(()) } else { Err(reason.into()) }).is_some()
    }

    /// The unparsed value of a parameter. If it is repeated, the last value wins.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(key, _)| key == name).map(|(_, text)| text.as_str())
    }

    pub fn number(&mut self, name: &str, allowed: RangeInclusive<u64>) -> Option<u64> {
        self.read(name, |text| {
            whole_number(text, &allowed).ok_or_else(|| links::must_be_within(&allowed))
        })
    }

    pub fn small_number(&mut self, name: &str, allowed: RangeInclusive<u32>) -> Option<u32> {
        let (min, max) = allowed.into_inner();
        self.number(name, min.into()..=max.into())?.try_into().ok()
    }

    /// A 1-based position in a list whose length is not known yet.
    pub fn ordinal(&mut self, name: &str) -> Option<u64> {
        self.read(name, |text| {
            whole_number(text, &(1..=u64::MAX)).ok_or_else(|| links::MUST_BE_ORDINAL.into())
        })
    }

    pub fn size(&mut self, max: usize) -> Option<Size> {
        self.number("n", 1..=max as u64).and_then(|n| Size::new(format::index(n)).ok())
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.switch(name).unwrap_or(false)
    }

    pub fn switch(&mut self, name: &str) -> Option<bool> {
        let parse = |text: &str| match text {
            "1" => Ok(true),
            "0" => Ok(false),
            _ => Err(links::MUST_BE_SWITCH.into()),
        };
        self.read(name, parse)
    }

    pub fn choice<T: Choice>(&mut self, name: &str) -> Option<T> {
        self.read(name, |text| {
            T::from_id(&text.to_ascii_lowercase())
                .ok_or_else(|| links::must_be_one_of(T::ALL.iter().map(|choice| choice.id())))
        })
    }

    /// Parses the `queens` parameter as a board, and passes that to `accept`. An error from
    /// `accept` is recorded as a problem.
    pub fn queens<T>(
        &mut self,
        size: Size,
        accept: impl FnOnce(Board, Names) -> Result<T, String>,
    ) -> Option<T> {
        self.board("queens", size, accept)
    }

    /// Parses the `aside` parameter: queens that the page is keeping for another size or solver.
    /// They are on the largest board.
    pub fn aside<T>(
        &mut self,
        accept: impl FnOnce(Board, Names) -> Result<T, String>,
    ) -> Option<T> {
        self.board("aside", LARGEST_BOARD, accept)
    }

    /// Parses `aside` as a search's start, whose size is its number of queens.
    pub fn start_aside(&mut self) -> Option<Columns> {
        self.aside(|board, names| {
            let size = Size::new(board.queen_count()).unwrap_or(board.size());
            Columns::of(&board.resized(size)).map_err(|error| errors::of_start(error, names))
        })
    }

    fn board<T>(
        &mut self,
        name: &str,
        size: Size,
        accept: impl FnOnce(Board, Names) -> Result<T, String>,
    ) -> Option<T> {
        self.read(name, |text| {
            let names = text.split([',', ' ']).filter(|name| !name.is_empty());
            let squares = names.map(|name| {
                name.parse()
                    .ok()
                    .filter(|&square| size.contains(square))
                    .ok_or_else(|| links::not_a_square(name, size))
            });
            let board = squares
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .fold(Board::empty(size), Board::with);
            accept(board, Labels::Chess.on(size))
        })
    }
}

/// A number in plain digits, if it is in range.
pub fn whole_number(text: &str, allowed: &RangeInclusive<u64>) -> Option<u64> {
    text.parse().ok().filter(|number| allowed.contains(number))
}

/// A number as people type it: its thousands may be separated, as in `1,000` or `1 000`.
pub fn typed_number(text: &str, allowed: &RangeInclusive<u64>) -> Option<u64> {
    let groups: Vec<_> =
        text.trim().split([',', ' ', '_', '.', '\'', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    whole_number(&groups.concat(), allowed).filter(|_| is_grouped)
}

/// A text as it stands in a link.
pub fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// A builder for a URL fragment. The caller must escape any value that needs it.
pub struct Query(String);

impl Query {
    pub fn new(page: &str) -> Self {
        Self(format!("#/{page}"))
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        let separator = if self.0.contains('?') { '&' } else { '?' };
        _ = write!(self.0, "{separator}{name}={value}");
    }

    pub fn optional(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(name, value);
        }
    }

    /// Writes a user's text, unless it is empty.
    pub fn text(&mut self, name: &str, text: &str) {
        self.optional(name, (!text.is_empty()).then(|| encoded(text)));
    }

    pub fn flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.set(name, 1);
        }
    }

    /// Writes a choice, unless it is the default.
    pub fn choice<T: Choice>(&mut self, name: &str, choice: T, default: T) {
        if choice != default {
            self.set(name, choice.id());
        }
    }

    /// Writes several choices, as [`listed`] reads them.
    pub fn list(&mut self, name: &str, choices: impl IntoIterator<Item = impl Choice>) {
        self.set(name, choices.into_iter().map(Choice::id).collect::<Vec<_>>().join(","));
    }

    pub fn queens(&mut self, board: &Board) {
        self.board("queens", board);
    }

    pub fn aside(&mut self, board: &Board) {
        self.board("aside", board);
    }

    fn board(&mut self, name: &str, board: &Board) {
        if board.queen_count() > 0 {
            self.set(name, board.to_string().to_ascii_lowercase().replace(' ', ","));
        }
    }

    pub fn into_fragment(self) -> String {
        self.0
    }
}

/// Parses a list of option ids, separated by commas or spaces.
///
/// # Errors
/// If an id is unknown. The error says which ids there are.
pub fn listed<T: Choice>(text: &str) -> Result<Vec<T>, String> {
    let ids = text.split([',', ' ']).filter(|id| !id.is_empty());
    let listed: Option<_> = ids.map(|id| T::from_id(&id.to_ascii_lowercase())).collect();
    listed.ok_or_else(|| links::must_list(T::ALL.iter().map(|option| option.id())))
}
