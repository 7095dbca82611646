//! The state of the Solutions page: a size, its catalogue, and one solution chosen from it.

use engine::completion::Catalogue;
use engine::{Board, Size, Symmetry};
use leptos::prelude::*;
use model::pages::Link;
use model::pages::solutions::{ChosenSolution, SolutionsLink, words};

use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo};

/// The solution to choose once the catalogue has been computed.
#[derive(Clone, Copy)]
enum PendingChoice {
    Link(SolutionsLink),
    Board(Board),
    First,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub size: Memo<Size>,
    pub by_family: RwSignal<bool>,
    pub cataloguer: Cataloguer,
    pub chosen: Memo<Option<ChosenSolution>>,
    /// The index of the chosen solution in the list, or of its family when listing by family.
    pub list_index: Memo<Option<usize>>,
    pub list_length: Memo<usize>,
    pub is_busy: Memo<bool>,
    requested_size: RwSignal<Size>,
    pending_choice: RwSignal<Option<PendingChoice>>,
    choice: RwSignal<Option<ChosenSolution>>,
}

impl Session {
    pub fn open(link: SolutionsLink) -> Self {
        let shell = Shell::get();
        let (requested_size, by_family) = (RwSignal::new(link.size), RwSignal::new(link.unique));
        let (pending_choice, choice) =
            (RwSignal::new(Some(PendingChoice::Link(link))), RwSignal::new(None::<ChosenSolution>));
        let size = memo(move |_| requested_size.get());
        let cataloguer = Cataloguer::new(memo(move |_| Some(size.get())));
        let catalogue = cataloguer.catalogue;
        let chosen = memo(move |_| {
            choice
                .get()
                .filter(|chosen| chosen.board.size() == size.get() && catalogue.read().is_some())
        });
        let list_index = memo(move |_| {
            let index = chosen.get()?.index;
            if by_family.get() { catalogue.get()?.family_of(index) } else { Some(index) }
        });
        let list_length = memo(move |_| {
            let length =
                if by_family.get() { Catalogue::family_count } else { Catalogue::solution_count };
            catalogue.read().as_deref().map_or(0, length)
        });
        let is_busy = memo(move |_| {
            cataloguer.is_busy.get()
                || pending_choice.read().is_some() && catalogue.read().is_some()
        });
        let session = Self {
            size,
            by_family,
            cataloguer,
            chosen,
            list_index,
            list_length,
            is_busy,
            requested_size,
            pending_choice,
            choice,
        };

        effect(move || {
            let (Some(pending), Some(catalogue)) = (pending_choice.get(), catalogue.get()) else {
                return;
            };
            session.choose(match pending {
                PendingChoice::Link(link) => link.index_in(&catalogue).unwrap_or_else(|problem| {
                    shell.alerts.update(|alerts| alerts.push(problem));
                    0
                }),
                PendingChoice::Board(board) => catalogue.index_of(&board).unwrap_or(0),
                PendingChoice::First => 0,
            });
            pending_choice.set(None);
        });
        let current_link = move || match (catalogue.get(), chosen.get(), pending_choice.get()) {
            (.., Some(PendingChoice::Link(link))) => link,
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
        self.requested_size.set(size);
        self.pending_choice.set(Some(PendingChoice::First));
    }

    /// Chooses the solution that equals a board parsed from text.
    pub fn find(self, board: Board) -> Result<(), String> {
        if !board.is_solution() {
            return Err(words::SOLUTIONS_ONLY.into());
        }
        if board.size().get() > Catalogue::MAX_N {
            return Err(words::too_large());
        }
        self.requested_size.set(board.size());
        self.pending_choice.set(Some(PendingChoice::Board(board)));
        Ok(())
    }

    pub fn choose(self, index: usize) {
        self.change(|catalogue, before| ChosenSolution::new(catalogue, index, before));
    }

    /// Chooses an item of the list. When listing by family, chooses the first member of that
    /// family.
    pub fn choose_from_list(self, list_index: usize) {
        let by_family = self.by_family.get_untracked();
        self.change(|catalogue, before| {
            ChosenSolution::new(
                catalogue,
                if by_family { *catalogue.members(list_index).first()? } else { list_index },
                before,
            )
        });
    }

    pub fn step(self, by: isize) {
        if let Some(list_index) =
            self.list_index.get_untracked().and_then(|list_index| list_index.checked_add_signed(by))
        {
            self.choose_from_list(list_index);
        }
    }

    pub fn transform(self, symmetry: Symmetry) {
        self.change(|catalogue, before| before?.transformed(catalogue, symmetry));
    }

    fn change(self, to: impl FnOnce(&Catalogue, Option<ChosenSolution>) -> Option<ChosenSolution>) {
        let catalogue = self.cataloguer.catalogue.get_untracked();
        if let Some(chosen) =
            catalogue.and_then(|catalogue| to(&catalogue, self.chosen.get_untracked()))
        {
            self.choice.set(Some(chosen));
        }
    }
}
