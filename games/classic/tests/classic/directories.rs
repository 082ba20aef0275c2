//! PHost directories: read as games, and written again.

use std::sync::LazyLock;

use orrery_classic::host::{self, Game, HostFiles};
use orrery_classic::{Caveats, Files};
use orrery_planets::Planets;
use orrery_planets::goods::Good;
use orrery_planets::ids::{EngineId, HullId, MinefieldId, PlanetId, ShipId, StormId};
use orrery_planets::model::{
    Design, FriendlyCode, MineKind, Minefield, Mission, Offer, Parts, QueueEntry, Ship, Terms,
    World,
};
use orrery_planets::space::Point;
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Ruleset, Seat, Secret, Timeline, Turn};
use serde_json::{Value, json};

use crate::support::{STAMP, fixture, fixture_folder, game};

/// Bots have played a while, and there is something of every kind.
pub(crate) static BUSY: LazyLock<TestGame<Planets>> = LazyLock::new(|| {
    let options = json!({"IonStormActivity": 5, "NumShips": 8, "NumMinefields": 600});
    let settings = json!({"planets": 30, "races": [7, 2, 3], "wormholes": 2, "options": options});
    let mut game = game(&settings, 3, 1);
    game.play_bots(8, |_| {});
    let world = &mut game.world;
    for (id, kind) in [(2, MineKind::Web), (555, MineKind::Mines)] {
        let (id, owner, centre) = (MinefieldId(id), Seat(1), Point::new(1100, 1200));
        let field =
            Minefield { id, owner, kind, centre, units: 900, code_planet: None, codes: [None; 2] };
        world.minefields.insert(id, field);
    }
    world.alliances.set_offer(Seat(1), Seat(2), Some(Offer::EVERYTHING));
    world.alliances.set_offer(
        Seat(2),
        Seat(1),
        Some(Offer { mines: Terms::Conditional, ..Offer::default() }),
    );
    world.players[Seat(3)].activity.level = 1234;
    game
});

pub(crate) fn busy_directory() -> Files {
    host::new_directory(&BUSY.setup, &BUSY.world, "Busy")
}

fn import(files: Files) -> (Game, Vec<String>) {
    let mut caveats = Caveats::default();
    (Game::import(files, &mut caveats).unwrap(), caveats.lines())
}

fn patched(files: &Files, name: &str, offset: usize, word: i16) -> Files {
    let mut files = files.clone();
    files.get_mut(name).unwrap()[offset..offset + 2].copy_from_slice(&word.to_le_bytes());
    files
}

/// The entries of the build queue, from its front.
fn queue(world: &World) -> Vec<(PlanetId, QueueEntry)> {
    let entries =
        world.planets.values().filter_map(|it| Some((it.id, it.base.as_ref()?.queue_entry?)));
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(_, entry)| (-entry.priority, entry.serial));
    entries.into_iter().map(|(id, entry)| (id, QueueEntry { serial: 0, ..entry })).collect()
}

#[test]
fn a_world_comes_back_from_its_directory() {
    let (before, (game, caveats)) = (&BUSY.world, import(busy_directory()));
    let after = &game.world;

    assert_eq!((caveats, &game.setup.planets), (vec![], &BUSY.setup.planets));
    for ship in before.ships.values() {
        let waypoints =
            Vec::from_iter(ship.waypoints.first().copied().filter(|it| *it != ship.position));
        assert_eq!(after.ships[&ship.id], Ship { waypoints, route: None, ..ship.clone() });
    }
    for mut planet in before.planets.values().cloned() {
        let mut read = after.planets[&planet.id].clone();
        (planet.survey, planet.goals) = Default::default();
        for base in [&mut planet.base, &mut read.base].into_iter().flatten() {
            base.queue_entry = None;
        }
        assert_eq!(read, planet);
    }
    assert!(!queue(before).is_empty() && !before.storms.is_empty());
    assert_eq!(queue(after), queue(before));
    assert_eq!(after.wormholes, before.wormholes);
    let fields = |world: &World| {
        Vec::from_iter(
            world.minefields.values().map(|it| (it.id, it.owner, it.kind, it.centre, it.units)),
        )
    };
    assert_eq!(fields(after), fields(before));
    let storms = |world: &World| {
        Vec::from_iter(
            world.storms.values().map(|it| (it.id, it.centre(), it.radius, it.voltage, it.heading)),
        )
    };
    assert_eq!(storms(after), storms(before));
    for (from, to) in [(1, 2), (2, 1), (1, 3)].map(|(from, to)| (Seat(from), Seat(to))) {
        assert_eq!(after.alliances.offer(from, to), before.alliances.offer(from, to));
    }
    assert_eq!(after.players[Seat(3)].activity.level, 1234);
    assert_eq!([3, 4].map(|it| game.is_out(Seat(it))), [false, true]);
}

