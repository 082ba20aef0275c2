//! The settings of a universe, as options.

use clap::Args;
use clap::builder::BoolishValueParser;
use orrery_planets::master::{Level, Shape, race_named};
use orrery_planets::race::Race;
use orrery_planets::settings::Settings;
use orrery_ruleset::Seat;

#[derive(Args)]
pub(super) struct UniverseOptions {
    /// The same seed gives the same universe [default: one at random]
    #[arg(long)]
    seed: Option<u64>,
    /// The races from seat 1 on, by number or name; `any` leaves one to the player's wish
    #[arg(long, value_delimiter = ',', value_parser = seat_race)]
    races: Option<Vec<SeatRace>>,
    /// The seats that are kept for bots
    #[arg(long, value_delimiter = ',', value_name = "SEATS")]
    computer_players: Option<Vec<u8>>,

    /// From 3 a seat to 50000 [default: 45 a seat]
    #[arg(long, help_heading = "Map")]
    planets: Option<u32>,
    /// square, round, spiral or clusters [default: square]
    #[arg(long, help_heading = "Map")]
    shape: Option<Shape>,
    /// Join opposite edges
    #[arg(long, help_heading = "Map", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    wraparound: Option<bool>,
    /// 0 to 100 [default: 0]
    #[arg(long, help_heading = "Map")]
    wormholes: Option<u32>,
    /// Fix the positions and names alone [default: the seed]
    #[arg(long, help_heading = "Map")]
    map_seed: Option<u64>,

    /// Minerals in the ground [default: above-average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    minerals: Option<Level>,
    /// [default: average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    natives: Option<Level>,
    /// Money for whoever colonizes [default: some]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    contraband: Option<Level>,
    /// Ore, metals and supplies [default: average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    cargo: Option<Level>,

    /// [default: average]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    home_minerals: Option<Level>,
    /// [default: none]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    home_natives: Option<Level>,
    /// [default: above-average]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    home_cargo: Option<Level>,
    /// 2000 to 20000 [default: 4000]
    #[arg(long, help_heading = "Homeworlds")]
    cash: Option<i64>,
    /// 200000 to 5000000 [default: 300000]
    #[arg(long, help_heading = "Homeworlds")]
    population: Option<i64>,
    /// Start with a freighter and a warship [default: yes]
    #[arg(long, help_heading = "Homeworlds", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    standard_ships: Option<bool>,
    /// Start with three more freighters
    #[arg(long, help_heading = "Homeworlds", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    extra_freighters: Option<bool>,

    /// [default: Alpha Game]
    #[arg(long, help_heading = "Game info")]
    game_name: Option<String>,
    /// [default: Tom Servo]
    #[arg(long, help_heading = "Game info")]
    host_name: Option<String>,
    /// The stem of the names of result files [default: player]
    #[arg(long, help_heading = "Game info")]
    rst_name: Option<String>,
}

#[derive(Clone)]
struct SeatRace(Option<Race>);

fn seat_race(text: &str) -> Result<SeatRace, String> {
    let text = Some(text.trim()).filter(|text| !text.eq_ignore_ascii_case("any"));
    text.map(race_named).transpose().map(SeatRace)
}

impl From<UniverseOptions> for Settings {
    fn from(options: UniverseOptions) -> Self {
        Self {
            seed: options.seed,
            races: options.races.map(|races| races.into_iter().map(|race| race.0).collect()),
            computer_players: options.computer_players.map(|it| it.into_iter().map(Seat).collect()),
            planets: options.planets,
            shape: options.shape,
            wraparound: options.wraparound,
            wormholes: options.wormholes,
            map_seed: options.map_seed,
            minerals: options.minerals,
            natives: options.natives,
            contraband: options.contraband,
            cargo: options.cargo,
            home_minerals: options.home_minerals,
            home_natives: options.home_natives,
            home_cargo: options.home_cargo,
            cash: options.cash,
            population: options.population,
            standard_ships: options.standard_ships,
            extra_freighters: options.extra_freighters,
            game_name: options.game_name,
            host_name: options.host_name,
            rst_name: options.rst_name,
            ..Self::default()
        }
    }
}
