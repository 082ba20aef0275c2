//! From settings to the world of turn 1.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Entrant, Seat, Secret, Team};
use serde_json::json;

use super::{game, refusal, settings, universe};
use crate::dialect::Dialect;
use crate::goods::{Good, Goods};
use crate::model::{Planet, World};
use crate::race::{NativeRace, Race};
use crate::settings::Wish;
use crate::ship_list::ShipList;

pub(super) fn home(world: &World, seat: u8) -> &Planet {
    let owned = world.planets.values().filter(|planet| planet.is_owned_by(Seat(seat)));
    owned.exactly_one().ok().unwrap()
}

#[test]
fn a_homeworld_starts_ready_to_play() {
    let (setup, world) = game(&json!({"races": [7, 1]}), 2);
    let (crystal, federation) = (home(&world, 1), home(&world, 2));

    assert_eq!([crystal.temperature.get(), federation.temperature.get()], [100, 50]);
    assert_eq!((crystal.stock, crystal.ground), (federation.stock, federation.ground));
    let Goods { clans, supplies, megacredits, .. } = crystal.stock;
    assert_eq!([clans, supplies, megacredits], [30_000, 1000, 4000]);
    assert!(
        Good::MINERALS.iter().all(|&it| crystal.stock[it] >= 1000 && crystal.ground[it] >= 2000)
    );
    assert_eq!(crystal.structures.counts(), [100, 100, 20]);
    assert_eq!(crystal.colonist_happiness.get(), 80);
    assert_eq!(crystal.base.as_ref().unwrap().tech.engine.get(), 7);
    for ship in world.ships.values() {
        assert_eq!(ship.position, home(&world, ship.owner.0).position);
        assert_eq!(ship.cargo.neutronium, setup.ship_list[ship.design.hull].fuel);
        assert_eq!(setup.ship_list[ship.design.engine].tech.get(), 7);
    }
}

#[test]
fn the_homeworld_settings_are_heeded() {
    let json = json!({"cash": 20_000, "population": 5_000_000, "standard_ships": false});
    let (_, world) = game(&json, 1);

    assert_eq!([home(&world, 1).stock.megacredits, home(&world, 1).stock.clans], [20_000, 100_000]);
    assert!(world.ships.is_empty());
}

#[test]
fn every_race_gets_its_freighters_and_its_cheapest_warship() {
    let (setup, world) = game(&json!({"extra_freighters": true, "races": Race::ALL}), 11);
    let list = &setup.ship_list;

    for seat in setup.seats.seats() {
        let designs = world.ships.values().filter(|it| it.owner == seat).map(|it| it.design);
        let (armed, freighters): (Vec<_>, Vec<_>) = designs.partition(|it| it.is_armed(list));
        let own = list.hulls_of(setup.race(seat));
        let prices = own.iter().map(|&id| &list[id]).filter(|it| it.max_beams + it.bays > 0);
        let cheapest = prices.map(|hull| hull.cost.megacredits).min().unwrap();
        assert_eq!(armed.iter().map(|it| list[it.hull].cost.megacredits).collect_vec(), [cheapest]);
        let usual = own.iter().find(|id| id.0 == 16).map_or(15, |id| id.0);
        assert_eq!(freighters.iter().map(|it| it.hull.0).collect_vec(), [usual; 4], "{seat}");
    }
}

#[test]
fn an_ordinary_planet_is_played_as_it_was_rolled() {
    let mut file = universe(&json!({"planets": 20, "wormholes": 1}), 2, 1);
    let rolled = file.planets.iter_mut().find(|it| it.homeworld.is_none()).unwrap();
    (rolled.supplies, rolled.food, rolled.med, rolled.government) = (7, 128, 35, 4);
    rolled.natives = [0, 900, 0, 12_345, 0, 0, 12_000, 0, 0];
    rolled.contraband = [505, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 17];
    let rolled = rolled.clone();

    let (setup, world) = game(&json!({"universe": file}), 2);

    let planet = &world.planets[&rolled.id];
    assert_eq!(setup.site(rolled.id).unwrap().name, rolled.name);
    assert_eq!([planet.stock.supplies, planet.stock.megacredits], [23, 52]);
    assert_eq!(planet.stock.duranium, rolled.metal.duranium);
    assert_eq!(planet.ground.tritanium, rolled.core.tritanium + rolled.ore.tritanium);
    assert_eq!(planet.density.molybdenum, rolled.density.molybdenum);
    assert_eq!(planet.temperature.get(), rolled.climate);
    assert_eq!(i64::from(planet.survey.unwrap().hd), rolled.hd);
    let natives = planet.natives;
    assert_eq!((natives.race, natives.clans), (NativeRace::Avian, 3703));
    assert_eq!([natives.government.get(), natives.happiness.get()], [4, 80]);
    assert_eq!(world.wormholes[0].ends[1].position, file.wormholes[0].exit);
    assert_eq!(world.wormholes[0].instability, 10 * file.wormholes[0].instability);
}

#[test]
fn races_go_by_the_host_then_by_wish_then_by_lot_and_bring_their_options() {
    let entrants = BySeat::from_fn(22, |seat| Entrant {
        wish: Wish { race: [1, 2, 20].contains(&seat.0).then_some(Race::Lizard) },
        team: Some(Team(seat.0 % 2 + 1)),
    });
    let settings = settings(&json!({"races": [null, 9], "planets": 200}));

    let (setup, world) = settings.create(&entrants, &Secret::from_seed(1)).unwrap();

    assert_eq!(
        [1, 2, 20].map(|it| setup.race(Seat(it))),
        [Race::Lizard, Race::Robot, Race::Lizard]
    );
    assert_eq!([1, 2, 20].map(|it| setup.config.race_mining_rate[Seat(it)]), [200, 100, 200]);
    let times = |race| setup.seats.values().filter(|seat| seat.race == race).count();
    assert_eq!(Race::ALL.map(times), [2; 11]);
    assert!(world.alliances.are_allies(Seat(1), Seat(3)));
    assert!(!world.alliances.are_allies(Seat(1), Seat(2)));
}

