//! Options that switch a rule off, and options that each seat has for itself.

use super::kit::*;

/// Whether `race`, which has a starbase, gets a report of that kind in the scene that `set` makes.
fn happens(options: serde_json::Value, race: Race, kind: &str, set: fn(&mut Scene)) -> bool {
    let mut scene = scene_with(options);
    scene.add_base(1, race, HERE);
    set(&mut scene);
    scene.play();
    scene.reports(race).iter().any(|report| json!(report)["kind"] == kind)
}

/// Asserts that the report comes by default, and not with any one of `switches` off.
#[track_caller]
fn assert_switched(switches: &[&str], race: Race, kind: &str, set: fn(&mut Scene)) {
    assert!(happens(json!({}), race, kind, set), "no {kind} by default");
    for switch in switches {
        assert!(!happens(json!({*switch: false}), race, kind, set), "{kind} without {switch}");
    }
}

#[test]
fn a_races_ability_can_be_switched_off() {
    assert_switched(&["AllowSuperRefit"], Federation, "refitted", |scene| {
        scene.base(1).storage.beams.add(BeamId(BLASTER), 4);
        scene.add_ship(1, Federation, NEBULA).on(Mission::SuperRefit);
    });
    assert_switched(&["AllowHiss"], Lizard, "hissed", |scene| {
        scene.add_ship(1, Lizard, NEBULA).armed(1, BLASTER).on(Mission::Hiss);
    });
    assert_switched(&["AllowDeluxeSuperSpy"], Lizard, "code_changed", |scene| {
        (1..=5).for_each(|id| _ = scene.add_ship(id, Bird, DARK_WING).on(Mission::SuperSpy));
    });
    assert_switched(
        &["AllowBoardingParties", "AllowPrivateerTowCapture"],
        Privateer,
        "boarded",
        |scene| {
            scene.add_ship(1, Privateer, METEOR).aiming(Mission::Tow, 2);
            scene.add_ship(2, Lizard, NEBULA).fuelled(0);
        },
    );
    assert_switched(&["AllowCrystalTowCapture"], Crystal, "boarded", |scene| {
        scene.add_ship(1, Crystal, METEOR).aiming(Mission::Tow, 2);
        scene.add_ship(2, Lizard, NEBULA).fuelled(0);
    });
    assert_switched(&["AllowMinefields", "AllowWebMines"], Crystal, "mines_laid", |scene| {
        scene.add_ship(1, Crystal, NEBULA).stocked(1, MARK_4).on(Mission::LayWebMines);
    });
    assert_switched(&["AllowRebelGroundAttack"], Rebel, "sabotaged", |scene| {
        scene.add_ship(1, Rebel, FALCON).on(Mission::GroundAttack);
    });
    assert_switched(
        &["AllowBuildFighters", "RebelsBuildFighters"],
        Rebel,
        "ammunition_built",
        |scene| {
            scene
                .add_ship(1, Rebel, GEMINI)
                .carrying(goods!(tritanium: 3, molybdenum: 2, supplies: 5));
        },
    );
}

#[test]
fn a_hull_function_can_be_switched_off() {
    assert_switched(&["AllowAntiCloakShips"], Rebel, "exposed", |scene| {
        scene.add_ship(1, Rebel, LOKI);
        scene.add_ship(2, Privateer, METEOR).on(Mission::Cloak);
    });
    assert_switched(&["AllowAlchemy", "AllowAdvancedRefinery"], Rebel, "converted", |scene| {
        scene.add_ship(1, Rebel, ARIES).carrying(goods!(duranium: 1));
    });
    assert_switched(&["AllowGamblingShips"], Rebel, "gambled", |scene| {
        scene.add_ship(1, Rebel, LADY_ROYALE).carrying(goods!(clans: 1));
    });
    assert_switched(&["AllowGloryDevice"], Rebel, "glory_device", |scene| {
        scene.add_ship(1, Rebel, SABRE).coded("pop");
    });
    assert_switched(&["AllowBioscanners"], Rebel, "planet_scanned", |scene| {
        scene.add_planet(2, None, off(50, 0));
        scene.add_ship(1, Rebel, PAWN).on(Mission::SensorSweep);
    });
    assert_switched(&["AllowScienceMissions"], Rebel, "terraformed", |scene| {
        scene.add_ship(1, Rebel, ONYX);
    });
    // Only as the planet's new owner is the Empire told of its riots.
    assert_switched(&["AllowImperialAssault"], Empire, "riots", |scene| {
        let planet = scene.planet(1);
        (planet.owner, planet.colonist_happiness) = (Some(seat(Lizard)), Happiness::MIN);
        scene.add_ship(1, Empire, STAR_DESTROYER).this_turn.dropping = goods!(clans: 10);
    });
    assert_switched(&["AllowHyperWarps"], Rebel, "jumped", |scene| {
        scene.add_ship(1, Rebel, FALCON).coded("HYP").flying(1, 350, 0);
    });
    assert_switched(&["AllowChunneling"], Rebel, "chunneled", |scene| {
        scene.add_ship(1, Rebel, FIRECLOUD).coded("002").fuelled(51);
        scene.add_ship(2, Rebel, FIRECLOUD).at(100, 0);
    });
}