#[test]
fn a_game_that_is_stored_between_its_turns_goes_as_one_that_is_not() {
    let read = |files| Game::read(files, &mut Caveats::default()).unwrap();
    let (mut files, secret) = (busy_directory(), Secret::from_seed(1));
    let mut kept = read(files.clone());
    let home = kept.world.planets.values().find(|it| it.base.is_some() && it.is_owned_by(Seat(2)));
    let home = home.unwrap().position;
    // The Lizards cannot build an Outrider, so they may clone it.
    let (id, design) = (ShipId(1), Design::unarmed(HullId(1), EngineId(1)));
    let code = FriendlyCode::new(b"cln");
    kept.world.ships.insert(id, Ship::new(id, Seat(2), design, home, code, &kept.setup.ship_list));
    kept.world.turn = BUSY.world.turn;
    kept.world.players[Seat(1)].intel = BUSY.world.players[Seat(1)].intel.clone();
    let mut stored = kept.clone();

    for _ in 0..3 {
        let dice = secret.turn_dice(Timeline::default(), kept.world.turn);
        let orders = kept.setup.seats.map(|_, _| Default::default());
        kept.world = Planets::run(&kept.setup, kept.world, &orders, &dice);
        let (changes, memory) = stored.run(&Default::default(), STAMP, &secret).unwrap();
        files.extend(changes.written);
        stored = read(files.clone());
        assert!(stored.remember(memory));
    }

    assert!(queue(&kept.world).iter().any(|(_, entry)| entry.clone_of.is_some()));
    assert_eq!(queue(&stored.world), queue(&kept.world));
    let [remembered, known] = [&stored, &kept].map(|it| &it.world.players[Seat(1)].intel);
    assert!(remembered == known && !known.planets.is_empty());
    let written = kept.write();
    for name in ["ship.hst", "pdata.hst", "mines.hst", "extmines.hst", "grey.hst"] {
        assert!(written[name] == files[name], "{name}");
    }
}

