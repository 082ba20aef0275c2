//! `pconfig.src`, hull functions and ship lists, read and written.

use orrery_classic::{Caveats, FileError, Files, Rules, specs};
use orrery_planets::config::{QueueKind, Who};
use orrery_planets::ids::HullId;
use orrery_planets::race::Race;
use orrery_planets::ship_list::HullFunction::{self, *};
use orrery_planets::ship_list::ShipList;
use orrery_ruleset::Seat;
use serde_json::json;

use crate::support::{fixture_folder, game};

fn read(files: &Files) -> Result<(Rules, Vec<String>), FileError> {
    let mut caveats = Caveats::default();
    Ok((Rules::read(files, &mut caveats)?, caveats.lines()))
}

fn texts(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().into())).collect()
}

fn pconfig(text: &str) -> (Rules, Vec<String>) {
    read(&texts(&[("pconfig.src", text)])).unwrap()
}

fn functions(rules: &Rules, hull: u16) -> &[HullFunction] {
    &rules.ship_list[HullId(hull)].functions
}

#[test]
fn options_are_read_as_people_type_them() {
    let (rules, caveats) = pconfig(
        "# A slow game\n; with rich Lizards\n%PHOST # the usual\n\tGameName = Spring League #2 \n\
         RaceMiningRate=70, 250 100,  # the rest\nallowhiss = n\nScanRange = +400\n\
         SensorRange = $scanrange\n% other\n% phost\nBuildQueue = pbps\nCPEnableGive = Ext\n\
         RaceTaxRate = 150\nAllowShipNames = a\nNewNativesPerTurn = 0\nRebelsBuildFighters = 0\n\
         EModTorpHitOdds = whatever\nStarbaseCost = $900 t402 D120 M340\n\u{1a}",
    );

    let config = &rules.config;
    assert_eq!((rules.game_name(), &caveats[..]), ("Spring League #2", &[][..]));
    assert_eq!([1, 2, 3, 11].map(|it| config.race_mining_rate[Seat(it)]), [70, 250, 100, 100]);
    assert_eq!((config.dark_sense_range[Seat(8)], config.native_tax_rate[Seat(1)]), (400, 150));
    assert_eq!((config.allow_hiss, config.allow_new_natives), (false, false));
    assert_eq!((config.cp_enable_give, config.allow_ship_names), (Who::No, Who::Allies));
    assert_eq!(config.build_queue, QueueKind::Pbp);
    assert_eq!([9, 10].map(|it| config.allow_build_fighters[Seat(it)]), [true, false]);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = "# Größe\nGameName = Café\nScanRange = 123\n";
    let latin_1 = text.chars().map(|it| it as u8).collect();
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [text.replace('\n', "\r"), format!("\u{feff}{}", text.replace('\n', "\r\n"))];

    for bytes in others.map(String::into_bytes).into_iter().chain([latin_1, utf_16]) {
        let (rules, _) = read(&[("pconfig.src".into(), bytes)].into()).unwrap();

        assert_eq!((rules.game_name(), rules.config.scan_range[Seat(1)]), ("Café", 123));
    }
}

#[test]
fn a_fault_names_its_file_line_and_option() {
    for (line, cause) in [
        ("ScanRange 300", "`ScanRange 300` is not `Name = value`"),
        ("ScanRange = # none", "ScanRange has no value"),
        ("ScanRange = 1,,2", "ScanRange lacks a value before a comma"),
        ("NumShips = 1000", "NumShips must be a whole number from 1 to 999, not `1000`"),
        ("NumShips = 1,000", "NumShips takes one value, not 2"),
        ("AllowHiss = maybe", "AllowHiss must be Yes or No, not `maybe`"),
        ("BuildQueue = P", "BuildQueue must be PAL, FIFO or PBP, not `P`"),
        ("PlayerRace = 1,2", "PlayerRace takes 11 values, not 2"),
        ("ScanRange = 1 2 3 4 5 6 7 8 9 10 11 12", "ScanRange takes up to 11 values, not 12"),
        (
            "ScanRange = $SensorRange",
            "ScanRange refers to `SensorRange`, which no earlier line sets",
        ),
        (
            "MineHitOdds = $MineScanRange",
            "MineHitOdds cannot copy MineScanRange, which has another type, length or range",
        ),
    ] {
        let error = read(&texts(&[("pconfig.src", &format!("MineScanRange = 5\n{line}"))]));

        assert_eq!(error.unwrap_err().to_string(), format!("pconfig.src: line 2: {cause}"));
    }
    for name in ["pconfig.src", "shiplist.txt", "hullfunc.txt"] {
        let empty = read(&texts(&[(name, "\r\n")]));
        assert_eq!(empty.unwrap_err().to_string(), format!("{name}: is empty"));
    }
}

