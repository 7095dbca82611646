//! Pictures as data, and the arithmetic of charts, long lists and pointers.

pub mod chart;
pub mod gesture;
pub mod plot;
pub mod scene;
pub mod svg;
pub mod tidy;
pub mod window;
