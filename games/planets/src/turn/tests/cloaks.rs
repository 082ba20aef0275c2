//! Cloaks, what breaks them, and the spies who use them.

use super::kit::*;
use crate::turn::cloaking;
use crate::turn::sensors::spying;

fn lost(ship: u32, reason: CloakLoss) -> Report {
    Report::CloakLost { ship: ShipId(ship), reason }
}

#[test]
fn a_cloak_burns_five_fuel_per_hundred_kilotons_and_needs_one_more() {
    for (hull, fuel, is_cloaked, left) in [
        (LIZARD_CRUISER, 9, true, 1),
        (LIZARD_CRUISER, 8, false, 8),
        (SWIFT_HEART, 50, true, 45),
        (DARK_WING, 1, true, 1),
        (NEBULA, 50, false, 50),
    ] {
        let mut scene = Scene::new();
        scene.add_ship(1, Lizard, hull).on(Mission::Cloak).fuelled(fuel);

        scene.play();

        let ship = scene.ship(1);
        assert_eq!((ship.cloaked, ship.fuel(), ship.mission), (is_cloaked, left, Mission::Cloak));
    }
}

#[test]
fn a_cloak_fails_for_damage_before_fuel_and_for_fuel_before_chance() {
    let mut scene = scene_with(json!({"CloakFailureRate": 100}));
    scene.add_ship(1, Bird, SWIFT_HEART).on(Mission::Cloak).fuelled(0).damaged(1);
    scene.add_ship(2, Bird, SWIFT_HEART).on(Mission::SuperSpy).fuelled(0);
    scene.add_ship(3, Bird, SWIFT_HEART).on(Mission::StandardSuperSpy);

    scene.run(cloaking::engage);

    assert_eq!(
        scene.reports(Bird),
        [lost(1, CloakLoss::Damage), lost(2, CloakLoss::Fuel), lost(3, CloakLoss::Chance)]
    );
}

#[test]
fn a_failed_cloak_goes_unreported_if_the_game_says_so() {
    let mut scene = scene_with(json!({"AllowCloakFailMessages": false}));
    scene.add_ship(1, Bird, SWIFT_HEART).on(Mission::Cloak).damaged(1);

    scene.run(cloaking::engage);

    assert!(!scene.ship(1).cloaked && scene.reports(Bird).is_empty());
}

#[test]
fn a_robbed_ship_stays_cloaked_only_if_it_is_refuelled_in_time() {
    for is_refuelled in [true, false] {
        let mut scene = scene_with(json!({"RobCloakedShips": true, "RobCloakedChance": 100}));
        scene.add_ship(1, Privateer, METEOR).armed(1, BLASTER).on(Mission::Rob);
        scene.add_ship(2, Bird, SWIFT_HEART).on(Mission::Cloak);
        if is_refuelled {
            let tanker = &mut scene.add_ship(3, Privateer, METEOR).this_turn;
            (tanker.sending, tanker.sending_to) = (goods!(neutronium: 20), Some(ShipId(2)));
            scene.grant(Bird, Privateer, &[Level::Ships]);
        }

        scene.play();

        assert_eq!(scene.ship(2).cloaked, is_refuelled);
    }
}

#[test]
fn a_ship_that_runs_dry_is_uncloaked_before_it_could_set_off_a_glory_device() {
    let mut scene = Scene::new();
    // After the cloak it has 2 fuel and weighs 162 kt, and 16 light years burn 2.
    scene.add_ship(1, Lizard, LIZARD_CRUISER).on(Mission::Cloak).fuelled(10).flying(9, 16, 0);
    scene.add_ship(2, Fascist, NEFARIOUS).at(16, 0).coded("trg").on(Mission::Kill);

    scene.play_until("glory devices");

    scene.assert_told(Lizard, lost(1, CloakLoss::Fuel));
    assert_eq!(scene.ship(1).position, off(16, 0));
    assert!(scene.has_ship(2));
}

