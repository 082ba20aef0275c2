//! What a view becomes in a result and in `utilN.dat`.

use orrery_classic::bytes::{Long, Word, read};
use orrery_classic::result::{self, ResultFile};
use orrery_classic::text::decode_message;
use orrery_classic::util::{self, Kind};
use orrery_planets::ids::{MinefieldId, PlanetId};
use orrery_planets::model::{MineKind, Minefield, Mission, Offer, Scan, Terms};
use orrery_planets::orders::Orders;
use orrery_ruleset::{Letter, Play, Seat, Turn};
use serde_json::json;

use crate::support::{ME, OPEN_SPACE, STAMP, Table, game};

impl Table {
    fn result(&self) -> ResultFile {
        ResultFile::read("player1.rst", &self.download()["player1.rst"]).unwrap()
    }

    fn records(&self, kind: Kind) -> Vec<Vec<u8>> {
        let files = self.download();
        let records = util::read("util1.dat", &files["util1.dat"]).unwrap();
        records.into_iter().filter(|it| it.0 == kind as u16).map(|it| it.1.to_vec()).collect()
    }

    fn messages(&self) -> Vec<String> {
        self.result().messages.iter().map(|text| decode_message(text)).collect()
    }

    fn run(&mut self) {
        self.game = self.game.after(&self.game.gather(|_| Play::Person(Orders::default())));
    }

    fn scan(&mut self, owner: Option<Seat>, scan: Scan) -> PlanetId {
        let world = &mut self.game.world;
        let planet = world.planets.values().find(|planet| planet.owner == owner).unwrap();
        world.players[ME]
            .intel
            .planets
            .get_or_insert_with(planet.id, Default::default)
            .learn(scan, planet, world.turn);
        planet.id
    }
}

#[test]
fn the_zip_holds_all_that_a_client_needs() {
    let names = "beamspec.dat engspec.dat hullspec.dat pconfig.src planet.nm player1.rst race.nm \
        shiplist.txt storm.nm torpspec.dat truehull.dat util1.dat xyplan.dat";

    assert_eq!(Vec::from_iter(Table::new().download().into_keys()).join(" "), names);
}

#[test]
fn a_game_beyond_the_limits_is_refused_with_the_reason() {
    let game = game(&json!({"planets": 40}), 12, 1);

    let error = result::bundle(&game.setup, &game.view(Seat(12)), "", STAMP).unwrap_err();

    assert_eq!(error.to_string(), "player12.rst: classic files hold 11 seats, not 12");
}

#[test]
fn the_first_message_tells_pcc2_that_the_rules_are_those_of_phost() {
    let first = &Table::new().messages()[0];

    assert!(first.starts_with("(-h000) PHOST v3.4m\nHUL=") && first.contains("\nPXY="), "{first}");
}

#[test]
fn a_letter_keeps_its_accents_and_fits_forty_columns() {
    let mut table = Table::new();
    let text = "Grüße, Ωmega! This line is longer than forty columns.\r\n\r\nBye".to_owned();
    table.game.world.players[ME].letters.push(Letter { from: Some(Seat(3)), to: vec![ME], text });

    let letter = &table.messages()[1];

    let (header, body) = letter.split_once("\n\n").unwrap();
    assert!(header.starts_with("(-r3000)<<< Letter >>>\nFROM: The Bird"), "{header}");
    assert_eq!(body, "Grüße, ?mega! This line is longer than\nforty columns.\n\nBye\n");
}

#[test]
fn remembered_planets_reach_the_map_and_a_message_tells_their_age() {
    let mut table = Table::new();
    let unowned = table.scan(None, Scan::Exploration);
    let foreign = table.scan(Some(Seat(2)), Scan::SensorSweep);
    table.game.world.turn = Turn(5);

    let record = table.result().planets.into_iter().find(|it| it.owner == 0).unwrap();
    let sweep: [Word; 3] = read("", &table.records(Kind::SensorSweep)[0]).unwrap();

    let density = table.game.world.planets[&unowned].density.duranium;
    assert_eq!((record.id as u32, i64::from(record.density[2])), (unowned.0, density));
    assert_eq!(record.code.to_string(), "???");
    assert_eq!(sweep[..2], [foreign.0 as Word, 2]);
    let (first, second) = (unowned.min(foreign), unowned.max(foreign));
    let ages = format!("(-h0000)<<< Last Seen >>>\n\nTurn 1, planets: {first} {second}\n");
    assert_eq!(table.messages().last(), Some(&ages));
}

