//! Host files, options and zips that are damaged, random or far too large.

use std::collections::BTreeMap;

use orrery_classic::host::{Game, HostFiles};
use orrery_classic::{Caveats, Files, Rules, zip};
use orrery_planets::Planets;
use orrery_ruleset::{Ruleset, Secret};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::directories::{BUSY, busy_directory};
use crate::support::{STAMP, for_all};

/// Values at and beyond the ends of the fields' ranges.
fn odd_word() -> impl Strategy<Value = i16> {
    prop_oneof![3 => -2..14_i16, 1 => 95..110_i16, 1 => Just(i16::MAX), 1 => any::<i16>()]
}

/// The start and the length of each stretch of `name` that is in use.
fn places(name: &str, file: &[u8]) -> Vec<(usize, usize)> {
    let homes = BUSY.world.planets.values().filter(|planet| planet.base.is_some());
    let record = |size| homes.map(|it| (2 + size * (it.id.0 as usize - 1), size)).collect();
    match name {
        "ship.hst" => vec![(2, 107 * BUSY.world.ships.len())],
        "pdata.hst" => record(85),
        "bdata.hst" => record(156),
        "mines.hst" => vec![(0, 24)],
        "grey.hst" => vec![(1000, 80)],
        "xyplan.dat" => vec![(0, 180)],
        "auxdata.hst" => {
            vec![(0, 42), (569, 60), (885, 24), (2893, 78), (15_893, 80), (17_953, 20)]
        }
        _ => vec![(0, file.len())],
    }
}

fn damaged_directory(files: Files, most_changes: usize) -> impl Strategy<Value = Files> {
    let binary = files.iter().filter(|(name, _)| name.ends_with(".hst") || name.ends_with(".dat"));
    let stretches = binary.flat_map(|(name, file)| {
        places(name, file).into_iter().map(move |(start, length)| (name.clone(), start, length))
    });
    let change = (select(Vec::from_iter(stretches)), any::<usize>(), odd_word());
    vec(change, 1..=most_changes).prop_map(move |changes| {
        let mut files = files.clone();
        for ((name, start, length), offset, word) in changes {
            let at = start + offset % (length - 1);
            files.get_mut(&name).unwrap()[at..at + 2].copy_from_slice(&word.to_le_bytes());
        }
        files
    })
}

#[test]
fn host_files_that_can_be_read_are_written_as_the_same_bytes() {
    for_all(damaged_directory(busy_directory(), 20), |files| {
        for (name, content) in HostFiles::read(&files).iter().flat_map(HostFiles::write) {
            assert!(content == files[&name], "{name}");
        }
    });
}

#[test]
#[ignore = "a long run"]
fn a_damaged_directory_is_refused_or_can_be_played_and_read_again() {
    let secret = Secret::from_seed(1);
    for_all(damaged_directory(busy_directory(), 4), |mut files| {
        let Ok(game) = Game::read(files.clone(), &mut Caveats::default()) else { return };
        let Game { setup, world, .. } = &game;
        let dice = secret.contents_dice();
        let orders = setup
            .seats
            .map(|seat, _| Planets::bot(setup, &Planets::view(setup, world, seat), &dice));
        Planets::run_and_record(setup, world.clone(), &orders, &dice);

        let verdicts: BTreeMap<_, _> =
            BUSY.setup.seats.seats().map(|it| (it, game.judge(it))).collect();
        files.extend(game.run(&verdicts, STAMP, &secret).unwrap().0.written);
        Game::read(files, &mut Caveats::default()).unwrap();
    });
}

