//! Who fights whom, and what comes of it.

use serde_json::json;

use super::units::{Wear, of_planet, of_ship};
use crate::battle::{Sides, Unit};
use crate::dialect::Dialect;
use crate::ids::{BeamId, PlanetId, ShipId, TorpedoId};
use crate::model::{
    Battle, Combatant, FriendlyCode, Mission, Offer, Planet, Ship, Starbase, Terms,
};
use crate::race::Race::{self, Bird, Cyborg, Empire, Fascist, Federation, Privateer, Robot};
use crate::report::Report;
use crate::testing::{HERE, Scene, seat};
use crate::units::TechLevel;
use crate::view::{View, replay};

const FREIGHTER: u16 = 16;
const LARGE_FREIGHTER: u16 = 17;
const DARK_WING: u16 = 29;

/// A Dark Wing with the best weapons, on mission Kill.
fn warship(scene: &mut Scene, id: u32, race: Race) -> &mut Ship {
    let ship = scene.add_ship(id, race, DARK_WING);
    ship.design = ship.design.with_beams(10, BeamId(7)).with_launchers(8, TorpedoId(10));
    (ship.torpedoes, ship.mission) = (60, Mission::Kill);
    ship
}

fn fight(scene: &mut Scene, race: Race) -> Vec<Battle> {
    scene.run(super::fight);
    scene.world.players[seat(race)].battles.clone()
}

/// The unit of ship `id` in a battle.
fn unit_of(battle: &Battle, id: u32) -> Unit {
    let Sides { left, right } = battle.recording.units;
    if battle.parties.left.id == Combatant::Ship(ShipId(id)) { left } else { right }
}

#[test]
fn a_warship_destroys_a_freighter_for_all_to_see_and_its_owner_can_replay_that() {
    for dialect in Dialect::ALL {
        let mut scene = Scene::with(dialect, json!({}));
        warship(&mut scene, 1, Bird);
        scene.add_ship(2, Cyborg, FREIGHTER).crew = 1000;

        let battles = fight(&mut scene, Cyborg);

        assert!(!scene.has_ship(2) && scene.ship(1).torpedoes < 60);
        assert!(matches!(scene.reports(Robot), [Report::Explosion { .. }]));
        assert!(scene.world.players[seat(Robot)].battles.is_empty());
        assert_eq!(scene.world.players[seat(Bird)].activity.earned, 12 + 60);
        let view = View::new(&scene.setup, &scene.world, seat(Cyborg));
        assert_eq!(replay(&scene.setup, &view, 0).unwrap().outcome, battles[0].outcome);
        assert_eq!((scene.world.battles, replay(&scene.setup, &view, 1)), (1, None));
    }
}

#[test]
fn a_matching_code_a_cloak_an_empty_tank_or_an_alliance_keeps_the_peace() {
    let reasons: [fn(&mut Scene); 4] = [
        |scene| scene.ship(2).code = scene.ship(1).code,
        |scene| scene.ship(2).cloaked = true,
        |scene| scene.ship(2).cargo.neutronium = 0,
        |scene| {
            let peace = Offer { combat: Terms::Yes, ..Offer::default() };
            scene.world.alliances.set_offer(seat(Bird), seat(Cyborg), Some(peace));
            scene.world.alliances.set_offer(seat(Cyborg), seat(Bird), Some(Offer::default()));
        },
    ];
    for (dialect, reason) in itertools::iproduct!(Dialect::ALL, reasons) {
        let mut scene = Scene::with(dialect, json!({}));
        warship(&mut scene, 1, Bird);
        scene.add_ship(2, Cyborg, FREIGHTER);
        reason(&mut scene);

        assert_eq!(fight(&mut scene, Bird), []);
    }
}

#[test]
fn the_lowest_code_is_attacked_first_unless_a_cloaker_intercepts_another() {
    for (dialect, intercepts) in itertools::iproduct!(Dialect::ALL, [false, true]) {
        let mut scene = Scene::with(dialect, json!({}));
        let hunter = warship(&mut scene, 1, Bird);
        if intercepts {
            (hunter.mission, hunter.primary_enemy) = (Mission::Intercept, Some(seat(Cyborg)));
            hunter.arguments.target = Some(ShipId(2));
        }
        scene.add_ship(2, Cyborg, FREIGHTER).crew = 2;
        let first = scene.add_ship(3, Cyborg, FREIGHTER);
        (first.code, first.crew) = (FriendlyCode::new(b"005"), 3);

        let units = fight(&mut scene, Bird)[0].recording.units;

        assert_eq!(units.left.crew.min(units.right.crew), if intercepts { 2 } else { 3 });
    }
}

