//! The parts that pages are made of.

mod alerts;
mod backup;
mod board;
mod board_io;
pub mod charts;
mod choices;
mod controls;
mod dialog;
mod downloads;
mod figures;
mod file_button;
mod help;
mod icon;
mod layout;
mod matching;
mod mini_board;
mod narration;
mod number_field;
mod prose;
mod replay_lists;
mod report;
mod run_options;
mod settings;
mod setup_bar;
mod share;
mod strip;
mod task;
mod top_bar;
mod transport;
mod undo;
mod verdict;
mod windowed_list;

pub use alerts::Alerts;
pub use board::{
    BoardEditor, BoardPicker, BoardView, OverlayToggles, StartEditor, Stroke, StrokeInput,
};
pub use board_io::{BoardTools, ExportButton, FoundPath, PasteBox, WorksheetsDialog};
pub use choices::{Menu, RadioGroup, Select, Tabs};
pub use controls::{Button, CancelButton, RunButtons, Segment, Slider, SliderRow, Toggle};
pub use dialog::Dialog;
pub use downloads::Downloads;
pub use figures::{FigureTooltip, Figures, Stat, StatValue};
pub use file_button::FileButton;
pub use help::HelpButton;
pub use icon::{Glyph, Icon};
pub use layout::{
    Busy, Definitions, EmptyState, ErrorMessage, HowToPlay, Invitation, Main, Panel, ProgressCard,
    StatusLine,
};
pub use matching::{MatchButton, MatchDialog};
pub use mini_board::{BoardCard, MiniBoard, SolutionCard, card_shape};
pub use narration::Narrator;
pub use number_field::{NumberField, unless_number_refused};
pub use prose::Prose;
pub use replay_lists::{Gallery, ListMemory, StepLog};
pub use report::{BoxPlotView, Copyable, PlotView, TextTable};
pub use run_options::RunOptionFields;
pub use settings::{SettingsButton, SoundButton};
pub use setup_bar::{OptionGroup, OptionsButton, SetupBar, Sizes, close_options};
pub use share::{LinkField, ShareButton};
pub use strip::DataStrip;
pub use task::{TaskBoard, TaskCard};
pub use top_bar::TopBar;
pub use transport::{SmallTransport, Transport};
pub use undo::UndoButtons;
pub use verdict::{FileName, Headline, VerdictIcon};
pub use windowed_list::{ItemShape, WindowedList};
