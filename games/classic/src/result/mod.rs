//! A seat's view as a classic client gets it: `playerN.rst` and `utilN.dat`.

mod battles;
mod file;
mod messages;
mod subjects;

use binrw::{BinRead, BinWrite};
use itertools::Itertools;
use orrery_planets::ids::ShipId;
use orrery_planets::model::MineKind;
use orrery_planets::report::Report;
use orrery_planets::setup::Setup;
use orrery_planets::view::{PlanetView, View};
use orrery_ruleset::Seat;

pub use self::file::{ResultFile, Winplan};
pub(crate) use self::messages::host_messages;
use crate::bytes::{Word, read, word};
use crate::limits::{SHIPS, TURN};
use crate::numbering::Numbering;
use crate::records::{BaseRecord, ContactRecord, PlanetRecord, Position, ShipRecord, player};
use crate::specs::{self, RACE_NAMES};
use crate::util::{self, Digests, known_code};
use crate::{FileError, Files, Timestamp, zip};

/// In the table of minefields, this owner stands for a web of player 7.
const CRYSTAL_WEB: Word = 12;

/// What goes into a player's files besides the view.
#[derive(Clone, Copy)]
pub struct Envelope<'a> {
    pub timestamp: Timestamp,
    pub game_name: &'a str,
    pub password: Password,
    pub numbering: &'a Numbering,
    /// The ship list, map, names and `pconfig.src` that the player has.
    pub specs: &'a Files,
    /// Messages from add-ons, already encoded.
    pub outside_messages: &'a [Vec<u8>],
    /// Records from add-ons, for the end of `utilN.dat`.
    pub outside_records: &'a [u8],
}

/// What a client asks for before it opens a result. Character i is byte i less byte 19 - i,
/// plus 32.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Password(pub [u8; 20]);

impl Password {
    pub const NONE: Self = Self(*b"NOPASSWORD          ");
}

/// Says why, if the turn of a game is beyond what classic files hold.
pub fn check_limits(setup: &Setup, view: &View) -> Result<(), FileError> {
    let causes = setup.check_classic().err().unwrap_or_default().0.into_iter().map(|it| it.detail);
    let late =
        (view.turn.0 > TURN).then(|| format!("classic files hold {TURN} turns, not {}", view.turn));
    match causes.chain(late).join("; ") {
        causes if causes.is_empty() => Ok(()),
        causes => Err(FileError::new(name(view), causes)),
    }
}

/// A zip of all that a client needs to play the seat's turn.
pub fn bundle(
    setup: &Setup,
    view: &View,
    game_name: &str,
    timestamp: Timestamp,
) -> Result<Vec<u8>, FileError> {
    check_limits(setup, view)?;
    let mut files = specs::files(setup, game_name);
    let envelope = Envelope {
        timestamp,
        game_name,
        password: Password::NONE,
        numbering: &Numbering::of(setup),
        specs: &files,
        outside_messages: &[],
        outside_records: &[],
    };
    files.extend(export(setup, view, &envelope)?);
    Ok(zip::pack(&files))
}

/// The seat's `playerN.rst` and `utilN.dat`.
pub fn export(setup: &Setup, view: &View, envelope: &Envelope<'_>) -> Result<Files, FileError> {
    check_limits(setup, view)?;
    let digests = Digests::of(envelope.specs);
    let Holdings { ships, mut planets, bases } = Holdings::of(setup, view, envelope.numbering);
    let (surveyed, glimpsed): (Vec<_>, Vec<_>) = view
        .planets
        .iter()
        .filter(|it| it.owner != Some(view.seat))
        .partition(|it| is_surveyed(it));
    planets.extend(surveyed.into_iter().map(survey));
    planets.sort_by_key(|planet| planet.id);

    let result = ResultFile {
        ships,
        contacts: view
            .ships
            .iter()
            .filter(|it| it.owner != view.seat)
            .map(ContactRecord::of)
            .collect(),
        planets,
        bases,
        messages: messages::of(setup, view, &glimpsed, digests, envelope.outside_messages),
        positions: positions(view),
        timestamp: envelope.timestamp,
        scores: std::array::from_fn(|index| score(view, Seat(index as u8 + 1))),
        player: player(view.seat),
        password: envelope.password,
        turn: word(view.turn.0),
        battles: battles::of(setup, view),
        winplan: Some(Box::new(winplan(view, envelope.specs)?)),
    };
    let util = util::write_for(setup, view, &glimpsed, envelope, digests);
    Ok(Files::from([(name(view), result.write()), (format!("util{}.dat", view.seat), util)]))
}

