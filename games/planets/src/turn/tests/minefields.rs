//! Minefields at rest: decay, laying, explosions, codes, sweeping and draining.

use super::kit::*;
use crate::turn::minefields::{codes, decay, explosions, laying, sweeping, webs};

fn layer(scene: &mut Scene, id: u32, race: Race, torpedoes: i64) -> &mut Ship {
    scene.add_ship(id, race, NEBULA).stocked(torpedoes, MARK_4).on(Mission::LayMines)
}

fn sweeper(scene: &mut Scene, id: u32, race: Race, dx: i64) -> &mut Ship {
    scene.add_ship(id, race, NEBULA).armed(4, HEAVY_BLASTER).on(Mission::MineSweep).at(dx, 0)
}

fn owner(scene: &Scene, id: u32) -> orrery_ruleset::Seat {
    scene.world.minefields[&MinefieldId(id)].owner
}

#[test]
fn a_field_loses_a_twentieth_each_turn_and_in_host_one_unit_more() {
    for (dialect, expected) in [(Phost, [950, 902]), (Thost, [949, 901]), (Nu, [949, 901])] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_mines(1, Federation, HERE, 1000);
        scene.add_mines(2, Federation, HERE, 1);

        let units = [(); 2].map(|()| {
            scene.run(decay::shrink);
            scene.units(1)
        });

        assert_eq!((units, scene.world.minefields.len()), (expected, 1));
    }
}

#[test]
fn a_code_sets_how_many_torpedoes_are_laid() {
    for (code, stock, laid) in [
        ("mdh", 25, 12),
        ("mdq", 25, 6),
        ("md2", 25, 20),
        ("md0", 150, 100),
        ("abc", 25, 25),
        ("mdq", 3, 0),
    ] {
        let mut scene = Scene::new();
        layer(&mut scene, 1, Federation, stock).coded(code);

        scene.play();

        assert_eq!((scene.units(1), scene.ship(1).torpedoes), (36 * laid, stock - laid));
    }
}

#[test]
fn robots_lay_four_times_the_mines_but_only_for_themselves() {
    for (code, race, units) in [("abc", Robot, 1440), ("mi1", Federation, 360)] {
        let mut scene = Scene::new();
        layer(&mut scene, 1, Robot, 10).coded(code);

        scene.run(laying::lay);

        assert_eq!((owner(&scene, 1), scene.units(1)), (seat(race), units));
    }
}

#[test]
fn without_registration_the_laying_codes_do_nothing() {
    let mut scene = scene_with(json!({"AllowRegisteredFunctions": false}));
    layer(&mut scene, 1, Federation, 10).coded("mdh");

    scene.run(laying::lay);

    assert_eq!(scene.units(1), 360);
}

#[test]
fn laying_for_another_seat_can_need_its_mine_level() {
    let mut scene = scene_with(json!({"MineIdNeedsPermission": true}));
    layer(&mut scene, 1, Federation, 10).coded("mi2");
    layer(&mut scene, 2, Federation, 10).on(Mission::LayMinefield).up_to(3).arguments.for_seat =
        Some(seat(Bird));
    scene.grant(Bird, Federation, &[Level::Mines]);

    scene.run(laying::lay);

    scene.assert_failed(Federation, 1, Task::LayMines, Failure::NoPermission);
    assert_eq!((owner(&scene, 1), scene.units(1)), (seat(Bird), 108));
    assert!(matches!(scene.reports(Bird), [Report::MinesLaid { units: 108, .. }]));
}

#[test]
fn torpedoes_that_would_pass_the_size_limit_stay_aboard() {
    let mut scene = Scene::new();
    scene.add_mines(1, Federation, HERE, 22_500);
    layer(&mut scene, 1, Federation, 0).stocked(20, MARK_8);

    scene.play();

    assert_eq!((scene.units(1), scene.ship(1).torpedoes), (22_475, 9));
}

#[test]
fn phost_enlarges_the_first_field_around_the_ship_and_host_only_the_nearest() {
    for (dialect, units) in [(Phost, [2536, 4, 0]), (Thost, [2500, 4, 36])] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_mines(1, Federation, off(40, 0), 2500);
        scene.add_mines(2, Federation, off(10, 0), 4);
        layer(&mut scene, 1, Federation, 1);

        scene.run(laying::lay);

        assert_eq!([1, 2, 3].map(|id| scene.units(id)), units);
    }
}

