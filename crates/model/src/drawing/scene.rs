//! A picture of a board, as data. Every page describes one, and one component draws it.

use engine::problem::{Conflict, Problem, Terrain};
use engine::{Attacks, Board, BoardIndex, Line, Size, Square};

use super::terrain::TerrainStyle;
use crate::Tone;
use crate::text::Direction;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The queens on the board. The heatmap and the `data-queens` attribute are derived from this.
    pub board: Board,
    /// The obstacles or the regions under the queens, if the board has any.
    pub terrain: Option<Box<Terrain>>,
    pub terrain_style: TerrainStyle,
    /// If there are any, all the other squares are dimmed.
    pub lit: Vec<Square>,
    pub pieces: Vec<Piece>,
    /// The row being worked on, which is highlighted as a band.
    pub band: Option<usize>,
    /// In a run by column, the band is a column.
    pub direction: Direction,
    pub frames: Vec<(Square, Tone)>,
    pub marks: Vec<(Square, Mark)>,
    pub rays: Vec<Ray>,
    /// Numbers on the free squares where higher is better, such as Sandbox's counts of completions.
    pub chances: Vec<Heat>,
    /// Numbers that an algorithm uses to choose a move. They are drawn above all but the pieces.
    pub scores: Vec<Heat>,
}

impl Scene {
    pub const fn bare(board: Board) -> Self {
        Self {
            board,
            terrain: None,
            terrain_style: TerrainStyle::PLAIN,
            lit: vec![],
            pieces: vec![],
            band: None,
            direction: Direction::ByRow,
            frames: vec![],
            marks: vec![],
            rays: vec![],
            chances: vec![],
            scores: vec![],
        }
    }

    /// A scene of queens that may attack each other, with a ray along each line that has more than
    /// one. `key_of` returns the [`Piece::key`] of the queen on a square.
    pub fn with_attacks(board: Board, key_of: impl Fn(Square) -> usize) -> Self {
        let (size, attacks) = (board.size(), Attacks::on(&board));
        let piece = |square| {
            let look = if attacks.threat(square) > 0 { Look::Attacked } else { Look::Placed };
            Piece { key: key_of(square), square, look }
        };
        let mut scene = Self::bare(board);
        scene.pieces.extend(size.squares().filter(|&square| board.has_queen(square)).map(piece));
        scene.rays.extend(attacks.spans().map(|(from, to)| Ray::Attack { from, to }));
        if board.is_solution() {
            scene.frames.extend(board.queens().map(|queen| (queen, Tone::Solution)));
        }
        scene
    }

    /// Queens among obstacles or on regions, with each broken rule drawn. A solution has `count`.
    pub fn on_terrain(board: Board, terrain: &Terrain, count: usize) -> Self {
        let mut scene = Self { terrain: Some(Box::new(*terrain)), ..Self::bare(board) };
        for square in board.queens() {
            let rival = terrain.first_conflict(&board, square);
            match rival {
                // No line joins two queens that only share a region.
                Some((_, Conflict::Region)) => scene.frames.push((square, Tone::Conflict)),
                Some((to, _)) if !scene.rays.contains(&Ray::Attack { from: to, to: square }) => {
                    scene.rays.push(Ray::Attack { from: square, to })
                }
                _ => {}
            }
            let is_right = rival.is_none() && terrain.tile(square).is_open();
            let look = if is_right { Look::Placed } else { Look::Attacked };
            scene.pieces.push(Piece {
                key: Size::MAX * square.rank() + square.column(),
                square,
                look,
            });
        }
        if scene.queens_with_look(Look::Placed).count() == count && board.queen_count() == count {
            scene.frames.extend(board.queens().map(|queen| (queen, Tone::Solution)));
        }
        scene
    }

    /// A program's board: on its task's own board if that has this size, or else on the plain one.
    pub fn of_answer(board: Board, own_board: Option<&Problem>) -> Self {
        match own_board.filter(|problem| problem.size() == board.size()) {
            Some(problem) => Self::on_terrain(board, problem.terrain(), problem.count()),
            None => Self::by_rows(board),
        }
    }

    /// Draws how far a queen reaches, as far as the walls.
    pub fn add_reach(&mut self, from: Square) {
        let ends =
            self.terrain.iter().flat_map(|terrain| terrain.rays(from)).filter_map(Iterator::last);
        self.rays.extend(ends.map(|to| Ray::Reach { from, to }));
    }