#[test]
fn a_loki_exposes_all_but_three_races_within_ten_light_years_until_it_is_damaged() {
    for (damage, cloaks) in [(19, [false, true, true]), (20, [true; 3])] {
        let mut scene = Scene::new();
        scene.add_ship(1, Privateer, METEOR).on(Mission::Cloak).at(6, 8);
        scene.add_ship(2, Privateer, METEOR).on(Mission::Cloak).at(7, 8);
        scene.add_ship(3, Bird, SWIFT_HEART).on(Mission::Cloak);
        scene.add_ship(4, Federation, LOKI).damaged(damage);

        scene.play();

        assert_eq!([1, 2, 3].map(|id| scene.ship(id).cloaked), cloaks);
    }
}

#[test]
fn a_loki_also_exposes_ships_that_arrive_and_tells_its_owner_when() {
    let mut scene = Scene::new();
    scene.add_ship(1, Privateer, METEOR).on(Mission::Cloak).at(50, 0).flying(9, 5, 0);
    scene.add_ship(2, Federation, LOKI);

    scene.play();

    let (hunter, ship, owner, moment) =
        (ShipId(2), ShipId(1), seat(Privateer), Moment::AfterMovement);
    scene.assert_told(Federation, Report::Exposed { hunter, ship, owner, at: off(5, 0), moment });
    scene.assert_told(Privateer, lost(1, CloakLoss::AntiCloak));
}

#[test]
fn a_loki_spares_its_own_side_only_under_the_alternative_rule() {
    for spares in [false, true] {
        let mut scene = scene_with(json!({"AlternativeAntiCloak": spares}));
        scene.add_ship(1, Fascist, LOKI);
        scene.add_ship(2, Fascist, METEOR).on(Mission::Cloak);
        scene.add_ship(3, Privateer, METEOR).on(Mission::Cloak);
        scene.add_ship(4, Rebel, METEOR).on(Mission::Cloak);
        scene.grant(Fascist, Privateer, &[Level::Ships]);

        scene.play();

        assert_eq!([2, 3, 4].map(|id| scene.ship(id).cloaked), [spares, spares, false]);
    }
}

fn spy_ring(count: u32, mission: Mission, first_code: &str) -> Scene {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Federation), HERE).code = code("abc");
    for id in 1..=count {
        scene.add_ship(id, Bird, SWIFT_HEART).on(mission).cloaked = true;
    }
    scene.ship(1).coded(first_code);
    scene
}

#[test]
fn each_spy_adds_a_fifth_to_the_chance_that_the_planet_takes_the_first_ones_code() {
    for (count, mission, odds) in [
        (2, Mission::SuperSpy, 40.0),
        (5, Mission::SuperSpy, 100.0),
        (5, Mission::StandardSuperSpy, 0.0),
    ] {
        spy_ring(count, mission, "xyz")
            .assert_odds(odds, spying::change_codes, |scene| scene.planet(1).code == code("xyz"));
    }
}

#[test]
fn thirty_defense_posts_answer_a_changed_code_with_an_ion_pulse() {
    for (new_code, posts, odds) in [("mfx", 30, 100.0), ("xyz", 30, 20.0), ("mfx", 29, 0.0)] {
        let mut scene = spy_ring(5, Mission::SuperSpy, new_code);
        scene.planet(1).structures.defense = posts;
        scene.add_ship(9, Federation, METEOR).cloaked = true;

        scene.assert_odds(odds, spying::change_codes, |scene| {
            scene.planet(1).structures.defense == posts - 10
                && scene.world.ships.values().all(|ship| !ship.cloaked)
        });
    }
}

#[test]
fn one_spy_in_five_is_noticed_and_only_its_race_is_told() {
    let noticed = Report::SpyNoticed { planet: PlanetId(1), race: Bird };

    spy_ring(1, Mission::StandardSuperSpy, "xyz").assert_odds(20.0, spying::report, |scene| {
        scene.reports(Federation) == std::slice::from_ref(&noticed)
    });
}
