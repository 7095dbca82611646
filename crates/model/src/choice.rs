use strum::VariantArray;

use crate::text::Direction;

/// One of a fixed set of options. It has a name for menus, and an id for links and stored records.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
    fn name(self) -> &'static str;

    /// The option's name while a solver runs in this direction.
    fn name_by(self, _direction: Direction) -> &'static str {
        self.name()
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }
}

/// An enum whose variants are the choices. `strum` lists them and gives their ids.
pub trait Named: Copy + PartialEq + VariantArray + Into<&'static str> + 'static {
    /// The variant's name in a menu.
    fn label(self) -> &'static str;
}

impl<T: Named> Choice for T {
    const ALL: &[Self] = T::VARIANTS;

    fn id(self) -> &'static str {
        self.into()
    }

    fn name(self) -> &'static str {
        self.label()
    }
}
