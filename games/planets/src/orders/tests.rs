use orrery_ruleset::{BySeat, Ruleset, Timeline, read_json};
use serde_json::{Value, json};

use super::*;
use crate::Planets;
use crate::goods::Goods;
use crate::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use crate::model::{Design, Mission, Starbase};
use crate::race::Race::{Federation, Lizard};
use crate::space::Point;
use crate::testing::{HERE, Scene, seat};
use crate::turn;

/// A Federation planet 1 with a starbase, its freighter 1 and its Nebula 2 with Mark 4 launchers.
/// The Lizards have ship 3 there too, and far away planet 2 and ship 4.
fn harbour() -> Scene {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Federation), HERE);
    planet.stock =
        Goods { neutronium: 300, clans: 1000, supplies: 50, ..Goods::price(35, 500, 500, 500) };
    planet.base = Some(Box::new(Starbase::default()));
    scene.add_ship(1, Federation, 16);
    let nebula = scene.add_ship(2, Federation, 5);
    nebula.design = nebula.design.with_launchers(4, TorpedoId(6));
    scene.add_ship(3, Lizard, 16);
    scene.add_planet(2, Some(Lizard), Point::new(1000, 1000));
    scene.add_ship(4, Lizard, 16).position = Point::new(1000, 1000);
    look(&mut scene);
    scene
}

fn look(scene: &mut Scene) {
    turn::look_around(&scene.setup, &mut scene.world, scene.secret.contents_dice());
}

/// Checks the orders against the view, as a server does, and applies them if they pass.
fn send(scene: &mut Scene, orders: Value) -> Vec<String> {
    let view = Planets::view(&scene.setup, &scene.world, seat(Federation));
    let outcome = read_json(&orders).and_then(|orders| {
        Planets::check(&scene.setup, &view, &orders)?;
        apply(&scene.setup, &mut scene.world, seat(Federation), &orders)
    });
    let faults = outcome.err().unwrap_or_default().0;
    faults.iter().map(|fault| format!("{}: {}", fault.pointer, fault.detail)).collect()
}

#[track_caller]
fn accept(scene: &mut Scene, orders: Value) {
    assert_eq!(send(scene, orders), [""; 0]);
}

fn run_turn(scene: &mut Scene, orders: Value) {
    let mut all = BySeat::from_fn(11, |_| Orders::default());
    all[seat(Federation)] = read_json(&orders).unwrap();
    let dice = scene.secret.turn_dice(Timeline(0), scene.world.turn);
    scene.world = Planets::run(&scene.setup, scene.world.clone(), &all, &dice);
}

#[test]
fn every_fault_is_listed_with_its_pointer_and_figures() {
    let faults = send(
        &mut harbour(),
        json!({
            "planets": [{"id": 1, "colonist_tax": 101, "native_tax": 5, "friendly_code": "ab", "build": {"mines": 20}}],
            "ships": [{"id": 1, "warp": -1, "load": {"tritanium": 201}}, {"id": 1}],
        }),
    );

    assert_eq!(
        faults,
        [
            "/ships/1/id: ship 1 already has orders at /ships/0",
            "/ships/0/warp: must be 0 to 9, not -1",
            "/planets/0/colonist_tax: must be 0 to 100, not 101",
            "/planets/0/native_tax: the planet has no natives",
            "/planets/0/friendly_code: must be 3 printable ASCII characters",
            "/planets/0/build/mines: needs 80 mc, has 35",
            "/ships/0/load: ship 1 holds 200 kt of cargo, and this makes 201",
        ]
    );
}

#[test]
fn negative_and_huge_amounts_are_refused_wherever_they_stand() {
    for amount in [-1, i64::MIN, i64::MAX] {
        let faults = send(
            &mut harbour(),
            json!({
                "planets": [{
                    "id": 1, "sell_supplies": amount, "build": {"factories": amount},
                    "starbase": {"tech": {"hull": amount}, "buy": {"engines": {"1": amount}}, "buy_fighters": amount},
                    "goals": {"build": {"mines": amount}},
                }],
                "ships": [{
                    "id": 1, "waypoints": [{"x": amount, "y": 2000}], "unload": {"clans": amount},
                    "load": {"fuel": amount}, "transfers": [{"to": 3, "cargo": {"supplies": amount}}],
                    "mission": "beam_up_multiple", "goods": {"duranium": amount},
                }],
            }),
        );

        assert_eq!(faults.len(), 11, "{faults:#?}");
        assert!(
            faults.iter().all(|fault| fault.ends_with(&format!("not {amount}"))),
            "{faults:#?}"
        );
    }
}

