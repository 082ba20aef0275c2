//! Goods and ships that change hands before movement.

use super::kit::*;
use crate::turn::cargo::{dump, gathering, handouts, robbing};
use crate::turn::gifts;

fn send(ship: &mut Ship, goods: Goods, to: u32) {
    (ship.this_turn.sending, ship.this_turn.sending_to) = (goods, Some(ShipId(to)));
}

#[test]
fn weapons_cargo_and_fuel_weigh_but_money_does_not() {
    let mut scene = Scene::new();
    let list = scene.setup.ship_list.clone();
    scene.add_planet(1, Some(Federation), HERE).stock.tritanium = 500;
    let ship = scene.add_ship(1, Federation, NEBULA).armed(4, BLASTER).stocked(20, MARK_4);
    ship.fuelled(200).carrying(goods!(clans: 100, supplies: 50, megacredits: 900));

    assert_eq!((ship.mass(&list), ship.room(&list)), (564, 180));
    for (tritanium, fits) in [(180, true), (181, false)] {
        let orders = json!({"ships": [{"id": 1, "load": {"tritanium": tritanium}}]});
        let (orders, mut world) = (serde_json::from_value(orders).unwrap(), scene.world.clone());
        let verdict = crate::orders::apply(&scene.setup, &mut world, seat(Federation), &orders);
        assert_eq!(verdict.is_ok(), fits);
    }
}

#[test]
fn a_robber_takes_what_fits_in_its_dialects_order() {
    for (dialect, left) in [
        (Phost, goods!(neutronium: 15, clans: 20, supplies: 10, megacredits: 400)),
        (Thost, goods!(neutronium: 15, clans: 30, megacredits: 400)),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        let robber = scene.add_ship(1, Privateer, METEOR).armed(1, BLASTER).on(Mission::Rob);
        robber.fuelled(200).carrying(goods!(megacredits: 9900));
        let metals = goods!(tritanium: 50, duranium: 40, molybdenum: 20);
        let cargo = metals + goods!(neutronium: 100, clans: 30, supplies: 10, megacredits: 500);
        scene.add_ship(2, Federation, NEBULA).stocked(10, MARK_4).cargo = cargo;

        scene.run(robbing::rob);

        assert_eq!((scene.ship(2).cargo, scene.ship(2).torpedoes), (left, 10));
        let report = Report::Robbed { ship: ShipId(2), robber: ShipId(1), goods: cargo - left };
        scene.assert_told(Federation, report);
    }
}

#[test]
fn a_robber_empties_transporters_too_but_spares_the_cloaked_and_its_friends() {
    let mut scene = Scene::new();
    scene.add_ship(1, Privateer, METEOR).armed(1, BLASTER).on(Mission::Rob).coded("abc");
    scene.add_ship(2, Federation, NEBULA).coded("abc").this_turn.dropping = goods!(neutronium: 30);
    scene.add_ship(3, Bird, SWIFT_HEART).cloaked = true;
    scene.add_ship(4, Rebel, FALCON);
    scene.grant(Privateer, Rebel, &[Level::Ships]);

    scene.run(robbing::rob);

    assert_eq!([1, 2, 3, 4].map(|id| scene.ship(id).fuel()), [130, 0, 50, 50]);
}

#[test]
fn a_robber_fails_at_the_games_odds() {
    let mut scene = scene_with(json!({"RobFailureOdds": 30}));
    scene.add_ship(1, Privateer, METEOR).armed(1, BLASTER).on(Mission::Rob);
    scene.add_ship(2, Federation, NEBULA);

    scene.assert_odds(30.0, robbing::rob, |scene| scene.ship(2).has_fuel());
}

#[test]
fn a_casino_earns_a_megacredit_per_clan_up_to_the_ships_limit() {
    let mut scene = Scene::new();
    scene.add_ship(1, Privateer, LADY_ROYALE).carrying(goods!(clans: 160));
    scene.add_ship(2, Rebel, LADY_ROYALE).carrying(goods!(clans: 160, megacredits: 9950));
    scene.add_ship(3, Privateer, LADY_ROYALE).carrying(goods!(clans: 160)).fuelled(0);

    scene.play();

    assert_eq!([1, 2, 3].map(|id| scene.ship(id).cargo.megacredits), [160, 10_000, 0]);
}

