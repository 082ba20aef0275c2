//! Clans that settle or conquer a planet, and ships that land for good.

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::cargo::dump;
use crate::turn::colonize;

/// A planet of `defender` with 500 clans and 30 posts, onto which a ship drops clans.
fn invasion(dialect: Dialect, (race, hull): (Race, u16), clans: Clans, defender: Race) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    let planet = scene.add_planet(1, Some(defender), HERE);
    (planet.stock.clans, planet.structures.defense) = (500, 30);
    scene.add_ship(1, race, hull).this_turn.dropping = goods!(clans: clans);
    scene
}

fn holder(scene: &mut Scene) -> (Option<Race>, Clans) {
    scene.run(dump::unload);
    let planet = scene.planet(1);
    (planet.owner.and_then(|seat| Race::from_number(seat.0)), planet.stock.clans)
}

#[test]
fn ground_combat_weighs_each_races_strength_and_the_defense_posts() {
    for (dialect, attacker, clans, defender, expected) in [
        (Phost, Lizard, 100, Federation, (Some(Lizard), 58)),
        (Phost, Fascist, 100, Federation, (Some(Fascist), 16)),
        (Phost, Bird, 100, Federation, (Some(Federation), 460)),
        (Phost, Bird, 1250, Federation, (None, 0)),
        (Phost, Fascist, 100, Lizard, (Some(Lizard), 369)),
        (Thost, Fascist, 100, Lizard, (Some(Lizard), 440)),
    ] {
        assert_eq!(holder(&mut invasion(dialect, (attacker, NEBULA), clans, defender)), expected);
    }
}

#[test]
fn an_undamaged_imperial_assault_ship_takes_a_planet_with_ten_clans() {
    for (dialect, clans, damage, expected, posts) in [
        (Phost, 10, 0, (Some(Empire), 10), 30),
        (Thost, 10, 0, (Some(Empire), 10), 0),
        (Phost, 9, 0, (Some(Federation), 496), 30),
        (Phost, 10, 1, (Some(Federation), 496), 30),
    ] {
        let mut scene = invasion(dialect, (Empire, STAR_DESTROYER), clans, Federation);
        scene.ship(1).damaged(damage);

        assert_eq!((holder(&mut scene), scene.planet(1).structures.defense), (expected, posts));
    }
}

#[test]
fn clans_join_an_ally_that_grants_the_planet_level_but_fight_a_matching_code() {
    let mut scene = invasion(Phost, (Lizard, NEBULA), 100, Federation);
    scene.planet(1).code = scene.ship(1).code;
    let strangers = scene.world.clone();
    scene.grant(Federation, Lizard, &[Level::Planets]);
    assert_eq!(holder(&mut scene), (Some(Federation), 600));

    scene.world = strangers;
    assert_eq!(holder(&mut scene), (Some(Lizard), 58));
}

#[test]
fn a_conqueror_gets_the_base_without_its_hulls_and_orders_and_earns_for_the_defenders() {
    let mut scene = invasion(Phost, (Lizard, NEBULA), 100, Federation);
    let storage = design(NEBULA).parts(&scene.setup.ship_list);
    let planet = scene.planet(1);
    (planet.code, planet.colonist_tax) = (code("abc"), TaxRate::MAX);
    planet.colonist_happiness = Happiness::clamped(-5);
    planet.base = Some(Box::new(Starbase {
        storage,
        build_order: Some(design(NEBULA)),
        ..Starbase::default()
    }));

    scene.run(dump::unload);

    let planet = scene.planet(1);
    assert_eq!(
        (planet.code, planet.colonist_tax.get(), planet.colonist_happiness.get()),
        (code("abc"), 0, 20)
    );
    let Starbase { storage, build_order, .. } = scene.base(1);
    assert_eq!(
        (storage.hulls.count(HullId(NEBULA)), storage.engines.count(EngineId(9)), *build_order),
        (0, 2, None)
    );
    assert_eq!(scene.earned(Lizard), 500);
    assert_eq!(scene.intel(Federation).planets[&PlanetId(1)].owner, Some(seat(Lizard)));
}

#[test]
fn of_two_landings_on_an_unowned_planet_the_second_meets_the_first() {
    let mut scene = Scene::new();
    scene.add_planet(1, None, HERE).colonist_happiness = Happiness::MIN;
    scene.add_ship(1, Federation, NEBULA).this_turn.dropping = goods!(clans: 30);
    scene.add_ship(2, Bird, NEBULA).this_turn.dropping = goods!(clans: 10, supplies: 5);

    assert_eq!(holder(&mut scene), (Some(Federation), 20));
    assert_eq!(
        (scene.planet(1).stock.supplies, scene.planet(1).colonist_happiness),
        (5, Happiness::MAX)
    );
}

#[test]
fn a_planet_whose_last_clan_was_loaded_is_unowned_and_loses_its_base() {
    let mut scene = Scene::new();
    scene.add_base(1, Federation, HERE);
    scene.planet(1).stock.clans = 0;

    scene.play();

    assert!(scene.planet(1).owner.is_none() && scene.planet(1).base.is_none());
    scene.assert_told(Federation, Report::PlanetAbandoned { planet: PlanetId(1) });
}

#[test]
fn a_colony_ship_leaves_its_cargo_its_crew_and_three_quarters_of_its_metals() {
    let cargo = goods!(neutronium: 200, supplies: 50, megacredits: 900, clans: 100);
    for (dialect, metals) in
        [(Phost, Goods::price(0, 56, 103, 113)), (Thost, Goods::price(0, 53, 91, 110))]
    {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_planet(1, None, HERE);
        let ship = scene.add_ship(1, Federation, NEBULA).armed(4, BLASTER).stocked(20, MARK_4);
        ship.on(Mission::Colonize).cargo = cargo;

        scene.run(colonize::land);

        assert_eq!(scene.planet(1).stock, cargo + metals + goods!(clans: 5));
        assert_eq!((scene.planet(1).owner, scene.has_ship(1)), (Some(seat(Federation)), false));
        assert_eq!(scene.earned(Federation), 68);
    }
}

#[test]
fn only_host_reclaims_a_colony_ships_fighters() {
    for (dialect, tritanium) in [(Phost, 36), (Nu, 66)] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_planet(1, None, HERE);
        scene.add_ship(1, Rebel, GEMINI).on(Mission::Colonize).fighters = 10;

        scene.run(colonize::land);

        assert_eq!(scene.planet(1).stock.tritanium, tritanium);
    }
}

#[test]
fn a_colony_ship_joins_a_friendly_planet_and_is_refused_by_any_other() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Lizard), HERE).code = code("abc");
    scene.add_ship(1, Federation, NEBULA).on(Mission::Colonize).coded("abc");
    scene.add_ship(2, Federation, NEBULA).on(Mission::Colonize);

    scene.run(colonize::land);

    assert_eq!((scene.planet(1).owner, scene.planet(1).stock.clans), (Some(seat(Lizard)), 105));
    assert_eq!((scene.has_ship(1), scene.ship(2).mission), (false, Mission::Colonize));
    scene.assert_failed(Federation, 2, Task::Colonize, Failure::Unfriendly);
}
