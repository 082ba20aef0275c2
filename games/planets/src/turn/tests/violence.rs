//! Glory devices, pillage and sabotage.

use super::kit::*;
use crate::turn::{glory, raids};

#[test]
fn a_glory_device_ravages_the_planet_and_the_ships_around_it() {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Federation), HERE);
    (planet.stock.clans, planet.structures) = (1001, structures(50, 101, 10));
    planet.natives = natives(NativeRace::Amorphous, 2345);
    scene.add_ship(1, Fascist, NEFARIOUS).coded("pop");
    scene.add_ship(2, Federation, NEBULA);
    scene.add_ship(3, Fascist, VICTORIOUS);

    scene.run(glory::detonate);

    let planet = scene.planet(1);
    assert_eq!(
        (planet.stock, planet.structures),
        (goods!(clans: 600, supplies: 234), structures(37, 75, 7))
    );
    assert!(!planet.natives.exist());
    assert_eq!((scene.has_ship(1), scene.ship(2).damage, scene.ship(3).damage), (false, 58, 4));
    // 100 for the device, and 17 x 2 x 58% for the enemy.
    assert_eq!(scene.earned(Fascist), 119);
}

#[test]
fn phost_goes_easy_on_close_allies_and_host_on_fascists() {
    for (dialect, damages) in [(Phost, [5, 5, 58, 58]), (Thost, [5, 58, 58, 5])] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Rebel, SABRE).coded("pop");
        for (id, race) in [(2, Rebel), (3, Federation), (4, Bird), (5, Fascist)] {
            scene.add_ship(id, race, NEBULA);
        }
        scene.grant(Rebel, Federation, &[Level::Ships, Level::Combat]);
        scene.grant(Rebel, Bird, &[Level::Combat]);

        scene.run(glory::detonate);

        assert_eq!([2, 3, 4, 5].map(|id| scene.ship(id).damage), damages);
    }
}

#[test]
fn some_peoples_outlive_a_glory_device() {
    for (dialect, owner, native_race, left) in [
        (Phost, Lizard, NativeRace::Bovinoid, [100, 100]),
        (Phost, Crystal, NativeRace::Siliconoid, [100, 60]),
        (Thost, Bird, NativeRace::Siliconoid, [60, 100]),
        (Phost, Fascist, NativeRace::Avian, [100, 100]),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_planet(1, Some(owner), HERE).natives = natives(native_race, 100);
        scene.add_ship(1, Fascist, NEFARIOUS).coded("pop");

        scene.run(glory::detonate);

        assert_eq!([scene.planet(1).stock.clans, scene.planet(1).natives.clans], left);
    }
}

#[test]
fn a_cloaked_enemy_triggers_one_device_and_is_then_uncloaked() {
    let mut scene = Scene::new();
    scene.add_ship(1, Fascist, SABRE).coded("trg").primary_enemy = Some(seat(Lizard));
    scene.add_ship(2, Fascist, SABRE).coded("trg").primary_enemy = Some(seat(Bird));
    scene.add_ship(3, Fascist, SABRE).coded("trg").on(Mission::Kill);
    scene.add_ship(4, Bird, DARK_WING).cloaked = true;

    scene.run(glory::detonate);

    assert_eq!([1, 2, 3].map(|id| scene.has_ship(id)), [true, false, true]);
    assert_eq!((scene.ship(4).cloaked, scene.ship(4).damage), (false, 20));
}

#[test]
fn a_device_that_an_earlier_blast_destroys_does_not_go_off() {
    let mut scene = Scene::new();
    scene.add_ship(1, Fascist, NEFARIOUS).coded("pop");
    scene.add_ship(2, Rebel, NEFARIOUS).coded("pop");
    scene.add_ship(3, Federation, NOVA);

    scene.run(glory::detonate);

    assert_eq!((scene.has_ship(2), scene.ship(3).damage), (false, 15));
    // The wreck took 104 damage at 96 kt, and the Nova 15 at 650.
    assert_eq!(scene.earned(Fascist), 100 + 19 + 19);
}

fn pillaged(options: serde_json::Value, pillagers: u32) -> Scene {
    let mut scene = scene_with(options);
    let planet = scene.add_planet(1, Some(Federation), HERE);
    planet.stock = goods!(clans: 1000, supplies: 100, megacredits: 40);
    planet.natives = natives(NativeRace::Avian, 5000);
    for id in 1..=pillagers {
        scene.add_ship(id, Fascist, PAINMAKER).armed(1, BLASTER).on(Mission::Pillage);
    }
    scene.run(raids::raid);
    scene
}

#[test]
fn a_pillager_takes_supplies_and_money_and_sells_the_supplies_that_do_not_fit() {
    let mut scene = pillaged(json!({}), 1);

    assert_eq!(scene.ship(1).cargo, goods!(neutronium: 50, supplies: 120, megacredits: 140));
    let planet = scene.planet(1);
    assert_eq!((planet.stock, planet.natives.clans), (goods!(clans: 780), 3880));
    assert_eq!([planet.colonist_happiness.get(), planet.natives.happiness.get()], [90, 90]);
}

#[test]
fn a_second_pillager_acts_unless_the_game_forbids_it() {
    for (is_cumulative, clans, points) in [(true, 604, 20), (false, 780, 10)] {
        let mut scene = pillaged(json!({"CumulativePillaging": is_cumulative}), 2);

        assert_eq!((scene.planet(1).stock.clans, scene.earned(Fascist)), (clans, points));
    }
}

#[test]
fn rebels_sabotage_a_planet_once_a_turn_and_its_natives_cheer() {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Federation), HERE);
    (planet.stock, planet.structures) =
        (goods!(clans: 999, megacredits: 505, supplies: 333), structures(99, 55, 21));
    planet.natives = natives(NativeRace::Avian, 100);
    (planet.colonist_happiness, planet.natives.happiness) =
        (Happiness::clamped(80), Happiness::clamped(70));
    for id in [1, 2] {
        scene.add_ship(id, Rebel, FALCON).on(Mission::GroundAttack);
    }

    scene.run(raids::raid);

    let planet = scene.planet(1);
    assert_eq!(planet.stock, goods!(clans: 799, megacredits: 353, supplies: 199));
    assert_eq!(planet.structures, structures(39, 38, 16));
    assert_eq!([planet.colonist_happiness.get(), planet.natives.happiness.get()], [20, 100]);
}

#[test]
fn a_game_can_ask_saboteurs_for_beams_and_let_them_strike_unowned_planets() {
    for (options, owner, mines) in [
        (json!({"RGANeedsBeams": true}), Some(Federation), 10),
        (json!({}), None, 10),
        (json!({"AllowRGAOnUnowned": true}), None, 4),
    ] {
        let mut scene = scene_with(options);
        scene.add_planet(1, owner, HERE).structures.mines = 10;
        scene.add_ship(1, Rebel, FALCON).on(Mission::GroundAttack);

        scene.run(raids::raid);

        assert_eq!(scene.planet(1).structures.mines, mines);
    }
}
