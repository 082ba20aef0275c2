//! Who tows whom, who breaks away, and who is boarded.

use super::kit::*;
use crate::turn::boarding;
use crate::turn::movement::move_ships;

/// Adds a ship that tries to tow `target` ten light years to the east.
fn tower(scene: &mut Scene, id: u32, race: Race, target: u32, warp: i64) -> &mut Ship {
    scene.add_ship(id, race, NEBULA).fuelled(200).aiming(Mission::Tow, target).flying(warp, 10, 0)
}

fn towers(scene: &mut Scene) -> Vec<Option<u32>> {
    scene.run(move_ships);
    scene.world.ships.values().map(|ship| ship.this_turn.tower.map(|id| id.0)).collect()
}

#[test]
fn each_dialect_asks_another_speed_of_a_ship_that_would_break_away() {
    for (dialect, hull, warp, breaks_away) in [
        (Phost, NEBULA, 8, true),
        (Phost, NEBULA, 7, false),
        (Phost, METEOR, 4, true),
        (Thost, NEBULA, 9, true),
        (Thost, METEOR, 8, false),
        (Nu, NEBULA, 8, true),
        (Nu, METEOR, 6, true),
        (Nu, METEOR, 5, false),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        tower(&mut scene, 1, Federation, 2, 8);
        scene.add_ship(2, Lizard, hull).flying(warp, 0, 100);

        assert_eq!(towers(&mut scene)[1].is_none(), breaks_away, "{dialect}, {hull}, warp {warp}");
        let is_stalled = breaks_away && dialect == Thost;
        assert_eq!(scene.ship(1).position, if is_stalled { HERE } else { off(10, 0) });
    }
}

#[test]
fn breaking_away_takes_fuel_two_engines_and_a_waypoint_beyond_one_turn() {
    for (hull, fuel, dy, breaks_away) in [
        (NEBULA, 25, 82, true),
        (NEBULA, 24, 82, false),
        (NEBULA, 25, 81, false),
        (FALCON, 25, 82, false),
    ] {
        let mut scene = Scene::new();
        tower(&mut scene, 1, Federation, 2, 4);
        scene.add_ship(2, Lizard, hull).fuelled(fuel).flying(9, 0, dy);

        assert_eq!(towers(&mut scene)[1].is_none(), breaks_away);
    }
}

#[test]
fn in_phost_own_ships_cooperate_and_by_option_allied_ones() {
    for (dialect, cooperation, held) in [
        (Phost, "yes", [true, false]),
        (Phost, "allies", [true, true]),
        (Phost, "no", [false, false]),
        (Thost, "yes", [false, false]),
    ] {
        let mut scene = Scene::with(dialect, json!({"TowedShipsCooperate": cooperation}));
        scene.add_ship(1, Federation, NEBULA).flying(9, 0, 100);
        scene.add_ship(2, Lizard, NEBULA).flying(9, 0, 100);
        tower(&mut scene, 3, Federation, 1, 4);
        tower(&mut scene, 4, Federation, 2, 4);
        scene.grant(Lizard, Federation, &[Level::Ships]);

        let towers = towers(&mut scene);
        assert_eq!([towers[0].is_some(), towers[1].is_some()], held);
    }
}

#[test]
fn a_cloak_keeps_off_a_foreign_tow_unless_the_game_allows_it() {
    for is_allowed in [false, true] {
        let mut scene = scene_with(json!({"AllowTowCloakedShips": is_allowed}));
        tower(&mut scene, 1, Federation, 2, 9);
        scene.add_ship(2, Bird, DARK_WING).cloaked = true;

        assert_eq!(towers(&mut scene)[1].is_some(), is_allowed);
    }
}

#[test]
fn in_a_chain_phost_starts_at_the_free_end_and_host_at_the_lowest_id() {
    for (dialect, expected) in
        [(Phost, [Some(4), None, Some(2), None]), (Thost, [None, Some(1), None, None])]
    {
        let mut scene = Scene::with(dialect, json!({}));
        tower(&mut scene, 1, Federation, 2, 9);
        tower(&mut scene, 2, Federation, 3, 9);
        scene.add_ship(3, Federation, NEBULA);
        tower(&mut scene, 4, Federation, 1, 9);

        assert_eq!(towers(&mut scene), expected);
    }
}