#[test]
fn minefields_beyond_the_table_and_alliances_are_in_the_util_file() {
    let mut table = Table::new();
    for id in [7, 501].map(MinefieldId) {
        let (kind, centre, codes) = (MineKind::Web, OPEN_SPACE, [None; 2]);
        let field = Minefield { id, owner: ME, kind, centre, units: 410, code_planet: None, codes };
        table.game.world.minefields.insert(id, field);
    }
    let offer = Offer { planets: Terms::Yes, vision: Terms::Conditional, ..Offer::default() };
    table.game.world.alliances.set_offer(Seat(3), ME, Some(offer));

    let high: ([Word; 4], Long, Word) = read("", &table.records(Kind::HighMinefield)[0]).unwrap();
    let offers: [[u8; 11]; 4] = read("", &table.records(Kind::Alliances)[0]).unwrap();

    assert_eq!(table.result().winplan.unwrap().minefields[6], [500, 500, 20, 1]);
    assert_eq!(high, ([501, 500, 500, 1], 410, 1));
    assert_eq!(offers.map(|by_player| by_player[2]), [0, 32 + 16 + 2, 0, 16]);
}

#[test]
fn a_battle_has_its_start_its_place_and_its_messages() {
    let mut table = Table::new();
    let attacker = table.launch(OPEN_SPACE);
    (attacker.mission, attacker.code) = (Mission::Kill, "xyz".parse().unwrap());
    table.launch(OPEN_SPACE).owner = Seat(2);
    table.run();

    let (battle, fought) = (table.result().battles[0], table.view().battles[0].recording);
    let end: [u16; 16] = read("", &table.records(Kind::BattleResult)[0]).unwrap();

    assert_eq!((battle.seed, battle.seed.wrapping_add(battle.signature)), (fought.seed, 48_879));
    assert_eq!(battle.masses.map(i64::from), [fought.units.left.mass, fought.units.right.mass]);
    let mut units = battle.units.map(|unit| (unit.id, unit.owner, unit.race, unit.ammunition));
    units.sort_unstable();
    assert_eq!(units, [(1, 1, 0, 10), (2, 2, 7, 10)]);
    assert_eq!(end[13..], [500, 500, fought.seed]);
    assert!(table.messages().iter().any(|text| text.contains("<<< Battle Report >>>")));
}

#[test]
fn a_planet_that_was_lost_in_a_battle_has_its_structures_in_a_spys_message() {
    let mut table = Table::new();
    let home = table.home();
    (home.base, home.structures.defense, home.stock.clans) = (None, 1, 10);
    let id = home.id;
    let attacker = table.launch_at_home();
    (attacker.owner, attacker.mission) = (Seat(2), Mission::Kill);
    let is_spys = |text: &&String| text.starts_with(&format!("(-z{:04})<<< Sub Space", id.0));
    assert_eq!(table.messages().iter().find(is_spys), None);
    table.run();

    let (messages, view) = (table.messages(), table.view());

    let known = view.planets.iter().find(|it| it.id == id).unwrap();
    let (mines, factories) = (known.mines.unwrap(), known.factories.unwrap());
    let structures = format!("{mines} mineral mines\n{factories} factories\n0 defense outposts\n");
    assert_eq!(known.owner, Some(Seat(2)));
    assert!(messages.iter().find(is_spys).unwrap().contains(&structures));
}

#[test]
fn the_files_do_not_change_when_something_hidden_does() {
    let mut table = Table::new();
    table.launch_at_home();
    table.launch(OPEN_SPACE).owner = Seat(2);
    table.run();
    let before = table.download();

    let world = &mut table.game.world;
    world.ships.values_mut().filter(|it| it.owner != ME).for_each(|it| it.position.x += 9);
    for planet in world.planets.values_mut().filter(|it| !it.is_owned_by(ME)) {
        (planet.stock.megacredits, planet.ground.duranium, planet.base) = (1, 2, None);
    }
    world.alliances.set_offer(Seat(2), Seat(3), Some(Offer::EVERYTHING));

    assert!(table.download() == before);
    table.home().stock.megacredits += 1;
    assert!(table.download() != before);
}

#[test]
fn a_climate_is_sent_even_if_the_colony_that_came_with_it_is_forgotten() {
    let mut table = Table::new();
    let id = table.scan(Some(Seat(2)), Scan::Exploration);
    let world = &mut table.game.world;
    world.players[ME].intel.planets.get_mut(&id).unwrap().learn_owner(Some(Seat(3)), Turn(1));
    let temperature = world.planets[&id].temperature.get() as Word;

    let record: ([Word; 3], Long, Word) = read("", &table.records(Kind::Exploration)[0]).unwrap();

    assert_eq!(record, ([id.0 as Word, temperature, 3], -100, -1));
}