#[test]
fn no_text_makes_a_reader_panic() {
    let words = "ScanRange PlayerRace GameName Language StarbaseCost AllowHiss WraparoundRectangle \
        Hull Function PlayersAllowed RacesAllowed Init Level AssignTo Cloak Default $ScanRange T3 \
        % phost hullfunc pcontrol # * + - $ 0 1 3 12 105 1000 2.5 -7 99999999999999999999 NaN é ١";
    let word =
        prop_oneof![9 => select(Vec::from_iter(words.split(' ').map(String::from))), 1 => ".?"];
    let line = (
        word.clone(),
        select(&["=", " = ", " "][..]),
        vec(word, 0..7),
        select(&[" ", ",", ""][..]),
    );
    let line = line.prop_map(|(name, sign, items, gap)| name + sign + &items.join(gap));
    let directory = busy_directory();
    for_all(vec(line, 1..5), |lines| {
        let text = lines.join("\n").into_bytes();
        for name in ["pconfig.src", "shiplist.txt", "hullfunc.txt"] {
            let read = Rules::read(&[(name.into(), text.clone())].into(), &mut Caveats::default());
            assert!(read.is_ok() || read.is_err_and(|error| error.file == name));
        }
        let others = ["wormhole.txt", "auxhost1.ini", "xtrfcode.txt", "messpnt.ext", "mess.ext"];
        let name = others[text.len() % others.len()];
        let mut files = directory.clone();
        files.remove("pconfig.src");
        files.insert(name.into(), text);
        let read = Game::import(files, &mut Caveats::default());
        assert!(read.is_ok() || read.is_err_and(|error| error.file == name));
    });
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip::pack(
        &files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().into())).collect(),
    )
}

#[test]
fn a_zip_gives_the_games_folder_in_any_case_with_the_folders_above_as_its_root() {
    let zip = zip_of(&[
        ("phost/HullSpec.dat", "root"),
        ("phost/pconfig.src", "root"),
        ("phost/phost.exe", "root"),
        ("phost\\game/PDATA.HST", "game"),
        ("phost/game/PCONFIG.SRC", "old"),
        ("phost/game/pconfig.src", "game"),
        ("phost/game/.DS_Store", ""),
        ("phost/game/backup/pdata.hst", "backup"),
    ]);

    let files = zip::unpack(&zip).unwrap();

    let found =
        files.iter().map(|(name, text)| format!("{name} {}", String::from_utf8_lossy(text)));
    assert_eq!(Vec::from_iter(found), ["hullspec.dat root", "pconfig.src game", "pdata.hst game"]);
}

#[test]
fn a_zip_that_is_unclear_or_a_bomb_is_refused() {
    let honest = zip_of(&[("pdata.hst", &"0".repeat(100_000))]);
    let claiming = |size: u32| {
        let (mut zip, directory) = (honest.clone(), honest.len() - 22 - 46 - "pdata.hst".len());
        zip[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    for (zip, refusal) in [
        (zip_of(&[("a/pdata.hst", ""), ("b/pdata.hst", "")]), "has pdata.hst in `a/` and in `b/`"),
        (zip_of(&[("readme.txt", "")]), "holds no host files"),
        (honest[..honest.len() / 2].to_vec(), "is cut short, damaged or no zip"),
        (claiming(1 << 30), "unpacks to more than 67108864 bytes"),
        (claiming(100), "`pdata.hst` cannot be unpacked"),
    ] {
        let error = zip::unpack(&zip).unwrap_err().to_string();

        assert!(error.starts_with(&format!("the zip: {refusal}")), "{error}");
    }
}

#[test]
fn a_damaged_zip_is_refused_or_gives_what_was_packed() {
    let text = "ScanRange = 100\n".repeat(20);
    let zip = zip_of(&[("game/pconfig.src", &text), ("game/shiplist.txt", &text)]);
    for_all(vec((0..zip.len(), prop_oneof![0..10_u8, any::<u8>()]), 1..5), |changes| {
        let mut zip = zip.clone();
        changes.into_iter().for_each(|(offset, byte)| zip[offset] = byte);
        for content in zip::unpack(&zip).unwrap_or_default().values() {
            assert_eq!(*content, text.as_bytes());
        }
    });
}
