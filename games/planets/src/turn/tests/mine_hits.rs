//! Ships that fly through minefields.

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::movement::move_ships;

/// A game in which a ship hits every field at once, and a field that holds one light year of a
/// flight to the east: the tenth.
fn one_sure_hit(dialect: Dialect, add: fn(&mut Scene, u32, Race, Point, i64)) -> Scene {
    let mut scene = Scene::with(dialect, json!({"MineHitOdds": 100, "WebMineHitOdds": 100}));
    add(&mut scene, 1, Robot, off(10, 1), 1);
    scene
}

#[test]
fn a_mine_damages_by_hull_mass_and_costs_a_low_tech_hull_ten_light_years() {
    for (dialect, race, hull, survivor) in [
        (Phost, Federation, NEBULA, Some((58, 71, 5))),
        (Phost, Federation, NOVA, Some((15, 81, 9))),
        (Phost, Federation, LARGE_FREIGHTER, Some((76, 71, 3))),
        (Phost, Lizard, MEDIUM_FREIGHTER, None),
        (Phost, Federation, VENDETTA, None),
        (Phost, Lizard, VENDETTA, Some((100, 71, 5))),
        (Thost, Federation, VENDETTA, Some((99, 71, 0))),
        (Thost, Lizard, VENDETTA, Some((99, 71, 5))),
    ] {
        let mut scene = one_sure_hit(dialect, Scene::add_mines);
        scene.add_ship(1, race, hull).fuelled(100).flying(9, 81, 0);

        scene.run(move_ships);
        scene.run(crate::turn::closing::adjust_ships);

        let ship = scene.world.ships.get(&ShipId(1));
        assert_eq!(
            ship.map(|ship| (ship.damage, ship.position.x - HERE.x, ship.warp.get())),
            survivor
        );
    }
}

#[test]
fn both_owners_learn_of_a_hit_and_everybody_of_the_explosion() {
    let mut scene = one_sure_hit(Phost, Scene::add_mines);
    scene.add_ship(1, Federation, MEDIUM_FREIGHTER).flying(9, 81, 0).name = "Mule".into();

    scene.run(move_ships);

    let (ship, name, at) = (ShipId(1), Some("Mule".to_owned()), off(10, 0));
    let hit =
        Report::MineHit { ship, name: name.clone(), field_kind: MineKind::Mines, at, damage: 166 };
    let reports = [hit, Report::Explosion { ship, name, at }];
    assert_eq!(
        [scene.reports(Federation), scene.reports(Robot), scene.reports(Bird)],
        [&reports, &reports, &reports[1..]]
    );
    assert!(scene.intel(Federation).minefields.is_empty());
}

#[test]
fn a_web_stops_a_ship_and_takes_a_sixth_of_its_fuel_but_at_least_fifty() {
    for (fuel, left) in [(600, 500), (200, 150), (30, 0)] {
        let mut scene = scene_with(json!({"WebMineHitOdds": 100}));
        scene.add_web(1, Crystal, HERE, 100);
        // The one light year up to the hit costs less than a kiloton.
        scene.add_ship(1, Federation, LARGE_FREIGHTER).fuelled(fuel).flying(9, 81, 0);

        scene.run(move_ships);

        let ship = scene.ship(1);
        assert_eq!(
            (ship.position, ship.warp.get(), ship.damage, ship.fuel()),
            (off(1, 0), 0, 7, left)
        );
    }
}

#[test]
fn only_in_nu_does_a_web_clear_the_waypoint() {
    for (dialect, damage, waypoint) in [(Phost, 7, 81), (Thost, 8, 81), (Nu, 8, 10)] {
        let mut scene = one_sure_hit(dialect, Scene::add_web);
        scene.add_ship(1, Federation, LARGE_FREIGHTER).fuelled(600).flying(9, 81, 0);

        scene.run(move_ships);

        assert_eq!((scene.ship(1).damage, scene.ship(1).waypoint()), (damage, off(waypoint, 0)));
    }
}

#[test]
fn crystals_pass_any_web_and_a_towed_ship_any_field() {
    let mut scene = one_sure_hit(Phost, Scene::add_web);
    scene.add_ship(1, Crystal, NEBULA).aiming(Mission::Tow, 2).flying(9, 81, 0);
    scene.add_ship(2, Federation, NEBULA);

    scene.run(move_ships);

    assert_eq!(
        [1, 2].map(|id| (scene.ship(id).position, scene.ship(id).damage)),
        [(off(81, 0), 0); 2]
    );
}

#[test]
fn damage_slows_the_rest_of_the_flight_if_the_game_says_so() {
    let mut scene = scene_with(json!({"MineHitOdds": 100, "HullTechNotSlowedByMines": 0}));
    scene.add_mines(1, Robot, off(27, 1), 1);
    scene.add_ship(1, Federation, NEBULA).flying(9, 81, 0);

    scene.run(move_ships);

    // Two thirds of the turn remain, at warp 5: 27 + 16.7, rounded up.
    assert_eq!((scene.ship(1).position, scene.ship(1).warp.get()), (off(44, 0), 5));
}

#[test]
fn each_light_year_is_a_risk_that_a_cloak_and_a_low_warp_lessen() {
    let passing = |percent: f64| 100.0 * (1.0 - percent / 100.0).powi(36);
    for (options, is_cloaked, odds) in [
        (json!({}), false, passing(1.0)),
        (json!({}), true, passing(0.5)),
        (json!({"MineOddsWarpBonusX100": 25}), false, passing(0.25)),
        (json!({"MineTravelSafeWarp": 6}), false, 100.0),
    ] {
        let mut scene = scene_with(options);
        scene.add_mines(1, Robot, HERE, 10_000);
        scene.add_ship(1, Bird, DARK_WING).flying(6, 81, 0).cloaked = is_cloaked;

        let passed = Report::MinesPassed { ship: ShipId(1), light_years: 36 };
        scene.assert_odds(odds, move_ships, |scene| scene.reports(Bird).contains(&passed));
    }
}

#[test]
fn a_field_is_met_from_whichever_side_a_small_wrapped_map_is_crossed() {
    let map = [1900, 1900, 2100, 2100];
    let mut scene = scene_with(
        json!({"MineHitOdds": 100, "AllowWraparoundMap": true, "WraparoundRectangle": map}),
    );
    // Its centre is 90 light years behind the ship, and so 110 ahead.
    scene.add_mines(1, Robot, off(-90, 0), 29 * 29);
    scene.add_ship(1, Federation, NOVA).fuelled(100).flying(9, 81, 0);

    scene.run(move_ships);

    assert_eq!(scene.ship(1).damage, 15);
}

#[test]
fn a_ship_whose_tower_is_destroyed_stays_at_the_wreck() {
    let mut scene = one_sure_hit(Phost, Scene::add_mines);
    scene.add_ship(1, Federation, VENDETTA).aiming(Mission::Tow, 2).flying(9, 81, 0);
    scene.add_ship(2, Federation, NEBULA).flying(9, 81, 0);

    scene.run(move_ships);

    assert_eq!((scene.has_ship(1), scene.ship(2).waypoint()), (false, off(10, 0)));
}

#[test]
fn no_well_takes_a_ship_that_a_web_has_stopped() {
    let mut scene = one_sure_hit(Phost, Scene::add_web);
    scene.add_planet(1, None, off(11, 0));
    scene.add_ship(1, Federation, NEBULA).flying(9, 81, 0);

    scene.run(move_ships);

    assert_eq!(scene.ship(1).position, off(10, 0));
}
