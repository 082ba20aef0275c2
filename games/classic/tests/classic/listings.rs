//! Results and turns from PHost and PCC2 read as PCC2 lists them.

use orrery_classic::bytes::{Long, Word, read};
use orrery_classic::records::{BaseRecord, PlanetRecord, ShipRecord};
use orrery_classic::result::ResultFile;
use orrery_classic::turn::{Command, TurnFile};
use orrery_classic::util::{self, Digests, Kind};
use orrery_classic::{Files, Timestamp, text};
use serde_json::{Value, json};

use crate::support::fixture;

/// These a listing takes from other files than the result.
const FROM_THE_MAP: [&str; 3] = ["name", "x", "y"];

fn listing(path: &str) -> Option<Value> {
    Some(serde_json::from_slice(&fixture(path)?).unwrap())
}

/// Each listed object has the same fields as the one of its id that was read.
#[track_caller]
fn assert_listed(listed: &Value, read: &[Value], unread: &[&str]) {
    for listed in listed.as_array().into_iter().flatten() {
        let mut listed = listed.clone();
        listed.as_object_mut().unwrap().retain(|key, _| !unread.contains(&key.as_str()));
        assert_eq!(read.iter().find(|it| it["id"] == listed["id"]), Some(&listed));
    }
}

fn minerals<T: Into<Value>>([neutronium, tritanium, duranium, molybdenum]: [T; 4]) -> Value {
    let keys = ["neutronium", "tritanium", "duranium", "molybdenum"];
    keys.into_iter().zip([neutronium, tritanium, duranium, molybdenum]).collect()
}

fn ship(it: &ShipRecord, result: &ResultFile) -> Value {
    json!({
        "id": it.id, "owner": it.owner, "name": it.name.to_string(), "fcode": it.code.to_string(),
        "hull": it.hull, "x": it.x, "y": it.y, "warp": it.warp, "dx": it.waypoint[0],
        "dy": it.waypoint[1], "engine": it.engine, "beam_type": it.beam_type, "beams": it.beams,
        "torp_type": it.torpedo_type, "launchers": it.launchers, "bays": it.bays,
        "ammo": it.ammunition, "mission": it.mission, "enemy": it.primary_enemy,
        "damage": it.damage, "crew": it.crew, "neutronium": it.minerals[0],
        "tritanium": it.minerals[1], "duranium": it.minerals[2], "molybdenum": it.minerals[3],
        "clans": it.clans, "supplies": it.supplies, "money": it.money,
        "mass": result.positions[it.id as usize - 1].mass,
    })
}

fn planet(it: &PlanetRecord, result: &ResultFile) -> Value {
    json!({
        "id": it.id, "owner": it.owner, "fcode": it.code.to_string(), "mines": it.structures[0],
        "factories": it.structures[1], "defense": it.structures[2], "clans": it.clans,
        "supplies": it.supplies, "money": it.money, "colonist_tax": it.colonist_tax,
        "colonist_happiness": it.colonist_happiness, "native_clans": it.native_clans,
        "native_race": it.native_race, "government": it.government, "native_tax": it.native_tax,
        "native_happiness": it.native_happiness, "temperature": 100 - it.coldness,
        "has_base": result.bases.iter().any(|base| base.id == it.id),
        "surface": minerals(it.surface), "ground": minerals(it.ground),
        "density": minerals(it.density),
    })
}

fn base(it: &BaseRecord) -> Value {
    json!({
        "id": it.id, "owner": it.owner, "defense": it.defense, "damage": it.damage,
        "engine_tech": it.tech.engine, "hull_tech": it.tech.hull, "beam_tech": it.tech.beam,
        "torp_tech": it.tech.torpedo, "fighters": it.fighters, "mission": it.mission,
        "engines": it.engines, "beams": it.beams, "launchers": it.launchers,
        "torpedoes": it.torpedoes,
    })
}

fn minefield(record: &[u8]) -> Value {
    let ([id, x, y, owner], units, web): ([Word; 4], Long, Word) = read("", record).unwrap();
    json!({
        "id": id, "owner": owner, "x": x, "y": y, "units": units, "radius": units.isqrt(),
        "web": web == 1,
    })
}

fn storm((id, [x, y, radius, voltage, warp, heading]): (Word, [Word; 6])) -> Value {
    json!({
        "id": id, "x": x, "y": y, "radius": radius, "voltage": voltage, "heading": heading,
        "warp": warp, "growing": voltage % 2 == 1,
    })
}

