//! What starbases do for ships and for themselves.

use super::kit::*;
use crate::turn::bases::{dumping, missions};

fn base_on(mission: BaseMission) -> Scene {
    let mut scene = Scene::new();
    scene.add_base(1, Federation, HERE).mission = mission;
    scene.planet(1).code = code("abc");
    scene
}

#[test]
fn dmp_scraps_the_parts_that_no_build_order_claims() {
    // Three Transwarp drives hold 9, 48 and 105.
    for (dialect, metals) in
        [(Phost, Goods::price(0, 6, 36, 78)), (Thost, Goods::price(0, 9, 48, 105))]
    {
        let mut scene = Scene::with(dialect, json!({}));
        let mut kept = design(NEBULA).parts(&scene.setup.ship_list);
        kept.torpedoes.add(TorpedoId(MARK_4), 5);
        let base = scene.add_base(1, Federation, HERE);
        (base.storage, base.build_order) = (kept.clone(), Some(design(NEBULA)));
        base.storage.engines.add(EngineId(9), 3);
        scene.planet(1).code = code("dmp");

        scene.run(dumping::dump_parts);

        assert_eq!(scene.planet(1).stock, metals + goods!(clans: 100));
        assert_eq!(scene.base(1).storage, kept);
    }
}

#[test]
fn a_base_fixes_the_ship_of_its_owner_or_of_a_seat_granted_the_planet_level() {
    for (race, expected) in [(Federation, (0, 430)), (Lizard, (0, 430)), (Bird, (60, 9))] {
        let mut scene = base_on(BaseMission::None);
        scene.base(1).shipyard = Some(Shipyard::Fix(ShipId(1)));
        scene.add_ship(1, race, NEBULA).coded("abc").damaged(60).crew = 9;
        scene.grant(Federation, Lizard, &[Level::Planets]);

        scene.run(missions::before_movement);

        assert_eq!((scene.ship(1).damage, scene.ship(1).crew), expected);
        assert_eq!(scene.base(1).shipyard, None);
    }
}

#[test]
fn a_recycled_ship_leaves_its_cargo_its_parts_and_most_of_its_hull() {
    let mut scene = base_on(BaseMission::None);
    scene.base(1).shipyard = Some(Shipyard::Recycle(ShipId(1)));
    scene
        .add_ship(1, Federation, NEBULA)
        .armed(3, BLASTER)
        .stocked(20, MARK_4)
        .carrying(goods!(clans: 7));

    scene.run(missions::before_movement);

    assert_eq!(
        scene.planet(1).stock,
        Goods::price(0, 45, 31, 54) + goods!(neutronium: 50, clans: 107)
    );
    let parts = json!({"engines": {"9": 2}, "beams": {"4": 3}, "launchers": {"6": 4}, "torpedoes": {"6": 20}});
    assert_eq!(json!(scene.base(1).storage), parts);
    assert_eq!((scene.has_ship(1), scene.earned(Federation)), (false, 68));
}

#[test]
fn a_base_maximizes_its_defense_as_far_as_money_duranium_and_the_limit_go() {
    for (megacredits, duranium, posts) in [(59, 99, 185), (999, 3, 183), (999, 99, 200)] {
        let mut scene = base_on(BaseMission::MaximizeDefense);
        scene.base(1).defense = 180;
        scene.planet(1).stock += Goods::price(megacredits, 0, duranium, 0);

        scene.run(missions::before_movement);

        assert_eq!(
            (scene.base(1).defense, scene.planet(1).stock.duranium),
            (posts, duranium + 180 - posts)
        );
    }
}

#[test]
fn friendly_ships_are_loaded_with_torpedoes_of_their_type_in_order_of_id() {
    let mut scene = base_on(BaseMission::LoadTorpedoes);
    scene.base(1).storage.torpedoes.add(TorpedoId(MARK_4), 40);
    scene.add_ship(1, Lizard, NEBULA).stocked(0, MARK_4);
    scene.add_ship(2, Federation, NEBULA).stocked(0, MARK_7);
    scene.add_ship(3, Lizard, VENDETTA).stocked(0, MARK_4).coded("abc");
    scene.add_ship(4, Federation, NEBULA).stocked(0, MARK_4);

    scene.run(missions::before_movement);

    assert_eq!([1, 2, 3, 4].map(|id| scene.ship(id).torpedoes), [0, 0, 30, 10]);
}

