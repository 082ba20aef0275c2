//! Chunnels and wormholes.

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::movement::move_ships;
use crate::turn::{chunnels, wormholes};

/// Ship 1 asks for a chunnel to ship 2.
fn fireclouds(dialect: Dialect, fuel: i64, dx: i64) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    scene.add_ship(1, Cyborg, FIRECLOUD).coded("002").fuelled(fuel);
    scene.add_ship(2, Cyborg, FIRECLOUD).at(dx, 0);
    scene
}

fn opens(mut scene: Scene) -> bool {
    scene.play();
    scene.ship(1).position != HERE
}

#[test]
fn each_dialect_asks_its_own_fuel_and_distance_of_a_chunnel() {
    for (dialect, fuel, dx, expected) in [
        (Phost, 51, 100, true),
        (Phost, 50, 100, false),
        (Phost, 51, 99, false),
        (Thost, 50, 10, true),
        (Thost, 50, 9, false),
        (Thost, 50, 5001, false),
        (Nu, 50, 100, true),
        (Nu, 50, 99, false),
    ] {
        assert_eq!(opens(fireclouds(dialect, fuel, dx)), expected, "{dialect}, {fuel}, {dx}");
    }
}

#[test]
fn a_mate_must_be_at_rest_fuelled_and_not_in_tow() {
    let mut scenes = [(); 3].map(|()| fireclouds(Phost, 100, 500));
    scenes[0].ship(2).at_warp(1);
    scenes[1].ship(2).fuelled(0);
    scenes[2].add_ship(3, Lizard, NEBULA).at(500, 0).aiming(Mission::Tow, 2);

    assert_eq!(scenes.map(opens), [false; 3]);
}

#[test]
fn only_in_host_does_towing_keep_a_ship_from_opening_a_chunnel() {
    for (dialect, expected) in [(Phost, true), (Thost, false)] {
        let mut scene = fireclouds(dialect, 100, 500);
        scene.ship(1).aiming(Mission::Tow, 3);
        scene.add_ship(3, Cyborg, NEBULA);

        assert_eq!(opens(scene), expected);
    }
}

#[test]
fn in_phost_a_mate_may_be_an_allys_if_both_grant_the_ship_level() {
    for (dialect, is_mutual, expected) in
        [(Phost, true, true), (Phost, false, false), (Nu, true, false)]
    {
        let mut scene = fireclouds(dialect, 100, 500);
        scene.ship(2).owner = seat(Lizard);
        scene.grant(Lizard, Cyborg, &[Level::Ships]);
        scene.grant(Cyborg, Lizard, if is_mutual { &[Level::Ships] } else { &[] });

        assert_eq!(opens(scene), expected);
    }
}

#[test]
fn a_chunnel_takes_own_ships_and_the_foreign_ones_that_cannot_keep_out() {
    let mut scene = fireclouds(Phost, 100, 500);
    scene.add_ship(3, Cyborg, NEBULA).flying(9, 0, 100);
    scene.add_ship(4, Lizard, NEBULA);
    scene.add_ship(5, Lizard, LIZARD_CRUISER).at_warp(9).cloaked = true;
    scene.add_ship(6, Lizard, NEBULA).at_warp(9).fuelled(0);
    scene.add_ship(7, Lizard, NEBULA).at_warp(9).coded("002");
    scene.add_ship(8, Lizard, NEBULA).at_warp(9);

    scene.run(chunnels::open);

    for id in [1, 3, 4, 5, 6, 7] {
        let ship = scene.ship(id);
        assert_eq!(
            (ship.waypoint(), ship.warp.get(), ship.this_turn.shield_down),
            (off(500, 0), 0, true)
        );
    }
    assert_eq!(
        (scene.ship(1).fuel(), scene.ship(5).cloaked, scene.ship(8).position),
        (50, true, HERE)
    );
}

