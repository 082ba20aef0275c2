//! Turns and results that are stale, foreign, damaged or random.

use orrery_classic::bytes::{Address, write};
use orrery_classic::result::ResultFile;
use orrery_classic::turn::{Command, Field, MAX_BYTES, Refusal, TurnFile};
use orrery_classic::{Timestamp, util};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{ME, OPEN_SPACE, STAMP, Table, for_all, turn_file};

fn busy_table() -> Table {
    let mut table = Table::new();
    table.launch_at_home();
    table.launch_at_home();
    table.launch(OPEN_SPACE);
    table.launch(OPEN_SPACE);
    table
}

/// `file` with some bytes overwritten, mostly near its start, and perhaps cut short.
fn damaged(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let length = file.len();
    let change = (prop_oneof![0..64_usize, 0..length], any::<u8>());
    (vec(change, 0..6), prop_oneof![3 => Just(length), 1 => 0..length]).prop_map(
        move |(changes, end)| {
            let mut file = file.clone();
            changes.into_iter().for_each(|(offset, byte)| file[offset] = byte);
            file[..end].to_vec()
        },
    )
}

/// The file with the checksum that its other bytes ask for.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    if let Some(end) = file.len().checked_sub(256) {
        let sum = orrery_classic::bytes::sum(&file[..end]) + 3 * u32::from(STAMP.sum()) + 13;
        file[end..end + 4].copy_from_slice(&sum.to_le_bytes());
    }
    file
}

#[test]
fn each_kind_of_bad_turn_has_its_own_exit_status() {
    let table = busy_table();
    let good = table.file(|it| it.ships[0].warp = 5);
    let turn = TurnFile::read(&good).unwrap();
    let with = |offset: usize, byte| [&good[..offset], &[byte], &good[offset + 1..]].concat();
    let status = |file: &[u8]| table.upload(file).map(drop).map_err(|it| it.exit_status());
    let yesterday = Timestamp(*b"01-01-202720:00:00");

    assert_eq!(status(&good), Ok(()));
    assert_eq!(status(&TurnFile { timestamp: yesterday, ..turn.clone() }.write()), Err(2));
    assert_eq!(status(&resealed(with(33, 19))), Err(8));
    assert_eq!(status(&TurnFile { player: 2, ..turn }.write()), Err(16));
    assert_eq!(status(&with(37, 6)), Err(32));
    assert_eq!(status(&resealed(with(37, 10))), Err(128));
    assert!((0..good.len()).all(|length| status(&good[..length]) == Err(4)));
    assert_eq!(table.upload(&vec![0; MAX_BYTES + 1]), Err(Refusal::TooLong));
}

#[test]
fn a_turn_is_found_within_its_wrapper_of_attachments() {
    let turn = busy_table().file(|it| it.ships[0].warp = 5);
    let header = write(&(b"NCC1701AD9", Address::of(218), turn.len() as u32, [0_u8; 200]));

    let wrapped = [header, turn.clone(), b"an attachment".to_vec()].concat();

    assert_eq!(TurnFile::read(&wrapped).unwrap(), TurnFile::read(&turn).unwrap());
}

#[test]
fn commands_that_share_their_bytes_are_refused() {
    let message = |text: String| Command::Message { from: 1, to: 2, text };
    let commands = std::iter::once("x".repeat(30_000)).chain(vec![String::new(); 9]).map(message);
    let mut file = turn_file(ME, commands.collect());

    (1..10).for_each(|index| file.copy_within(29..33, 29 + 4 * index));

    assert_eq!(TurnFile::read(&resealed(file)), Err(Refusal::CutShort));
}

#[test]
fn no_damaged_turn_makes_the_reader_panic() {
    let table = busy_table();
    let file = table.file(|it| {
        (it.ships[0].warp, it.ships[1].money, it.planets[0].money) = (5, 0, 5100);
        (it.ships[2].waypoint, it.bases[0].mission, it.bases[0].yard_action) = ([5, 5], 1, 1);
    });
    let mut turn = TurnFile::read(&file).unwrap();
    turn.commands.push(Command::Message { from: 1, to: 1, text: "a a 2\nbe 1 n5".into() });
    turn.commands.push(Command::ForAddOns { kind: 1, content: vec![1, 2, 3] });

    for_all(damaged(turn.write()), |file| _ = table.upload(&resealed(file)));
}

#[test]
fn whatever_commands_are_accepted_make_nothing_out_of_nothing() {
    let mut table = busy_table();
    let home = table.home().id.0 as i16;
    let number = prop_oneof![8 => 0..12_i16, 4 => 0..120_i16, 1 => any::<i16>()];
    let fields: Vec<_> = (1..=54).filter_map(Field::of).collect();
    let set =
        (select(fields), 1..=4_i16, vec(number, 20)).prop_map(move |(field, ship, numbers)| {
            let id = if field.code < 20 { ship } else { home };
            Command::Set { field, id, value: write(&numbers)[..field.size].to_vec() }
        });
    let words = "a add c +s ~ é 1 2 0 12 -1 300 99999 g s p to be n5 $max max e m ru u \n \n";
    let words: Vec<_> = words.split(' ').collect();
    let text = vec(any::<Index>(), 1..12).prop_map(move |picks| {
        picks.iter().map(|pick| *pick.get(&words)).collect::<Vec<_>>().join(" ")
    });
    let message = (prop_oneof![Just(1), -1..14_i16], text)
        .prop_map(|(to, text)| Command::Message { from: 1, to, text });
    let wealth = |world: &orrery_planets::model::World| {
        let stocks = world.planets.values().map(|it| it.stock);
        stocks.chain(world.ships.values().map(|it| it.cargo)).reduce(|sum, it| sum + it).unwrap()
    };
    let before = wealth(&table.game.world);

    for_all(vec(prop_oneof![3 => set, 1 => message], 0..4), |commands| {
        if let Ok(accepted) = table.upload(&turn_file(ME, commands)) {
            let after = wealth(&table.after(&accepted.orders));
            let sold = before.supplies - after.supplies;
            assert!(
                after.beyond(before).iter().all(|(good, gain)| good.unit() == "mc" && gain <= sold)
            );
        }
    });
}

#[test]
fn no_damaged_result_or_util_file_makes_its_reader_panic() {
    let mut files = busy_table().download();

    for_all(damaged(files.remove("player1.rst").unwrap()), |file| _ = ResultFile::read("", &file));
    for_all(damaged(files.remove("util1.dat").unwrap()), |file| _ = util::read("", &file));
}

#[test]
fn a_result_that_is_cut_short_or_altered_is_refused() {
    let mut file = busy_table().download().remove("player1.rst").unwrap();
    let error = |file: &[u8]| ResultFile::read("player1.rst", file).unwrap_err().to_string();

    assert_eq!(error(&file[..file.len() / 2]), "player1.rst: is cut short");
    file[110] ^= 1;
    assert_eq!(error(&file), "player1.rst: is damaged: a checksum is wrong");
}