#[test]
fn a_transporter_needs_fuel_but_can_give_away_the_last() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Lizard), HERE);
    scene.add_ship(1, Federation, NEBULA).fuelled(0).this_turn.dropping = goods!(neutronium: 7);
    scene.add_ship(2, Federation, NEBULA).fuelled(0).this_turn.dropping = goods!(duranium: 9);

    scene.run(dump::unload);

    assert_eq!(scene.planet(1).stock, goods!(neutronium: 7, clans: 100));
    assert_eq!(scene.ship(2).cargo, goods!(duranium: 9));
    scene.assert_failed(Federation, 2, Task::Unload, Failure::NoFuel);
}

#[test]
fn what_is_unloaded_in_open_space_is_lost() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).this_turn.dropping = goods!(clans: 9);

    scene.play();

    assert_eq!(scene.ship(1).cargo, goods!(neutronium: 50));
    let report = Report::Jettisoned { ship: ShipId(1), goods: goods!(clans: 9), ammunition: 0 };
    scene.assert_told(Federation, report);
}

#[test]
fn money_is_beamed_down_by_code_or_by_mission_without_fuel() {
    let mut scene = Scene::new();
    scene.add_planet(1, None, HERE);
    for id in [1, 2] {
        scene.add_ship(id, Federation, NEBULA).cargo = goods!(megacredits: 500);
    }
    scene.ship(1).coded("bdm");
    scene.ship(2).on(Mission::BeamDownCredits).up_to(120);

    scene.play();

    assert_eq!(scene.planet(1).stock.megacredits, 620);
}

#[test]
fn what_the_receiver_cannot_hold_comes_back_and_the_sender_sheds_the_excess() {
    let mut scene = Scene::new();
    let sender = scene.add_ship(1, Federation, MEDIUM_FREIGHTER);
    send(sender.carrying(goods!(duranium: 120, supplies: 40)), goods!(tritanium: 150), 2);
    scene.add_ship(2, Lizard, SMALL_FREIGHTER).carrying(goods!(clans: 30));

    scene.play();

    assert_eq!(scene.ship(1).cargo, goods!(neutronium: 50, tritanium: 110, duranium: 90));
    assert_eq!(scene.ship(2).cargo.tritanium, 40);
}

#[test]
fn a_cloaked_ship_takes_cargo_only_from_those_whom_it_grants_the_ship_level() {
    let mut scene = Scene::new();
    scene.add_ship(1, Bird, DARK_WING).on(Mission::Cloak);
    send(scene.add_ship(2, Federation, NEBULA), goods!(tritanium: 5), 1);
    send(scene.add_ship(3, Lizard, NEBULA), goods!(duranium: 7), 1);
    scene.grant(Bird, Lizard, &[Level::Ships]);

    scene.play();

    assert_eq!(scene.ship(1).cargo, goods!(neutronium: 50, duranium: 7));
    scene.assert_failed(Federation, 2, Task::Transfer, Failure::NoTarget);
}

#[test]
fn btm_offers_each_foreign_ship_an_equal_share() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).coded("btm").carrying(goods!(megacredits: 1000));
    for (id, megacredits) in [(2, 0), (3, 9900), (4, 50)] {
        scene.add_ship(id, Lizard, NEBULA).carrying(goods!(megacredits: megacredits));
    }
    scene.add_ship(5, Federation, NEBULA);

    scene.play();

    let money = [1, 2, 3, 4, 5].map(|id| scene.ship(id).cargo.megacredits);
    assert_eq!(money, [234, 333, 10_000, 383, 0]);
}