#[test]
fn of_two_ships_that_tow_each_other_host_lets_the_faster_win() {
    for (dialect, warp, expected) in
        [(Thost, 9, [Some(2), None]), (Thost, 8, [None, None]), (Phost, 9, [None, Some(1)])]
    {
        let mut scene = Scene::with(dialect, json!({}));
        tower(&mut scene, 1, Federation, 2, 8);
        tower(&mut scene, 2, Lizard, 1, warp);

        assert_eq!(towers(&mut scene), expected);
        assert_eq!(scene.ship(1).arguments.target.is_none(), expected[0].is_some());
    }
}

#[test]
fn under_alternative_towing_engines_and_distance_make_the_strength() {
    // The tower has 100 x 2 x 5 + 19 x 10 = 1190, and the target 100 x 2 x 4 + 19 x its travel.
    for (warp, dy, breaks_away) in [(4, 100, false), (5, 10, false), (5, 11, true)] {
        let mut scene = scene_with(json!({"AllowAlternativeTowing": true}));
        tower(&mut scene, 1, Federation, 2, 5);
        scene.add_ship(2, Lizard, NEBULA).flying(warp, 0, dy);

        assert_eq!(towers(&mut scene)[1].is_none(), breaks_away);
    }
}

#[test]
fn under_alternative_towing_the_stronger_of_two_towers_wins() {
    let mut scene = scene_with(json!({"AllowAlternativeTowing": true}));
    scene.add_ship(1, Bird, NEBULA);
    tower(&mut scene, 2, Federation, 1, 5);
    tower(&mut scene, 3, Lizard, 1, 6);

    assert_eq!(towers(&mut scene)[0], Some(3));
}

#[test]
fn a_ship_whose_tower_runs_dry_flies_on_only_if_the_game_lets_it_break_free() {
    for (breaks_free, end) in [(false, off(27, 0)), (true, off(27, 6))] {
        let mut scene = scene_with(json!({"TowedShipsBreakFree": breaks_free}));
        // Together they weigh 450 kt and need 36 fuel, so a third of the turn passes in tow.
        tower(&mut scene, 1, Federation, 2, 9).fuelled(12).flying(9, 200, 0);
        scene.add_ship(2, Federation, NEBULA).fuelled(98).flying(3, 27, 100);

        scene.run(move_ships);

        assert_eq!([scene.ship(1).position, scene.ship(2).position], [off(27, 0), end]);
    }
}

fn boarding_scene(race: Race, victim: Race) -> Scene {
    let mut scene = Scene::new();
    scene.add_ship(1, race, METEOR).aiming(Mission::Tow, 2).flying(9, 10, 0);
    scene.add_ship(2, victim, NEBULA).fuelled(0);
    scene
}

#[test]
fn a_prize_is_crewed_by_its_turncoats_and_up_to_half_the_boarders() {
    for (victim, crew, crews) in [
        (Federation, 102, [59, 430]),
        (Colonial, 102, [51, 352]),
        (Empire, 102, [51, 223]),
        (Lizard, 102, [51, 51]),
        (Lizard, 2, [2, 2]),
    ] {
        let mut scene = boarding_scene(Privateer, victim);
        scene.ship(1).crew = crew;

        scene.run(boarding::board);

        assert_eq!([1, 2].map(|id| scene.ship(id).crew), crews);
        assert_eq!(scene.earned(Privateer), 129);
    }
}

#[test]
fn a_boarder_tows_its_prize_in_the_same_turn() {
    let mut scene = boarding_scene(Crystal, Federation);

    scene.play();

    assert_eq!((scene.ship(2).owner, scene.ship(2).position), (seat(Crystal), off(10, 0)));
}

#[test]
fn nobody_is_boarded_by_other_races_with_fuel_by_a_friend_or_under_nbr() {
    let mut scenes =
        [Lizard, Privateer, Privateer, Privateer].map(|race| boarding_scene(race, Federation));
    scenes[1].ship(2).fuelled(1);
    scenes[2].grant(Federation, Privateer, &[Level::Ships]);
    scenes[3].ship(1).coded("nbr");

    for mut scene in scenes {
        scene.run(boarding::board);

        assert_eq!(scene.ship(2).owner, seat(Federation));
    }
}
