//! The turn: its phases, in order.

pub(crate) mod fate;
mod run;

pub(crate) use run::{Run, listed};
