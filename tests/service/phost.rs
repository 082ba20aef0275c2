//! `orrery host` in place of PHost.

use std::fs;
use std::process::Stdio;

use orrery_classic::bytes::{Address, write};
use orrery_classic::result::{Holdings, ResultFile};
use orrery_classic::turn::{Command, TurnFile, commands_between};
use orrery_classic::{Timestamp, text, util};

use crate::support::Folder;

/// The turn of a player who edits the records of the present result so.
fn turn(folder: &Folder, player: u8, edit: impl FnOnce(&mut Holdings)) -> TurnFile {
    let ResultFile { ships, mut planets, bases, timestamp, player, .. } = folder.result(player);
    planets.retain(|planet| planet.owner == player);
    let before = Holdings { ships, planets, bases };
    let mut after = before.clone();
    edit(&mut after);
    TurnFile { player, timestamp, commands: commands_between(&before, &after) }
}

fn records(folder: &Folder, player: u8, kind: u16) -> Vec<Vec<u8>> {
    let file = folder.read(&format!("util{player}.dat"));
    let records = util::read("util.dat", &file).unwrap().into_iter();
    records.filter(|record| record.0 == kind).map(|record| record.1.to_vec()).collect()
}

#[test]
fn a_mastered_directory_plays_turn_after_turn() {
    let folder = Folder::at_turn_1();
    let first = folder.result(1);
    folder.write("PLAYER1.TRN", turn(&folder, 1, |it| it.planets[0].colonist_tax = 7).write());
    folder.write("player2.trn", turn(&folder, 2, |it| it.planets[0].money += 1).write());

    let printed = folder.exits(0, "host game");

    let (second, files) = (folder.result(1), folder.files());
    assert_eq!((first.turn, second.turn, second.planets[0].colonist_tax), (1, 2, 7));
    assert_ne!(first.timestamp, second.timestamp);
    assert!(printed.contains("WARNING: player2.trn is refused: the turn breaks the rules"));
    assert!(folder.messages(2).contains("Your turn was not played, since the turn breaks"));
    assert!(folder.text("host.log").contains("player1.trn: accepted\n"));
    assert!(folder.text("turnstat.log").trim_end().ends_with("\n   2    .  R  x"));
    let scans = folder.text("shipscan.ext");
    assert!(scans.starts_with(&format!("2 {}\n0 2\n0 2\n0 4\n", second.timestamp)), "{scans:.50}");
    assert!(
        !files.keys().any(|name| name.to_lowercase().ends_with(".trn") || name.starts_with('.'))
    );
    assert!(files.contains_key("player3.rst") && !files.contains_key("player4.rst"));
}

#[test]
fn the_check_has_phosts_exit_codes_and_changes_only_its_log() {
    let folder = Folder::at_turn_1();
    let good = turn(&folder, 1, |it| it.ships[0].warp = 3);
    let stale = TurnFile { timestamp: Timestamp(*b"01-01-200000:00:00"), ..good.clone() };
    let mut forged = good.write();
    forged[24] ^= 1;
    let before = folder.files();

    folder.exits(1, "host -c1 game");
    for (status, file) in [
        (0, good.write()),
        (4, good.write()[..20].to_vec()),
        (8, vec![0; 17 << 20]),
        (16, TurnFile { player: 2, ..good }.write()),
        (32, forged),
        (64, turn(&folder, 1, |it| it.planets[0].code.0[0] = 0xe9).write()),
        (128, turn(&folder, 1, |it| it.planets[0].money -= 1).write()),
        (128, turn(&folder, 1, |it| it.planets[0].money += 1).write()),
        (2, stale.write()),
    ] {
        folder.write("player1.trn", file);
        folder.exits(status, "host -q -c1 game");
    }
    folder.exits(2 + 1, "host -c0 game");

    let mut after = folder.files();
    assert!(after.remove("check.log").is_some() && after.remove("player1.trn").is_some());
    assert!(after == before);
    assert!(folder.exits(255, "host -c4 game").contains("player 4 is not in this game"));
    assert!(folder.exits(255, "host -c12 game").contains("12"));
    assert!(folder.exits(1, "host nowhere").contains("cannot open the directory nowhere"));
}

#[test]
fn the_root_directory_has_what_the_game_lacks_and_names_may_be_in_any_case() {
    let folder = Folder::at_turn_1();
    fs::create_dir(folder.path("../root")).unwrap();
    for (from, to) in [("hullspec.dat", "../root/HULLSPEC.DAT"), ("ship.hst", "Ship.HST")] {
        fs::rename(folder.path(from), folder.path(to)).unwrap();
    }
    folder.write("../root/pconfig.src", "The game has its own");

    let refusal = folder.exits(255, "host game");
    let printed = folder.exits(0, "host -q game root");

    assert!(refusal.contains("hullspec.dat is neither in game nor in ."), "{refusal}");
    assert_eq!((&printed[..], folder.result(1).turn), ("", 2));
    assert!(folder.files().contains_key("ship.hst") && !folder.files().contains_key("Ship.HST"));
}

