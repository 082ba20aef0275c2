//! The goals of a planet.

use orrery_planets::dialect::Dialect;
use orrery_planets::economy::Colony;
use orrery_planets::goods::Goods;
use orrery_planets::model::{Natives, Structures};
use orrery_planets::orders::Orders;
use orrery_planets::race::NativeRace;
use orrery_planets::report::Report;
use orrery_planets::units::{Government, Happiness, TaxRate};
use serde_json::{Value, json};

use crate::table::{PLAYER, Table, planets_of};

fn natives(clans: i64) -> Natives {
    Natives {
        race: NativeRace::Humanoid,
        government: Government::clamped(5),
        clans,
        ..Natives::default()
    }
}

/// A large freighter with Transwarp drives: 760 mc, and more for the tech.
fn large_freighter() -> Value {
    json!({"hull": 17, "engine": 9})
}

#[test]
fn a_seat_without_goals_gets_no_orders() {
    assert_eq!(Table::new().play(json!({})), Orders::default());
}

#[test]
fn structures_rise_to_their_targets_and_stop() {
    let mut table = Table::new();
    table.home().stock = Goods { clans: 30_000, supplies: 20, ..Goods::NONE };

    table.play_at_home(json!({"goals": {"build": {"mines": 120, "factories": 130, "defense": 5}}}));
    let first = table.home().structures;
    table.skip(5);

    // Of 20 supplies, 15 were sold to pay for 5 factories.
    assert_eq!(first, Structures { mines: 100, factories: 105, defense: 20 });
    assert_eq!(table.home().structures, Structures { mines: 120, factories: 130, defense: 20 });
}

#[test]
fn no_more_is_built_than_the_clans_can_keep_up() {
    let mut table = Table::new();
    let colony = table.add_colony(1);
    table.planet(colony).stock = Goods { clans: 7, supplies: 500, megacredits: 500, ..Goods::NONE };

    table.play(json!({"planets": [{"id": colony, "goals": {"build": {"factories": 50}}}]}));

    assert_eq!(table.planet(colony).structures.factories, 7);
}

#[test]
fn governors_spend_only_what_the_turns_own_orders_leave() {
    let mut table = Table::new();
    table.home().stock = Goods { clans: 30_000, supplies: 100, megacredits: 130, ..Goods::NONE };
    let (home, ship) = (table.home, table.freighter().id);

    table.play(json!({
        "planets": [{"id": home, "build": {"factories": 2}, "goals": {"build": {"mines": 300, "factories": 300}}}],
        "ships": [{"id": ship, "load": {"supplies": 88, "megacredits": 84}}],
    }));

    assert_eq!(table.home().structures, Structures { mines: 110, factories: 102, defense: 20 });
    assert_eq!(table.freighter().cargo.megacredits, 84);
}

#[test]
fn a_safe_tax_is_the_highest_that_costs_no_happiness() {
    for dialect in Dialect::ALL {
        let mut table = Table::with(json!({"dialect": dialect, "races": [3, 4]}), 1);
        table.home().natives = Natives { happiness: Happiness::clamped(85), ..natives(20_000) };
        let before = table.home().clone();

        table.play_at_home(json!({"goals": {"colonist_tax": "safe", "native_tax": "safe"}}));

        let home = table.home().clone();
        let one_more = TaxRate::clamped(home.colonist_tax.get() + 1);
        assert_eq!((home.colonist_happiness.get(), home.natives.happiness.get()), (80, 85));
        assert!(Colony::new(&table.game.setup, &before, PLAYER).happiness_change(one_more) < 0);
        assert!(home.natives.tax > TaxRate::MIN);
    }
}

#[test]
fn unhappy_people_are_not_taxed_until_they_have_recovered() {
    let mut table = Table::new();
    table.home().colonist_happiness = Happiness::clamped(45);

    table.play_at_home(json!({"goals": {"colonist_tax": "safe"}}));
    assert_eq!(table.home().colonist_tax, TaxRate::MIN);
    table.skip(6);

    assert_eq!(table.home().colonist_happiness.get(), 70);
    assert!(table.home().colonist_tax > TaxRate::MIN);
}

#[test]
fn a_growth_tax_falls_on_one_turn_in_several_and_breeds_more_than_a_safe_one() {
    let play = |goal: &str| {
        let mut table = Table::new();
        table.play_at_home(json!({"goals": {"colonist_tax": goal}}));
        let taxed = (0..20).filter(|_| {
            table.skip(1);
            assert!(table.home().colonist_happiness.multiplies());
            table.home().colonist_tax > TaxRate::MIN
        });
        (taxed.count(), table.home().stock.clans)
    };
    let ((taxed_turns, clans), (_, clans_if_safe)) = (play("growth"), play("safe"));

    assert!((3..=5).contains(&taxed_turns), "{taxed_turns}");
    assert!(clans > clans_if_safe);
}

#[test]
fn a_happiness_goal_is_met_in_one_turn_and_yields_to_a_given_rate() {
    let mut table = Table::new();

    table.play_at_home(json!({"goals": {"colonist_tax": {"happiness": 55}}}));
    assert_eq!(table.home().colonist_happiness.get(), 55);
    table.play_at_home(json!({"colonist_tax": 1}));

    assert_eq!(table.home().colonist_tax.get(), 1);
}