#[test]
fn without_registration_the_codes_that_need_it_do_nothing() {
    let registration = "AllowRegisteredFunctions";
    assert_switched(&[registration], Rebel, "ammunition_built", |scene| {
        scene
            .add_ship(1, Rebel, NEBULA)
            .stocked(0, MARK_4)
            .coded("mkt")
            .carrying(Goods::price(13, 1, 1, 1));
    });
    assert_switched(&[registration], Rebel, "mines_scooped", |scene| {
        scene.add_mines(1, Rebel, HERE, 100);
        scene
            .add_ship(1, Rebel, NEBULA)
            .armed(1, BLASTER)
            .stocked(0, MARK_4)
            .on(Mission::MineSweep)
            .coded("msc");
    });
    assert_switched(&[registration], Rebel, "converted", |scene| {
        scene.add_ship(1, Rebel, MERLIN).coded("alt").carrying(goods!(supplies: 3));
    });
    assert_switched(&[registration], Rebel, "parts_dumped", |scene| {
        scene.base(1).storage.engines.add(EngineId(9), 1);
        scene.planet(1).code = code("dmp");
    });
    assert_switched(&[registration, "AllowShipCloning"], Rebel, "queued", |scene| {
        scene.base(1).tech = design(NEBULA).tech(&scene.setup.ship_list);
        scene.add_ship(1, Rebel, NEBULA).coded("cln");
    });
}

#[test]
fn mines_and_webs_destroy_each_other_only_if_the_game_says_so() {
    let mut scene = scene_with(json!({"AllowMinesDestroyWebs": true}));
    scene.add_web(1, Crystal, HERE, 100);
    scene.add_mines(2, Robot, HERE, 300);

    scene.play();

    assert_eq!([scene.units(1), scene.units(2)], [0, 190]);
}

/// The option at `value` for one race alone.
fn only(race: Race, value: i64) -> serde_json::Value {
    json!({"by_race": {(race as u8).to_string(): value}})
}

#[test]
fn a_field_decays_and_is_limited_by_its_owners_options_whoever_lays_it() {
    let mut scene = scene_with(
        json!({"MineDecayRate": only(Lizard, 50), "MaximumMinefieldRadius": only(Lizard, 10)}),
    );
    scene.add_mines(1, Lizard, HERE, 100);
    scene.add_ship(1, Federation, NEBULA).stocked(9, MARK_4).on(Mission::LayMines).coded("mi2");

    scene.play();

    assert_eq!(scene.units(1), 50 + 36);
}

#[test]
fn the_odds_of_a_hit_are_the_ships_and_the_points_for_it_the_fields() {
    let mut scene = scene_with(json!({
        "MineHitOdds": {"all": 0, "by_race": {"1": 100}}, "PALShipMinekillPer10KT": only(Robot, 7),
    }));
    scene.add_mines(1, Robot, HERE, 1000);
    for (id, race) in [(1, Federation), (2, Bird)] {
        scene.add_ship(id, race, MEDIUM_FREIGHTER).flying(9, 81, 0);
    }

    scene.play_until("movement");

    assert_eq!((scene.has_ship(1), scene.has_ship(2), scene.earned(Robot)), (false, true, 42));
}

#[test]
fn what_a_ship_does_to_a_planet_goes_by_the_ships_owner() {
    let mut scene = scene_with(json!({
        "TerraformRate": only(Lizard, 7), "HissEffectRate": only(Lizard, 9), "RecycleRate": only(Lizard, 100),
    }));
    scene.add_planet(1, Some(Federation), HERE).colonist_happiness = Happiness::clamped(50);
    scene.add_ship(1, Lizard, ONYX).armed(1, BLASTER).on(Mission::Hiss);
    scene.add_ship(2, Lizard, NEBULA).on(Mission::Colonize);
    scene.grant(Federation, Lizard, &[Level::Planets]);

    scene.play_until("terraforming");

    let Planet { temperature, colonist_happiness, stock, .. } = scene.planet(1);
    assert_eq!([temperature.get(), colonist_happiness.get(), stock.tritanium], [57, 59, 67]);
}

#[test]
fn each_seat_sees_as_far_as_its_own_range() {
    let mut scene = scene_with(json!({"ScanRange": only(Lizard, 400)}));
    scene.add_ship(1, Federation, NEBULA);
    scene.add_ship(2, Lizard, NEBULA).at(400, 0);

    scene.play();

    assert_eq!([scene.in_sight(Federation), scene.in_sight(Lizard)], [vec![], vec![1]]);
}
