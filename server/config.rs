//! A node's settings.

use std::net::SocketAddr;
use std::num::NonZero;

use clap::{Args, ValueEnum, value_parser};

/// A node's settings, each from a flag or the environment.
#[derive(Args, Clone)]
pub struct Config {
    /// The address and port to serve on
    #[arg(long, env = "ORRERY_LISTEN", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// The password of the user `admin` [default: made once and printed]
    #[arg(long, env = "ORRERY_ADMIN_PASSWORD", hide_env_values = true)]
    pub admin_password: Option<String>,

    /// Whether to limit how often a client may sign up and log in
    #[arg(long, env = "ORRERY_RATE_LIMIT", default_value = "on", ignore_case = true)]
    pub rate_limit: Switch,

    /// How many turns this node runs at once; with 0 it only answers requests
    #[arg(long, env = "ORRERY_TURN_WORKERS", default_value_t = default_turn_workers())]
    pub turn_workers: u8,

    /// How many seconds a turn may take before it counts as failed
    #[arg(long, env = "ORRERY_TURN_SECONDS", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub turn_seconds: u32,

    /// How many connections to Postgres serve requests
    #[arg(long, env = "ORRERY_CONNECTIONS", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u32).range(1..=1000))]
    pub connections: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// At least two, so that one slow game holds no other up, and few enough that their connections
/// fit a Postgres with default settings.
fn default_turn_workers() -> u8 {
    cores().clamp(2, 8) as u8
}