fn name(view: &View) -> String {
    format!("player{}.rst", view.seat)
}

/// The records of what a seat owns, which are those that its turn can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    pub ships: Vec<ShipRecord>,
    pub planets: Vec<PlanetRecord>,
    pub bases: Vec<BaseRecord>,
}

impl Holdings {
    pub fn of(setup: &Setup, view: &View, numbering: &Numbering) -> Self {
        let ships = view.ships.iter().filter_map(|ship| ship.to_ship());
        let planets = view.planets.iter().filter(|planet| planet.owner == Some(view.seat));
        let planets = planets.map(PlanetView::to_planet).collect_vec();
        Self {
            ships: ships.map(|ship| ShipRecord::of(&ship, setup, numbering)).collect(),
            planets: planets.iter().map(PlanetRecord::of).collect(),
            bases: planets.iter().filter_map(|planet| BaseRecord::of(planet, numbering)).collect(),
        }
    }
}

/// An unowned planet that was seen from the ground gets a whole record, as from every host: no
/// record of `utilN.dat` holds densities.
fn is_surveyed(planet: &PlanetView) -> bool {
    planet.owner.is_none() && planet.owner_seen.is_some() && planet.density_neutronium.is_some()
}

fn survey(planet: &PlanetView) -> PlanetRecord {
    PlanetRecord { code: known_code(planet), ..PlanetRecord::of(&planet.to_planet()) }
}

fn positions(view: &View) -> Vec<Position> {
    let position = |id| view.ship(ShipId(id)).map(Position::of).unwrap_or_default();
    (1..=SHIPS as u32).map(position).collect()
}

/// What the seat may not know is 0.
fn score(view: &View, seat: Seat) -> [Word; 4] {
    let score = view.scores.iter().find(|score| score.seat == seat);
    let counts = score.map(|it| [it.planets, it.capital_ships, it.freighters, it.starbases]);
    counts.unwrap_or_default().map(|count| count.map_or(0, word))
}

fn winplan(view: &View, specs: &Files) -> Result<Winplan, FileError> {
    let minefield = |index: usize| {
        let field = view.minefields.iter().find(|field| field.id.0 as usize == index + 1)?;
        let is_crystal_web = field.kind == MineKind::Web && field.owner == Seat(7);
        let owner = if is_crystal_web { CRYSTAL_WEB } else { player(field.owner) };
        Some([word(field.x), word(field.y), word(field.units.isqrt()), owner])
    };
    let storm = |index: usize| {
        let it = view.storms.iter().find(|storm| storm.id.0 as usize == index + 1)?;
        Some([it.x, it.y, it.radius, it.voltage, it.warp, it.heading].map(word))
    };
    let mut explosions = view.reports.iter().filter_map(|news| match news.report {
        Report::Explosion { at, .. } => Some([word(at.x), word(at.y)]),
        _ => None,
    });
    let race_names = specs.get(RACE_NAMES).ok_or(FileError::new(RACE_NAMES, "is missing"))?;
    Ok(Winplan {
        minefields: std::array::from_fn(|index| minefield(index).unwrap_or_default()),
        storms: std::array::from_fn(|index| storm(index).unwrap_or_default()),
        explosions: std::array::from_fn(|_| explosions.next().unwrap_or_default()),
        race_names: read(RACE_NAMES, race_names)?,
        objects: [[0; _]; _],
    })
}
