//! Building and cloning ships, and the wait for a free slot.

use super::kit::*;
use crate::dialect::Dialect;
use crate::turn::bases::{building, queue};

/// A game whose one ship slot is taken.
fn full(mut options: serde_json::Value) -> Scene {
    options["NumShips"] = json!(1);
    let mut scene = scene_with(options);
    scene.add_ship(1, Rebel, FALCON).at(0, 500);
    scene
}

/// Gives a base, which is added if need be, the parts of a ship and the order to build it.
fn order(scene: &mut Scene, id: u32, race: Race, hull: u16) {
    if scene.setup.site(PlanetId(id)).is_none() {
        scene.add_base(id, race, off(id.into(), 0));
    }
    scene.base(id).storage = design(hull).parts(&scene.setup.ship_list);
    scene.base(id).build_order = Some(design(hull));
}

/// Has each base order a Nebula, a turn after the one before.
fn line_up(scene: &mut Scene, races: &[Race]) {
    for (id, race) in (1..).zip(races) {
        order(scene, id, *race, NEBULA);
        scene.play();
    }
}

fn priority(scene: &mut Scene, id: u32) -> i64 {
    scene.base(id).queue_entry.expect("the base waits").priority
}

/// Frees the slot, and gives the base that fills it.
fn next_builder(scene: &mut Scene) -> i64 {
    scene.world.ships = Default::default();
    scene.play();
    scene.ship(1).position.x - HERE.x
}

fn activity(scene: &mut Scene, race: Race) -> &mut Activity {
    &mut scene.world.players[seat(race)].activity
}

#[test]
fn a_new_ship_gets_the_lowest_free_id_a_full_crew_and_nothing_else() {
    let mut scene = Scene::new();
    scene.add_ship(1, Rebel, FALCON);
    scene.add_ship(3, Rebel, FALCON);
    order(&mut scene, 1, Federation, NEBULA);

    scene.play();

    let ship = scene.ship(2);
    assert_eq!(
        (ship.owner, ship.design, ship.position),
        (seat(Federation), design(NEBULA), off(1, 0))
    );
    assert_eq!((ship.crew, ship.cargo, ship.code.is_special()), (430, Goods::NONE, false));
    assert_eq!(*scene.base(1), Starbase::default());
}

#[test]
fn an_order_whose_parts_are_missing_is_cancelled() {
    let mut scene = Scene::new();
    scene.add_base(1, Federation, HERE).build_order = Some(design(NEBULA));

    scene.play();

    let (planet, task, reason) = (PlanetId(1), Task::Build, Failure::PartsMissing);
    assert_eq!(scene.news(Federation), [&Report::PlanetFailed { planet, task, reason }]);
    assert!(scene.world.ships.is_empty());
}

#[test]
fn a_slot_that_is_freed_during_the_turn_is_filled_at_its_end() {
    let mut scene = full(json!({}));
    order(&mut scene, 1, Federation, NEBULA);
    scene.add_planet(2, None, off(0, 500));
    scene.ship(1).on(Mission::Colonize);

    scene.play();

    assert_eq!(scene.ship(1).design, design(NEBULA));
}

#[test]
fn no_base_is_favoured_among_those_that_order_in_one_turn() {
    let mut scene = full(json!({}));
    order(&mut scene, 1, Federation, NEBULA);
    order(&mut scene, 2, Lizard, NEBULA);

    scene.assert_odds(50.0, queue::populate, |scene| {
        [priority(scene, 1), priority(scene, 2)] == [499, 498]
    });
}

#[test]
fn under_pal_an_active_seat_overtakes_one_that_has_waited() {
    let mut scene = full(json!({}));
    line_up(&mut scene, &[Federation]);
    order(&mut scene, 2, Lizard, NEBULA);
    *activity(&mut scene, Lizard) = Activity { level: 1000, earned: 300, used: 0 };

    scene.play();

    assert_eq!(
        [priority(&mut scene, 1), priority(&mut scene, 2)],
        [499 + 2400, 499 + 1000 + 300 + 1200]
    );
    scene.assert_told(
        Lizard,
        Report::Activity { old: 1000, used: 0, decay: 200, earned: 300, new: 1100 },
    );
    let (planet, hull) = (PlanetId(1), HullId(NEBULA));
    scene.assert_told(
        Federation,
        Report::Queued { planet, hull, place: 2, priority: 2899, unpaid: false },
    );
    assert_eq!(next_builder(&mut scene), 2);
}

#[test]
fn a_game_can_share_a_turns_points_among_a_seats_entries() {
    let mut scene = full(json!({"SBQBoostExpX100": 100, "SBQPointsForAging": 0}));
    line_up(&mut scene, &[Lizard, Lizard]);
    activity(&mut scene, Lizard).earned = 301;

    scene.play();

    assert_eq!(priority(&mut scene, 1), 499 + 150);
}

#[test]
fn under_fifo_the_older_order_is_first_whatever_the_activity() {
    let mut scene = full(json!({"BuildQueue": "fifo"}));
    activity(&mut scene, Lizard).level = 9000;
    line_up(&mut scene, &[Federation, Lizard]);

    assert_eq!([(); 2].map(|()| next_builder(&mut scene)), [1, 2]);
}

