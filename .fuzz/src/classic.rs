//! The classic files of a game in progress, and what becomes of changed ones.

use std::sync::LazyLock;

use orrery_classic::bytes::{sum, write};
use orrery_classic::host::{self, Game};
use orrery_classic::numbering::Numbering;
use orrery_classic::result::Holdings;
use orrery_classic::turn::{self, Command, TurnFile, commands_between};
use orrery_classic::{Caveats, Files, Rules, Timestamp};
use orrery_planets::settings::Settings;
use orrery_planets::{Planets, orders};
use orrery_ruleset::{Ruleset, Seat, Secret};

use crate::documents;
use crate::games::{PHOST, SEATS};

const STAMP: Timestamp = Timestamp(*b"01-02-202720:00:00");
const ME: Seat = Seat(1);
const TURN_TRAILER_BYTES: usize = 256;
const HOST_COMMANDS: &str = "allies add 2\nallies config 2 +ships ~mines\ngive ship 1 to 2\n\
    beamup 1 N20 Smax\nextmission 1 21 10 0\nsend config\nracename short Us\nrumor 2 u\nHello";

/// A directory after a run, with its results.
pub static DIRECTORY: LazyLock<Files> = LazyLock::new(|| {
    let mut files = host::new_directory(&PHOST.game.setup, &PHOST.game.world, "Fuzz");
    files.extend(run(files.clone()).unwrap());
    files
});

/// What `orrery host` writes, unless it refuses the files.
fn run(files: Files) -> Option<Files> {
    let game = Game::read(files, &mut Caveats::default()).ok()?;
    let active = game.setup.seats.seats().filter(|seat| game.is_active(*seat));
    let verdicts = active.map(|seat| (seat, game.judge(seat))).collect();
    Some(game.run(&verdicts, STAMP, &Secret::from_seed(1)).ok()?.0.written)
}

/// Imports the files for bots to play, and hosts them. What a run writes must be readable.
fn play(mut files: Files) -> Option<()> {
    let caveats = &mut Caveats::default();
    let Game { setup, world, .. } = Game::import(files.clone(), caveats).ok()?;
    let dice = Secret::from_seed(1).contents_dice();
    let bot = |seat, _: &_| Planets::bot(&setup, &Planets::view(&setup, &world, seat), &dice);
    Planets::run_and_record(&setup, world.clone(), &setup.seats.map(bot), &dice);

    files.extend(run(files.clone())?);
    Game::read(files, caveats).unwrap();
    Some(())
}

/// Each six bytes overwrite a word in one of the binary files. Most of those are empty slots, so
/// the place is told from a byte that is not 0.
pub fn patch_directory(input: &[u8]) -> Option<()> {
    let mut files = DIRECTORY.clone();
    files.retain(|name, _| host::is_input(name));
    let is_binary = |name: &str| [".hst", ".dat", ".nm"].iter().any(|end| name.ends_with(end));
    let mut binary: Vec<_> = files.iter_mut().filter(|(name, _)| is_binary(name)).collect();
    let count = binary.len();
    for &[file, low, high, skip, first, second] in input.as_chunks().0 {
        let file = &mut binary[usize::from(file) % count].1;
        let used = (0..file.len()).filter(|at| file[*at] != 0).collect::<Vec<_>>();
        let from = used.get(usize::from(u16::from_le_bytes([low, high])) % used.len().max(1))?;
        let at = from + usize::from(skip % 32);
        file.get_mut(at..at + 2)?.copy_from_slice(&[first, second]);
    }
    play(files)
}

pub fn file_seeds() -> Vec<Vec<u8>> {
    let own = ["wormhole.txt", "gen.hst", "nextturn.hst", "auxdata.hst", "turnstat.log"];
    let others = [
        ("auxhost1.ini", b"# comment\nprogram %d\n".to_vec()),
        ("xtrfcode.txt", b"mkt abc\n".to_vec()),
        ("messpnt.ext", write(&(1_u16, 1_u16, 1_u32, 5_u16))),
        ("util1.ext", DIRECTORY["util1.dat"].clone()),
        ("player1.trn", turn_of(vec![message(1, HOST_COMMANDS)])),
    ];
    let files = own.map(|name| (name, DIRECTORY[name].clone())).into_iter().chain(others);
    files.map(|(name, content)| [name.as_bytes(), b"\n", &content].concat()).collect()
}

/// The first line names a file of the directory, and the rest replaces it.
pub fn replace_file(input: &[u8]) -> Option<()> {
    let (name, content) = input.split_at(input.iter().position(|byte| *byte == b'\n')?);
    let name = str::from_utf8(name).ok().filter(|name| host::is_input(name))?;
    let content = if name.ends_with(".trn") { sealed(&content[1..]) } else { content[1..].into() };
    let mut files = DIRECTORY.clone();
    files.insert("mess.ext".into(), vec![b'x'; 100]);
    files.insert(name.into(), content);
    play(files)
}

/// Rules that can be read must give settings that are refused or can be played.
pub fn rules(name: &str, content: &[u8]) -> Option<()> {
    let files = Files::from([(name.into(), content.into())]);
    let rules = Rules::read_for_new_game(&files, &mut Caveats::default()).ok()?;
    documents::open::<Planets>(&Settings { planets: Some(9), ..rules.settings(SEATS) }, SEATS)
}

/// Messages, the bot's turn, and each of its commands alone.
pub fn turn_seeds() -> Vec<Vec<u8>> {
    let (setup, mut world) = (&PHOST.game.setup, PHOST.game.world.clone());
    orders::apply(setup, &mut world, ME, &PHOST.orders[ME]).unwrap();
    let [before, after] = [&PHOST.views[ME], &Planets::view(setup, &world, ME)]
        .map(|view| Holdings::of(setup, view, &Numbering::of(setup)));
    let edits = commands_between(&before, &after);
    let others = vec![
        message(1, HOST_COMMANDS),
        message(2, "CC: 3\nHello"),
        Command::Password([1; 10]),
        Command::ForAddOns { kind: 1, content: vec![1, 2] },
    ];
    let nothing = Holdings { ships: vec![], planets: vec![], bases: vec![] };
    let alone = commands_between(&nothing, &after).into_iter().map(|command| vec![command]);
    [others, edits].into_iter().chain(alone).map(turn_of).collect()
}

pub fn turn(input: &[u8]) -> Option<()> {
    let (setup, view) = (&PHOST.game.setup, &PHOST.views[ME]);
    let (numbering, earlier) = (Numbering::of(setup), &PHOST.orders[ME]);
    let turn = turn::orders(setup, view, &numbering, STAMP, &sealed(input), earlier).ok()?;
    Planets::check(setup, view, &turn.orders).unwrap();
    PHOST.play(ME, turn.orders);
    Some(())
}

fn message(to: i16, text: &str) -> Command {
    Command::Message { from: 1, to, text: text.into() }
}

/// A turn without its trailer.
fn turn_of(commands: Vec<Command>) -> Vec<u8> {
    let file = TurnFile { player: 1, timestamp: STAMP, commands }.write();
    file[..file.len() - TURN_TRAILER_BYTES].into()
}

/// A turn with the trailer that its checksum asks for.
fn sealed(body: &[u8]) -> Vec<u8> {
    let checksum = sum(body) + 3 * u32::from(STAMP.sum()) + 13;
    write(&(body, checksum, [0_u8; TURN_TRAILER_BYTES - 4]))
}
