//! What must hold in every game, tried on bot games and on random orders in crowded worlds.

mod fog;
mod foresight;
mod invariants;
mod melee;
mod random_orders;

use std::collections::BTreeSet;

use orrery_ruleset::testing::{Step, TestGame, Trial, json, stored};
use orrery_ruleset::{Play, Ruleset};
use utoipa::PartialSchema;

use crate::Planets;
use crate::dialect::Dialect;
use crate::report::Report;
use crate::settings::Settings;

/// A small map, on which bots soon meet.
fn bot_games(dialect: Dialect, turns: u32) -> Trial<Planets> {
    let settings = Settings { dialect: Some(dialect), planets: Some(24), ..Settings::default() };
    Trial::new(settings, 4, dialect as u64..dialect as u64 + 1, turns)
}

/// Shows each of some turns of random orders, for each seed, in a dialect that goes by the seed.
fn melees(
    seeds: std::ops::Range<u64>,
    mut holds: impl FnMut(&Step<'_, Planets>) -> Result<(), String>,
) {
    for seed in seeds {
        let mut game = melee::game(seed);
        for _ in 0..6 {
            let orders = game.gather(|seat| Play::Person(random_orders::valid(&game, seat)));
            let after = game.after(&orders);
            if let Err(breach) = holds(&Step { before: &game, orders: &orders, after: &after }) {
                panic!("seed {seed}, turn {}: {breach}", game.turn);
            }
            game = after;
        }
    }
}

fn ensure(holds: bool, breach: impl std::fmt::Display) -> Result<(), String> {
    if holds { Ok(()) } else { Err(breach.to_string()) }
}

fn is_sound(step: &Step<'_, Planets>) -> Result<(), String> {
    invariants::hold(&step.after.setup, &step.after.world)?;
    invariants::transfers_create_nothing(step)?;
    fog::tells_only_what_the_rules_allow(step)?;
    step.orders.seats().try_for_each(|seat| {
        let refusal = step.after.world.players[seat].reports.first();
        ensure(!matches!(refusal, Some(Report::OrdersRefused { .. })), format_args!("{refusal:?}"))
    })
}

/// The same inputs give the same world: also from storage, and with the entries reversed.
fn is_repeatable(step: &Step<'_, Planets>) -> Result<(), String> {
    let game: TestGame<Planets> =
        step.before.with_world(rmp_serde::from_slice(&stored(&step.before.world)).unwrap());
    let reversed = step.orders.map(|_, orders| {
        let mut orders: <Planets as Ruleset>::Orders = serde_json::from_str(&json(orders)).unwrap();
        orders.planets.reverse();
        orders.ships.reverse();
        orders.alliances.reverse();
        orders
    });
    ensure(game.world == step.before.world, "storage changes the world")?;
    ensure(game.after(&reversed).world == step.after.world, "the world differs")
}

#[test]
fn random_orders_keep_the_world_sound() {
    melees(0..12, is_sound);
}

#[test]
fn random_orders_play_the_same_in_any_order_and_from_storage() {
    melees(12..18, is_repeatable);
}

#[test]
fn random_orders_show_a_seat_nothing_that_is_hidden() {
    melees(18..21, fog::hidden_things_change_nothing);
}

#[test]
fn bot_games_keep_the_world_sound() {
    Dialect::ALL.into_iter().for_each(|dialect| bot_games(dialect, 40).assert_always(is_sound));
}

#[test]
fn bot_games_play_the_same_again_and_from_storage() {
    for dialect in Dialect::ALL {
        bot_games(dialect, 12).assert_deterministic();
        bot_games(dialect, 12).assert_stored_forms_play_the_same();
    }
}

#[test]
fn bot_games_show_a_seat_nothing_that_is_hidden() {
    for dialect in Dialect::ALL {
        bot_games(dialect, 20).assert_hidden_things_stay_hidden(fog::disturb);
    }
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn many_more_games_have_every_property() {
    let mut kinds = BTreeSet::new();
    melees(100..400, |step| {
        let reports = step.orders.seats().flat_map(|seat| &step.after.world.players[seat].reports);
        kinds.extend(reports.map(|report| serde_json::json!(report)["kind"].to_string()));
        is_sound(step).and(is_repeatable(step)).and(fog::hidden_things_change_nothing(step))
    });
    let schema = serde_json::json!(Report::schema());
    let all = schema["oneOf"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["properties"]["kind"]["enum"][0].to_string());
    let unseen: Vec<_> = all.filter(|kind| !kinds.contains(kind)).collect();
    assert_eq!(unseen, [r#""orders_refused""#], "the games must bring about every other report");

    for dialect in Dialect::ALL {
        let settings =
            Settings { dialect: Some(dialect), planets: Some(150), ..Settings::default() };
        let trial = Trial::<Planets>::new(settings, 11, 10..12, 80);
        trial.assert_always(|step| is_sound(step).and(is_repeatable(step)));
        trial.assert_hidden_things_stay_hidden(fog::disturb);
    }
}

#[test]
fn bots_and_governors_pass_the_check_in_any_world() {
    melees(21..27, |step| {
        let game = step.after;
        game.gather(|_| Play::Bot).iter().try_for_each(|(seat, orders)| {
            Planets::check(&game.setup, &game.view(seat), orders)
                .map_err(|faults| format!("seat {seat}: {faults}"))
        })
    });
}