#[test]
fn mines_are_added_to_a_named_field_only_of_their_kind_and_from_inside() {
    let mut scene = Scene::new();
    scene.add_web(1, Lizard, HERE, 100);
    for (id, mission, dx) in
        [(1, Mission::AddWebMines, 10), (2, Mission::AddWebMines, 90), (3, Mission::AddMines, 0)]
    {
        layer(&mut scene, id, Crystal, 2).on(mission).at(dx, 0).arguments.minefield =
            Some(MinefieldId(1));
    }

    scene.run(laying::lay);

    assert_eq!((owner(&scene, 1), scene.units(1)), (seat(Lizard), 172));
    scene.assert_failed(Crystal, 2, Task::LayMines, Failure::NoSuchField);
    scene.assert_failed(Crystal, 3, Task::LayMines, Failure::NoSuchField);
}

#[test]
fn no_field_is_made_past_the_games_or_the_seats_limit() {
    for options in [json!({"NumMinefields": 1}), json!({"MaximumMinefieldsPerPlayer": 1})] {
        let mut scene = scene_with(options);
        layer(&mut scene, 1, Crystal, 1).on(Mission::LayWebMines);
        layer(&mut scene, 2, Crystal, 1).on(Mission::LayWebMinefield).at(100, 0);

        scene.run(laying::lay);

        assert_eq!(scene.world.minefields[&MinefieldId(1)].kind, MineKind::Web);
        scene.assert_failed(Crystal, 2, Task::LayMines, Failure::NoFreeSlot);
    }
}

#[test]
fn two_hostile_fields_lose_the_same_until_they_part() {
    for (other, dx, left) in [(1600, 60, [1406, 506]), (400, 10, [2100, 0])] {
        let mut scene = Scene::new();
        scene.add_mines(1, Federation, HERE, 2500);
        scene.add_mines(2, Lizard, off(dx, 0), other);

        scene.run(explosions::resolve_overlaps);

        assert_eq!([scene.units(1), scene.units(2)], left);
        let (minefield, met) =
            (MinefieldId(1), vec![FieldMet { minefield: MinefieldId(2), at: off(dx, 0) }]);
        scene.assert_told(
            Federation,
            Report::MinesExploded { minefield, at: HERE, lost: 2500 - left[0], met },
        );
    }
}

#[test]
fn a_field_between_two_enemies_loses_to_both_at_once() {
    let mut scene = Scene::new();
    scene.add_mines(1, Federation, off(-50, 0), 900);
    scene.add_mines(2, Lizard, HERE, 2500);
    scene.add_mines(3, Bird, off(60, 0), 1600);

    scene.run(explosions::resolve_overlaps);

    assert_eq!([1, 2, 3].map(|id| scene.units(id)), [242, 1025, 783]);
}

#[test]
fn under_the_alternative_rule_a_field_explodes_as_soon_as_it_is_laid() {
    let mut scene = scene_with(json!({"AlternativeMinesDestroyMines": true}));
    scene.add_mines(1, Lizard, off(60, 0), 1600);
    layer(&mut scene, 1, Federation, 0).stocked(25, MARK_8);

    scene.run(laying::lay);

    assert_eq!([scene.units(1), scene.units(2)], [507, 1407]);
}

#[test]
fn fields_keep_the_peace_if_their_kinds_differ_or_both_owners_grant_the_mine_level() {
    let mut scene = Scene::new();
    scene.add_web(1, Crystal, HERE, 100);
    scene.add_mines(2, Federation, HERE, 100);
    scene.add_mines(3, Lizard, HERE, 100);
    scene.grant(Federation, Lizard, &[Level::Mines]);
    let one_way = scene.world.clone();
    scene.grant(Lizard, Federation, &[Level::Mines]);

    scene.run(explosions::resolve_overlaps);
    assert_eq!([1, 2, 3].map(|id| scene.units(id)), [100; 3]);

    scene.world = one_way;
    scene.run(explosions::resolve_overlaps);
    assert_eq!([1, 2, 3].map(|id| scene.units(id)), [100, 0, 0]);
}

