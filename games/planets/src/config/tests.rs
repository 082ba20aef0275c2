//! Options as a host gives them, and their table in the manual.

use orrery_ruleset::Seat;
use serde_json::json;

use super::*;

/// Options for a game of a Lizard, a Federation, a Robot and another Lizard.
fn resolve(dialect: Dialect, options: Value) -> Result<Config, String> {
    let races = [Race::Lizard, Race::Federation, Race::Robot, Race::Lizard].into_iter().collect();
    let game = GameFacts { races: &races, planets: 800, map: Rectangle::CLASSIC };
    let options: Options = serde_json::from_value(options).unwrap();
    options.resolve_for(dialect, &game).map_err(|faults| faults.to_string())
}

fn mining(given: Value) -> Vec<i64> {
    let config = resolve(Dialect::Phost, json!({"RaceMiningRate": given})).unwrap();
    config.race_mining_rate.values().copied().collect()
}

#[test]
fn defaults_follow_the_race_and_the_size_of_the_map() {
    let config = resolve(Dialect::Phost, json!({})).unwrap();

    assert_eq!(config.race_mining_rate, [200, 70, 100, 200].into_iter().collect());
    assert_eq!((config.num_ships, config.num_minefields), (800, 800));
}

#[test]
fn a_per_seat_option_is_given_for_all_by_race_or_by_seat() {
    assert_eq!(mining(json!(90)), [90, 90, 90, 90]);
    assert_eq!(mining(json!([10, 20, 30])), [20, 10, 30, 20]);
    assert_eq!(mining(json!({"by_race": {"2": 150}, "by_seat": {"4": 5}})), [150, 70, 100, 5]);
    assert_eq!(mining(json!({"all": 1, "by_seat": {"2": 2}})), [1, 2, 1, 1]);
}

#[test]
fn a_default_follows_the_option_that_it_names() {
    let config = resolve(Dialect::Phost, json!({"SensorRange": 50, "MineScanRange": 9})).unwrap();

    assert_eq!((config.dark_sense_range[Seat(1)], config.mine_scan_range[Seat(1)]), (50, 9));
}

#[test]
fn a_race_s_own_fighter_option_wins_over_the_general_one() {
    let options = json!({"AllowBuildFighters": true, "RobotsBuildFighters": false});

    let config = resolve(Dialect::Phost, options).unwrap();

    assert_eq!(config.allow_build_fighters, [true, true, false, true].into_iter().collect());
}

#[test]
fn an_option_without_effect_in_the_dialect_is_refused_by_name() {
    let options = json!({"ProductionRate": 150});

    assert!(resolve(Dialect::Phost, options.clone()).is_ok());
    assert_eq!(
        resolve(Dialect::Nu, options).unwrap_err(),
        "/ProductionRate: ProductionRate has no effect in nu, only in phost"
    );
}

#[test]
fn every_bad_option_is_named_with_its_cause() {
    let options = json!({
        "RaceMiningRate": {"by_seat": {"5": 100}},
        "MineDecayRate": [5, 101],
        "MeteorShowerOreRanges": [9, 9, 9, 9, 1, 1, 1, 1],
        "ConfigLevel": 1,
        "Nonsense": 1,
        "allowhiss": false,
    });

    assert_eq!(
        resolve(Dialect::Phost, options).unwrap_err().split("; ").collect::<Vec<_>>(),
        [
            "/RaceMiningRate/by_seat/5: must be 1 to 4, not 5",
            "/MineDecayRate/1: must be 0 to 100, not 101",
            "/ConfigLevel: ConfigLevel has no effect: it only concerns PHost's files",
            "/Nonsense: there is no option Nonsense",
            "/allowhiss: the option allowhiss is written AllowHiss",
            "/MeteorShowerOreRanges: must list the lower bounds, then the upper",
        ]
    );
}

/// With `UPDATE_MANUAL` set, this writes the table anew.
#[test]
fn the_manual_lists_every_option() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/planets/options.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let (introduction, table) = manual.split_once("|---|---|---|---|---|\n").unwrap();
    let defaults =
        json!(crate::calc::setup(Dialect::Phost, &Options::default(), Vec::new()).unwrap().config);
    let line = |row: &Row| {
        let is_per_seat = json!((row.given_schema)(&row.range))["oneOf"][2].is_object();
        let mut items =
            defaults[row.name].as_array().cloned().unwrap_or(vec![defaults[row.name].clone()]);
        while is_per_seat && matches!(&items[..], [.., one, other] if one == other) {
            items.pop();
        }
        let words =
            json!((row.schema)(&row.range))["enum"].as_array().map(|words| words.iter().join(", "));
        let range =
            (*row.range.end() > 0).then(|| format!("{} to {}", row.range.start(), row.range.end()));
        format!(
            "| `{}`{} | {} | {} | {} | {} |\n",
            row.name,
            if is_per_seat { " \\*" } else { "" },
            items.iter().join(", "),
            range.or(words).unwrap_or_default(),
            row.only_in.iter().join(", "),
            row.meaning.trim(),
        )
    };
    let current: String = ROWS.iter().map(line).collect();

    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(path, format!("{introduction}|---|---|---|---|---|\n{current}")).unwrap();
    }
    assert!(table == current, "the table is out of date; run this test once with UPDATE_MANUAL=1");
}