#[test]
fn add_ons_get_their_mail_delivered_and_their_files_left_alone_and_are_not_run() {
    let folder = Folder::at_turn_1();
    let texts = ["(-h000) A comet!", "For the host"].map(text::encode_message);
    let entry = |to: i16, at: usize, index: usize| (to, Address::of(at), texts[index].len() as i16);
    folder.write("messpnt.ext", write(&(2_i16, entry(2, 0, 0), entry(12, texts[0].len(), 1))));
    folder.write("mess.ext", texts.concat());
    folder.write("util2.ext", write(&(16_500_u16, 2_u16, *b"hi")));
    folder.write("auxhost2.ini", "touch ran");
    folder.write("comets.hst", "mine");
    let mut with_command = turn(&folder, 1, |_| {});
    with_command.commands.push(Command::Message { from: 1, to: 1, text: "comet 5".into() });
    folder.write("player1.trn", with_command.write());

    let printed = folder.exits(0, "host -T game");

    assert!(printed.contains("WARNING: auxhost2.ini: Orrery runs no add-on programs: `touch ran`"));
    assert!(folder.messages(2).contains("A comet!") && !folder.messages(1).contains("A comet!"));
    assert_eq!(records(&folder, 2, 16_500), [b"hi"]);
    assert_eq!(folder.text("hostmess.txt"), "From an add-on:\n  For the host\n\n");
    assert!(folder.text("xterncmd.ext").ends_with("\n1: comet 5\n"));
    assert_eq!([folder.read("messpnt.ext"), folder.read("mess.ext")], [vec![0, 0], vec![]]);
    assert_eq!(folder.text("comets.hst"), "mine");
    let exists =
        ["util2.ext", "ran", "../ran", "player1.trn"].map(|name| folder.path(name).exists());
    assert_eq!(exists, [false, false, false, true]);
}

#[test]
fn a_run_that_fails_changes_nothing() {
    let start = Folder::at_turn_1().files();
    type Spoil = fn(&Folder);
    let spoilers: [(&str, Spoil); 4] = [
        ("ship.hst: is cut short", |it| it.write("ship.hst", [0; 1000])),
        ("util3.ext: is cut short", |it| it.write("util3.ext", [1])),
        ("orrery.hst is damaged", |it| it.write("orrery.hst", "?")),
        ("cannot write util3.dat: it is a directory", |it| {
            fs::remove_file(it.path("util3.dat")).unwrap();
            fs::create_dir(it.path("util3.dat")).unwrap();
        }),
    ];
    for (cause, spoil) in spoilers {
        let folder = Folder::holding(&start);
        folder.write("player1.trn", turn(&folder, 1, |it| it.ships[0].warp = 3).write());
        spoil(&folder);
        let before = folder.files();

        let printed = folder.exits(255, "host game");

        assert!(printed.contains(cause), "{printed}");
        assert!(folder.files() == before, "{cause}");
    }
}

#[test]
fn a_run_that_is_cut_short_is_finished_by_the_next_and_no_further_turn_runs() {
    let (folder, whole) = (Folder::at_turn_1(), |it: &Folder| it.read("pdata.hst"));
    folder.write("player1.trn", turn(&folder, 1, |it| it.planets[0].colonist_tax = 7).write());
    let (undisturbed, killed) =
        (Folder::holding(&folder.files()), Folder::holding(&folder.files()));
    undisturbed.exits(0, "host game");

    // It cannot be removed with the turn files, which is the first step after the point of no return.
    fs::create_dir(folder.path("PLAYER1.TRN")).unwrap();
    assert!(folder.exits(255, "host game").contains("run the host again to finish it"));
    fs::remove_dir(folder.path("PLAYER1.TRN")).unwrap();
    assert!(folder.exits(255, "host -c0 game").contains("a run was cut short"));
    assert!(folder.exits(0, "host game").contains("no further turn was run"));

    let (old, stamp) = (killed.read("bdata.hst"), killed.read("nextturn.hst"));
    let mut host = killed.command("host game").stdout(Stdio::null()).spawn().unwrap();
    while killed.read("bdata.hst") == old && host.try_wait().unwrap().is_none() {}
    host.kill().unwrap();
    host.wait().unwrap();
    if killed.read("nextturn.hst") == stamp {
        killed.exits(0, "host game");
    }

    for folder in [folder, killed] {
        assert!(whole(&folder) == whole(&undisturbed));
        assert_eq!([1, 2, 3].map(|player| folder.result(player).turn), [2; 3]);
        folder.exits(0, "host game");
        assert!(folder.files().keys().eq(undisturbed.files().keys()));
        assert_eq!(folder.result(1).turn, 3);
    }
}

