use crate::model::text::Direction;

/// One of a fixed set of options, as a menu lists it and a link or a stored record names it.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
    fn name(self) -> &'static str;

    /// Its name while a solver runs in this direction.
    fn name_by(self, _direction: Direction) -> &'static str {
        self.name()
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }
}

/// Declares an enum of choices, each with its id and its name.
macro_rules! choices {
    ($(#[$meta:meta])* pub enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $id:literal, $name:expr;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        $crate::model::name_choices!($type { $($variant = $id, $name;)+ });
    };
}

/// Gives each variant of an enum its id and its name.
macro_rules! name_choices {
    ($type:ty { $($variant:ident = $id:literal, $name:expr;)+ }) => {
        impl $crate::model::Choice for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }
    };
}

/// Makes `describe`, which finds the description of each variant of an enum, and names the variant
/// by that description's `id` and `name`. A variant that is left out does not compile.
macro_rules! described {
    ($type:ident { $($variant:ident => $description:expr,)+ }) => {
        pub const fn describe(variant: $type) -> &'static Description {
            match variant { $($type::$variant => &$description,)+ }
        }

        impl $crate::model::Choice for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                describe(self).id
            }

            fn name(self) -> &'static str {
                describe(self).name
            }
        }
    };
}
pub(crate) use {choices, described, name_choices};
