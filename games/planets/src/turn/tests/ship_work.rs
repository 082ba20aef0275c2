//! Refits, repairs, and what ships make of their cargo.

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::ship_work::{alchemy, ammunition, refit};

fn storage(parts: serde_json::Value) -> Storage {
    serde_json::from_value(parts).unwrap()
}

fn refitting(dialect: Dialect, parts: serde_json::Value) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    scene.add_base(1, Federation, HERE).storage = storage(parts);
    let ship = scene.add_ship(1, Federation, NEBULA).armed(2, BLASTER).stocked(10, MARK_4);
    ship.on(Mission::SuperRefit).design.engine = EngineId(5);
    scene
}

#[test]
fn a_refit_takes_the_best_full_sets_of_the_ships_and_the_bases_parts() {
    let mut scene = refitting(
        Phost,
        json!({
            "engines": {"9": 1, "7": 2}, "beams": {"4": 2, "10": 3}, "launchers": {"10": 4}, "torpedoes": {"10": 30},
        }),
    );

    scene.run(refit::refit);

    let refitted = Design::unarmed(HullId(NEBULA), EngineId(7))
        .with_beams(4, BeamId(4))
        .with_launchers(4, TorpedoId(10));
    assert_eq!((scene.ship(1).design, scene.ship(1).torpedoes), (refitted, 30));
    let left = json!({"engines": {"9": 1, "5": 2}, "beams": {"10": 3}, "launchers": {"6": 4}, "torpedoes": {"6": 10}});
    assert_eq!(scene.base(1).storage, storage(left));
}

#[test]
fn only_host_trades_an_incomplete_set_down_or_strips_it() {
    for (dialect, lasers, beams) in [
        (Phost, 4, (2, Some(4))),
        (Thost, 4, (4, Some(1))),
        (Phost, 3, (2, Some(4))),
        (Thost, 3, (0, None)),
    ] {
        let mut scene = refitting(dialect, json!({"beams": {"1": lasers}}));

        scene.run(refit::refit);

        let design = scene.ship(1).design;
        assert_eq!((design.beams, design.beam_type.map(|id| id.0)), beams);
    }
}

#[test]
fn a_refit_needs_the_planet_level_and_leaves_reserved_parts_alone() {
    for (is_granted, is_reserved, engine) in [(true, false, 9), (false, false, 5), (true, true, 5)]
    {
        let mut scene = refitting(Phost, json!({"engines": {"9": 2}}));
        scene.planet(1).owner = Some(seat(Lizard));
        scene.base(1).build_order = is_reserved.then_some(design(SMALL_FREIGHTER));
        scene.grant(Lizard, Federation, if is_granted { &[Level::Planets] } else { &[] });

        scene.run(refit::refit);

        assert_eq!(scene.ship(1).design.engine, EngineId(engine));
    }
}

#[test]
fn a_damaged_cyborg_ship_stops_to_repair_itself_and_supplies_do_more() {
    let mut scene = Scene::new();
    for id in [1, 2] {
        scene.add_ship(id, Cyborg, FIRECLOUD).on(Mission::SelfRepair).flying(3, 9, 0);
    }
    scene.ship(1).damaged(37).carrying(goods!(supplies: 64));

    scene.play();

    let ship = scene.ship(1);
    assert_eq!((ship.position, ship.damage, ship.cargo.supplies), (HERE, 15, 4));
    assert_eq!(scene.ship(2).position, off(9, 0));
}

#[test]
fn fighters_are_built_from_whole_sets_that_the_ship_beams_up() {
    for (race, code, mission, built) in [
        (Colonial, "lfm", Mission::None, 35),
        (Robot, "abc", Mission::GatherBuildFighters, 8),
        (Federation, "lfm", Mission::None, 0),
    ] {
        let mut scene = Scene::new();
        let stock = goods!(tritanium: 200, molybdenum: 70, supplies: 500, clans: 1);
        scene.add_planet(1, Some(race), HERE).stock = stock;
        scene.add_ship(1, race, GEMINI).coded(code).on(mission).up_to(8);

        scene.run(ammunition::build_fighters);

        let used = goods!(tritanium: 3, molybdenum: 2, supplies: 5) * built;
        assert_eq!((scene.ship(1).fighters, scene.planet(1).stock), (built, stock - used));
    }
}