#[test]
fn senseless_host_data_is_refused_by_file_object_and_field() {
    let files = busy_directory();
    let resized = |name: &str, length| {
        let mut files = files.clone();
        files.get_mut(name).unwrap().resize(length, 0);
        files
    };
    let with = |name: &str, content: &[u8]| {
        files.clone().into_iter().chain([(name.to_owned(), content.to_vec())]).collect()
    };
    let without_planets = files.clone().into_iter().filter(|it| it.0 != "pdata.hst").collect();
    for (files, refusal) in [
        (without_planets, "pdata.hst: is missing"),
        (resized("ship.hst", 60_000), "ship.hst: is cut short: it ends within record 561"),
        (resized("bdata.hst", 99_999), "bdata.hst: is too long"),
        (resized("grey.hst", 2 << 20), "grey.hst: has more than 1048576 bytes"),
        (resized("gen.hst", 200), "gen.hst: is cut short"),
        (resized("auxdata.hst", 1000), "auxdata.hst: is cut short"),
        (
            patched(&files, "ship.hst", 2 + 19, 106),
            "ship.hst: ship 1: the hull must be 1 to 105, not 106",
        ),
        (patched(&files, "ship.hst", 2 + 65, -1), "ship.hst: ship 1: has -1 neutronium aboard"),
        (
            patched(&files, "pdata.hst", 2, 12),
            "pdata.hst: planet 1: the owner must be 0 to 11, not 12",
        ),
        (with("nextturn.hst", &[&STAMP.0[..], &[5, 0]].concat()), "auxdata.hst: is stale"),
        (with("wormhole.txt", b"# Mine\n1 2 3 4 500 12,5"), "wormhole.txt: line 2: has 7 numbers"),
    ] {
        let error = Game::read(files, &mut Caveats::default()).unwrap_err().to_string();

        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn an_import_names_all_that_it_leaves_behind() {
    let mut files = patched(&busy_directory(), "ship.hst", 2 + 33, 77);
    files.get_mut("auxdata.hst").unwrap().extend([9, 0, 4, 0, 200, 0, 0, 0, 10, 0, 2, 0, 0, 0]);
    files.retain(|name, _| !["beamspec.dat", "xyplan.dat", "planet.nm"].contains(&name.as_str()));
    let more = [
        ("auxhost1.ini", "pstarbase %d"),
        ("psbplus.hst", "1"),
        ("player2.trn", ""),
        ("host.log", ""),
    ];
    files.extend(more.map(|(name, content)| (name.to_owned(), content.into())));

    let (game, caveats) = import(files);

    assert_eq!(game.world.ships[&ShipId(1)].mission, Mission::None);
    assert_eq!(
        caveats,
        [
            "ship.hst: mission 77 is not played, and is cleared: ship 1",
            "auxdata.hst: these are not played: the experience of ships",
            "planet.nm: is missing, so planets are called by their numbers",
            "auxhost1.ini: Orrery runs no add-on programs: `pstarbase %d`",
            "beamspec.dat: is missing, so the standard one is used",
            "the directory: turns are not imported, so must be made anew: `player2.trn`",
            "the directory: files that Orrery does not know, such as add-ons' data, are not \
             imported: `psbplus.hst`",
        ]
    );
}

#[test]
fn a_ship_under_remote_control_goes_back_to_its_owner() {
    let files = busy_directory();
    let true_owners = files["auxdata.hst"].len() - 2000;

    let (game, caveats) = import(patched(&files, "auxdata.hst", true_owners + 2, 2));

    assert_eq!([&BUSY.world, &game.world].map(|it| it.ships[&ShipId(1)].owner), [Seat(1), Seat(2)]);
    assert!(caveats[0].ends_with("these ships go back to their owners: 1"), "{caveats:?}");
}

#[test]
fn phost_3s_auxdata_is_read_and_written_in_its_own_form() {
    let mut files = busy_directory();
    let (header, mut blocks) = files["auxdata.hst"].split_at(38);
    let mut old = [&[3, 5], &header[2..]].concat();
    for (size, old_size) in
        [(501, 501), (338, 338), (2000, 1002), (13000, 13000), (52, 52), (4000, 2004)]
    {
        old.extend(&blocks.split_off(..4 + size).unwrap()[4..4 + old_size]);
    }
    files.insert("auxdata.hst".into(), old.clone());

    let mut game = Game::read(files, &mut Caveats::default()).unwrap();

    assert!(game.world.alliances.are_allies(Seat(1), Seat(2)));
    assert_eq!(queue(&game.world), queue(&BUSY.world));
    let written = &game.write()["auxdata.hst"];
    assert_eq!((written.len(), written[0]), (old.len(), 3));
}

#[test]
fn wormholes_are_rewritten_among_the_hosts_comments() {
    let mut files = busy_directory();
    let text = "; Две\r\n1000 1100 1200 1300 -500 12.5 # one way\r\n\r\n1,2, 3,4, 60, 0, 5,6\r\n";
    files.insert("wormhole.txt".into(), text.into());
    let mut game = Game::read(files, &mut Caveats::default()).unwrap();
    assert!(!game.write().contains_key("wormhole.txt"));

    game.world.wormholes[0].ends[1].position.x += 1;
    game.world.wormholes.pop();

    assert_eq!(
        String::from_utf8_lossy(&game.write()["wormhole.txt"]),
        "; Две\n1000 1100 1201 1300 -500 12.5 1000 1100 1200 1300 # one way\n\n1 2 3 4 0 0.0 5 6 3 4\n"
    );
}

#[test]
fn a_real_directory_read_and_written_again_is_the_same_bytes() {
    let Some(files) = fixture_folder("phost-game") else { return };

    let as_stored = HostFiles::read(&files).unwrap().write();
    let mut from_the_world = Game::read(files.clone(), &mut Caveats::default()).unwrap().write();

    // PHost leaves 0 in place of the turn.
    assert_eq!(from_the_world.remove("lastturn.hst").unwrap(), files["nextturn.hst"]);
    assert_eq!((as_stored.len(), from_the_world.len()), (9, 12));
    for (name, content) in as_stored.iter().chain(&from_the_world) {
        assert!(*content == files[name], "{name}");
    }
}

#[test]
fn a_real_directory_reads_as_its_listing_says() {
    let Some(listing) = fixture("phost-game.expected.json") else { return };
    let listing = serde_json::from_slice::<Value>(&listing).unwrap()["host"].take();
    let mut caveats = Caveats::default();

    let game = Game::read(fixture_folder("phost-game").unwrap(), &mut caveats).unwrap();

    let Game { setup, world, .. } = &game;
    let (ships, planets, bases) = (listed_ships(&game), listed_planets(&game), listed_bases(&game));
    let storms = world.storms.values().map(|it| {
        let StormId(id) = it.id;
        json!({"id": id, "x": it.x, "y": it.y, "radius": it.radius, "voltage": it.voltage,
            "heading": it.heading, "warp": it.warp, "growing": it.voltage % 2 == 1})
    });
    let offers = setup
        .seats
        .seats()
        .flat_map(|from| setup.seats.seats().filter_map(move |to| world.alliances.offer(from, to)));
    let counts = json!({
        "active_players": setup.seats.seats().filter(|seat| game.is_active(*seat)).count(),
        "planets": world.planets.len(), "owned_planets": planets.len(), "ships": ships.len(),
        "bases": bases.len(), "minefields": world.minefields.len(), "ion_storms": world.storms.len(),
        "wormholes": world.wormholes.len(), "build_queue": queue(world).len(),
        "alliance_offers": offers.count(),
    });
    let mut expected = listing;
    // Storms have names only in clients.
    for storm in expected["ion_storms"].as_array_mut().unwrap() {
        storm.as_object_mut().unwrap().remove("name");
    }
    let found = json!({
        "game_name": game.rules.game_name(), "turn": world.turn, "counts": counts,
        "timestamp": game.stamp().unwrap().timestamp.to_string(), "ships": ships,
        "planets": planets, "bases": bases, "minefields": [], "ion_storms": Vec::from_iter(storms),
    });
    assert_eq!((world.turn, caveats.lines()), (Turn(131), vec![]));
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found[key], *value, "{key}");
    }
}

