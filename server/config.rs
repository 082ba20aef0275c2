//! A node's settings.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;
use std::str::FromStr;

use clap::{Args, Command, FromArgMatches, ValueEnum, value_parser};
use ipnet::IpNet;
use itertools::Itertools;

/// A node's settings, each from a flag or the environment.
#[derive(Args, Clone)]
#[command(next_help_heading = "Server")]
pub struct Config {
    /// The address and port to serve on
    #[arg(long, value_name = "ADDRESS:PORT")]
    #[arg(env = "ORRERY_LISTEN", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// Where users reach the server, for links in e-mail and webhooks
    #[arg(long, value_name = "URL", env = "ORRERY_PUBLIC_URL")]
    pub public_url: Option<String>,

    /// The password of the user `admin` [default: made once and printed]
    #[arg(long, value_name = "PASSWORD", env = "ORRERY_ADMIN_PASSWORD", hide_env_values = true)]
    pub admin_password: Option<String>,

    /// Who may sign up
    #[arg(long, env = "ORRERY_REGISTRATION", default_value = "open", ignore_case = true)]
    pub registration: Registration,

    /// Whether to apply the limits on rates, and the quotas
    #[arg(long, env = "ORRERY_RATE_LIMIT", default_value = "on", ignore_case = true)]
    pub rate_limit: Switch,

    /// How many requests one address may send to this node in a minute
    #[arg(long, value_name = "N", env = "ORRERY_REQUESTS_PER_MINUTE", default_value = "1200")]
    pub requests_per_minute: NonZero<u32>,

    /// How many unfinished games a user may have made
    #[arg(long, value_name = "N", env = "ORRERY_GAMES_PER_USER", default_value_t = 30)]
    pub games_per_user: u32,

    /// How many places (planets or sectors) those games may have together
    #[arg(long, value_name = "N", env = "ORRERY_PLACES_PER_USER", default_value_t = 60_000)]
    pub places_per_user: u32,

    /// The proxies whose X-Forwarded-For is believed, such as `127.0.0.1,10.0.0.0/8`
    #[arg(long, value_name = "NETWORKS", env = "ORRERY_TRUSTED_PROXIES", default_value = "")]
    pub trusted_proxies: Networks,

    /// The web origins whose pages may call the API, such as `https://example.org`, or `*`
    #[arg(long, value_name = "ORIGINS", env = "ORRERY_CORS_ORIGINS", default_value = "")]
    pub cors_origins: String,

    /// The private networks that webhooks may reach, such as `192.168.1.0/24`
    #[arg(long, value_name = "NETWORKS", env = "ORRERY_WEBHOOK_NETWORKS", default_value = "")]
    pub webhook_networks: Networks,

    /// The mail server, such as `smtps://user:password@mail.example.org` [default: no e-mail]
    #[arg(long, value_name = "URL", env = "ORRERY_SMTP_URL", hide_env_values = true)]
    pub smtp_url: Option<String>,

    /// The sender of e-mail, such as `Orrery <orrery@example.org>`
    #[arg(long, value_name = "SENDER", env = "ORRERY_MAIL_FROM")]
    pub mail_from: Option<String>,

    /// How many turns this node runs at once; with 0 it only answers requests
    #[arg(long, value_name = "N")]
    #[arg(env = "ORRERY_TURN_WORKERS", default_value_t = default_turn_workers())]
    pub turn_workers: u8,

    /// How many seconds a turn may take before it counts as failed
    #[arg(long, value_name = "N", env = "ORRERY_TURN_SECONDS", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub turn_seconds: u32,

    /// How many connections to Postgres serve requests
    #[arg(long, value_name = "N", env = "ORRERY_CONNECTIONS", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u32).range(1..=1000))]
    pub connections: u32,
}

impl Default for Config {
    /// What holds with no flags and an empty environment.
    fn default() -> Self {
        let command = Self::augment_args(Command::new("orrery")).mut_args(|arg| arg.env(None));
        Self::from_arg_matches(&command.get_matches_from(["orrery"]))
            .expect("every setting has a default")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Registration {
    /// Anyone
    Open,
    /// Whoever has a code from an admin
    Invitation,
    /// Nobody
    Closed,
}

/// Addresses and networks.
#[derive(Clone, Default)]
pub struct Networks(Vec<IpNet>);

impl Networks {
    pub(crate) fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

impl FromStr for Networks {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let network = |item: &str| {
            let network = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
            network.map_err(|_| format!("`{item}` is no address, nor a network such as 10.0.0.0/8"))
        };
        items(list).map(network).try_collect().map(Self)
    }
}

/// The items of a setting that is a list, which commas or spaces divide.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').flat_map(str::split_whitespace)
}

/// A setting that is left empty, as in `NAME=`, is not set.
pub(crate) fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|text| !text.is_empty())
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// At least two, so that one slow game holds no other up, and few enough that their connections
/// fit a Postgres with default settings.
fn default_turn_workers() -> u8 {
    cores().clamp(2, 8) as u8
}