#[test]
fn a_special_code_draws_no_stranger_into_a_chunnel_opened_by_order() {
    let mut scene = fireclouds(Phost, 100, 500);
    scene.ship(1).coded("NTP").this_turn.chunnel_to = Some(ShipId(2));
    scene.add_ship(3, Lizard, NEBULA).at_warp(9).coded("NTP");

    scene.run(chunnels::open);

    assert_eq!([scene.ship(1).position, scene.ship(3).position], [off(500, 0), HERE]);
}

#[test]
fn a_ship_passes_one_chunnel_a_turn() {
    let mut scene = fireclouds(Phost, 100, 500);
    scene.ship(2).coded("003").fuelled(100);
    scene.add_ship(3, Cyborg, FIRECLOUD).at(900, 0);

    scene.run(chunnels::open);

    assert_eq!([scene.ship(1).position, scene.ship(2).position], [off(500, 0), off(900, 0)]);
}

/// Adds a stable two-way wormhole of mass 10000, whose mouths have a radius of 5.
fn add_wormhole(scene: &mut Scene, ends: [Point; 2]) -> &mut Wormhole {
    let number = scene.world.wormholes.len();
    let ends = ends.map(|position| WormholeEnd { position, waypoint: position });
    let wormhole =
        Wormhole { number: number as u32, ends, mass: 10_000, instability: 0, two_way: true };
    scene.world.wormholes.push(wormhole);
    &mut scene.world.wormholes[number]
}

fn known_ends(scene: &Scene, race: Race) -> Vec<u32> {
    scene.intel(race).wormholes.keys().map(|id| id.0).collect()
}

#[test]
fn a_wormhole_drifts_toward_its_waypoints_and_ends_without_mass() {
    let mut scene =
        scene_with(json!({"WrmDisplacement": 3, "WrmMassAdd": -6000, "WrmStabilityAddX10": -15}));
    add_wormhole(&mut scene, [HERE, off(500, 0)]).ends[0].waypoint = off(-10, 2);

    scene.run(wormholes::drift);
    let Wormhole { ends, mass, instability, .. } = scene.world.wormholes[0];
    assert_eq!(
        (ends.map(|end| end.position), mass, instability),
        ([off(-3, 2), off(500, 0)], 4000, 15)
    );

    scene.run(wormholes::drift);
    assert!(scene.world.wormholes.is_empty());
}

#[test]
fn a_scan_finds_the_ends_in_range_but_never_the_exit_of_a_one_way_wormhole() {
    let mut scene = Scene::new();
    let wormhole = add_wormhole(&mut scene, [off(100, 0), off(50, 0)]);
    (wormhole.mass, wormhole.instability, wormhole.two_way) = (1, 300, false);
    add_wormhole(&mut scene, [off(101, 0), off(200, 0)]).mass = 1;
    scene.add_ship(1, Lizard, NEBULA).coded("WRS");
    scene.add_ship(2, Federation, BOHEMIAN).on(Mission::SensorSweep);
    scene.add_ship(3, Bird, NEBULA);
    scene.grant(Lizard, Rebel, &[Level::Vision]);

    scene.run(wormholes::scan);

    let known = [Lizard, Rebel, Federation, Bird].map(|race| known_ends(&scene, race));
    assert_eq!(known, [vec![0], vec![0], vec![0, 2, 3], vec![]]);
    assert_eq!(scene.intel(Lizard).wormholes[&WormholeEndId(0)].rating, 2);
}

#[test]
fn beyond_sure_range_the_chance_of_a_find_falls_with_distance() {
    // A mass of 8000 shows for 200 light years.
    for (dx, odds) in [(200, 100.0), (300, 1.75 * 33.3), (401, 0.0)] {
        let mut scene = Scene::new();
        add_wormhole(&mut scene, [off(dx, 0), off(900, 0)]).mass = 8000;
        scene.add_ship(1, Lizard, NEBULA).coded("WRS");

        scene.assert_odds(odds, wormholes::scan, |scene| known_ends(scene, Lizard) == [0]);
    }
}

