//! The governors and the forecast.

use orrery_empire::Empire;
use orrery_empire::orders::Orders;
use orrery_empire::tables::{Item::*, SectorType::*};
use orrery_ruleset::testing::{TestGame, json as text};
use orrery_ruleset::{Play, Ruleset, Seat, read_json};
use serde_json::{Value, json};

use crate::scene::Scene;

const ROW: [[i32; 2]; 3] = [[0, 0], [2, 0], [4, 0]];

/// A farm, a hungry town and a hamlet.
fn valley(goals: Value) -> Scene {
    let mut scene = Scene::new();
    scene.own(1, ROW[0], Agribusiness, &[(Civ, 900), (Food, 500)]).resources.fertility = 100;
    scene.own(1, ROW[1], Radar, &[(Civ, 500)]);
    scene.own(1, ROW[2], Radar, &[(Civ, 10), (Food, 1)]);
    scene.nation(1).goals = read_json(goals).unwrap();
    scene
}

#[test]
fn the_feeder_keeps_a_barren_town_fed_and_growing() {
    let (mut fed, mut left) = (valley(json!({"feed": true})), valley(json!({})));

    for _ in 0..3 {
        fed.play(&[]);
        left.play(&[]);
    }

    assert_eq!(fed[ROW[1]].items[Civ], 999);
    assert!(left[ROW[1]].items[Civ] <= 250);
}

#[test]
fn staffing_serves_its_entries_in_order_and_brings_food_along() {
    let staff = json!([{"sectors": [ROW[2]], "civ": 600}, {"sectors": {}, "civ": 550}]);
    let mut scene = valley(json!({"feed": true, "staff": staff}));

    let forecast = Empire::forecast(&scene.setup(), &scene.view(1), &Orders::default(), 0);
    scene.play(&[]);

    // The farm can spare 300 for the first entry, and 50 more for the second.
    assert_eq!(
        Vec::from_iter(forecast.sectors[1..].iter().map(|it| it.items[Civ])),
        [550, 500, 360]
    );
    assert_eq!(scene.reports(1), [""; 0]);
}

#[test]
fn governors_spend_only_what_the_players_orders_leave() {
    let all_mobility =
        json!([{"op": "move", "item": "food", "from": ROW[0], "to": ROW[2], "amount": 250}]);
    let mut scene = valley(json!({"feed": true}));
    let mut poor = scene.clone();
    poor.nation(1).btu = 5;

    scene.play(&[all_mobility]);
    poor.play(&[]);

    assert_eq!(scene.results(1), ["done 250", "done 17"]);
    assert_eq!(json!(scene.view(1).results[1].result.order)["from"], json!(ROW[2]));
    assert_eq!(poor.results(1), [""; 0]);
}

#[test]
fn goals_and_the_memo_stand_until_they_are_replaced() {
    let mut game = TestGame::<Empire>::new(&Default::default(), 2, 1);
    let first: Orders = read_json(json!({"goals": {"feed": true}, "memo": "Go west"})).unwrap();

    for orders in [first, Orders::default()] {
        game = game.after(&game.gather(|_| Play::Person(orders.clone())));
    }

    let view = game.view(Seat(1));
    assert_eq!(
        (view.goals.feed, view.memo.as_str(), view.sectors[0].kind),
        (true, "Go west", Sanctuary)
    );
}

#[test]
fn a_forecast_is_what_happens_when_nobody_interferes() {
    let mut scene = valley(json!({"feed": true, "staff": [{"sectors": {}, "civ": 200}]}));
    scene.wilderness(&[[6, 0]]);
    scene.play(&[]);
    let list = json!([
        {"op": "explore", "item": "civ", "from": ROW[2], "path": "j", "amount": 5},
        {"op": "designate", "sectors": [[6, 0]], "type": "harbor"},
    ]);
    let orders = read_json(json!({"orders": list})).unwrap();

    let forecast = Empire::forecast(&scene.setup(), &scene.view(1), &orders, 10);

    scene.play(&[list]);
    assert_eq!(text(&forecast.results), text(&scene.view(1).results));
    (1..10).for_each(|_| scene.play(&[]));
    let view = scene.view(1);
    assert_eq!(
        text(&(forecast.turn, forecast.nation, forecast.sectors)),
        text(&(view.turn, view.nation, view.sectors))
    );
}