#[test]
fn a_ship_without_crew_is_captured_and_gets_ten_or_its_full_crew() {
    let mut scene = Scene::new();
    let raider = warship(&mut scene, 1, Privateer);
    raider.design = raider.design.with_beams(10, BeamId(2));
    raider.code = FriendlyCode::new(b"NTP");
    scene.add_ship(2, Cyborg, FREIGHTER).mission = Mission::Explore;
    scene.add_ship(3, Cyborg, LARGE_FREIGHTER);

    fight(&mut scene, Cyborg);

    assert_eq!(scene.ship(1).torpedoes, 60);
    let prize = scene.ship(2);
    assert_eq!((prize.owner, prize.crew, prize.mission), (seat(Privateer), 6, Mission::None));
    assert_eq!(scene.ship(3).crew, 10);
}

#[test]
fn a_planet_on_att_spares_fascists_and_falls_to_a_stronger_ship() {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Robot), HERE);
    (planet.code, planet.structures.defense, planet.natives.clans) =
        (FriendlyCode::new(b"ATT"), 60, 1000);
    scene.add_ship(1, Fascist, FREIGHTER);
    warship(&mut scene, 2, Bird).mission = Mission::None;

    let battles = fight(&mut scene, Robot);

    let [Battle { parties, recording, .. }] = &battles[..] else { panic!("{battles:?}") };
    assert_eq!(parties.right.id, Combatant::Planet(PlanetId(1)));
    let Unit { mass, beams, beam_type, bays, fighters, .. } = recording.units.right;
    assert_eq!((mass, beams, beam_type, bays, fighters), (160, 4, 5, 8, 8));
    let planet = scene.planet(1);
    assert_eq!(
        (planet.owner, planet.stock.clans, planet.structures.defense),
        (Some(seat(Bird)), 1, 0)
    );
    assert_eq!((planet.natives.clans, planet.natives.happiness.get()), (750, 80));
}

#[test]
fn a_seat_that_loses_its_ship_to_a_planet_remembers_the_owner_and_the_starbase() {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Robot), HERE);
    (planet.code, planet.structures.defense) = (FriendlyCode::new(b"ATT"), 60);
    planet.base = Some(Box::default());
    scene.add_ship(1, Bird, FREIGHTER);

    fight(&mut scene, Bird);

    let known = &scene.world.players[seat(Bird)].intel.planets[&PlanetId(1)];
    assert!(scene.world.ships.values().all(|ship| ship.owner != seat(Bird)));
    assert_eq!((known.owner, known.has_starbase), (Some(seat(Robot)), Some(true)));
}

#[test]
fn a_lost_shield_stays_down_between_fights_but_the_federation_regains_some() {
    for (race, regained) in [(Bird, 0), (Federation, 25)] {
        let mut scene = Scene::new();
        warship(&mut scene, 1, race).this_turn.shield_down = true;
        scene.add_ship(2, Cyborg, FREIGHTER);
        scene.add_ship(3, Cyborg, FREIGHTER);

        let shields: Vec<_> =
            fight(&mut scene, race).iter().map(|battle| unit_of(battle, 1).shield).collect();

        assert_eq!(shields, [0, regained]);
    }
}

#[test]
fn a_full_ally_gets_the_recording_without_the_names_that_are_withheld() {
    let mut scene = Scene::with(Dialect::Phost, json!({"AllowShipNames": "allies"}));
    warship(&mut scene, 1, Bird).name = "Talon".into();
    scene.add_ship(2, Cyborg, FREIGHTER);
    scene.world.alliances.set_offer(seat(Bird), seat(Empire), Some(Offer::EVERYTHING));
    scene.world.alliances.set_offer(seat(Empire), seat(Bird), Some(Offer::default()));

    let Sides { left, right } = fight(&mut scene, Empire).remove(0).parties;

    assert_eq!(left.name.into_iter().chain(right.name).collect::<Vec<_>>(), ["Talon"]);
}

#[test]
fn a_thousand_warships_fight_to_the_end() {
    let mut scene = Scene::new();
    for id in 1..=1000 {
        warship(&mut scene, id, Race::ALL[id as usize % 11]);
    }

    fight(&mut scene, Bird);

    assert!(scene.world.battles > 900);
    assert!(!scene.reports(Bird).contains(&Report::FightingCutShort { at: HERE }));
}

#[test]
fn endless_stalemates_are_broken_off_and_those_present_are_told() {
    let mut scene =
        Scene::with(Dialect::Phost, json!({"BeamFiringRange": 0, "TorpFiringRange": 0}));
    for id in 1..=20 {
        warship(&mut scene, id, [Bird, Cyborg][id as usize % 2]);
    }

    let battles = fight(&mut scene, Bird);

    assert!((1..200).contains(&battles.len()));
    assert_eq!(scene.reports(Cyborg), [Report::FightingCutShort { at: HERE }]);
    assert_eq!(scene.reports(Robot), []);
}