#[test]
fn a_field_opens_to_its_nearest_planets_code_and_to_the_last_master_code() {
    for (ship_code, is_open) in [("abc", true), ("xyz", false), ("mf1", false), ("mf2", true)] {
        let mut scene = Scene::new();
        for (id, dx, text) in [(1, 30, "xyz"), (2, 20, "abc"), (3, 40, "mf1"), (4, 50, "mf2")] {
            scene.add_planet(id, Some(Crystal), off(dx, 0)).code = code(text);
        }
        scene.add_web(1, Crystal, HERE, 100);
        scene.add_ship(1, Federation, NEBULA).coded(ship_code);

        scene.run(codes::assign);
        scene.run(webs::drain);

        assert_eq!(scene.ship(1).fuel() == 50, is_open);
    }
}

#[test]
fn beams_sweep_mines_from_ten_light_years_and_webs_from_five() {
    for (is_web, dx, left) in
        [(false, 60, 1716), (false, 61, 2500), (true, 55, 1912), (true, 56, 2500)]
    {
        let mut scene = Scene::new();
        (if is_web { Scene::add_web } else { Scene::add_mines })(
            &mut scene, 1, Crystal, HERE, 2500,
        );
        sweeper(&mut scene, 1, Federation, dx);

        scene.run(sweeping::sweep_and_scan);

        assert_eq!(
            (scene.units(1), scene.intel(Federation).minefields[&MinefieldId(1)].units),
            (left, left)
        );
        assert!(scene.reports(Crystal).is_empty());
    }
}

#[test]
fn colonial_fighters_sweep_mines_from_afar_and_webs_only_if_the_game_allows() {
    for (sweeps_webs, web_left) in [(false, 2500), (true, 1900)] {
        let mut scene = scene_with(json!({"AllowColoniesSweepWebs": sweeps_webs}));
        scene.add_mines(1, Crystal, HERE, 2500);
        scene.add_web(2, Crystal, HERE, 2500);
        scene.add_ship(1, Colonial, GEMINI).on(Mission::MineSweep).at(150, 0).fighters = 30;
        scene.add_ship(2, Rebel, GEMINI).on(Mission::MineSweep).fighters = 30;

        scene.run(sweeping::sweep_and_scan);

        assert_eq!([scene.units(1), scene.units(2)], [1900, web_left]);
    }
}

#[test]
fn an_allys_field_is_not_swept_and_shows_which_planet_gives_its_code() {
    let mut scene = Scene::new();
    scene.add_planet(7, Some(Lizard), off(500, 0));
    scene.add_mines(1, Lizard, HERE, 2000);
    sweeper(&mut scene, 1, Federation, 0);
    sweeper(&mut scene, 2, Bird, 200);
    scene.grant(Lizard, Federation, &[Level::Mines]);

    scene.play();

    let known = |race| scene.intel(race).minefields[&MinefieldId(1)];
    assert_eq!((known(Federation).units, known(Federation).code_planet), (1900, Some(PlanetId(7))));
    assert_eq!(known(Bird).code_planet, None);
}

#[test]
fn a_sweeper_passes_all_that_it_scans_to_those_who_share_its_vision() {
    let mut scene = Scene::new();
    scene.add_mines(1, Federation, off(100, 0), 100);
    scene.add_mines(2, Lizard, off(210, 0), 100);
    scene.add_mines(3, Lizard, off(211, 0), 100);
    sweeper(&mut scene, 1, Federation, 0);
    scene.grant(Federation, Bird, &[Level::Vision]);

    scene.run(sweeping::sweep_and_scan);

    assert!(scene.intel(Bird).minefields.keys().eq(&[MinefieldId(1), MinefieldId(2)]));
}

#[test]
fn a_sweeper_forgets_a_field_that_is_gone_but_not_one_that_a_storm_may_hide() {
    let mut scene = Scene::new();
    scene.add_mines(1, Lizard, off(-150, 0), 100);
    scene.add_mines(2, Lizard, off(150, 0), 100);
    sweeper(&mut scene, 1, Federation, 0);
    scene.run(sweeping::sweep_and_scan);
    scene.world.minefields.clear();
    scene.add_storm(1, off(150, 0), 100);

    scene.play_until("mine sweeping");

    assert!(scene.intel(Federation).minefields.keys().eq(&[MinefieldId(2)]));
}

