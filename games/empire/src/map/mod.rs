//! The geometry of a hex map that wraps both ways.

mod grid;
mod paths;
mod position;

pub use grid::{Grid, Map, Spot};
pub(crate) use paths::Pathfinder;
pub use position::{Direction, Frame, Path, Position};