#[test]
fn an_unknown_field_is_refused_and_does_not_vanish() {
    let faults = send(&mut harbour(), json!({"planets": [{"id": 1, "build": {"factory": 1}}]}));

    assert!(
        faults[0].starts_with("/planets/0/build/factory: unknown field `factory`"),
        "{faults:?}"
    );
}

#[test]
fn a_hidden_object_is_answered_as_one_that_does_not_exist() {
    let orders = json!({
        "planets": [{"id": 2, "colonist_tax": 1}, {"id": 1, "starbase": {"shipyard": {"fix": 4}}}],
        "ships": [
            {"id": 4, "warp": 1},
            {"id": 1, "mission": "intercept", "target": 4},
            {"id": 2, "mission": "tow", "target": 4, "transfers": [{"to": 4, "cargo": {"fuel": 1}}]},
        ],
    });
    let mut without_them = harbour();
    without_them.world.ships.remove(&ShipId(4));
    without_them.world.planets.retain(|id, _| id.0 == 1);

    let faults = send(&mut harbour(), orders.clone());

    assert_eq!(faults.len(), 6);
    assert_eq!(faults, send(&mut without_them, orders));
}

#[test]
fn what_is_unloaded_or_sold_pays_for_what_is_built() {
    let mut scene = harbour();
    scene.ship(1).cargo.megacredits = 25;

    accept(
        &mut scene,
        json!({
            "planets": [{"id": 1, "sell_supplies": 20, "build": {"mines": 20}}],
            "ships": [{"id": 1, "unload": {"megacredits": 25}}],
        }),
    );

    let planet = scene.planet(1);
    assert_eq!(
        (planet.structures.mines, planet.stock.megacredits, planet.stock.supplies),
        (20, 0, 10)
    );
}

#[test]
fn structures_are_limited_by_the_clans_there_after_unloading() {
    let mut scene = harbour();
    scene.planet(1).stock.clans = 5;
    scene.ship(1).cargo.clans = 3;
    let build = json!([{"id": 1, "build": {"factories": 8}}]);

    let alone = send(&mut scene, json!({"planets": build}));
    accept(&mut scene, json!({"planets": build, "ships": [{"id": 1, "unload": {"clans": 3}}]}));

    assert_eq!(alone, ["/planets/0/build/factories: 5 clans can keep up 5, and this makes 8"]);
}

#[test]
fn a_ship_cannot_lend_a_planet_what_it_will_only_load_later() {
    let orders = json!({"ships": [{"id": 1, "unload": {"clans": 100}, "load": {"clans": 100}}]});

    assert_eq!(send(&mut harbour(), orders), ["/ships/0/unload/clans: needs 100 clans, has 0"]);
}

#[test]
fn cargo_passes_through_a_ship_and_holds_are_judged_at_the_end() {
    let mut scene = harbour();
    scene.ship(2).cargo.duranium = 350;

    accept(
        &mut scene,
        json!({"ships": [
            {"id": 1, "unload": {"duranium": 200}},
            {"id": 2, "transfers": [{"to": 1, "cargo": {"duranium": 350}}], "load": {"tritanium": 350}},
        ]}),
    );

    assert_eq!([scene.ship(1).cargo.duranium, scene.planet(1).stock.duranium], [150, 700]);
}

#[test]
fn tech_parts_and_a_build_order_make_a_ship_in_the_same_turn() {
    let mut scene = harbour();
    scene.planet(1).stock.megacredits = 1000;
    let design = json!({"hull": 2, "engine": 1, "beam_type": 1, "beams": 4});

    run_turn(
        &mut scene,
        json!({"planets": [{"id": 1, "starbase": {
            "tech": {"hull": 2}, "buy": {"hulls": {"2": 1}}, "build_order": design, "buy_missing": true,
        }}]}),
    );

    assert_eq!(
        scene.ship(5).design,
        Design::unarmed(HullId(2), EngineId(1)).with_beams(4, BeamId(1))
    );
    assert_eq!(scene.planet(1).stock.megacredits, 1000 - 100 - 70 - 1 - 4);
}