#[test]
fn rebels_build_fighters_from_their_hold_unasked_and_robots_on_their_mission() {
    for (race, mission, built) in
        [(Rebel, Mission::None, 2), (Robot, Mission::None, 0), (Robot, Mission::BuildFighters, 2)]
    {
        let mut scene = Scene::new();
        scene
            .add_ship(1, race, GEMINI)
            .on(mission)
            .carrying(goods!(tritanium: 9, molybdenum: 9, supplies: 14));

        scene.play();

        assert_eq!(scene.ship(1).fighters, built);
    }
}

#[test]
fn torpedoes_are_built_as_far_as_the_hold_pays() {
    for (code, mission) in
        [("mkt", Mission::None), ("abc", Mission::BuildTorpedoes), ("mkt", Mission::LayMines)]
    {
        let mut scene = Scene::new();
        let ship = scene.add_ship(1, Federation, NEBULA).stocked(0, MARK_7).coded(code).on(mission);
        ship.carrying(goods!(tritanium: 20, duranium: 15, molybdenum: 30, megacredits: 400));

        scene.play();

        let left =
            goods!(neutronium: 50, tritanium: 9, duranium: 4, molybdenum: 19, megacredits: 4);
        assert_eq!((scene.ship(1).torpedoes, scene.ship(1).cargo), (11, left));
    }
}

#[test]
fn money_gathered_for_torpedoes_does_not_count_against_the_ships_limit() {
    let mut scene = Scene::new();
    scene.add_planet(1, None, HERE).stock = Goods::price(1000, 50, 50, 50);
    let ship = scene.add_ship(1, Federation, NEBULA).stocked(0, MARK_7);
    ship.on(Mission::GatherBuildTorpedoes).up_to(10).carrying(goods!(megacredits: 10_000));

    scene.run(ammunition::build_torpedoes);

    assert_eq!((scene.ship(1).torpedoes, scene.ship(1).cargo.megacredits), (10, 10_000));
    assert_eq!(scene.planet(1).stock, Goods::price(640, 40, 40, 40));
}

#[test]
fn alchemy_makes_a_kiloton_of_each_chosen_metal_for_three_supplies() {
    let all = goods!(tritanium: 11, duranium: 11, molybdenum: 11, supplies: 8);
    for (dialect, code, made) in [
        (Phost, "abc", all),
        (Phost, "ald", goods!(duranium: 35, supplies: 2)),
        (Phost, "nat", goods!(duranium: 17, molybdenum: 17, supplies: 5)),
        (Phost, "NAL", goods!(supplies: 107)),
        (Thost, "alm", goods!(molybdenum: 35, supplies: 2)),
        (Thost, "nat", all),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Federation, MERLIN).coded(code).cargo = goods!(supplies: 107);

        scene.run(alchemy::convert);

        assert_eq!(scene.ship(1).cargo, made);
    }
}

#[test]
fn a_refinery_turns_metals_and_supplies_into_fuel_until_its_tank_is_full() {
    let in_order = goods!(neutronium: 800, duranium: 20, molybdenum: 60, supplies: 50);
    for (dialect, code, left) in [
        (Phost, "abc", in_order),
        (Phost, "alm", goods!(neutronium: 760, tritanium: 60, duranium: 60, supplies: 90)),
        (Thost, "alm", in_order),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Federation, REFINERY).coded(code).cargo =
            goods!(neutronium: 700, tritanium: 60, duranium: 60, molybdenum: 60, supplies: 150);

        scene.run(alchemy::convert);

        assert_eq!(scene.ship(1).cargo, left);
    }
}

#[test]
fn an_advanced_refinery_needs_no_supplies() {
    let mut scene = Scene::new();
    scene.add_ship(1, Colonial, ARIES).cargo = goods!(tritanium: 30, molybdenum: 40);

    scene.run(alchemy::convert);

    assert_eq!(scene.ship(1).cargo, goods!(neutronium: 70));
}

#[test]
fn a_hull_with_alchemy_and_a_refinery_makes_fuel_of_supplies() {
    use crate::ship_list::HullFunction::{AdvancedRefinery, Refinery};
    for (function, fuel) in [(Refinery, 30), (AdvancedRefinery, 40)] {
        let mut scene = Scene::new();
        scene.setup.ship_list.hulls[usize::from(MERLIN) - 1].functions.push(function);
        scene.add_ship(1, Federation, MERLIN).cargo = goods!(supplies: 120);

        scene.run(alchemy::convert);

        assert_eq!(scene.ship(1).cargo, goods!(neutronium: fuel));
    }
}
