//! The text that several pages share. Each page's own text is in its `words` module.

pub mod boards;
pub mod controls;
pub mod errors;
pub mod failures;
pub mod frame;
pub mod help;
pub mod links;
pub mod records;
pub mod replies;
pub mod terrain;
pub mod transport;