#[test]
fn real_results_read_as_they_are_listed() {
    let Some(listings) = listing("phost-game.expected.json") else { return };
    for (key, folder, player) in
        [("player3_rst", "phost-game", 3), ("mid_game_result", "mid-game-result", 7)]
    {
        let listed = &listings[key];
        let file = fixture(&format!("{folder}/player{player}.rst")).unwrap();
        let result = ResultFile::read(key, &file).unwrap();
        let util = fixture(&format!("{folder}/util{player}.dat")).unwrap();
        let records = util::read(key, &util).unwrap();
        let scans = records.iter().filter(|(kind, _)| *kind == Kind::Minefield as u16);
        let mut minefields: Vec<_> = scans.rev().map(|(_, record)| minefield(record)).collect();
        minefields.sort_by_key(|field| field["id"].as_i64());
        minefields.dedup_by_key(|field| field["id"].as_i64());
        let storms = (1..).zip(result.winplan.as_ref().unwrap().storms);
        let storms: Vec<_> = storms.filter(|(_, storm)| storm[3] > 0).map(storm).collect();

        let heading = json!([result.player, result.turn, result.timestamp.to_string()]);
        assert_eq!(heading, json!([listed["player"], listed["turn"], listed["timestamp"]]));
        let counts = json!({
            "ships": result.ships.len(), "contacts": result.contacts.len(),
            "planets": result.planets.len(), "bases": result.bases.len(),
            "messages": result.messages.len(), "battles": result.battles.len(),
            "minefields": minefields.len(), "ion_storms": storms.len(),
        });
        assert_eq!(counts, listed["counts"]);
        let ships: Vec<_> = result.ships.iter().map(|it| ship(it, &result)).collect();
        let planets: Vec<_> = result.planets.iter().map(|it| planet(it, &result)).collect();
        assert_listed(&listed["ships"], &ships, &[]);
        assert_listed(&listed["planets"], &planets, &FROM_THE_MAP);
        assert_listed(&listed["bases"], &result.bases.iter().map(base).collect::<Vec<_>>(), &[]);
        assert_listed(&listed["minefields"], &minefields, &[]);
        assert_listed(&listed["ion_storms"], &storms, &["name"]);
        for (score, read) in listed["scores"].as_array().into_iter().flatten().zip(result.scores) {
            let keys = ["planets", "capital_ships", "freighters", "bases"];
            assert_eq!(json!(keys.map(|key| &score[key])), json!(read));
        }
    }
}

#[test]
fn a_result_of_phost_is_written_again_byte_for_byte() {
    let Some(file) = fixture("phost-game/player3.rst") else { return };

    assert!(ResultFile::read("player3.rst", &file).unwrap().write() == file);
}

#[test]
fn the_digests_of_a_ship_list_are_those_of_phost() {
    let Some(util) = fixture("phost-game/util3.dat") else { return };
    let control = util::read("util3.dat", &util).unwrap()[0].1;
    let (_, _, mut expected): (Timestamp, [Word; 3], [u32; 8]) = read("", control).unwrap();
    let names =
        "hullspec.dat engspec.dat beamspec.dat torpspec.dat truehull.dat xyplan.dat race.nm";
    let file = |name: &str| (name.to_owned(), fixture(&format!("phost-game/{name}")).unwrap());
    let specs: Files = names.split(' ').map(file).collect();

    // PHost's digest of its options is not that of a file.
    expected[6] = 0;
    assert_eq!(Digests::of(&specs), Digests(expected));
}

/// A command's code, and then its values as a listing has them.
fn values(command: &Command) -> Value {
    match command {
        Command::Message { from, to, text } => json!([60, from, to, text.replace('\n', "\r")]),
        Command::Password(password) => json!([61, text::decode(password).trim_end_matches('\0')]),
        Command::ForAddOns { .. } => json!([62]),
        Command::Set { field, id, value } => {
            let values: Vec<Value> = match field.code {
                1 | 7 | 21 => vec![text::decode(value).trim_end().into()],
                25..=31 => vec![read::<Long>("", value).unwrap().into()],
                _ => value.chunks(2).map(|it| read::<Word>("", it).unwrap().into()).collect(),
            };
            [json!(field.code), json!(id)].into_iter().chain(values).collect()
        }
    }
}

fn listed_values(command: &Value) -> Value {
    let keys = "code id sender to text value dx dy neutronium tritanium duranium molybdenum clans \
        supplies target hull_slot engine beam_type beams torp_type launchers unused";
    let values = keys.split(' ').filter_map(|key| command.get(key));
    values.flat_map(|value| value.as_array().cloned().unwrap_or(vec![value.clone()])).collect()
}

#[test]
fn real_turns_read_as_they_are_listed() {
    for name in ["empty/player3", "planet-and-base/player3", "ships/player1", "mid-game/player7"] {
        let Some(listed) = listing(&format!("turns/{name}.json")) else { return };

        let turn = TurnFile::read(&fixture(&format!("turns/{name}.trn")).unwrap()).unwrap();

        assert_eq!(listed["player"], turn.player);
        assert_eq!(listed["timestamp"], turn.timestamp.to_string());
        let commands = listed["commands"].as_array().unwrap().iter().map(listed_values);
        assert_eq!(turn.commands.iter().map(values).collect::<Vec<_>>(), Vec::from_iter(commands));
    }
}