#[test]
fn whatever_is_not_played_is_named() {
    let options = "ScanRange = 100\nScanRnage = 5\nNumExperienceLevels = 4\nFighterKillOdds = 15\n\
        PlayerRace = 1,2,3,4,5,6,7,8,9,10,12\n% pcontrol\nCombat = Replace flak.ini\nMeteors = Normal";
    let list = "% phost\nScanRange = 200\n% hullfunc\nHull = 1\nFunction = Tow\nPlayersAllowed = +";

    let (rules, caveats) =
        read(&texts(&[("pconfig.src", options), ("shiplist.txt", list)])).unwrap();

    assert_eq!(rules.config.scan_range[Seat(1)], 100);
    assert_eq!(
        caveats,
        [
            "pconfig.src: unknown options are ignored: `ScanRnage` (line 2)",
            "pconfig.src: these options have no effect: NumExperienceLevels = 4 (line 3)",
            "pconfig.src: Orrery runs no add-on programs and skips no phases: \
             `Combat = Replace flak.ini` (line 7)",
            "shiplist.txt: an option that is set again keeps its first value: ScanRange (line 2)",
            "pconfig.src: PCC2 shows some battles wrongly if both sides have FighterKillOdds of: 15",
            "pconfig.src: there is no race 12, so the race of their number goes to players: 11",
            "shiplist.txt: Tow is not played, on hulls: 1",
        ]
    );
}

#[test]
fn hull_functions_are_granted_and_taken_in_order() {
    let text = "Init = Default\nHull = 1-2, nebula, 15 (Small freighter)\nFunction = cloak\n\
        RacesAllowed = *\nHull = 2\nPlayersAllowed = -\nH = 105\nF = 0\nP = -\n\
        Hull = 3\nFunction = Imp\nPlayersAllowed = +\nHull = 53\nFunction = Hyperdrive\n\
        PlayersAllowed = - +6\nHull = 16\nPlayersAllowed = + -3\nLevel = 2\nFunction = Cloak\nP = +";

    let (rules, caveats) = read(&texts(&[("hullfunc.txt", text)])).unwrap();

    assert_eq!([1, 5, 15, 21].map(|hull| functions(&rules, hull)), [[Cloak]; 4]);
    assert_eq!([2, 16, 105].map(|hull| functions(&rules, hull).len()), [0; 3]);
    assert_eq!(
        functions(&rules, 3),
        [HeatsTo50, ScansAllWormholes, ImperialAssault, PlanetImmunity]
    );
    assert_eq!(functions(&rules, 53), [Hyperdrive]);
    assert_eq!(
        caveats,
        [
            "hullfunc.txt: functions that come with experience are not played: Cloak (line 20)",
            "hullfunc.txt: Hyperdrive is for some players only, and will work for no owner of hulls: 16",
            "hullfunc.txt: Hyperdrive is for some players only, and will work for any owner of hulls: 53",
        ]
    );
}

#[test]
fn a_games_files_give_its_rules_again() {
    let mut list = ShipList::standard().clone();
    list.hulls[0].name = "Éclaireur".into();
    list.hulls[0].functions = vec![ImperialAssault, Cloak];
    list.beams[2].damage = 77;
    let options =
        json!({"ScanRange": {"by_seat": {"2": 99}}, "BuildQueue": "fifo", "AllowHiss": false});
    let races = [9, 2, 2, 4, 5, 6, 7, 8, 1, 10, 11];
    let settings = json!({"planets": 40, "races": races, "ship_list": list, "options": options});
    let setup = game(&settings, 11, 1).setup;

    let (rules, caveats) = read(&specs::files(&setup, "Größenwahn")).unwrap();

    assert_eq!((rules.game_name(), &caveats[..]), ("Größenwahn", &[][..]));
    assert_eq!(json!(rules.races), json!(races));
    // The files go by player, so they have nothing of the race that nobody plays.
    list.races[Race::Bird.index()] = rules.ship_list.races[Race::Bird.index()].clone();
    assert_eq!(rules.ship_list, list);
    let mut config = setup.config.clone();
    // These three stand for players 9 to 11, and the Robots sit elsewhere.
    config.robots_build_fighters = false;
    assert_eq!(rules.config, config);
    let again = game(&json!(rules.settings(11)), 11, 1).setup;
    assert_eq!(again.config.scan_range, config.scan_range);
    assert_eq!(again.config.race_mining_rate, config.race_mining_rate);
    assert_eq!(again.config.allow_build_fighters, config.allow_build_fighters);
}

