//! The state of the Solutions page: a size, its catalogue, and one solution chosen from it.

use engine::completion::Catalogue;
use engine::{Board, Size, Symmetry};
use leptos::prelude::*;
use model::pages::Link;
use model::pages::solutions::{Chosen, SolutionsLink, words};

use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo};

/// What to choose once the catalogue is there.
#[derive(Clone, Copy)]
enum Wanted {
    Link(SolutionsLink),
    Board(Board),
    First,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub size: Memo<Size>,
    pub by_family: RwSignal<bool>,
    pub cataloguer: Cataloguer,
    pub chosen: Memo<Option<Chosen>>,
    /// The chosen solution's place in the list on show, or its family's.
    pub listed: Memo<Option<usize>>,
    pub list_length: Memo<usize>,
    pub is_busy: Memo<bool>,
    wanted_size: RwSignal<Size>,
    wanted: RwSignal<Option<Wanted>>,
    choice: RwSignal<Option<Chosen>>,
}

impl Session {
    pub fn open(link: SolutionsLink) -> Self {
        let shell = Shell::get();
        let (wanted_size, by_family) = (RwSignal::new(link.size), RwSignal::new(link.unique));
        let (wanted, choice) =
            (RwSignal::new(Some(Wanted::Link(link))), RwSignal::new(None::<Chosen>));
        let size = memo(move |_| wanted_size.get());
        let cataloguer = Cataloguer::new(memo(move |_| Some(size.get())));
        let catalogue = cataloguer.catalogue;
        let chosen = memo(move |_| {
            choice
                .get()
                .filter(|chosen| chosen.board.size() == size.get() && catalogue.read().is_some())
        });
        let listed = memo(move |_| {
            let index = chosen.get()?.index;
            if by_family.get() { catalogue.get()?.family_of(index) } else { Some(index) }
        });
        let list_length = memo(move |_| {
            let length =
                if by_family.get() { Catalogue::family_count } else { Catalogue::solution_count };
            catalogue.read().as_deref().map_or(0, length)
        });
        let is_busy = memo(move |_| {
            cataloguer.is_busy.get() || wanted.read().is_some() && catalogue.read().is_some()
        });
        let session = Self {
            size,
            by_family,
            cataloguer,
            chosen,
            listed,
            list_length,
            is_busy,
            wanted_size,
            wanted,
            choice,
        };

        effect(move || {
            let (Some(asked), Some(catalogue)) = (wanted.get(), catalogue.get()) else { return };
            session.choose(match asked {
                Wanted::Link(link) => link.index_in(&catalogue).unwrap_or_else(|problem| {
                    shell.alerts.update(|alerts| alerts.push(problem));
                    0
                }),
                Wanted::Board(board) => catalogue.index_of(&board).unwrap_or(0),
                Wanted::First => 0,
            });
            wanted.set(None);
        });
        let current_link = move || match (catalogue.get(), chosen.get(), wanted.get()) {
            (.., Some(Wanted::Link(link))) => link,
            (Some(catalogue), Some(chosen), _) => {
                SolutionsLink::to(&catalogue, chosen.index, by_family.get())
            }
            _ => SolutionsLink { size: size.get(), unique: by_family.get(), number: 1, member: 1 },
        };
        shell.publish(move || Link::Solutions(current_link()), move || !is_busy.get());
        session
    }

    /// Reads the catalogue, if there is one yet.
    pub fn with_catalogue<T>(self, read: impl FnOnce(&Catalogue) -> T) -> Option<T> {
        self.cataloguer.catalogue.get().as_deref().map(read)
    }

    pub fn resize(self, size: Size) {
        self.wanted_size.set(size);
        self.wanted.set(Some(Wanted::First));
    }

    /// Chooses a board that has been read from text.
    pub fn find(self, board: Board) -> Result<(), String> {
        if !board.is_solution() {
            return Err(words::SOLUTIONS_ONLY.into());
        }
        if board.size().get() > Catalogue::LARGEST {
            return Err(words::too_large());
        }
        self.wanted_size.set(board.size());
        self.wanted.set(Some(Wanted::Board(board)));
        Ok(())
    }

    pub fn choose(self, index: usize) {
        self.change(|catalogue, before| Chosen::new(catalogue, index, before));
    }

    /// Chooses a place in the list on show: a solution, or a family's first.
    pub fn choose_listed(self, place: usize) {
        let by_family = self.by_family.get_untracked();
        self.change(|catalogue, before| {
            Chosen::new(
                catalogue,
                if by_family { *catalogue.members(place).first()? } else { place },
                before,
            )
        });
    }

    pub fn step(self, by: isize) {
        if let Some(place) =
            self.listed.get_untracked().and_then(|place| place.checked_add_signed(by))
        {
            self.choose_listed(place);
        }
    }

    pub fn transform(self, symmetry: Symmetry) {
        self.change(|catalogue, before| before?.transformed(catalogue, symmetry));
    }

    fn change(self, to: impl FnOnce(&Catalogue, Option<Chosen>) -> Option<Chosen>) {
        let catalogue = self.cataloguer.catalogue.get_untracked();
        if let Some(chosen) =
            catalogue.and_then(|catalogue| to(&catalogue, self.chosen.get_untracked()))
        {
            self.choice.set(Some(chosen));
        }
    }
}
