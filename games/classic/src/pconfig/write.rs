//! A game's options as a `pconfig.src`. It names every one, since clients have their own defaults.

use itertools::Itertools;
use orrery_planets::config::{Count, ROWS, Row};
use orrery_planets::race::Race;
use orrery_planets::setup::Setup;
use orrery_ruleset::BySeat;
use serde_json::{Value, json};

use super::MAX_NAME;
use super::known::classic_range;
use super::value::spell;
use crate::limits::PLAYERS;

/// What holds for every game that Orrery writes.
const ALWAYS: [(&str, &str); 10] = [
    ("MapTruehullByPlayerRace", "No"),
    ("ExtMissionsStartAt", "20"),
    ("WormholeUFOsStartAt", "51"),
    ("AllowMoreThan50Targets", "Yes"),
    ("AllowMoreThan500Minefields", "Yes"),
    ("CPEnableRemote", "No"),
    ("CPEnableRaceName", "No"),
    ("CPEnableLanguage", "No"),
    ("NumExperienceLevels", "0"),
    ("ShieldKillScaling", "0"),
];

/// `races` are those of all 11 players.
pub(crate) fn write(setup: &Setup, races: &BySeat<Race>, name: &str) -> String {
    let mut config = json!(setup.config);
    // In the file these three mean players 9, 10 and 11, whatever their races.
    let builders = for_all_players(&config["AllowBuildFighters"]);
    let singles = ["RobotsBuildFighters", "RebelsBuildFighters", "ColoniesBuildFighters"];
    for (single, builds) in singles.into_iter().zip(&builders[Race::Robot.index()..]) {
        config[single] = builds.clone();
    }

    let own = [
        ("GameName", format!("{:.MAX_NAME$}", name.replace(char::is_control, " ").trim())),
        ("PlayerRace", spell(&json!(races))),
        ("PlayerSpecialMission", spell(&json!(races))),
    ];
    let always = ALWAYS.map(|(name, value)| (name, value.to_owned()));
    let played = ROWS.iter().map(|row| (row.name, spell(&as_in_a_file(row, &config[row.name]))));
    let lines = own.into_iter().chain(always).chain(played);
    let mut lines = lines.map(|(name, value)| format!("{name:<30} = {value}\r\n"));
    format!("% phost\r\n\r\n{}", lines.join(""))
}

fn as_in_a_file(row: &Row, value: &Value) -> Value {
    let most = *classic_range(row).end();
    let limited =
        |item: &Value| item.as_i64().map_or_else(|| item.clone(), |it| it.min(most).into());
    match (row.form.0, value) {
        (Count::PerSeat, Value::Array(items)) if items.iter().all_equal() => limited(&items[0]),
        (Count::PerSeat, _) => for_all_players(value).iter().map(limited).collect(),
        (_, Value::Array(items)) => items.iter().map(limited).collect(),
        _ => limited(value),
    }
}

/// The players that the game lacks get the last seat's value.
fn for_all_players(by_seat: &Value) -> Vec<Value> {
    let items = by_seat.as_array().expect("the option has a value for each seat");
    (0..PLAYERS).map(|index| items[index.min(items.len() - 1)].clone()).collect()
}