#[test]
fn a_build_order_names_what_it_lacks() {
    let order = |buy_missing: bool| {
        let base = json!({"build_order": {"hull": 15, "engine": 2}, "buy_missing": buy_missing});
        send(&mut harbour(), json!({"planets": [{"id": 1, "starbase": base}]}))
    };

    assert_eq!(
        order(false),
        [
            "/planets/0/starbase/build_order: needs 1 hulls of type 15 in storage, has 0",
            "/planets/0/starbase/build_order: needs 1 engines of type 2 in storage, has 0",
        ]
    );
    assert_eq!(
        order(true),
        [
            "/planets/0/starbase/build_order: buying hulls of type 15: your race cannot build hull 15",
            "/planets/0/starbase/build_order: buying engines of type 2: needs tech 2, has 1",
        ]
    );
}

#[test]
fn ammunition_is_bought_straight_onto_a_ship_past_a_full_base() {
    let mut scene = harbour();
    scene.add_ship(5, Federation, 19);
    scene.planet(1).stock.megacredits = 1000;
    scene.planet(1).base.as_mut().unwrap().fighters = 60;
    let buy = json!([{"id": 1, "starbase": {"buy_fighters": 10}}]);

    let kept = send(&mut scene, json!({"planets": buy}));
    accept(&mut scene, json!({"planets": buy, "ships": [{"id": 5, "load": {"fighters": 10}}]}));

    assert_eq!(kept, ["/planets/0/starbase: a starbase holds 60 fighters, and this makes 70"]);
    assert_eq!(scene.ship(5).fighters, 10);
}

#[test]
fn a_new_starbase_takes_its_first_orders_next_turn() {
    let mut scene = harbour();
    scene.planet(1).base = None;
    scene.planet(1).stock.megacredits = 900;
    let build = json!({"starbase": true});

    let faults = send(
        &mut scene,
        json!({"planets": [{"id": 1, "build": build, "starbase": {"mission": "refuel"}}]}),
    );
    accept(&mut scene, json!({"planets": [{"id": 1, "build": build}]}));

    assert_eq!(
        faults,
        ["/planets/0/starbase: the planet has no starbase; a new one takes orders from next turn"]
    );
    assert_eq!(
        scene.planet(1).stock,
        Goods { neutronium: 300, clans: 1000, supplies: 50, ..Goods::price(0, 98, 380, 160) }
    );
}

#[test]
fn unloading_clans_settles_an_unowned_planet() {
    let mut scene = harbour();
    let there = Point::new(2100, 2000);
    scene.add_planet(3, None, there);
    (scene.ship(1).position, scene.ship(1).cargo.clans) = (there, 100);

    run_turn(&mut scene, json!({"ships": [{"id": 1, "unload": {"clans": 100}}]}));

    assert_eq!((scene.planet(3).owner, scene.planet(3).stock.clans), (Some(seat(Federation)), 105));
}

#[test]
fn a_mission_needs_the_race_the_equipment_and_its_own_arguments() {
    let refusal = |orders: Value| send(&mut harbour(), json!({"ships": [orders]})).join("; ");

    assert_eq!(
        refusal(json!({"id": 1, "mission": "hiss"})),
        "/ships/0/mission: is another race's mission"
    );
    assert_eq!(
        refusal(json!({"id": 1, "mission": "lay_mines"})),
        "/ships/0/mission: needs a ship with launchers"
    );
    assert_eq!(
        refusal(json!({"id": 2, "mission": "tow"})),
        "/ships/0/target: is needed for this mission"
    );
    assert_eq!(
        refusal(json!({"id": 2, "mission": "kill", "target": 3})),
        "/ships/0/target: is no argument of this mission"
    );
    assert_eq!(refusal(json!({"id": 2, "mission": "tow", "target": 3})), "");
}

#[test]
fn settings_stand_until_they_are_changed_and_null_clears_one() {
    let mut scene = harbour();
    let waypoints = json!([{"x": 2040, "y": 2000}, {"x": 2040, "y": 2040}, {"x": 2500, "y": 2040}]);

    run_turn(
        &mut scene,
        json!({"ships": [{"id": 1, "warp": 7, "waypoints": waypoints, "mission": "explore", "primary_enemy": 5}]}),
    );
    let first = scene.ship(1).position;
    run_turn(&mut scene, json!({"ships": [{"id": 1, "primary_enemy": null}]}));

    let ship = scene.ship(1);
    assert_eq!([first, ship.position], [Point::new(2040, 2000), Point::new(2040, 2040)]);
    assert_eq!(
        (ship.mission, ship.primary_enemy, ship.waypoints.len()),
        (Mission::Explore, None, 1)
    );
}