#[test]
fn btt_and_btf_reach_only_ships_that_can_use_the_ammunition() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).stocked(21, MARK_4).coded("btt");
    scene.add_ship(2, Federation, GEMINI).coded("btf").fighters = 15;
    scene.add_ship(3, Lizard, NEBULA).stocked(0, MARK_4);
    scene.add_ship(4, Lizard, NEBULA).stocked(0, MARK_7);
    scene.add_ship(5, Lizard, GEMINI);

    scene.run(handouts::among_ships);

    let ammunition = [3, 4, 5].map(|id| (scene.ship(id).torpedoes, scene.ship(id).fighters));
    assert_eq!(ammunition, [(21, 0), (0, 0), (0, 15)]);
}

#[test]
fn the_transfer_missions_hand_an_amount_to_one_ship() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).stocked(0, MARK_4);
    scene.add_ship(2, Lizard, GEMINI);
    scene
        .add_ship(3, Lizard, NEBULA)
        .stocked(20, MARK_4)
        .aiming(Mission::TransferTorpedoes, 1)
        .up_to(8);
    scene.add_ship(4, Lizard, GEMINI).aiming(Mission::TransferFighters, 2).fighters = 12;
    for (id, dx) in [(5, 0), (6, 1)] {
        let payer = scene.add_ship(id, Lizard, NEBULA).aiming(Mission::TransferMoney, 1);
        payer.at(dx, 0).cargo = goods!(megacredits: 70);
    }

    scene.run(handouts::among_ships);

    assert_eq!((scene.ship(1).torpedoes, scene.ship(1).cargo.megacredits), (8, 70));
    assert_eq!(scene.ship(2).fighters, 12);
}

#[test]
fn each_gathering_mission_takes_its_good_as_far_as_it_fits() {
    let metals = goods!(tritanium: 20, duranium: 30, molybdenum: 900);
    let stock = metals + goods!(neutronium: 900, supplies: 40, clans: 60, megacredits: 50);
    for (mission, taken) in [
        (Mission::BeamUpFuel, goods!(neutronium: 250)),
        (Mission::BeamUpTritanium, goods!(tritanium: 20)),
        (Mission::BeamUpDuranium, goods!(duranium: 30)),
        (Mission::BeamUpMolybdenum, goods!(molybdenum: 200)),
        (Mission::BeamUpSupplies, goods!(supplies: 40)),
        (Mission::BeamUpClans, goods!(clans: 59)),
        (Mission::BeamUpCredits, goods!(megacredits: 50)),
    ] {
        let mut scene = Scene::new();
        scene.add_planet(1, Some(Federation), HERE).stock = stock;
        scene.add_ship(1, Federation, MEDIUM_FREIGHTER).fuelled(0).on(mission);

        scene.run(gathering::beam_up);

        assert_eq!((scene.ship(1).cargo, scene.planet(1).stock), (taken, stock - taken));
    }
}

#[test]
fn beaming_up_several_goods_goes_in_order_leaves_a_clan_and_serves_one_turn() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Federation), HERE).stock =
        goods!(tritanium: 500, clans: 60, supplies: 500);
    let ship =
        scene.add_ship(1, Federation, MEDIUM_FREIGHTER).fuelled(0).on(Mission::BeamUpMultiple);
    ship.arguments.goods = Some(goods!(tritanium: 120, clans: 100, supplies: 100));

    scene.run(gathering::beam_up);

    assert_eq!(scene.ship(1).cargo, goods!(tritanium: 120, clans: 59, supplies: 21));
    assert_eq!(scene.ship(1).mission, Mission::None);
}

#[test]
fn a_foreign_planet_gives_only_to_allies_and_to_a_matching_code_that_is_not_special() {
    for (planet_code, ship_code, is_ally, gives) in [
        ("abc", "abc", false, true),
        ("abc", "ABC", false, false),
        ("NUK", "NUK", false, false),
        ("abc", "xyz", true, true),
    ] {
        let mut scene = Scene::new();
        let planet = scene.add_planet(1, Some(Lizard), HERE);
        (planet.code, planet.stock.supplies) = (code(planet_code), 10);
        scene.add_ship(1, Federation, NEBULA).on(Mission::BeamUpSupplies).coded(ship_code);
        scene.grant(Lizard, Federation, if is_ally { &[Level::Planets] } else { &[] });

        scene.run(gathering::beam_up);

        assert_eq!(scene.ship(1).cargo.supplies == 10, gives);
    }
}

