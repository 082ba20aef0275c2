//! Delivery and distribution.

use orrery_empire::map::Direction::{self, East, West};
use orrery_empire::model::Delivery;
use orrery_empire::tables::{Item, Item::*, SectorType::*};
use orrery_ruleset::Seat;

use crate::scene::{Scene, spot};

const ROW: [[i32; 2]; 3] = [[0, 0], [2, 0], [4, 0]];

/// Three sectors that will have 127 mobility when goods are moved.
fn row() -> Scene {
    let mut scene = Scene::still();
    for at in ROW {
        scene.own(1, at, Radar, &[(Civ, 10)]);
    }
    scene
}

fn deliver(scene: &mut Scene, from: [i32; 2], threshold: i64, direction: Direction) {
    scene[from].deliveries.insert(Iron, Delivery { threshold, direction });
}

fn trade(scene: &mut Scene, at: [i32; 2], center: [i32; 2], item: Item, threshold: i64) {
    scene[at].center = Some(spot(center));
    scene[at].thresholds[item] = threshold;
}

#[test]
fn deliveries_pass_goods_along_in_sector_order_and_not_against_it() {
    let (mut east, mut west) = (row(), row());
    (east[ROW[0]].items[Iron], west[ROW[2]].items[Iron]) = (408, 408);
    for step in 0..2 {
        deliver(&mut east, ROW[step], 8, East);
        deliver(&mut west, ROW[2 - step], 8, West);
    }

    east.update();
    west.update();

    assert_eq!([east.stocks(Iron, ROW), west.stocks(Iron, ROW)], [[8, 8, 392], [0, 400, 8]]);
    // A unit costs 0.2/4.
    assert_eq!(ROW.map(|at| east[at].mobility), [107, 108, 127]);
}

#[test]
fn a_delivery_may_use_all_mobility_and_never_leaves_the_nation() {
    let mut scene = row();
    for at in [ROW[0], ROW[2]] {
        scene[at].items[Iron] = 9000;
        deliver(&mut scene, at, 0, East);
    }
    scene.own(2, [6, 0], Radar, &[(Civ, 10)]);

    scene.update();

    assert_eq!(scene.stocks(Iron, ROW), [6460, 2540, 9000]);
    assert_eq!(scene[ROW[0]].mobility, 0);
}

#[test]
fn all_exports_reach_the_center_before_any_import_leaves_it() {
    let mut scene = row();
    scene[ROW[2]].items[Lcm] = 1010;
    trade(&mut scene, ROW[0], ROW[1], Lcm, 600);
    trade(&mut scene, ROW[2], ROW[1], Lcm, 10);
    scene[ROW[1]].thresholds[Lcm] = 9000;

    scene.update();

    assert_eq!(scene.stocks(Lcm, ROW), [600, 400, 10]);
    // A unit costs 0.2/10; the exporter pays for 1000 and the center for 600.
    assert_eq!(ROW.map(|at| scene[at].mobility), [127, 115, 107]);
}

#[test]
fn distribution_takes_the_cheapest_way_and_a_warehouse_packs_for_both_ends() {
    let mut scene = row();
    scene.own(1, ROW[1], Mountain, &[(Civ, 10)]);
    scene.own(1, ROW[2], Warehouse, &[(Civ, 10), (Gun, 500)]).efficiency = 60;
    for at in [[1, 1], [3, 1]] {
        scene.own(1, at, Radar, &[(Civ, 10)]);
    }
    scene.nation(1).money = 0;
    scene[ROW[2]].bad_weather = true;
    scene[ROW[0]].items[Iron] = 5001;
    trade(&mut scene, ROW[0], ROW[2], Iron, 1);
    trade(&mut scene, ROW[0], ROW[2], Gun, 500);

    scene.update();

    // Out, 0.2 + 0.2 + 0.28 for 5000 iron; back, 0.6 for guns that weigh 5000; each over 100.
    assert_eq!([scene[ROW[0]].mobility, scene[ROW[2]].mobility], [127 - 34, 127 - 30]);
    assert_eq!([scene[ROW[2]].items[Iron], scene[ROW[0]].items[Gun]], [5000, 500]);
}

#[test]
fn a_sector_that_is_cut_off_from_its_center_is_reported() {
    let mut scene = row();
    scene[ROW[0]].items[Iron] = 100;
    trade(&mut scene, ROW[0], ROW[2], Iron, 1);
    scene.own(2, ROW[1], Radar, &[(Civ, 10)]);

    scene.update();

    assert_eq!(scene.stocks(Iron, ROW), [100, 0, 0]);
    assert_eq!(scene.reports(1), ["Sector 0,0 has no path to its distribution center at 4,0."]);
}

#[test]
fn a_surplus_that_stays_for_want_of_mobility_is_reported() {
    let mut scene = row();
    scene[ROW[0]].items[Gun] = 5000;
    trade(&mut scene, ROW[0], ROW[2], Gun, 1);

    scene.update();

    assert!(scene[ROW[0]].items[Gun] > 1);
    assert_eq!(
        scene.reports(1),
        ["Sector 0,0 lacked the mobility to distribute all its spare gun."]
    );
}

#[test]
fn nothing_moves_for_a_broke_nation() {
    let mut scene = row();
    scene[ROW[0]].items[Iron] = 100;
    trade(&mut scene, ROW[0], ROW[2], Iron, 1);
    deliver(&mut scene, ROW[0], 0, East);
    scene.nation(1).money = -1;

    scene.update();

    assert_eq!(scene.stocks(Iron, ROW), [100, 0, 0]);
}

#[test]
fn the_unwilling_the_conquered_and_a_centers_last_civilian_stay() {
    let mut scene = row();
    scene[ROW[0]].work_pct = 99;
    trade(&mut scene, ROW[0], ROW[1], Civ, 1);
    scene.own(1, [1, 1], Radar, &[(Civ, 100), (Mil, 9), (Iron, 50)]).loyal_to = Some(Seat(2));
    for item in [Civ, Mil, Iron] {
        trade(&mut scene, [1, 1], ROW[1], item, 1);
    }
    trade(&mut scene, ROW[2], ROW[1], Civ, 500);

    scene.update();

    assert_eq!(scene.stocks(Civ, ROW), [10, 1, 19]);
    assert_eq!([Civ, Mil, Iron].map(|item| scene[[1, 1]].items[item]), [100, 1, 50]);
}
