//! The orders designate, threshold, distribute, deliver and capital, and selections of sectors.

use orrery_empire::map::{Direction, Position};
use orrery_empire::model::Delivery;
use orrery_empire::tables::{Item::*, SectorType::*};
use serde_json::{Value, json};

use crate::scene::{GRID, Scene, spot};

#[test]
fn designation_plans_a_change_and_makes_it_at_once_where_nothing_is_built() {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Park, &[(Civ, 1)]);
    scene.own(1, [2, 0], Park, &[(Civ, 1)]).efficiency = 4;
    scene.own(1, [4, 0], Mountain, &[(Civ, 1)]);

    let sectors = [[6, 0], [0, 0], [2, 0], [4, 0], [40, 0]];
    scene.obey(&[json!([{"op": "designate", "sectors": sectors, "type": "mine"}])]);

    let state = |at| (scene[at].kind, scene[at].planned, scene[at].efficiency);
    assert_eq!([state([0, 0]), state([2, 0])], [(Park, Mine, 100), (Mine, Mine, 0)]);
    assert_eq!(
        scene.view(1).results[0].text,
        "Order 0 (designate) stopped at 2: the sector or ship is not yours (skipped 4,0 6,0)."
    );
}

#[test]
fn a_harbor_needs_the_sea_and_a_mountain_cannot_be_made() {
    let mut scene = Scene::new();
    GRID.within(spot([0, 0]), 1).for_each(|spot| scene.world.sectors[spot].kind = Wilderness);
    scene.own(1, [0, 0], Park, &[(Civ, 1)]);
    scene.own(1, [2, 0], Park, &[(Civ, 1)]);
    let designate = |x, kind| json!({"op": "designate", "sectors": [[x, 0]], "type": kind});

    scene.obey(&[json!([
        designate(0, "harbor"),
        designate(2, "mountain"),
        designate(2, "harbor")
    ])]);

    assert_eq!(scene.results(1), ["failed 0 bad_target", "failed 0 bad_target", "done 1"]);
}

#[test]
fn standing_orders_are_set_and_cleared() {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Mine, &[(Civ, 1)]);
    scene.own(1, [2, 0], Warehouse, &[(Civ, 1)]);
    let orders = |amount, center: Value, direction: Value| {
        json!([
            {"op": "threshold", "sectors": [[0, 0]], "item": "food", "amount": amount},
            {"op": "distribute", "sectors": [[0, 0]], "center": center},
            {"op": "deliver", "sectors": [[0, 0]], "item": "iron", "threshold": 23, "direction": direction},
            {"op": "distribute", "sectors": [[0, 0]], "center": [4, 0]},
            {"op": "capital", "at": [0, 0]},
        ])
    };
    let before = scene[[0, 0]].clone();

    scene.obey(&[orders(50, json!([2, 0]), json!("j"))]);

    assert_eq!(scene.results(1)[3..], ["failed 0 not_yours", "failed 0 bad_target"]);
    let sector = &scene[[0, 0]];
    assert_eq!((sector.thresholds[Food], sector.center), (50, Some(spot([2, 0]))));
    assert_eq!(sector.deliveries[&Iron], Delivery { threshold: 16, direction: Direction::East });

    scene.obey(&[orders(0, Value::Null, Value::Null)]);

    assert_eq!(scene[[0, 0]], before);
}

#[test]
fn a_selection_picks_own_sectors_by_area_and_conditions_for_one_btu() {
    let mut scene = Scene::new();
    for (x, kind, food) in
        [(-20, Mine, 5), (0, Mine, 5), (2, Park, 5), (4, Mine, 50), (18, Mine, 5)]
    {
        scene.own(1, [x, 0], kind, &[(Civ, 1), (Food, food)]);
    }
    scene.own(2, [6, 0], Mine, &[(Civ, 1)]);
    let picked = |sectors: Value| {
        let mut scene = scene.clone();
        scene.obey(&[json!([{"op": "threshold", "sectors": sectors, "item": "gun", "amount": 1}])]);
        assert_eq!(scene.nation(1).btu, 639);
        let changed = scene.view(1).sectors.into_iter().filter(|it| it.thresholds[Gun] > 0);
        changed.map(|sector| sector.at).map(|Position([x, _])| x).collect::<Vec<_>>()
    };
    let hungry_mines = json!([
        {"field": "type", "op": "=", "value": "mine"},
        {"field": "food", "op": "<", "value": 50},
        {"field": "coastal", "op": "!=", "value": false},
    ]);

    assert_eq!(picked(json!({})), [-18, -20, 0, 2, 4, 18]);
    assert_eq!(picked(json!({"area": [-99, -99, 99, 99]})).len(), 6);
    assert_eq!(picked(json!({"area": [0, -1, 10, 1]})), [0, 2, 4]);
    assert_eq!(picked(json!({"area": [17, 0, -19, 0]})), [-20, 18]);
    assert_eq!(picked(json!({"area": [0, 0, 10, 0], "where": hungry_mines})), [0]);
}
