//! The Orrery service and its command line.
//!
//! A [`Node`] serves the games of a [`Registry`] from Postgres, which is its only state. Each
//! concern has a folder with its routes, SQL and types; `docs/architecture.md` is the map.

mod accounts;
mod admin;
mod app;
mod archive;
mod background;
pub mod cli;
mod config;
mod database;
mod diplomacy;
mod games;
mod http;
mod lane;
mod limits;
mod metrics;
mod node;
mod notify;
mod planets;
mod progress;
mod rules;
mod scheduler;
mod seats;
mod standing;
mod turns;

pub use config::{Config, Networks, Registration, Switch};
pub use database::PrivatePostgres;
pub use node::Node;
pub use rules::{Registry, TurnTimes};
