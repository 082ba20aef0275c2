//! Flights, jumps, intercepts and warp wells.

use super::kit::*;
use crate::turn::movement::move_ships;

#[test]
fn the_dialects_round_a_flight_and_its_fuel_differently() {
    for (dialect, dy, burnt) in [(Phost, -24, 21), (Thost, -23, 20), (Nu, -23, 21)] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Federation, NEBULA).fuelled(85).flying(9, 100, -30);

        scene.run(move_ships);

        assert_eq!((scene.ship(1).position, scene.ship(1).fuel()), (off(78, dy), 85 - burnt));
    }
}

#[test]
fn a_ship_that_runs_dry_gets_as_far_as_its_fuel_pays_and_stops_only_in_nu() {
    for (dialect, warp) in [(Phost, 9), (Thost, 9), (Nu, 0)] {
        let mut scene = Scene::with(dialect, json!({}));
        // 230 kt need 18 fuel for 81 light years.
        scene
            .add_ship(1, Federation, NEBULA)
            .fuelled(6)
            .carrying(goods!(clans: 54))
            .flying(9, 200, 0);

        scene.run(move_ships);

        scene.assert_told(Federation, Report::RanDry { ship: ShipId(1), at: off(27, 0) });
        assert_eq!(scene.ship(1).warp.get(), warp);
    }
}

#[test]
fn under_the_accurate_model_a_ship_lightens_as_it_runs_dry() {
    let mut scene = scene_with(json!({"UseAccurateFuelModel": true}));
    scene.add_ship(1, Federation, NEBULA).fuelled(10).flying(9, 200, 0);

    scene.run(move_ships);

    // 1000 ln(180 / 170) = 57.2
    assert_eq!((scene.ship(1).position, scene.ship(1).fuel()), (off(58, 0), 0));
}

#[test]
fn an_empty_ship_creeps_a_light_year_in_phost_and_in_host_only_where_that_is_free() {
    for (dialect, creeps, warp, dx) in
        [(Phost, true, 9, 1), (Phost, false, 9, 0), (Thost, true, 9, 0), (Thost, true, 2, 4)]
    {
        let mut scene = Scene::with(dialect, json!({"AllowNoFuelMovement": creeps}));
        scene.add_ship(1, Federation, NEBULA).fuelled(0).flying(warp, 200, 0);

        scene.run(move_ships);

        assert_eq!(scene.ship(1).position, off(dx, 0));
    }
}

#[test]
fn a_ship_takes_one_waypoint_a_turn() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).at_warp(9).waypoints = vec![off(10, 0), off(10, 10)];

    let track = [(); 3].map(|()| {
        scene.play();
        scene.ship(1).position
    });

    assert_eq!((track, scene.ship(1).warp.get()), ([off(10, 0), off(10, 10), off(10, 10)], 9));
}

#[test]
fn a_ramscoop_gathers_two_fuel_a_light_year_if_the_ship_sets_out_with_any() {
    // With 85 fuel it weighs 200 kt, and 50 light years burn 10.
    for (fuel, left) in [(85, 175), (440, 450), (0, 0)] {
        let mut scene = Scene::new();
        scene.add_ship(1, Colonial, COBOL).fuelled(fuel).flying(9, 50, 0);

        scene.run(move_ships);

        assert_eq!(scene.ship(1).fuel(), left);
    }
}

#[test]
fn a_game_can_make_resting_ships_burn_fuel() {
    let mut scene = scene_with(json!({"FuelUsagePerTurnFor100KT": 2}));
    scene.add_ship(1, Federation, NEBULA);

    scene.run(move_ships);

    assert_eq!(scene.ship(1).fuel(), 46);
}

#[test]
fn a_jump_cancels_a_pursuit_in_phost_and_is_prevented_by_it_in_host() {
    for (dialect, end, mission) in
        [(Phost, off(350, 0), Mission::None), (Thost, off(0, 9), Mission::Intercept)]
    {
        let mut scene = Scene::with(dialect, json!({}));
        scene
            .add_ship(1, Rebel, FALCON)
            .coded("HYP")
            .flying(3, 100, 0)
            .aiming(Mission::Intercept, 2);
        scene.add_ship(2, Rebel, NEBULA).at(0, 50);

        scene.run(move_ships);

        let ship = scene.ship(1);
        assert_eq!(
            (ship.position, ship.mission, ship.code == code("HYP")),
            (end, mission, dialect == Thost)
        );
    }
}