#[test]
fn under_fifo_the_older_order_is_first_however_many_bases_there_are() {
    let mut scene = full(json!({"BuildQueue": "fifo"}));
    order(&mut scene, 1, Federation, NEBULA);
    let template = scene.planet(1).clone();
    let bases = |ids: std::ops::Range<u32>| {
        ids.map(PlanetId).map(|id| (id, Planet { id, ..template.clone() }))
    };
    for ids in [2..700, 700..1400] {
        scene.world.planets.extend(bases(ids));
        scene.run(queue::populate);
        let (older, newer): (Vec<_>, Vec<_>) =
            (1..=scene.world.planets.len() as u32).partition(|id| *id < 700);
        let last_older = older.into_iter().map(|id| priority(&mut scene, id)).min();
        assert!(last_older > newer.into_iter().map(|id| priority(&mut scene, id)).max());
        scene.run(queue::update_and_report);
    }
}

#[test]
fn a_changed_order_goes_to_the_back() {
    let mut scene = full(json!({}));
    line_up(&mut scene, &[Federation, Lizard]);
    order(&mut scene, 1, Federation, NOVA);

    assert_eq!(next_builder(&mut scene), 2);
}

#[test]
fn priority_codes_reorder_a_seats_own_places_for_good() {
    let mut scene = full(json!({}));
    line_up(&mut scene, &[Federation, Lizard, Federation, Federation]);
    scene.planet(4).code = code("PB1");
    scene.play();
    scene.planet(4).code = code("abc");

    assert_eq!([(); 4].map(|()| next_builder(&mut scene)), [4, 2, 1, 3]);
}

#[test]
fn under_pbp_the_richest_seat_that_can_pay_jumps_the_queue() {
    // A Nebula costs the least price of 400, and a Nova 1300.
    for (lizard, bird, builder, used) in
        [(399, 1299, 1, [0, 0]), (400, 1299, 2, [400, 0]), (400, 1300, 3, [0, 1300])]
    {
        let mut scene = full(json!({"BuildQueue": "pbp"}));
        line_up(&mut scene, &[Federation, Lizard]);
        order(&mut scene, 3, Bird, NOVA);
        for (id, race, level) in [(2, Lizard, lizard), (3, Bird, bird)] {
            (scene.planet(id).code, activity(&mut scene, race).level) = (code("PB1"), level);
        }
        scene.world.ships = Default::default();

        scene.play_until("ship building");

        assert_eq!(scene.ship(1).position, off(builder, 0));
        assert_eq!([Lizard, Bird].map(|race| activity(&mut scene, race).used), used);
    }
}

#[test]
fn of_two_bases_with_one_priority_code_the_second_never_counts() {
    let mut scene = full(json!({"BuildQueue": "pbp"}));
    line_up(&mut scene, &[Federation, Lizard, Lizard]);
    (scene.planet(2).code, scene.planet(3).code) = (code("PB1"), code("PB1"));
    activity(&mut scene, Lizard).level = 9000;

    assert_eq!([(); 2].map(|()| next_builder(&mut scene)), [2, 1]);
}

/// A Nebula that asks for a copy, which lists at 990 mc, 67, 74 and 143.
fn cloning(dialect: Dialect, race: Race) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    scene.add_base(1, race, HERE).tech = design(NEBULA).tech(&scene.setup.ship_list.clone());
    scene.planet(1).stock += Goods::price(1980, 67, 74, 143);
    scene.add_ship(1, race, NEBULA).coded("cln").at_warp(9);
    scene
}

#[test]
fn a_clone_costs_twice_the_money_and_holds_up_the_bases_own_order() {
    let mut scene = cloning(Phost, Lizard);
    order(&mut scene, 1, Lizard, LIZARD_CRUISER);

    scene.play_until("ship building again");

    assert_eq!((scene.ship(2).design, scene.ship(1).warp.get()), (design(NEBULA), 0));
    assert_eq!(scene.planet(1).stock, goods!(clans: 105));
    assert_eq!(
        (scene.has_ship(3), scene.base(1).build_order),
        (false, Some(design(LIZARD_CRUISER)))
    );
}

#[test]
fn an_allys_base_clones_for_the_ships_owner() {
    let mut scene = cloning(Phost, Federation);
    scene.ship(1).owner = seat(Lizard);
    scene.grant(Federation, Lizard, &[Level::Planets]);

    scene.play();

    assert_eq!(scene.ship(2).owner, seat(Lizard));
}

#[test]
fn a_ship_that_cannot_be_cloned_is_told_why() {
    let mut low_tech = cloning(Phost, Lizard);
    low_tech.base(1).tech.hull = TechLevel::clamped(5);
    let mut foreign = cloning(Phost, Lizard);
    foreign.planet(1).owner = Some(seat(Bird));
    let mut busy = cloning(Phost, Lizard);
    busy.add_ship(2, Lizard, NEBULA).coded("cln");

    for (mut scene, race, ship, reason) in [
        (cloning(Phost, Federation), Federation, 1, Failure::OwnHull),
        (cloning(Thost, Privateer), Privateer, 1, Failure::NotAllowed),
        (low_tech, Lizard, 1, Failure::LowTech),
        (foreign, Lizard, 1, Failure::NoStarbase),
        (busy, Lizard, 2, Failure::BaseBusy),
    ] {
        scene.run(queue::populate);

        scene.assert_failed(race, ship, Task::Clone, reason);
    }
}

#[test]
fn a_clone_that_cannot_be_paid_waits_and_one_whose_original_has_left_is_dropped() {
    let mut scene = cloning(Phost, Privateer);

    scene.play();
    assert!(matches!(scene.news(Privateer)[..], [Report::Queued { place: 1, unpaid: true, .. }]));

    scene.ship(1).at(1, 0);
    scene.run(building::build);
    assert_eq!((scene.base(1).queue_entry, scene.has_ship(2)), (None, false));
}
