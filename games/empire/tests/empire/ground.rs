//! The orders attack and assault, and sectors that change hands.

use orrery_empire::model::Stance;
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_ruleset::Seat;
use serde_json::{Value, json};

use crate::scene::{CAPITALS, Scene, spot};

fn attack(from: [i32; 2], to: [i32; 2], amount: i64) -> Value {
    json!({"op": "attack", "from": from, "to": to, "amount": amount})
}

fn assault(ship: u32, to: [i32; 2], amount: i64) -> Value {
    json!({"op": "assault", "ship": ship, "to": to, "amount": amount})
}

fn border(attackers: i64, defenders: i64) -> Scene {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Park, &[(Mil, attackers)]);
    scene.own(2, [2, 0], Park, &[(Civ, 300), (Mil, defenders), (Iron, 40)]);
    scene
}

#[test]
fn a_conquered_sector_keeps_its_goods_and_people_and_loses_its_plans() {
    let mut scene = border(900, 0);
    let target = &mut scene[[2, 0]];
    (target.planned, target.center) = (Mine, Some(spot(CAPITALS[1])));
    target.thresholds[Food] = 5;

    scene.obey(&[json!([attack([0, 0], [2, 0], 900)])]);

    assert_eq!(scene.results(1), ["partial 500 no_stock"]);
    assert_eq!(scene[[0, 0]].mobility, 0);
    let taken = &scene[[2, 0]];
    assert_eq!((taken.owner, taken.is_conquered(), taken.unrest), (Some(Seat(1)), true, 50));
    assert_eq!(
        (taken.planned, taken.center, taken.thresholds[Food], taken.mobility),
        (Park, None, 0, 0)
    );
    assert_eq!([Civ, Mil, Iron].map(|item| taken.items[item]), [300, 500, 40]);
    assert_eq!(scene.nation(2).stances[Seat(1)], Stance::Hostile);
    assert_eq!(scene.news(), ["Nation 1 took 1 sector from nation 2."]);
    let told = "Sector 2,0 was attacked by nation 1 (500 troops, 0 lost) and defended by nation 2 (0 troops, 0 lost). Nation 1 took it.";
    assert_eq!(
        [scene.reports(1), scene.reports(2), scene.reports(3)],
        [vec![told], vec![told], vec![]]
    );
}

#[test]
fn a_battle_that_is_lost_is_done_and_scars_the_sector() {
    let mut scene = border(201, 2000);

    scene.obey(&[json!([attack([0, 0], [2, 0], 200)])]);

    assert_eq!(scene.results(1), ["done 200"]);
    assert_eq!((scene[[0, 0]].items[Mil], scene[[2, 0]].owner), (1, Some(Seat(2))));
    // A little over 200 fell: 100 × 20/120.
    assert!((82..=83).contains(&scene[[2, 0]].efficiency));
}

#[test]
fn a_fortress_holds_against_what_takes_a_highway() {
    let wins = |kind| {
        let won = (0..20).filter(|&seed| {
            let mut scene = border(141, 100);
            (scene.seed, scene[[2, 0]].kind) = (seed, kind);
            scene.obey(&[json!([attack([0, 0], [2, 0], 140)])]);
            scene[[2, 0]].owner == Some(Seat(1))
        });
        won.count()
    };

    assert_eq!([wins(Highway), wins(Fortress)], [20, 0]);
}

#[test]
fn two_sectors_that_attack_each_other_can_both_fall() {
    let mut scene = border(300, 300);

    scene.obey(&[json!([attack([0, 0], [2, 0], 299)]), json!([attack([2, 0], [0, 0], 299)])]);

    assert_eq!([scene[[0, 0]].owner, scene[[2, 0]].owner], [Some(Seat(2)), Some(Seat(1))]);
}

#[test]
fn the_strongest_attacker_moves_in_and_the_others_go_back_if_they_can() {
    let mut scene = border(101, 0);
    for at in [[4, 0], [3, 1]] {
        scene.own(3, at, Park, &[(Mil, 31)]);
    }
    scene.own(2, [6, 0], Park, &[(Mil, 200)]);

    scene.obey(&[
        json!([attack([0, 0], [2, 0], 100)]),
        json!([attack([6, 0], [4, 0], 199)]),
        json!([attack([4, 0], [2, 0], 30), attack([3, 1], [2, 0], 30)]),
    ]);

    assert_eq!(scene.stocks(Mil, [[2, 0], [3, 1]]), [100, 31]);
    assert_eq!(
        scene.reports(3).last().unwrap(),
        "30 troops could not fall back to 4,0 and were lost."
    );
}

#[test]
fn attacks_need_a_neighbor_that_is_neither_own_allied_nor_a_sanctuary() {
    let mut scene = border(10, 0);
    scene.nation(1).stances[Seat(2)] = Stance::Allied;
    scene.own(3, [1, 1], Sanctuary, &[(Civ, 1)]);
    scene.own(1, [-1, 1], Park, &[(Mil, 1)]);
    scene.wilderness(&[[-3, 1]]);

    let orders = [[2, 0], [1, 1], [-1, 1], [-2, 0], [4, 0]].map(|to| attack([0, 0], to, 5));
    scene.obey(&[Value::from_iter(orders.into_iter().chain([attack([-1, 1], [-3, 1], 1)]))]);

    let reasons = ["allied", "bad_target", "bad_target", "bad_target", "out_of_range", "no_stock"];
    assert_eq!(scene.results(1), reasons.map(|reason| format!("failed 0 {reason}")));
}

#[test]
fn few_can_land_on_a_defended_coast_and_a_ship_lands_once() {
    let mut scene = border(1, 1);
    scene.wilderness(&[[3, 1]]);
    for _ in 0..3 {
        scene.launch(1, [1, 1], ShipType::TroopTransport, &[(Mil, 101)]);
    }

    scene.obey(&[json!([
        assault(1, [2, 0], 100),
        assault(1, [3, 1], 10),
        assault(2, [3, 1], 100),
        assault(3, [0, 0], 100)
    ])]);

    assert_eq!(
        scene.results(1),
        ["partial 25 no_room", "failed 0 bad_source", "done 100", "done 100"]
    );
    assert_eq!(scene.stocks(Mil, [[3, 1], [0, 0]]), [100, 101]);
    assert_eq!((scene.ship(1, 1).items[Mil], scene.world.battles), (76, 1));
}

#[test]
fn troops_that_land_on_their_own_coast_defend_it_in_the_same_turn() {
    let mut scene = border(1, 21);
    scene.launch(1, [-2, 0], ShipType::TroopTransport, &[(Mil, 120)]);

    scene.obey(&[json!([assault(1, [0, 0], 119)]), json!([attack([2, 0], [0, 0], 20)])]);

    assert_eq!(scene[[0, 0]].owner, Some(Seat(1)));
}

#[test]
fn a_sacked_nation_loses_half_its_money_and_needs_a_new_capital() {
    let mut scene = border(11, 0);
    scene.nation(2).capital = Some(spot([2, 0]));
    (scene[[2, 0]].kind, scene[[2, 0]].efficiency) = (Capital, 50);

    scene.obey(&[json!([attack([0, 0], [2, 0], 10)])]);

    assert_eq!([scene.nation(1).money, scene.nation(2).money], [13_000, 5000]);
    assert_eq!(scene.view(2).nation.capital, None);

    scene.obey(&[json!([]), json!([{"op": "capital", "at": CAPITALS[1]}])]);

    assert_eq!(scene.world.capital(Seat(2)), Some(spot(CAPITALS[1])));
}