#[test]
fn orders_that_no_longer_pass_are_not_half_played() {
    let (mut refused, mut idle) = (harbour(), harbour());

    run_turn(
        &mut refused,
        json!({
            "planets": [{"id": 1, "colonist_tax": 9, "build": {"mines": 999}}],
            "ships": [{"id": 1, "load": {"fuel": 10}, "transfers": [{"to": 2, "cargo": {"fuel": 5}}]}],
        }),
    );
    run_turn(&mut idle, json!({}));

    assert_eq!(
        (&refused.world.planets, &refused.world.ships),
        (&idle.world.planets, &idle.world.ships)
    );
    assert!(matches!(refused.reports(Federation)[0], Report::OrdersRefused { .. }));
}

#[test]
fn messages_reach_their_readers_with_the_next_result_and_the_memo_stays() {
    let mut scene = harbour();
    let read =
        |scene: &Scene, seat| json!(Planets::view(&scene.setup, &scene.world, Seat(seat)).messages);

    run_turn(
        &mut scene,
        json!({"memo": "plans", "messages": [{"to": [2], "text": "Peace?"}, {"text": "Run.", "anonymous": true}]}),
    );
    let letters = [read(&scene, 2), read(&scene, 3)];
    run_turn(&mut scene, json!({}));

    let rumour = json!({"from": null, "to": [], "text": "Run."});
    assert_eq!(
        letters,
        [json!([rumour, {"from": 1, "to": [2], "text": "Peace?"}]), json!([rumour])]
    );
    assert_eq!(read(&scene, 2), json!([]));
    assert_eq!(Planets::view(&scene.setup, &scene.world, Seat(1)).memo, "plans");
}

#[test]
fn a_forecast_is_the_next_result_when_nobody_interferes() {
    let mut scene = harbour();
    let orders = json!({
        "planets": [{"id": 1, "colonist_tax": 6, "build": {"factories": 10}}],
        "ships": [{"id": 1, "load": {"clans": 100}, "warp": 7, "waypoints": [{"x": 2200, "y": 1985}]}],
    });
    let view = Planets::view(&scene.setup, &scene.world, seat(Federation));

    let forecast = Planets::forecast(&scene.setup, &view, &read_json(&orders).unwrap(), 2);
    run_turn(&mut scene, orders);
    run_turn(&mut scene, json!({}));

    let result = Planets::view(&scene.setup, &scene.world, seat(Federation));
    assert_eq!(
        (&forecast.planets[..], &forecast.ships[..]),
        (&result.planets[..], &result.ships[..2])
    );
}

#[test]
fn the_manual_s_example_is_accepted() {
    let manual = include_str!("../../../../docs/planets/orders.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let mut scene = harbour();
    scene.planet(1).stock.megacredits = 1000;

    accept(&mut scene, serde_json::from_str(example).unwrap());

    assert_eq!((scene.planet(1).structures.factories, scene.ship(1).cargo.clans), (20, 100));
}

#[test]
fn the_check_finds_a_ship_or_planet_that_has_no_orders_of_its_own() {
    let ship = |orders: Value| json!({"ships": [orders]});
    let base = |orders: Value| json!({"planets": [{"id": 1, "starbase": orders}]});
    for orders in [
        ship(json!({"id": 1, "load": {"clans": 1}})),
        ship(json!({"id": 1, "unload": {"fuel": 1}})),
        ship(json!({"id": 1, "transfers": [{"to": 2, "cargo": {"fuel": 1}}]})),
        ship(json!({"id": 1, "transfers": [{"to": 3, "cargo": {"fuel": 1}}]})),
        ship(json!({"id": 2, "mission": "tow", "target": 1})),
        ship(json!({"id": 2, "mission": "intercept", "target": 3})),
        ship(json!({"id": 5, "chunnel_to": 1})),
        base(json!({"shipyard": {"fix": 1}})),
        base(json!({"shipyard": {"recycle": 2}})),
    ] {
        let mut scene = harbour();
        scene.add_ship(5, Federation, 56);

        accept(&mut scene, orders);
    }
}
