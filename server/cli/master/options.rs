//! The settings of a universe, as options.

use std::str::FromStr;

use clap::Args;
use clap::builder::{BoolishValueParser, TypedValueParser};
use orrery_planets::master::{Level, Shape, race_named};
use orrery_planets::race::Race;
use orrery_planets::settings::Settings;
use orrery_ruleset::Seat;
use serde::Serialize;

use crate::cli::completions::Offering;

const ANY_RACE: &str = "any";

#[derive(Args)]
pub(super) struct UniverseOptions {
    /// The same seed gives the same universe [default: one at random]
    #[arg(long)]
    seed: Option<u64>,
    /// The races from seat 1 on, by number or name; `any` leaves one to the player's wish
    #[arg(long, value_delimiter = ',', value_parser = seat_race())]
    races: Option<Vec<SeatRace>>,
    /// The seats that are kept for bots
    #[arg(long, value_delimiter = ',', value_name = "SEATS")]
    computer_players: Option<Vec<u8>>,

    /// How many planets there are, from 3 a seat to 50000 [default: 45 a seat]
    #[arg(long, help_heading = "Map")]
    planets: Option<u32>,
    /// How they lie [default: square]
    #[arg(long, help_heading = "Map", value_parser = by_name(Shape::ALL))]
    shape: Option<Shape>,
    /// Join opposite edges
    #[arg(long, help_heading = "Map", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = yes_or_no())]
    wraparound: Option<bool>,
    /// How many wormholes there are, 0 to 100 [default: 0]
    #[arg(long, help_heading = "Map")]
    wormholes: Option<u32>,
    /// Fix the positions and names alone [default: the seed]
    #[arg(long, help_heading = "Map")]
    map_seed: Option<u64>,

    /// Minerals in the ground [default: above-average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    minerals: Option<Level>,
    /// How often there are natives, and how many [default: average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    natives: Option<Level>,
    /// Money for whoever colonizes [default: some]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    contraband: Option<Level>,
    /// Ore, metals and supplies [default: average]
    #[arg(long, help_heading = "Planets", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    cargo: Option<Level>,

    /// Minerals in the ground [default: average]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    home_minerals: Option<Level>,
    /// Natives beside the colonists [default: none]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    home_natives: Option<Level>,
    /// Ore, metals and supplies [default: above-average]
    #[arg(long, help_heading = "Homeworlds", value_name = "LEVEL")]
    #[arg(value_parser = by_name(Level::ALL), hide_possible_values = true)]
    home_cargo: Option<Level>,
    /// Megacredits, 2000 to 20000 [default: 4000]
    #[arg(long, help_heading = "Homeworlds")]
    cash: Option<i64>,
    /// Colonists, 200000 to 5000000 [default: 300000]
    #[arg(long, help_heading = "Homeworlds")]
    population: Option<i64>,
    /// Start with a freighter and a warship [default: yes]
    #[arg(long, help_heading = "Homeworlds", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = yes_or_no())]
    standard_ships: Option<bool>,
    /// Start with three more freighters
    #[arg(long, help_heading = "Homeworlds", value_name = "yes|no", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "yes", hide_possible_values = true)]
    #[arg(value_parser = yes_or_no())]
    extra_freighters: Option<bool>,

    /// The name of the game [default: Alpha Game]
    #[arg(long, help_heading = "Game info")]
    game_name: Option<String>,
    /// The name of its host [default: Tom Servo]
    #[arg(long, help_heading = "Game info")]
    host_name: Option<String>,
    /// The stem of the names of result files [default: player]
    #[arg(long, help_heading = "Game info")]
    rst_name: Option<String>,
}

#[derive(Clone)]
struct SeatRace(Option<Race>);

fn seat_race() -> impl TypedValueParser<Value = SeatRace> {
    let parse = |text: &str| {
        let text = Some(text.trim()).filter(|text| !text.eq_ignore_ascii_case(ANY_RACE));
        text.map(race_named).transpose().map(SeatRace)
    };
    let names = Race::ALL.map(|race| race.to_string().to_lowercase().replace(' ', "-"));
    Offering::new(parse, names.into_iter().chain([ANY_RACE.into()]))
}

/// Offers the names that the values have in settings.
fn by_name<T>(values: impl IntoIterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = String> + Serialize + Clone + Send + Sync + 'static,
{
    let name = |value| Some(serde_json::to_value(value).ok()?.as_str()?.to_owned());
    Offering::new(|text: &str| text.parse::<T>(), values.into_iter().filter_map(name))
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    Offering::new(BoolishValueParser::new(), ["yes", "no"])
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