#[test]
fn the_rules_that_a_host_chooses_reach_the_setup() {
    let mut list = ShipList::standard().clone();
    list.hulls[15].fuel = 77;
    let victory = json!({"kind": "score", "turn": 60});
    let json = json!({
        "dialect": "nu", "planets": 600, "wraparound": true, "races": [1],
        "options": {"ScanRange": 250}, "ship_list": list, "victory": victory,
    });

    let (setup, world) = game(&json, 1);

    assert_eq!((setup.dialect, json!(setup.victory)), (Dialect::Nu, victory));
    assert_eq!([setup.config.scan_range[Seat(1)], setup.config.num_ships], [250, 600]);
    assert_eq!((setup.space.wraps, setup.space.map.edges()), (true, [1000, 1000, 3191, 3191]));
    assert_eq!(world.ships.values().next().unwrap().cargo.neutronium, 77);
}

#[test]
fn the_wrap_option_makes_the_same_universe_as_the_setting() {
    let by_option = game(&json!({"options": {"AllowWraparoundMap": true}}), 3);

    assert_eq!(by_option.1, game(&json!({"wraparound": true}), 3).1);
}

#[test]
fn too_few_planets_are_refused_with_what_would_work() {
    assert_eq!(
        refusal(&json!({"planets": 20}), 30),
        ["/planets: 20 planets are too few for 30 seats, since each needs a homeworld and two \
          neighbours: ask for at least 90 planets (1350 play well), or for at most 6 seats"]
    );
}

#[test]
fn every_fault_of_the_settings_is_listed() {
    let json = json!({
        "planets": 50_001, "wormholes": 101, "cash": 1999, "population": 5_000_001, "game_name": "",
        "races": [1, 2, 3], "computer_players": [2, 3], "options": {"ScanRange": -1},
        "victory": {"kind": "score", "turn": 0},
    });
    let pointers = |json, seats| {
        let faults = refusal(&json, seats);
        faults.iter().map(|fault| fault.split(':').next().unwrap()).join(" ")
    };

    assert_eq!(
        pointers(json, 2),
        "/victory/turn /planets /wormholes /cash /population /game_name /races \
         /computer_players/1 /options/ScanRange"
    );
    assert_eq!(pointers(json!({"plantes": 5}), 2), "/plantes");
    assert_eq!(pointers(json!({"minerals": 6}), 2), "/minerals");
    assert_eq!(pointers(json!({"options": {"NumShips": 3}}), 2), "/options/NumShips");
    let both = json!({"wraparound": false, "options": {"AllowWraparoundMap": true}});
    assert_eq!(pointers(both, 2), "/wraparound");
    assert_eq!(refusal(&json!({}), 31), [": a game has 1 to 30 seats, not 31"]);
}

#[test]
fn players_are_told_what_the_host_knows_and_are_not_handed_it() {
    let script = "Begin Start\nSeed = 4\nShape = round\nEnd\nBegin Races\nComputer(2) = yes\nEnd";
    let by_hand = "Begin Planet\nresN = 77777\nEnd";
    let file = universe(&json!({"planets": 20}), 2, 1);
    for (given, shown, notice) in [
        (json!({"planets": 30, "dialect": "nu"}), json!({"planets": 30, "dialect": "nu"}), ""),
        (json!({"seed": 4}), json!({}), "The host chose the seed"),
        (json!({"map_seed": 4}), json!({}), "The host chose the map"),
        (json!({"races": [3]}), json!({"races": [3, null]}), "The host chose the race"),
        (json!({"script": by_hand}), json!({}), "The host's script sets"),
        (
            json!({"script": script}),
            json!({"shape": "round", "computer_players": [2]}),
            "The host chose the seed",
        ),
        (
            json!({"universe": file}),
            json!({"planets": 20, "wraparound": false}),
            "The host made this universe from a file",
        ),
    ] {
        let briefing = settings(&given).brief(2).unwrap();

        assert_eq!(json!(briefing.settings), shown);
        assert_eq!(briefing.notices.len(), usize::from(!notice.is_empty()), "{given}");
        assert!(briefing.notices.concat().starts_with(notice), "{given}");
    }
}

#[test]
fn odds_that_pcc2_replays_wrongly_get_a_notice() {
    let notices = |odds| {
        settings(&json!({"options": {"FighterKillOdds": odds}})).brief(3).unwrap().notices.concat()
    };

    assert!(notices(15).ends_with("wrongly if both sides have FighterKillOdds of 15."));
    assert_eq!(notices(14), "");
}

#[test]
fn a_classic_game_is_held_to_the_classic_limits() {
    let large = json!({"classic": true, "planets": 600, "options": {"NumShips": 1000}});

    assert_eq!(
        refusal(&large, 12),
        [
            "/classic: classic files hold 11 seats, not 12",
            "/planets: classic files hold 500 planets, not 600",
            "/options/NumShips: classic files hold 999 ship slots, not 1000",
        ]
    );
    assert!(game(&json!({"classic": true}), 11).0.classic);
}

#[test]
fn a_setup_says_whether_it_fits_the_classic_files() {
    assert!(game(&json!({"planets": 30}), 2).0.classic);
    assert!(!game(&json!({"planets": 40}), 12).0.classic);
}