#[test]
fn a_scan_forgets_an_end_that_it_could_not_have_missed() {
    let mut scene = Scene::new();
    add_wormhole(&mut scene, [off(100, 0), off(150, 0)]);
    scene.add_ship(1, Lizard, NEBULA).coded("WRS");
    scene.play();
    scene.world.wormholes.clear();

    scene.play();

    assert_eq!(known_ends(&scene, Lizard), [1]);
}

#[test]
fn a_ship_with_the_code_passes_a_wormhole_and_comes_out_near_its_other_end() {
    let mut scene = Scene::new();
    add_wormhole(&mut scene, [off(-500, 0), off(500, 0)]);
    // 10 light years' fuel for 541 kt is 5.
    scene.add_ship(1, Bird, DARK_WING).at(505, 0).coded("WRT").cloaked = true;
    scene.add_ship(2, Bird, NEBULA).at(506, 0).coded("WRT");
    scene.add_ship(3, Bird, NEBULA).at(500, 0);

    let exits = scene.sample(move_ships, |scene| {
        assert_eq!([scene.ship(2).position, scene.ship(3).position], [off(506, 0), off(500, 0)]);
        let ship = scene.ship(1);
        assert_eq!(
            (ship.fuel(), ship.damage, ship.code, ship.cloaked),
            (45, 0, code("WRS"), false)
        );
        ship.position.x - HERE.x
    });

    assert_eq!((exits.iter().min(), exits.iter().max()), (Some(&-510), Some(&-490)));
}

#[test]
fn an_unstable_or_overloaded_wormhole_damages_a_ship() {
    // 220 kt in a mass of 44 is a stress of 16: 16 + 10 + 16 in all.
    for (mass, instability, odds) in [(10_000, 300, 30.0), (44, 100, 42.0)] {
        let mut scene = scene_with(json!({"WrmVoluntaryTravel": false}));
        let wormhole = add_wormhole(&mut scene, [HERE, off(500, 0)]);
        (wormhole.mass, wormhole.instability) = (mass, instability);
        scene.add_ship(1, Bird, NEBULA);

        scene.assert_odds(odds, move_ships, |scene| !scene.has_ship(1) || scene.ship(1).damage > 0);
    }
}

#[test]
fn a_ship_short_of_fuel_is_thrown_out_anywhere_empty_and_damaged() {
    let mut scene = Scene::new();
    add_wormhole(&mut scene, [HERE, off(1000, 0)]);
    scene.add_ship(1, Bird, DARK_WING).fuelled(3).coded("WRT");

    let ships = scene.sample(move_ships, |scene| scene.ship(1).clone());

    assert!(ships.iter().all(|ship| !ship.has_fuel() && (25..100).contains(&ship.damage)));
    assert!(ships.iter().any(|ship| ship.position.x < 1100));
}

#[test]
fn only_in_host_does_a_tower_that_has_run_dry_let_a_chunnel_open() {
    for (dialect, end) in [(Phost, 1), (Thost, 500)] {
        let mut scene = fireclouds(dialect, 100, 500);
        // At warp 9 these engines burn the last fuel in one light year.
        let tower = scene.add_ship(3, Lizard, METEOR).aiming(Mission::Tow, 1).flying(9, 1, 0);
        tower.fuelled(1).design.engine = EngineId(1);

        scene.play();

        assert_eq!(scene.ship(1).position, off(end, 0));
    }
}

#[test]
fn a_tow_does_not_carry_through_a_wormhole() {
    let mut scene = Scene::new();
    add_wormhole(&mut scene, [off(9, 0), off(500, 0)]);
    scene.add_ship(1, Bird, NEBULA).coded("WRT").aiming(Mission::Tow, 2).flying(3, 9, 0);
    scene.add_ship(2, Bird, NEBULA);

    scene.run(move_ships);

    assert_eq!(
        (scene.ship(1).position.x >= HERE.x + 490, scene.ship(2).position),
        (true, off(9, 0))
    );
}