fn listed_ships(Game { setup, world, rules, .. }: &Game) -> Vec<Value> {
    let listed = |ship: &Ship| {
        let (design, cargo) = (ship.design, ship.cargo);
        let way = setup.space.offset(ship.position, ship.waypoint());
        let mission =
            rules.numbering.code_of(setup.race(ship.owner), ship.mission, &ship.arguments);
        json!({
            "id": ship.id, "owner": ship.owner, "name": ship.name, "fcode": ship.code,
            "hull": design.hull, "x": ship.position.x, "y": ship.position.y, "warp": ship.warp,
            "dx": way.dx, "dy": way.dy, "engine": design.engine, "beams": design.beams,
            "beam_type": design.beam_type.map_or(0, |id| id.0), "launchers": design.launchers,
            "torp_type": design.torpedo_type.map_or(0, |id| id.0),
            "bays": ship.hull(&setup.ship_list).bays, "ammo": ship.torpedoes + ship.fighters,
            "mission": mission.number, "enemy": ship.primary_enemy.map_or(0, |seat| seat.0),
            "damage": ship.damage, "crew": ship.crew, "neutronium": cargo.neutronium,
            "tritanium": cargo.tritanium, "duranium": cargo.duranium, "clans": cargo.clans,
            "molybdenum": cargo.molybdenum, "supplies": cargo.supplies, "money": cargo.megacredits,
            "mass": ship.mass(&setup.ship_list),
        })
    };
    world.ships.values().map(listed).collect()
}

fn listed_planets(Game { setup, world, .. }: &Game) -> Vec<Value> {
    let owned = world.planets.values().filter(|planet| planet.owner.is_some());
    Vec::from_iter(owned.map(|it| {
        let [surface, ground, density] = [it.stock, it.ground, it.density]
            .map(|goods| Value::from_iter(Good::MINERALS.map(|good| (good.key(), goods[good]))));
        json!({
            "id": it.id, "owner": it.owner, "name": setup.site(it.id).unwrap().name,
            "x": it.position.x, "y": it.position.y, "fcode": it.code, "mines": it.structures.mines,
            "factories": it.structures.factories, "defense": it.structures.defense,
            "clans": it.stock.clans, "supplies": it.stock.supplies, "money": it.stock.megacredits,
            "colonist_tax": it.colonist_tax, "colonist_happiness": it.colonist_happiness,
            "native_clans": it.natives.clans, "native_race": it.natives.race,
            "government": it.natives.government, "native_tax": it.natives.tax,
            "native_happiness": it.natives.happiness, "temperature": it.temperature,
            "has_base": it.base.is_some(), "surface": surface, "ground": ground, "density": density,
        })
    }))
}

fn listed_bases(Game { world, .. }: &Game) -> Vec<Value> {
    fn by_type<Id: Copy + Ord + Into<u64>>(parts: &Parts<Id>, types: u64) -> Vec<i64> {
        let count = |kind| parts.iter().find(|it| it.0.into() == kind).map_or(0, |it| it.1);
        (1..=types).map(count).collect()
    }
    let bases = world.planets.values().filter_map(|it| Some((it, it.base.as_ref()?)));
    Vec::from_iter(bases.map(|(planet, base)| {
        let (tech, stored) = (base.tech, &base.storage);
        json!({
            "id": planet.id, "owner": planet.owner, "defense": base.defense, "damage": base.damage,
            "engine_tech": tech.engine, "hull_tech": tech.hull, "beam_tech": tech.beam,
            "torp_tech": tech.torpedo, "fighters": base.fighters, "mission": base.mission as u8,
            "engines": by_type(&stored.engines, 9), "beams": by_type(&stored.beams, 10),
            "launchers": by_type(&stored.launchers, 10), "torpedoes": by_type(&stored.torpedoes, 10),
        })
    }))
}