#[test]
fn natives_are_not_taxed_for_more_than_the_colonists_can_collect() {
    let mut table = Table::new();
    let colony = table.add_colony(1);
    table.planet(colony).natives = natives(50_000);

    table.play(json!({"planets": [{"id": colony, "goals": {"native_tax": {"happiness": 70}}}]}));

    // Each percent brings 50 mc, and 100 clans collect 100.
    assert_eq!(table.planet(colony).natives.tax.get(), 2);
}

#[test]
fn a_hissing_lizard_raises_the_tax() {
    let tax = |mission: &str| {
        let mut table = Table::with(json!({"races": [2, 4]}), 1);
        let (home, warship) = (table.home, table.ships()[1].id);
        table.play(json!({
            "planets": [{"id": home, "goals": {"colonist_tax": {"happiness": 80}}}],
            "ships": [{"id": warship, "mission": mission}],
        }));
        assert_eq!(table.home().colonist_happiness.get(), 80);
        table.home().colonist_tax
    };

    assert!(tax("hiss") > tax("none"));
}

#[test]
fn a_repeated_build_buys_tech_and_parts_whenever_the_whole_price_is_there() {
    let mut table = Table::new();
    let metals = Goods { clans: 30_000, ..Goods::price(0, 1000, 1000, 1000) };
    table.home().stock = Goods { megacredits: 500, ..metals };

    table.play_at_home(json!({"goals": {"repeat_build": large_freighter()}}));
    assert_eq!((table.ships().len(), table.home().stock.megacredits), (2, 500));
    table.home().stock.megacredits = 10_000;
    table.skip(3);

    let tech = table.home().base.as_ref().unwrap().tech;
    assert_eq!((tech.hull.get(), tech.engine.get()), (6, 10));
    assert_eq!(table.ships().iter().filter(|ship| ship.design.hull.0 == 17).count(), 3);
}

#[test]
fn a_given_build_order_or_its_cancellation_wins_for_that_turn() {
    let mut table = Table::new();
    table.home().stock = Goods { clans: 30_000, ..Goods::price(20_000, 1000, 1000, 1000) };
    let small = json!({"build_order": {"hull": 15, "engine": 1}, "buy_missing": true});

    table.play_at_home(json!({"goals": {"repeat_build": large_freighter()}, "starbase": small}));
    table.play_at_home(json!({"starbase": {"build_order": null}}));
    table.skip(1);

    let built: Vec<_> = table.ships()[2..].iter().map(|ship| ship.design.hull.0).collect();
    assert_eq!(built, [15, 17]);
}

#[test]
fn a_repeated_build_waits_for_a_starbase_and_for_tech_that_the_game_sells() {
    let mut table =
        Table::with(json!({"races": [3, 4], "options": {"AllowRegisteredFunctions": false}}), 1);
    let (home, colony) = (table.home, table.add_colony(1));
    for id in [home, colony] {
        table.planet(id).stock = Goods { clans: 100, ..Goods::price(20_000, 1000, 1000, 1000) };
    }

    table.play(json!({"planets": [
        {"id": home, "goals": {"repeat_build": {"hull": 18, "engine": 1}}},
        {"id": colony, "build": {"starbase": true}, "goals": {"repeat_build": {"hull": 15, "engine": 1}}},
    ]}));
    assert_eq!(table.ships().len(), 2);
    table.skip(1);

    assert_eq!(table.ships().len(), 3);
}

#[test]
fn a_seat_left_to_its_governors_has_no_riots_and_outgrows_one_left_alone() {
    for (dialect, race) in Dialect::ALL.into_iter().cycle().zip(1..=11) {
        let economy = |goals: Value| {
            let mut table = Table::with(
                json!({"dialect": dialect, "planets": 8, "races": [race], "options": {"RandomMeteorRate": 0}}),
                race,
            );
            let colony = table.add_colony(1);
            table.planet(colony).natives = natives(60_000);
            table.play(json!({"planets": [{"id": table.home, "goals": goals}, {"id": colony, "goals": goals}]}));
            for _ in 1..30 {
                table.skip(1);
                assert!(
                    !table.reports().iter().any(|report| matches!(report, Report::Riots { .. }))
                );
            }
            planets_of(&table.game, PLAYER).fold([0; 3], |[industry, metals, funds], planet| {
                let Goods { tritanium, duranium, molybdenum, supplies, megacredits, .. } =
                    planet.stock;
                [
                    industry + planet.structures.industry(),
                    metals + tritanium + duranium + molybdenum,
                    funds + supplies + megacredits,
                ]
            })
        };
        let goals = json!({"build": {"mines": 200, "factories": 250}, "colonist_tax": "growth", "native_tax": "safe"});
        let (governed, alone) = (economy(goals), economy(json!({})));

        assert!(
            governed.iter().zip(alone).all(|(more, less)| *more > less),
            "{governed:?}, {alone:?}"
        );
    }
}
