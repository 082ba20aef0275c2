//! Meteors, new natives and ion storms.

use itertools::Itertools;

use super::kit::*;
use crate::turn::{meteors, new_natives, storms};

fn span(values: impl IntoIterator<Item = i64>) -> [i64; 2] {
    values.into_iter().minmax().into_option().expect("there are samples").into()
}

#[test]
fn a_large_meteor_brings_ore_and_ruin_and_everybody_hears_of_it() {
    let ranges = [1, 2, 3, 4, 1, 2, 3, 4];
    let mut scene = scene_with(json!({"LargeMeteorsImpacting": 1, "LargeMeteorOreRanges": ranges}));
    let planet = scene.add_planet(1, Some(Federation), HERE);
    (planet.stock.clans, planet.structures.mines) = (10, 10);
    planet.natives = natives(NativeRace::Avian, 10);
    let ore = goods!(neutronium: 1, duranium: 2, tritanium: 3, molybdenum: 4);

    let planets = scene.sample(meteors::strike, |scene| {
        scene.assert_told(Rebel, Report::Meteor { planet: PlanetId(1), ore });
        scene.planet(1).clone()
    });

    let span_of = |figure: fn(&Planet) -> i64| span(planets.iter().map(figure));
    assert_eq!(planets[0].ground, ore);
    assert_eq!(span_of(|planet| planet.stock.clans), [1, 10]);
    assert_eq!(span_of(|planet| planet.natives.clans), [0, 10]);
    assert_eq!(span_of(|planet| planet.structures.mines), [1, 10]);
    assert_eq!(span_of(|planet| planet.colonist_happiness.get()), [20, 50]);
}

#[test]
fn meteors_and_showers_come_at_the_games_odds() {
    let mut scene = scene_with(json!({"RandomMeteorRate": 20, "MeteorShowerOdds": 60}));
    scene.add_planet(1, Some(Federation), HERE);

    scene.assert_odds(20.0, meteors::strike, |scene| scene.planet(1).ground.duranium >= 100);
    scene.assert_odds(60.0, meteors::shower, |scene| {
        assert!(scene.reports(Lizard).is_empty() && scene.planet(1).stock.clans == 100);
        (10..=200).contains(&scene.planet(1).ground.duranium)
    });
}

#[test]
fn natives_appear_only_if_the_planet_drawn_has_none() {
    let mut scene = scene_with(json!({"AllowNewNatives": true}));
    scene.add_planet(1, None, HERE);
    scene.add_planet(2, None, off(50, 0)).natives = natives(NativeRace::Avian, 7);

    scene.assert_odds(50.0, new_natives::appear, |scene| {
        let Natives { clans, happiness, .. } = scene.planet(1).natives;
        assert_eq!(scene.planet(2).natives.clans, 7);
        (2500..=5000).contains(&clans) && happiness.get() == 80
    });
}

fn stormy() -> Scene {
    scene_with(json!({"IonStormActivity": 1}))
}

fn storm(scene: &mut Scene) -> Storm {
    scene.world.storms[&StormId(1)]
}

#[test]
fn up_to_three_weak_growing_storms_fill_the_free_places_each_turn() {
    let mut scene = scene_with(json!({"IonStormActivity": 5}));

    scene.run(storms::blow);

    assert_eq!(scene.view_of(Rebel).storms.len(), 3);
    assert!(scene.world.storms.values().all(|storm| storm.voltage % 2 == 1 && storm.voltage < 50));
}

#[test]
fn a_storms_speed_goes_by_its_voltage_and_then_its_radius() {
    for (voltage, radius, travel) in
        [(251, 300, [64, 64]), (250, 199, [36, 36]), (250, 200, [4, 16])]
    {
        let mut scene = stormy();
        let start = scene.add_storm(1, HERE, voltage);
        (start.x, start.radius) = (0, radius);

        assert_eq!(span(scene.sample(storms::blow, |scene| storm(scene).x)), travel);
    }
}

#[test]
fn a_storm_of_odd_voltage_grows_and_contracts_and_an_even_one_fades_and_spreads() {
    for (voltage, voltages, radii) in [(101, [101, 111], [97, 100]), (100, [86, 96], [100, 110])] {
        let mut scene = stormy();
        scene.add_storm(1, HERE, voltage);

        let mut storms = scene.sample(storms::blow, storm);

        storms.retain(|storm| storm.voltage % 2 == voltage % 2);
        assert_eq!(span(storms.iter().map(|storm| storm.voltage)), voltages);
        assert_eq!(span(storms.iter().map(|storm| storm.radius)), radii);
        assert_eq!(span(storms.iter().map(|storm| storm.heading)), [80, 100]);
    }
}

#[test]
fn a_storm_swallows_a_weaker_one_whose_centre_it_covers() {
    let mut scene = scene_with(json!({"IonStormActivity": 2}));
    scene.add_storm(1, HERE, 200);
    scene.add_storm(2, off(50, 0), 100);

    let storms = scene.sample(storms::blow, storm);

    // Each has first lost 4 to 14, and spread by up to 10.
    assert!(storms.iter().all(|storm| (186 + 42..=196 + 48).contains(&storm.voltage)));
    assert!(
        storms.iter().all(|storm| (141..=156).contains(&storm.radius) && storm.voltage % 2 == 0)
    );
}

#[test]
fn any_storm_strips_a_cloak_but_an_advanced_one() {
    let mut scene = stormy();
    scene.add_storm(1, HERE, 100);
    scene.add_ship(1, Bird, SWIFT_HEART).on(Mission::Cloak);
    scene.add_ship(2, Bird, DARK_WING).on(Mission::Cloak);

    scene.play();

    assert_eq!(
        [1, 2].map(|id| (scene.ship(id).cloaked, scene.ship(id).position)),
        [(false, HERE), (true, HERE)]
    );
}

#[test]
fn a_strong_storm_drags_ships_and_harms_the_light_ones() {
    let mut scene = stormy();
    scene.add_storm(1, HERE, 240);
    scene.add_ship(1, Federation, NEBULA).flying(0, 0, 50);
    scene.add_ship(2, Federation, NOVA);
    scene.add_ship(3, Federation, SMALL_FREIGHTER);

    scene.run(storms::blow);

    let overload = storm(&mut scene).voltage - 220;
    let ship = scene.ship(1);
    assert_eq!(
        (ship.position, ship.waypoint(), ship.this_turn.shield_down),
        (off(27, 0), off(0, 50), true)
    );
    assert_eq!((ship.damage, ship.crew), (overload + 20, 430 - overload - 129));
    assert_eq!(
        (scene.ship(2).position, scene.ship(2).damage, scene.has_ship(3)),
        (off(27, 0), 0, false)
    );
}

#[test]
fn a_new_ship_inherits_nothing_with_the_id_of_one_lost_in_a_storm() {
    let mut scene = stormy();
    scene.add_storm(1, off(-90, 0), 240);
    scene.add_ship(1, Federation, SMALL_FREIGHTER);
    scene.add_ship(2, Lizard, NEBULA).at(100, 0).at_warp(9).aiming(Mission::Intercept, 1);
    let base = scene.add_base(1, Federation, HERE);
    (base.build_order, base.shipyard) = (Some(design(NEBULA)), Some(Shipyard::Recycle(ShipId(1))));
    scene.base(1).storage = design(NEBULA).parts(&scene.setup.ship_list);

    scene.play();

    assert_eq!((scene.ship(1).design, scene.ship(2).position), (design(NEBULA), off(100, 0)));
}