/// A Robot planet with 60 defense posts, and a starbase of tech 10 with 40 posts and 20 fighters.
fn fortress(scene: &mut Scene) -> &mut Planet {
    let planet = scene.add_planet(1, Some(Robot), HERE);
    planet.structures.defense = 60;
    let mut base = Starbase { defense: 40, fighters: 20, ..Starbase::default() };
    base.tech.levels_mut().into_iter().for_each(|level| *level = TechLevel::MAX);
    planet.base = Some(Box::new(base));
    planet
}

fn planet_unit(scene: &mut Scene) -> Unit {
    let planet = scene.planet(1).clone();
    of_planet(&scene.setup, &planet, Bird, Wear::default()).unwrap()
}

#[test]
fn sixty_posts_make_four_beams_of_type_five_and_eight_fighters() {
    let mut scene = Scene::new();
    fortress(&mut scene).base = None;

    let unit = planet_unit(&mut scene);

    assert_eq!((unit.mass, unit.beams, unit.beam_type), (160, 4, 5));
    assert_eq!((unit.bays, unit.fighters, unit.launchers), (8, 8, 0));
}

#[test]
fn a_planet_with_tubes_fires_its_own_torpedoes_and_what_its_base_s_are_worth() {
    let mut scene = Scene::with(Dialect::Phost, json!({"PlanetsHaveTubes": true}));
    let base = fortress(&mut scene).base.as_mut().unwrap();
    base.damage = 35;
    base.storage.torpedoes.add(TorpedoId(10), 13);

    let unit = planet_unit(&mut scene);

    // Damage leaves tech 6. Thirteen torpedoes at 54 mc are worth 54 at 13 mc.
    assert_eq!((unit.torpedo_type, unit.launchers, unit.torpedoes), (6, 5, 5 * 3 + 54));
}

#[test]
fn a_planet_that_holds_out_loses_defenses_and_tech_by_its_damage() {
    for (dialect, posts, base_posts, tech) in
        [(Dialect::Phost, 39, 26, [6; 4]), (Dialect::Thost, 37, 26, [10, 10, 6, 6])]
    {
        let mut scene = Scene::with(dialect, json!({}));
        let mut planet = fortress(&mut scene).clone();

        match dialect {
            Dialect::Phost => {
                super::aftermath::wear_phost_planet(&mut planet, 35, &mut scene.world.players)
            }
            _ => super::aftermath::wear_host_planet(&mut planet, 35, 2, &mut scene.world.players),
        }

        let base = planet.base.unwrap();
        assert_eq!((planet.structures.defense, base.defense, base.damage), (posts, base_posts, 35));
        assert_eq!(base.tech.levels().map(TechLevel::get), tech);
    }
}

#[test]
fn engines_add_to_a_ship_s_mass_but_in_host_not_against_planets() {
    let options = json!({"AllowEngineShieldBonus": true, "EngineShieldBonusRate": 50});
    for (dialect, against_planets) in [(Dialect::Phost, 641), (Dialect::Thost, 491)] {
        let mut scene = Scene::with(dialect, options.clone());
        let ship = warship(&mut scene, 1, Bird).clone();

        let masses =
            [false, true].map(|planet| of_ship(&scene.setup, &ship, planet, Wear::default()).mass);

        assert_eq!(masses, [491 + 150, against_planets]);
    }
}

#[test]
fn host_gives_a_heavy_ship_on_a_carrier_s_right_360_kt_in_most_fights() {
    let mass_on_the_right = |seed| {
        let mut scene = Scene::with(Dialect::Thost, json!({}));
        scene.secret = orrery_ruleset::Secret::from_seed(seed);
        warship(&mut scene, 1, Bird);
        scene.add_ship(2, Robot, 85);
        fight(&mut scene, Bird)[0].recording.units.right.mass
    };

    let masses = itertools::Itertools::counts((0..200).map(mass_on_the_right));

    assert_eq!(masses[&491] + masses[&851], 200);
    assert!((100..136).contains(&masses[&851]), "{masses:?}");
}

#[test]
fn only_in_nu_does_a_freighter_keep_its_shield() {
    let [host, nu] = [Dialect::Thost, Dialect::Nu].map(|dialect| {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_ship(1, Bird, 27).mission = Mission::Kill;
        scene.ship(1).design = scene.ship(1).design.with_beams(1, BeamId(3));
        scene.add_ship(2, Robot, 18);
        fight(&mut scene, Bird)[0].outcome.units.left
    });

    // One weak beam, in all the time that a battle has, does not get through a full shield.
    assert!(host.damage > 0 && host.shield == 0, "{host:?}");
    assert!(nu.damage == 0 && nu.shield > 0, "{nu:?}");
}