#[test]
fn lists_go_by_player_whatever_the_race() {
    let (rules, _) = pconfig("PlayerRace = 2,1,3,4,5,6,7,8,9,10,11\nScanRange = 10,20,30");
    let (mapped, _) =
        pconfig("PlayerRace = 2,1,3,4,5,6,7,8,9,10,11\nMapTruehullByPlayerRace = Yes");

    let setup = game(&json!(rules.settings(3)), 3, 1).setup;

    let standard = ShipList::standard();
    assert_eq!(setup.race(Seat(1)), Race::Lizard);
    assert_eq!(json!(setup.config.scan_range), json!([10, 20, 30]));
    assert_eq!(json!(setup.config.race_mining_rate), json!([70, 200, 100]));
    assert_eq!(setup.ship_list.hulls_of(Race::Lizard), standard.hulls_of(Race::Federation));
    assert_eq!(mapped.ship_list.hulls_of(Race::Lizard), standard.hulls_of(Race::Lizard));
}

#[test]
fn a_list_may_have_blank_hulls_and_gaps_but_nothing_senseless() {
    let mut files = specs::files(&game(&json!({"planets": 12, "races": [1]}), 1, 1).setup, "Test");
    files.get_mut("hullspec.dat").unwrap()[60..120].fill(0);
    files.get_mut("truehull.dat").unwrap()[2..4].fill(0);
    let refusal = |name: &str, change: fn(&mut Vec<u8>)| {
        let mut files = files.clone();
        change(files.get_mut(name).unwrap());
        read(&files).unwrap_err().to_string()
    };

    let (rules, caveats) = read(&files).unwrap();

    assert_eq!((&rules.ship_list[HullId(2)].name[..], caveats.len()), ("Hull 2", 0));
    assert_eq!(rules.numbering.slot_of(Seat(1), HullId(3)), Some(3));
    assert_eq!(refusal("engspec.dat", |it| it.truncate(500)), "engspec.dat: is cut short");
    assert_eq!(
        refusal("truehull.dat", |it| it[40] = 106),
        "truehull.dat: row 2 names hull 106, and there are 105"
    );
    assert_eq!(
        refusal("beamspec.dat", |it| it[36 + 28..36 + 30].fill(255)),
        "beamspec.dat: entry 2: mass must be 0 to 32767, not -1"
    );
}

#[test]
fn the_real_standard_files_hold_the_standard_list_and_are_written_alike() {
    let Some(real) = fixture_folder("standard-specs") else { return };
    let races: Vec<_> = (1..=11).collect();
    let written = specs::files(&game(&json!({"planets": 40, "races": races}), 11, 1).setup, "Test");

    let (rules, caveats) = read(&real).unwrap();

    // The real file has its hulls' names in capitals.
    let in_capitals = |list: &ShipList| json!(list).to_string().to_uppercase();
    assert_eq!(
        (in_capitals(&rules.ship_list), caveats.len()),
        (in_capitals(ShipList::standard()), 0)
    );
    assert!(real["hullspec.dat"].eq_ignore_ascii_case(&written["hullspec.dat"]));
    for name in ["engspec.dat", "beamspec.dat", "torpspec.dat", "truehull.dat", "race.nm"] {
        assert!(real[name].starts_with(&written[name]), "{name}");
    }
}

#[test]
fn real_phost_4_options_load_without_a_caveat() {
    let Some(files) = fixture_folder("phost-game") else { return };
    let (first, of_first) = read(&files).unwrap();
    let (second, of_second) = read(&fixture_folder("mid-game-result").unwrap()).unwrap();

    assert_eq!([of_first, of_second].concat(), [""; 0]);
    assert_eq!([first.game_name(), second.game_name()], ["My First Game", "Titan 6"]);
    assert_eq!([1, 2].map(|it| first.config.native_tax_rate[Seat(it)]), [200, 100]);
    assert_eq!(second.config.wrm_scan_range[Seat(1)], 150);
    assert_eq!(second.config.web_mine_travel_safe_warp[Seat(1)], 2);
    for config in [first.config, second.config] {
        assert_eq!((config.build_queue, config.ion_storm_activity), (QueueKind::Pbp, 5));
    }
}
