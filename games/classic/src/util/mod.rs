//! `utilN.dat`: what a player has learnt, in records that a client can put on its map.

mod digest;
mod events;
mod planets;
mod state;

use binrw::BinWrite;
use orrery_planets::setup::Setup;
use orrery_planets::view::{PlanetView, View};

pub use self::digest::Digests;
pub(crate) use self::planets::{known_code, known_ore};
use crate::FileError;
use crate::bytes::{Word, take, word, write};
use crate::records::player;
use crate::result::Envelope;
use crate::text::Text;

/// The PHost that Orrery gives itself out as. It has none of the features of PHost 4.
pub(crate) const HOST_VERSION: (u8, u8, u8) = (3, 4, b'm');
/// The most that the clients take for the size of a record.
const MAX_RECORD_BYTES: usize = Word::MAX as usize;

/// The types of the records that Orrery writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Minefield = 0,
    Explosion = 1,
    MineHit = 2,
    DarkSense = 3,
    SuperSpy = 4,
    Exploration = 5,
    SensorSweep = 6,
    BattleResult = 7,
    Meteor = 8,
    MeteorShower = 9,
    AlliedPlanet = 12,
    Control = 13,
    Wormhole = 14,
    Recycled = 16,
    Storm = 17,
    Surrender = 19,
    ShipBuilt = 20,
    ShipGiven = 21,
    Alliances = 22,
    Bioscan = 23,
    GloryDevice = 24,
    GloryHit = 25,
    Boarded = 26,
    End = 30,
    File = 34,
    Exposed = 36,
    Activity = 38,
    BuildQueue = 39,
    PlanetGiven = 45,
    HighMinefield = 46,
    AbsentPlanets = 47,
    BuildPoints = 48,
    Score = 51,
}

/// A record as it is read: its type, and its content.
pub type Record<'a> = (u16, &'a [u8]);

/// The records of a `utilN.dat` or `utilN.ext`.
pub fn read<'a>(name: &str, mut file: &'a [u8]) -> Result<Vec<Record<'a>>, FileError> {
    let mut records = Vec::new();
    while !file.is_empty() {
        let header = take::<(u16, u16)>(&mut file).ok();
        let record = header.and_then(|(kind, size)| Some((kind, file.split_off(..size.into())?)));
        records.push(record.ok_or(FileError::new(name, "is cut short"))?);
    }
    Ok(records)
}

/// The record that hands the player a text file, unless that is too long for one.
pub fn text_file(name: &str, content: &[u8]) -> Option<Vec<u8>> {
    let mut records = Records::default();
    records.add(Kind::File, &(Text::<12>::padded(name, 0), 1_u8, content));
    (records.0.len() <= MAX_RECORD_BYTES).then_some(records.0)
}

/// `glimpsed` are the planets that the seat knows of and that have no record in its result.
pub(crate) fn write_for(
    setup: &Setup,
    view: &View,
    glimpsed: &[&PlanetView],
    envelope: &Envelope<'_>,
    digests: Digests,
) -> Vec<u8> {
    let mut records = Records::default();
    let (major, minor, release) = HOST_VERSION;
    let (turn, name) = (word(view.turn.0), Text::<32>::padded(envelope.game_name, 0));
    let control =
        (envelope.timestamp, turn, player(view.seat), major, minor, digests.0, name, release);
    records.add(Kind::Control, &control);

    // Of two records about one thing, clients believe the later. So the events come first.
    events::add(&mut records, view, envelope.specs);
    glimpsed.iter().for_each(|planet| planets::add(&mut records, planet));
    state::add(&mut records, setup, view, envelope.numbering);
    records.add(Kind::End, &());
    [&records.0, envelope.outside_records].concat()
}

#[derive(Default)]
struct Records(Vec<u8>);

impl Records {
    fn add<T: for<'a> BinWrite<Args<'a> = ()>>(&mut self, kind: Kind, content: &T) {
        let content = write(content);
        self.0.extend(write(&(kind as Word, word(content.len() as i64))));
        self.0.extend(content);
    }
}
