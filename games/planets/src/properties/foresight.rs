//! Forecasts come true, and reasons add up and tell nothing hidden.

use orrery_ruleset::BySeat;
use orrery_ruleset::testing::{Reading, Step, Tally, Trial};
use serde_json::{Value, json};

use super::{bot_games, ensure, fog, melees, random_orders};
use crate::Planets;
use crate::dialect::Dialect;
use crate::ledger::{Changes, Clerk};
use crate::rules::run_watched;
use crate::settings::Settings;

const READING: Reading =
    Reading { lists: &[("planets", Some("id")), ("ships", Some("id"))], is_figure, causes };

fn is_figure(list: &str, field: &str) -> bool {
    const NAMES: &str = "id owner hull engine beam_type torpedo_type native_race native_government \
        primary_enemy target amount minefield for_seat heading waypoint_x waypoint_y waypoints \
        route goods goals survey";
    let name = field.split('/').nth(1).unwrap();
    let is_fixed = list == "planets" && (matches!(name, "x" | "y") || name.starts_with("density"));
    !is_fixed && !NAMES.split_whitespace().any(|it| it == name) && !field.contains("build_order")
}

/// Reports of a planet's or a ship's own life tell of effects, and so excuse nothing.
fn causes(view: &Value, list: &str, id: &Value) -> Vec<Value> {
    const EFFECTS: &str = "tax_refused riots civil_war climate_deaths supplies_eaten \
        structures_lost clans_eaten assimilated gambled ammunition_built converted repaired \
        starbase_built ship_built base_armed base_repaired planet_scanned ran_dry jumped \
        mines_passed mines_swept";
    let keys: &[&str] = match list {
        "planets" => &["planet"],
        _ => &["ship", "to", "robber", "boarder"],
    };
    let names_it = |report: &&Value| {
        let kind = report["kind"].as_str().unwrap();
        let is_seat = |key| key == "to" && kind != "transferred";
        !EFFECTS.split_whitespace().any(|it| it == kind)
            && keys.iter().any(|key| report[key] == *id && !is_seat(*key))
    };
    let combatant = json!({list.trim_end_matches('s'): id});
    let fought = |battle: &&Value| {
        battle["parties"].as_object().unwrap().values().any(|party| party["id"] == combatant)
    };
    let battles = view["battles"].as_array().into_iter().flatten().filter(fought);
    view["reports"].as_array().unwrap().iter().filter(names_it).chain(battles).cloned().collect()
}

/// Looking everywhere after each phase finds nothing that its `Changes` left out.
fn each_change_is_laid_to_its_phase(step: &Step<'_, Planets>) -> Result<(), String> {
    let game = step.before;
    let [mut brief, mut thorough] = [(); 2].map(|()| Clerk::new(&game.setup, &game.world));
    run_watched(
        &game.setup,
        game.world.clone(),
        step.orders,
        &game.turn_dice(),
        |phase, changes, world| {
            brief.review(phase, changes, world);
            thorough.review(phase, changes, world);
            thorough.review(phase, Changes::Everything, world);
        },
    );
    let [brief, thorough] = [brief, thorough].map(|it| it.close().map(|_, it| json!(it.reasons())));
    brief.values().zip(thorough.values()).try_for_each(|(brief, thorough)| {
        ensure(brief == thorough, format_args!("{brief}\nshould be\n{thorough}"))
    })
}

fn melee_forecasts_come_true(seeds: std::ops::Range<u64>) {
    let mut tally = Tally::default();
    melees(seeds, |step| {
        let drafts = BySeat::from_fn(step.before.seats, |it| random_orders::valid(step.before, it));
        READING.forecasts_come_true(step, &drafts, 1, &mut tally)
    });
    // Most ships in a melee are among enemies, but enough must be left to judge.
    assert!(tally.marked + tally.excused < tally.fields * 2 / 3, "{tally:?}");
}

#[test]
fn forecasts_of_bot_games_come_true() {
    for dialect in Dialect::ALL {
        let tally = bot_games(dialect, 40).assert_forecasts_come_true(&READING, 1);
        println!("{dialect:?}: {tally:?}");
    }
}

#[test]
fn forecasts_of_several_turns_come_true() {
    bot_games(Dialect::Phost, 20).assert_forecasts_come_true(&READING, 4);
}

#[test]
fn forecasts_of_random_orders_come_true() {
    melee_forecasts_come_true(30..36);
}

#[test]
fn reasons_add_up() {
    for dialect in Dialect::ALL {
        bot_games(dialect, 25).assert_reasons_add_up(&READING);
    }
    melees(36..39, |step| READING.reasons_add_up(step));
}

#[test]
fn reasons_name_the_phase_that_made_the_change() {
    melees(39..45, each_change_is_laid_to_its_phase);
}

#[test]
fn reasons_tell_nothing_hidden() {
    for dialect in Dialect::ALL {
        bot_games(dialect, 8).assert_reasons_tell_nothing_hidden(&READING, fog::disturb);
    }
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn many_more_games_are_foreseen_and_explained() {
    melee_forecasts_come_true(400..430);
    melees(460..475, |step| {
        READING.reasons_add_up(step).and(each_change_is_laid_to_its_phase(step))
    });
    for dialect in Dialect::ALL {
        let settings =
            Settings { dialect: Some(dialect), planets: Some(66), ..Settings::default() };
        let trial = Trial::<Planets>::new(settings, 11, 20..21, 50);
        println!("{dialect:?}: {:?}", trial.assert_forecasts_come_true(&READING, 1));
        trial.assert_reasons_add_up(&READING);
    }
}
