//! The words that belong to no one page. A page's own are in its `words`.

pub mod help;