#[test]
fn master_takes_rules_from_classic_files_and_spares_a_game_that_is_there() {
    let folder = Folder::at_turn_1();
    let rules = "GameName = Swapped\nPlayerRace = 2,1,3,4,5,6,7,8,9,10,11\nAllowHis = No";
    folder.write("../rules.src", rules);
    folder.write("notes.txt", "mine");
    let again = "master game --phost --seats 2 --planets 20 --rules rules.src";

    let refusal = folder.exits(1, again);
    let printed = folder.exits(0, &format!("{again} --overwrite"));
    let log = folder.exits(0, "host game");

    assert!(refusal.contains("add --overwrite"), "{refusal}");
    assert!(printed.contains("warning: pconfig.src: unknown options are ignored: `AllowHis`"));
    assert!(log.contains("'Swapped'") && !log.contains("WARNING"), "{log}");
    assert!(folder.text("pconfig.src").contains("= 2,1,3,4"));
    assert_eq!((folder.result(2).turn, folder.path("player3.rst").exists()), (1, false));
    assert_eq!(folder.text("notes.txt"), "mine");
    assert!(
        folder.exits(1, "master big --phost --seats 12").contains("classic files hold 11 seats")
    );
}

#[test]
fn a_real_game_goes_on_for_ten_turns_and_shows_every_command_of_real_turns() {
    let Some(files) = Folder::fixture("phost-game") else { return };
    let folder = Folder::holding(&files);
    for (name, turn) in [("ships", "player1.trn"), ("planet-and-base", "player3.trn")] {
        folder.write(turn, &Folder::fixture(&format!("turns/{name}")).unwrap()[turn]);
    }
    folder.exits(0, "host -c1 game");
    folder.exits(0, "host -c3 game");

    assert!(!folder.exits(0, "host game --seed 1").contains("WARNING"));

    assert_the_feds_have_flown(&folder.result(1));
    assert_the_birds_have_built(&folder);
    for turn in 133..=141 {
        assert!(!folder.exits(0, "host game --seed 1").contains("WARNING"));
        assert!((1..=11).all(|player| folder.result(player).turn == turn));
    }
    let after = folder.files();
    for name in ["pconfig.src", "hullspec.dat", "gen.hst", "refdata.hst", "ptscore.out", "tons.hst"]
    {
        assert!(after[name] == files[name], "{name}");
    }
    let added = after.keys().filter(|name| !files.contains_key(*name) && !name.ends_with(".rst"));
    assert_eq!(Vec::from_iter(added), ["orrery.hst"]);
}

fn assert_the_feds_have_flown(result: &ResultFile) {
    let ship = |id| result.ships.iter().find(|ship| ship.id == id).unwrap();
    let planet = |id| result.planets.iter().find(|planet| planet.id == id).unwrap();
    let (scout, hunter, settler) = (ship(303), ship(421), ship(432));

    assert_eq!([scout.name.to_string(), scout.code.to_string()], ["Pathfinder", "abc"]);
    assert_eq!((scout.warp, scout.mission, scout.primary_enemy), (7, 4, 2));
    assert_eq!((scout.x, scout.y), (2474 + 31, 1891 + 24));
    assert_eq!(scout.minerals[1..], [10, 20, 30]);
    assert_eq!((scout.supplies, scout.clans, scout.money), (40, 90, 750));
    assert_eq!((hunter.warp, hunter.mission, hunter.intercept), (6, 8, 432));
    assert_eq!((hunter.supplies, hunter.clans, settler.supplies, settler.clans), (6, 5, 5, 40));
    assert_eq!((settler.warp, settler.x < 2558), (7, true));
    assert_eq!([13, 249].map(|id| planet(id).owner), [1, 1]);
    assert_eq!((planet(92).structures[1], planet(92).native_tax), (5, 4));
}

fn assert_the_birds_have_built(folder: &Folder) {
    let result = folder.result(3);
    let ([planet], [base], [ship]) = (&result.planets[..], &result.bases[..], &result.ships[..])
    else {
        panic!("the Birds have {:?}", result.ships);
    };

    assert_eq!((&planet.code.to_string()[..], planet.colonist_tax), ("orr", 9));
    assert_eq!(planet.structures, [120, 180, 110]);
    assert_eq!((base.defense, base.fighters, base.mission), (25, 25, 1));
    assert_eq!((base.tech.hull, base.tech.beam, base.tech.torpedo), (4, 3, 3));
    assert_eq!((ship.hull, ship.engine, ship.beam_type, ship.beams), (27, 7, 3, 2));
    assert_eq!(
        (base.engines[6], base.beams[2], base.launchers[2], base.torpedoes[2]),
        (1, 2, 2, 12)
    );
    assert_eq!(base.hulls[..4], [1, 0, 0, 1]);
    assert!(folder.messages(7).contains("Greetings from the Birds. Shall we talk?"));
    assert!(folder.text("hostmess.txt").contains("From player 3:\n  A note for the host."));
    // To player 7: the alliance, with ships, planets and, on condition, mines.
    let offers = &records(folder, 3, 22)[0];
    assert_eq!((offers[6], offers[22 + 6]), (32 + 1 + 2 + 4, 4));
    assert!(records(folder, 3, 34)[0].ends_with(&folder.read("pconfig.src")));
    assert!(text::decode(&folder.result(1).winplan.unwrap().race_names).contains("Romulan"));
    let answers = folder.messages(3);
    assert!(answers.contains("in English") && answers.contains("does not change passwords"));
}