#[test]
fn bum_shares_a_planets_money_among_foreign_ships_without_naming_the_cloaked() {
    let mut scene = Scene::new();
    let planet = scene.add_planet(1, Some(Federation), HERE);
    (planet.code, planet.stock.megacredits) = (code("bum"), 101);
    scene.add_ship(1, Federation, NEBULA);
    scene.add_ship(2, Lizard, NEBULA);
    scene.add_ship(3, Bird, SWIFT_HEART).cloaked = true;

    scene.run(handouts::from_planets);

    assert_eq!([1, 2, 3].map(|id| scene.ship(id).cargo.megacredits), [0, 50, 50]);
    let goods = goods!(megacredits: 50);
    assert_eq!(
        scene.reports(Federation),
        [Report::BeamedUp { ship: ShipId(2), planet: PlanetId(1), goods }]
    );
}

#[test]
fn con_is_answered_once_a_turn() {
    let mut scene = Scene::new();
    for id in [1, 2] {
        scene.add_planet(id, Some(Federation), off(id.into(), 0)).code = code("con");
    }

    scene.run(handouts::from_planets);

    assert_eq!(scene.reports(Federation), [Report::OptionsRequested { planet: PlanetId(1) }]);
}

#[test]
fn two_ships_can_be_swapped_and_each_arrives_without_orders() {
    let mut scene = Scene::new();
    scene
        .add_ship(1, Federation, NEBULA)
        .coded("gsb")
        .on(Mission::Kill)
        .flying(9, 50, 0)
        .damaged(7);
    scene.add_ship(2, Colonial, COBOL).coded("gs5").this_turn.gift = Some(seat(Federation));

    scene.play();

    assert_eq!(scene.ship(2).owner, seat(Federation));
    let ship = scene.ship(1);
    assert_eq!(
        (ship.owner, ship.position, ship.mission, ship.damage),
        (seat(Colonial), HERE, Mission::None, 7)
    );
    assert!(!ship.code.is_special());
}

#[test]
fn a_gift_needs_a_receiver_on_the_spot() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA).coded("gs2");
    scene.add_ship(2, Lizard, NEBULA).at(1, 0);

    scene.run(gifts::give);

    scene.assert_failed(Federation, 1, Task::Give, Failure::NoReceiver);
    assert!(scene.reports(Lizard).is_empty());
}

#[test]
fn a_forbidden_gift_does_not_tell_whether_a_cloaked_ship_is_there() {
    for dx in [0, 1] {
        let mut scene = scene_with(json!({"CPEnableGive": "allies"}));
        scene.add_ship(1, Federation, NEBULA).coded("gs3");
        scene.add_ship(2, Bird, SWIFT_HEART).at(dx, 0).cloaked = true;

        scene.run(gifts::give);

        scene.assert_failed(Federation, 1, Task::Give, Failure::NotAllowed);
    }
}

#[test]
fn a_given_planet_keeps_its_base_but_the_stored_hulls_are_scrapped() {
    let mut scene = Scene::new();
    let base = scene.add_base(1, Federation, HERE);
    (base.mission, base.build_order, base.fighters) =
        (BaseMission::Refuel, Some(design(NEBULA)), 9);
    base.storage.hulls.add(HullId(NEBULA), 1);
    scene.planet(1).gift = Some(seat(Lizard));
    scene.add_ship(1, Lizard, NEBULA);

    scene.run(gifts::give);

    let planet = scene.planet(1);
    assert_eq!(planet.owner, Some(seat(Lizard)));
    assert_eq!(planet.stock, goods!(clans: 100, tritanium: 45, duranium: 31, molybdenum: 54));
    assert_eq!(*scene.base(1), Starbase { fighters: 9, ..Starbase::default() });
}