#[test]
fn each_dialect_has_its_own_rule_for_wells_after_a_jump() {
    for (dialect, waypoint, planet, is_caught) in [
        (Phost, 350, 353, true),
        (Thost, 350, 352, false),
        (Thost, 100, 353, true),
        (Nu, 350, 352, true),
        (Nu, 350, 353, false),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_planet(1, None, off(planet, 0));
        scene.add_ship(1, Rebel, FALCON).coded("HYP").flying(1, waypoint, 0);

        scene.run(move_ships);

        assert_eq!(scene.ship(1).position, off(if is_caught { planet } else { 350 }, 0));
    }
}

#[test]
fn a_well_clears_a_waypoint_that_lies_in_it_and_keeps_one_beyond() {
    for (waypoint, kept) in [(84, 82), (200, 200)] {
        let mut scene = Scene::new();
        scene.add_planet(1, None, off(82, 0));
        scene.add_ship(1, Federation, NEBULA).flying(9, waypoint, 0);

        scene.run(move_ships);

        assert_eq!((scene.ship(1).position, scene.ship(1).waypoint()), (off(82, 0), off(kept, 0)));
    }
}

#[test]
fn in_phost_an_interceptor_waits_for_its_quarry_and_in_host_it_goes_by_id() {
    for (dialect, end) in [(Phost, off(20, 30)), (Thost, off(20, 0))] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Federation, NEBULA).at_warp(9).aiming(Mission::Intercept, 2);
        scene.add_ship(2, Lizard, NEBULA).at(20, 0).at_warp(9).aiming(Mission::Intercept, 3);
        scene.add_ship(3, Bird, NEBULA).at(20, 10).flying(9, 20, 30);

        scene.run(move_ships);

        assert_eq!([scene.ship(1).position, scene.ship(2).position], [end, off(20, 30)]);
    }
}

#[test]
fn a_ring_of_interceptors_meets_in_its_middle_and_those_who_chase_it_follow() {
    let mut scene = Scene::new();
    for (id, quarry, dx, dy) in [(1, 3, 0, -20), (2, 3, 0, 0), (3, 4, 30, 0), (4, 2, 1, 31)] {
        scene
            .add_ship(id, Federation, NEBULA)
            .at(dx, dy)
            .at_warp(9)
            .aiming(Mission::Intercept, quarry);
    }

    scene.run(move_ships);

    assert_eq!([1, 2, 3, 4].map(|id| scene.ship(id).position), [off(10, 10); 4]);
}

#[test]
fn a_ring_meets_across_the_seam_of_a_wrapped_map() {
    let mut scene = scene_with(json!({"AllowWraparoundMap": true}));
    scene.add_ship(1, Federation, NEBULA).at(990, 0).at_warp(9).aiming(Mission::Intercept, 2);
    scene.add_ship(2, Lizard, NEBULA).at(-970, 20).at_warp(9).aiming(Mission::Intercept, 1);

    scene.run(move_ships);

    assert_eq!([1, 2].map(|id| scene.ship(id).position), [off(-990, 10); 2]);
}

#[test]
fn an_interceptor_whose_quarry_cloaks_stays_and_gives_up() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).flying(9, 50, 0).aiming(Mission::Intercept, 2);
    scene.add_ship(2, Bird, DARK_WING).at(50, 0).on(Mission::Cloak);

    scene.play();

    scene.assert_failed(Federation, 1, Task::Intercept, Failure::NoTarget);
    assert_eq!((scene.ship(1).waypoint(), scene.ship(1).mission), (HERE, Mission::None));
}

#[test]
fn an_interceptor_follows_a_jump_but_keeps_no_trace_of_where_it_ended() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).at_warp(2).aiming(Mission::Intercept, 2);
    scene.add_ship(2, Rebel, FALCON).coded("HYP").flying(1, 350, 0);

    scene.play();

    let ship = scene.ship(1);
    assert_eq!(
        (ship.position, ship.waypoint(), ship.mission),
        (off(4, 0), off(4, 0), Mission::None)
    );
}

#[test]
fn a_far_waypoint_is_drawn_in_along_its_line() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).flying(0, 4000, 1001);

    scene.play();

    assert_eq!(scene.ship(1).waypoint(), off(3000, 750));
}

#[test]
fn a_lizard_ship_outlives_a_hundred_damage_only_if_supplies_mend_it() {
    let mut scene = Scene::new();
    scene.add_ship(1, Lizard, NEBULA).damaged(102).carrying(goods!(supplies: 10));
    scene.add_ship(2, Lizard, NEBULA).damaged(102).carrying(goods!(supplies: 9));

    scene.play();

    assert_eq!([1, 2].map(|id| scene.has_ship(id)), [true, false]);
}

#[test]
fn a_cloak_halves_what_a_ramscoop_gathers() {
    let mut scene = Scene::new();
    scene.add_ship(1, Colonial, COBOL).fuelled(85).flying(9, 50, 0).cloaked = true;

    scene.run(move_ships);

    assert_eq!(scene.ship(1).fuel(), 125);
}
