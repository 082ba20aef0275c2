//! The orders move, build, load and unload, and what every order needs.

use orrery_empire::model::{Level, Ship};
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_ruleset::Seat;
use serde_json::{Value, json};

use crate::scene::{CAPITALS, Scene, spot};

fn haul(item: &str, from: [i32; 2], to: [i32; 2], amount: i64) -> Value {
    json!({"op": "move", "item": item, "from": from, "to": to, "amount": amount})
}

fn neighbors() -> Scene {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Mine, &[(Civ, 100), (Iron, 900), (Food, 30)]);
    scene.own(1, [2, 0], Park, &[(Civ, 100), (Food, 9990)]);
    scene
}

#[test]
fn a_move_takes_the_cheapest_way_and_the_source_pays_rounded_up() {
    let mut scene = neighbors();
    scene.own(1, [4, 0], Park, &[(Civ, 1)]);
    for at in [[1, 1], [3, 1]] {
        scene.own(1, at, Highway, &[(Civ, 1)]);
    }

    scene.obey(&[json!([haul("iron", [0, 0], [4, 0], 100)])]);

    // Two highways at 0.001 and the park at 0.2, not two parks.
    assert_eq!(scene[[0, 0]].mobility, 100 - 21);
    assert_eq!(scene.stocks(Iron, [[0, 0], [4, 0]]), [800, 100]);
}

#[test]
fn a_move_is_cut_to_stock_room_and_mobility_and_says_which() {
    let mut scene = neighbors();

    scene.obey(&[json!([
        haul("civ", [0, 0], [2, 0], 500),
        haul("food", [0, 0], [2, 0], 20),
        haul("iron", [0, 0], [2, 0], 900),
        haul("iron", [0, 0], [2, 0], 900),
    ])]);

    assert_eq!(
        scene.results(1),
        [
            "partial 99 no_stock",
            "partial 9 no_room",
            "partial 480 no_mobility",
            "failed 0 no_mobility"
        ]
    );
}

#[test]
fn a_move_that_cannot_be_made_changes_nothing_but_btus() {
    let mut scene = neighbors();
    scene.own(2, [-2, 0], Park, &[(Civ, 1)]);
    scene.own(1, [-4, 0], Park, &[(Civ, 1)]);
    scene[[2, 0]].loyal_to = Some(Seat(2));
    let before = scene.clone();

    scene.obey(&[json!([
        haul("iron", [0, 0], [-2, 0], 1),
        haul("iron", [0, 0], [0, 0], 1),
        haul("iron", [0, 0], [-4, 0], 1),
        haul("civ", [0, 0], [2, 0], 1),
        haul("food", [2, 0], [0, 0], 1),
    ])]);

    let reasons = ["not_yours", "bad_target", "no_path", "conquered", "conquered"];
    assert_eq!(scene.results(1), reasons.map(|reason| format!("failed 0 {reason}")));
    assert!(scene.world.sectors.values().eq(before.world.sectors.values()));
    assert_eq!(scene.nation(1).btu, 635);
    assert_eq!(scene.view(1).results[2].text, "Order 2 (move) failed: the way is blocked.");
}

#[test]
fn arriving_civilians_bring_their_mood() {
    let mut scene = neighbors();
    (scene[[0, 0]].work_pct, scene[[0, 0]].unrest) = (20, 40);

    scene.obey(&[json!([haul("civ", [0, 0], [2, 0], 50)])]);

    assert_eq!((scene[[2, 0]].work_pct, scene[[2, 0]].unrest), (73, 13));
}

#[test]
fn orders_need_btus_a_capital_and_money() {
    let mut scene = neighbors();
    let attack = json!({"op": "attack", "from": [0, 0], "to": [-2, 0], "amount": 1});
    let orders = json!([attack, attack, haul("iron", [0, 0], [2, 0], 1)]);
    (scene.nation(1).btu, scene.nation(1).money) = (4, -1);
    let mut headless = scene.clone();
    headless[CAPITALS[0]].kind = Park;

    scene.obey(std::slice::from_ref(&orders));
    headless.obey(&[orders]);

    assert_eq!(scene.results(1), ["failed 0 broke", "failed 0 no_btu", "done 1"]);
    assert_eq!(
        headless.results(1),
        ["failed 0 no_capital", "failed 0 no_btu", "failed 0 no_capital"]
    );
}

fn shipyard() -> Scene {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Harbor, &[(Civ, 500), (Mil, 100), (Lcm, 100), (Hcm, 70)]).avail = 200;
    scene.nation(1).levels.tech = Level(9999);
    scene
}

fn build(kind: &str) -> Value {
    json!({"op": "build", "at": [0, 0], "type": kind})
}

#[test]
fn a_new_ship_takes_materials_work_and_a_deposit_and_can_be_loaded_at_once() {
    let mut scene = shipyard();
    let cargo = |op, amount| json!({"op": op, "ship": 1, "item": "mil", "amount": amount});

    scene.obey(&[json!([build("frg"), cargo("load", 100), cargo("unload", 15)])]);

    assert_eq!(scene.results(1), ["done 1", "partial 60 no_room", "done 15"]);
    let yard = &scene[[0, 0]];
    assert_eq!([yard.items[Lcm], yard.items[Hcm], yard.items[Mil], yard.avail], [70, 40, 55, 90]);
    assert_eq!(scene.nation(1).money, 9880);
    let ship = scene.ship(1, 1);
    assert_eq!(
        (ship.efficiency, ship.mobility, ship.tech, ship.items[Mil]),
        (20, 0, Level(9000), 45)
    );
}

#[test]
fn a_ship_is_built_whole_or_not_at_all() {
    let mut scene = shipyard();
    scene.nation(1).money = 155;
    let inland = json!({"op": "build", "at": CAPITALS[0], "type": "fb"});

    scene.obey(&[json!([
        inland,
        build("tt"),
        build("frg"),
        build("frg"),
        build("ss"),
        build("fb")
    ])]);

    assert_eq!(
        scene.results(1),
        [
            "failed 0 bad_source",
            "failed 0 low_tech",
            "done 1",
            "failed 0 no_work",
            "failed 0 no_work",
            "failed 0 no_money"
        ]
    );
}

#[test]
fn a_fleet_has_a_limit() {
    let mut scene = shipyard();
    for _ in 0..Ship::MAX_FLEET {
        scene.launch(1, [2, 0], ShipType::Frigate, &[]);
    }

    scene.obey(&[json!([build("fb")])]);

    assert_eq!(scene.results(1), ["failed 0 no_room"]);
}

#[test]
fn a_late_order_runs_after_the_ship_has_sailed_in() {
    let mut scene = shipyard();
    scene.launch(1, [2, 0], ShipType::CargoShip, &[(Civ, 10), (Lcm, 50)]);
    let unload =
        |late| json!({"op": "unload", "ship": 1, "item": "lcm", "amount": 50, "late": late});

    scene.obey(&[json!([unload(true), {"op": "navigate", "ship": 1, "path": "g"}, unload(false)])]);

    assert_eq!(scene.results(1), ["done 50", "done 1", "failed 0 bad_source"]);
    assert_eq!((scene.ship(1, 1).at, scene[[0, 0]].items[Lcm]), (spot([0, 0]), 150));
}