#[test]
fn in_a_storm_only_colonial_fighters_find_the_mines() {
    let mut scene = Scene::new();
    scene.add_mines(1, Lizard, HERE, 2500);
    scene.add_storm(1, HERE, 100);
    sweeper(&mut scene, 1, Federation, 0);
    scene.add_ship(2, Colonial, GEMINI).on(Mission::MineSweep).fighters = 10;

    scene.run(sweeping::sweep_and_scan);

    assert_eq!(scene.units(1), 2300);
    assert!(scene.intel(Federation).minefields.is_empty());
}

#[test]
fn scooping_takes_what_fits_and_the_last_torpedo_takes_the_rest_of_the_field() {
    for (room, gained, left) in [(50, 12, 0), (5, 5, 595)] {
        let mut scene = Scene::new();
        scene.add_mines(1, Federation, HERE, 1000);
        sweeper(&mut scene, 1, Federation, 0).stocked(0, MARK_7).coded("msc").cargo.clans =
            350 - room;

        scene.run(sweeping::sweep_and_scan);

        assert_eq!((scene.ship(1).torpedoes, scene.units(1)), (gained, left));
    }
}

#[test]
fn the_scooping_mission_keeps_to_its_field_and_amount_and_needs_beams_only_in_phost() {
    for (dialect, beams, gained) in [(Phost, 1, 3), (Phost, 0, 0), (Thost, 0, 3)] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_mines(1, Federation, HERE, 1000);
        scene.add_mines(2, Federation, HERE, 1000);
        scene.add_mines(3, Lizard, HERE, 1000);
        let ship = layer(&mut scene, 1, Federation, 0).armed(beams, BLASTER);
        ship.on(Mission::ScoopTorpedoes).up_to(3).arguments.minefield = Some(MinefieldId(2));

        scene.run(sweeping::sweep_and_scan);

        assert_eq!([1, 2, 3].map(|id| scene.units(id)), [1000, 1000 - 36 * gained, 1000]);
        assert!(scene.intel(Federation).minefields.is_empty());
    }
}

#[test]
fn each_crystal_web_drains_its_share_and_others_drain_nothing() {
    let mut scene = scene_with(json!({"AllowMinesDestroyMines": false}));
    for (id, race) in [(1, Crystal), (2, Crystal), (3, Lizard)] {
        scene.add_web(id, race, HERE, 100);
    }
    scene.add_ship(1, Federation, LARGE_FREIGHTER).fuelled(60);
    scene.add_ship(2, Bird, DARK_WING).on(Mission::Cloak).fuelled(30);

    scene.play();

    assert_eq!((scene.ship(1).fuel(), scene.ship(2).cloaked), (10, false));
    assert_eq!(
        scene.news(Crystal),
        [&Report::WebEmptied { ship: ShipId(2), minefield: MinefieldId(2) }]
    );
}

#[test]
fn a_crystal_ship_sweeps_a_web_that_cannot_harm_it() {
    let mut scene = Scene::new();
    scene.add_web(1, Lizard, HERE, 500);
    sweeper(&mut scene, 1, Crystal, 0);

    scene.run(sweeping::sweep_and_scan);

    let (ships, minefield) = (vec![ShipId(1)], MinefieldId(1));
    scene.assert_told(
        Crystal,
        Report::MinesSwept { ships, minefield, at: HERE, swept: 500, left: 0 },
    );
    assert!(scene.intel(Crystal).minefields.is_empty());
}

#[test]
fn the_lot_decides_which_seat_gets_the_last_free_field() {
    let mut scene = scene_with(json!({"NumMinefields": 1}));
    for (id, race) in [(1, Federation), (2, Federation), (3, Federation), (4, Lizard)] {
        layer(&mut scene, id, race, 1);
    }

    scene.assert_odds(50.0, laying::lay, |scene| owner(scene, 1) == seat(Lizard));
}