    /// A board on which a queen that is alone in its row slides along it.
    pub fn by_rows(board: Board) -> Self {
        let is_left_of = |queen: Square, other: Square| {
            other.rank() == queen.rank() && other.column() < queen.column()
        };
        let queens_to_the_left =
            |queen| board.queens().filter(|&other| is_left_of(queen, other)).count();
        Self::with_attacks(board, |queen| {
            queen.rank() + board.size().get() * queens_to_the_left(queen)
        })
    }

    /// Draws a queen that is not on the board.
    pub fn add_ghost(&mut self, square: Square, tone: Tone) {
        // Past the key of any real queen.
        let key = Size::MAX * (Size::MAX + 1 + square.column()) + square.rank();
        self.pieces.push(Piece { key, square, look: Look::Ghost(tone) });
    }

    /// A board with one queen in each column, which slides up and down it.
    pub fn by_columns(board: Board) -> Self {
        Self::with_attacks(board, Square::column)
    }

    /// Converts a solver's scene, which is always by row, to the direction that the page shows.
    pub fn oriented(mut self, direction: Direction) -> Self {
        let size = self.board.size();
        let mirror = |square: &mut Square| *square = direction.square(size, *square);
        (self.board, self.direction) = (direction.board(self.board), direction);
        self.pieces.iter_mut().for_each(|piece| mirror(&mut piece.square));
        self.lit.iter_mut().for_each(mirror);
        self.frames.iter_mut().for_each(|(square, _)| mirror(square));
        self.marks.iter_mut().for_each(|(square, _)| mirror(square));
        self.chances.iter_mut().chain(&mut self.scores).for_each(|heat| mirror(&mut heat.square));
        for ray in &mut self.rays {
            match ray {
                Ray::Attack { from, to } | Ray::Jump { from, to } | Ray::Reach { from, to } => {
                    mirror(from);
                    mirror(to);
                }
                Ray::Probe { through, line } => {
                    mirror(through);
                    *line = direction.line(*line);
                }
            }
        }
        self
    }

    pub fn queens_with_look(&self, look: Look) -> impl Iterator<Item = Square> {
        self.pieces.iter().filter(move |piece| piece.look == look).map(|piece| piece.square)
    }

    /// The scene with only its fixed queens, which stay the same from step to step.
    pub fn only_fixed(&self) -> Self {
        let board =
            self.queens_with_look(Look::Fixed).fold(Board::empty(self.board.size()), Board::with);
        let pieces =
            self.pieces.iter().filter(|piece| piece.look == Look::Fixed).copied().collect();
        Self {
            pieces,
            terrain: self.terrain.clone(),
            terrain_style: self.terrain_style,
            ..Self::bare(board)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A piece that keeps its key from one scene to the next slides to its new square.
    pub key: usize,
    pub square: Square,
    pub look: Look,
}

/// How a queen is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Placed,
    Fixed,
    /// On the board, and in conflict with another.
    Attacked,
    /// Not on the board: it is being tried, was refused, or has just come off.
    Ghost(Tone),
}

/// A symbol on an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Tried, and found to be attacked.
    Refused,
    /// A queen stood here, and was taken back.
    Explored,
    /// Empty, and attacked.
    Attacked,
    /// No queen attacks it, but it would leave another row with no square.
    Unsupported,
    /// The player has ruled it out.
    Crossed,
    /// One of the player's queens rules it out.
    RuledOut,
}

/// A line or an arrow drawn over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ray {
    /// From a row that has run out to the queen that it blames.
    Jump { from: Square, to: Square },
    /// From a square to the queen that attacks it.
    Attack { from: Square, to: Square },
    /// From a queen to the last square that it attacks in one direction.
    Reach { from: Square, to: Square },
    /// Across the whole board, along a line that is being checked.
    Probe { through: Square, line: Line },
}

/// A number on a square, with its shade from 0 (none) to [`Heat::MAX_LEVEL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heat {
    pub square: Square,
    pub count: u64,
    pub level: u64,
}

impl Heat {
    pub const MAX_LEVEL: u64 = 4;

    /// The number of attackers of each empty square that is attacked.
    pub fn of_threats(board: &Board) -> Vec<Self> {
        let attacks = Attacks::on(board);
        let heat = |square| {
            let count = attacks.threat(square);
            (count > 0).then_some(Self { square, count, level: count.min(Self::MAX_LEVEL) })
        };
        board.empty_squares().filter_map(heat).collect()
    }
}
