//! The words that belong to no one page. A page's own are in its `words`.

pub mod boards;
pub mod controls;
pub mod errors;
pub mod failures;
pub mod frame;
pub mod help;
pub mod links;
pub mod replies;
pub mod transport;
