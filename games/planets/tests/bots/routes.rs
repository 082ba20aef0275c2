//! Ships on cargo routes.

use orrery_planets::ids::PlanetId;
use orrery_planets::report::Report;
use orrery_planets::space::Point;
use serde_json::{Value, json};

use crate::table::Table;

/// A freighter at home with a dry tank, and a colony with no fuel and much molybdenum.
fn table() -> (Table, PlanetId) {
    let mut table = Table::new();
    let colony = table.add_colony(4);
    table.planet(colony).stock.molybdenum = 1000;
    table.home().stock.neutronium = 1000;
    table.freighter().cargo.neutronium = 0;
    (table, colony)
}

/// Takes clans out and brings molybdenum home.
fn route(table: &Table, colony: PlanetId) -> Value {
    json!({"stops": [
        {"planet": table.home, "unload": {"molybdenum": 9999}, "load": {"clans": 50}},
        {"planet": colony, "unload": {"clans": 9999}, "load": {"molybdenum": 9999}},
    ]})
}

fn command(table: &mut Table, mut orders: Value) {
    orders["id"] = json!(table.freighter().id);
    table.play(json!({"ships": [orders]}));
}

#[test]
fn a_ship_serves_its_stops_again_and_again_on_the_fuel_of_one() {
    let (mut table, colony) = table();
    let route = route(&table, colony);

    command(&mut table, json!({"route": route}));
    for _ in 0..30 {
        table.skip(1);
        assert!(!table.reports().iter().any(|report| matches!(report, Report::RanDry { .. })));
    }

    assert_eq!(table.planet(colony).stock.molybdenum, 0);
    assert!(table.planet(colony).stock.clans >= 100 + 5 * 50);
    // The best warp for a Quantam Drive.
    assert_eq!(table.freighter().warp.get(), 7);
}

#[test]
fn a_ship_waits_in_port_until_there_is_fuel() {
    let (mut table, colony) = table();
    let (route, home) = (route(&table, colony), table.home().position);
    table.home().structures.mines = 0;
    table.home().stock.neutronium = 0;

    command(&mut table, json!({"route": route}));
    table.skip(2);
    assert_eq!((table.freighter().position, table.freighter().cargo.clans), (home, 50));
    table.home().stock.neutronium = 500;
    table.skip(1);

    assert_ne!(table.freighter().position, home);
}

#[test]
fn given_cargo_warp_and_waypoints_win_for_that_turn() {
    let (mut table, colony) = table();
    let route = route(&table, colony);

    command(&mut table, json!({"route": route, "warp": 4, "load": {"fuel": 100, "clans": 3}}));
    assert_eq!((table.freighter().warp.get(), table.freighter().cargo.clans), (4, 3));
    let aside = Point { x: table.freighter().position.x + 5, ..table.freighter().position };
    command(&mut table, json!({"waypoints": [aside]}));
    assert_eq!(table.freighter().position, aside);
    table.skip(1);

    assert_eq!(table.freighter().warp.get(), 7);
}

#[test]
fn a_lost_stop_is_passed_without_landing_anything() {
    let (mut table, colony) = table();
    let route = route(&table, colony);
    (table.planet(colony).owner, table.planet(colony).stock.clans) = (None, 0);

    command(&mut table, json!({"route": route}));
    table.skip(12);

    assert_eq!((table.planet(colony).owner, table.planet(colony).stock.molybdenum), (None, 1000));
    assert!(table.freighter().cargo.clans > 50, "it came home for more");
}

#[test]
fn a_route_never_takes_a_planets_last_clan() {
    let (mut table, colony) = table();
    let stops = json!([{"planet": colony, "load": {"clans": 9999}}, {"planet": table.home}]);
    table.freighter().position = table.planet(colony).position;

    command(&mut table, json!({"route": {"stops": stops}}));

    assert_eq!((table.freighter().cargo.clans, table.planet(colony).stock.clans), (99, 1));
}