#[test]
fn ships_without_fuel_or_with_the_planets_code_surrender_but_not_spies_or_close_allies() {
    let mut scene = base_on(BaseMission::ForceSurrender);
    scene.add_ship(1, Lizard, NEBULA).fuelled(0);
    scene.add_ship(2, Bird, DARK_WING).coded("abc").on(Mission::Cloak).cloaked = true;
    scene.add_ship(3, Bird, DARK_WING).coded("abc").on(Mission::SuperSpy);
    scene.add_ship(4, Rebel, NEBULA).fuelled(0);
    scene.add_ship(5, Lizard, NEBULA);
    scene.grant(Federation, Rebel, &[Level::Combat]);

    scene.run(missions::before_movement);

    assert_eq!(
        [1, 2, 3, 4, 5].map(|id| scene.ship(id).owner),
        [Federation, Federation, Bird, Rebel, Lizard].map(seat)
    );
    assert_eq!((scene.ship(2).cloaked, scene.ship(2).mission), (false, Mission::None));
}

#[test]
fn the_empires_bases_build_ten_fighters_a_turn_for_minerals_alone() {
    for (race, tritanium, before, after) in
        [(Empire, 99, 0, 10), (Empire, 11, 0, 3), (Empire, 99, 58, 60), (Federation, 99, 0, 0)]
    {
        let mut scene = Scene::new();
        scene.add_base(1, race, HERE).fighters = before;
        scene.planet(1).stock += Goods::price(0, tritanium, 0, 99);

        scene.play();

        assert_eq!(
            (scene.base(1).fighters, scene.planet(1).stock.molybdenum),
            (after, 99 - 2 * (after - before))
        );
    }
}

#[test]
fn a_ship_that_has_just_arrived_is_refuelled() {
    let mut scene = base_on(BaseMission::Refuel);
    scene.planet(1).stock.neutronium = 500;
    scene.add_ship(1, Federation, NEBULA).at(1, 0).flying(1, 0, 0);
    scene.add_ship(2, Federation, NEBULA).fuelled(0);

    scene.play();

    assert_eq!([1, 2].map(|id| scene.ship(id).fuel()), [470, 80]);
}

#[test]
fn unloading_takes_all_but_fuel_and_ammunition_and_foreign_clans_join_in_peace() {
    let mut scene = base_on(BaseMission::UnloadFreighters);
    let cargo = goods!(duranium: 5, supplies: 6, clans: 7, megacredits: 8);
    scene.add_ship(1, Lizard, NEBULA).coded("abc").stocked(9, MARK_4).carrying(cargo);

    scene.run(missions::after_movement);

    assert_eq!((scene.ship(1).cargo, scene.ship(1).torpedoes), (goods!(neutronium: 50), 9));
    assert_eq!(scene.planet(1).stock, cargo + goods!(clans: 100));
}

#[test]
fn a_base_repairs_five_damage_a_turn() {
    let mut scene = base_on(BaseMission::RepairBase);
    scene.base(1).damage = 7;

    let damages = [(); 2].map(|()| {
        scene.play();
        scene.base(1).damage
    });

    assert_eq!(damages, [2, 0]);
}

#[test]
fn four_kinds_of_natives_give_a_new_base_a_tech_level() {
    for (race, levels) in [
        (NativeRace::Humanoid, [10, 1, 1, 1]),
        (NativeRace::Ghipsoldal, [1, 10, 1, 1]),
        (NativeRace::Amphibian, [1, 1, 10, 1]),
        (NativeRace::Siliconoid, [1, 1, 1, 10]),
        (NativeRace::Avian, [1; 4]),
    ] {
        assert_eq!(Starbase::new(&natives(race, 1)).tech.levels().map(TechLevel::get), levels);
    }
}
