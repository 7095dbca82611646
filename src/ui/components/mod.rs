//! The parts that pages are made of.

mod alerts;
mod board;
mod board_io;
pub mod charts;
mod controls;
mod dialog;
mod downloads;
mod figures;
mod file_button;
mod help;
mod icon;
mod layout;
mod mini_board;
mod narration;
mod number_field;
mod settings;
mod setup_bar;
mod share;
mod strip;
mod top_bar;
mod transport;
mod windowed_list;

pub use alerts::Alerts;
pub use board::{BoardEditor, BoardPicker, BoardView, OverlayToggles, QUEEN, StartEditor};
pub use board_io::BoardTools;
pub use controls::{Button, CancelButton, Menu, RunButtons, Slider, Tabs, Toggle};
pub use dialog::Dialog;
pub use downloads::Downloads;
pub use figures::{Explained, Figures, Stat, StatValue};
pub use file_button::FileButton;
pub use help::HelpButton;
pub use icon::{Glyph, Icon};
pub use layout::{Definitions, EmptyState, Main, Panel};
pub use mini_board::{MiniBoard, SolutionCard, card_shape};
pub use narration::Narrator;
pub use number_field::NumberField;
pub use settings::{SettingsButton, SoundButton};
pub use setup_bar::{OptionGroup, SetupBar, Sizes, close_options};
pub use share::ShareButton;
pub use strip::DataStrip;
pub use transport::{SmallTransport, Transport};
pub use windowed_list::{ItemShape, WindowedList};

pub use top_bar::TopBar;
