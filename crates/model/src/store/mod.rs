//! What is kept in the browser between visits.

pub mod record;
pub mod settings;
