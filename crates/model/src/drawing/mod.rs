//! Pictures as data, and the arithmetic of charts, long lists and pointers.

pub mod box_plot;
pub mod chart;
pub mod geometry;
pub mod gesture;
pub mod plot;
pub mod region_colours;
pub mod scene;
pub mod shapes;
pub mod svg;
pub mod terrain;
pub mod tidy;
pub mod window;
