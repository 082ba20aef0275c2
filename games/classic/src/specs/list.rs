//! A ship list in its six files. They go by player, where Orrery's list goes by race.

use std::array::from_fn;

use binrw::{BinRead, BinWrite};
use itertools::Itertools;
use orrery_planets::dialect::Dialect;
use orrery_planets::ids::HullId;
use orrery_planets::race::Race;
use orrery_planets::ship_list::{RaceEntry, ShipList};
use orrery_ruleset::{BySeat, Fault, Seat};

use super::parts::{BeamRecord, EngineRecord, HullRecord, TorpedoRecord};
use super::{RACE_NAMES, functions, name_or};
use crate::bytes::{self, Word, word};
use crate::limits::{BEAMS, ENGINES, HULL_SLOTS, HULLS, PLAYERS, TORPEDOES};
use crate::numbering::Numbering;
use crate::pconfig::Pconfig;
use crate::text::Text;
use crate::{Caveats, FileError, Files};

pub(crate) const HULL_FILE: &str = "hullspec.dat";
pub(crate) const ENGINE_FILE: &str = "engspec.dat";
pub(crate) const BEAM_FILE: &str = "beamspec.dat";
pub(crate) const TORPEDO_FILE: &str = "torpspec.dat";
pub(crate) const SLOT_FILE: &str = "truehull.dat";
pub const LIST_FILES: [&str; 5] = [HULL_FILE, ENGINE_FILE, BEAM_FILE, TORPEDO_FILE, SLOT_FILE];

type Slots = [Option<HullId>; HULL_SLOTS];

#[derive(BinRead, BinWrite)]
struct RaceNames {
    long: [Text<30>; PLAYERS],
    short: [Text<20>; PLAYERS],
    adjectives: [Text<12>; PLAYERS],
}

#[derive(Clone, Copy)]
pub(crate) enum NamePart {
    Long,
    Short,
    Adjective,
}

/// Changes one of a player's names in a `race.nm` that has been read before.
pub(crate) fn rename_race(file: &mut Vec<u8>, seat: Seat, part: NamePart, name: &str) {
    let mut names: RaceNames = bytes::read(RACE_NAMES, file).expect("the file has been read");
    let (index, name) = (usize::from(seat.0) - 1, &name.replace(char::is_control, " "));
    match part {
        NamePart::Long => names.long[index] = Text::new(name),
        NamePart::Short => names.short[index] = Text::new(name),
        NamePart::Adjective => names.adjectives[index] = Text::new(name),
    }
    *file = bytes::write(&names);
}

/// `races` are those of all 11 players.
pub(super) fn write(list: &ShipList, races: &BySeat<Race>) -> Files {
    let blank = HullRecord::default();
    let hulls: [_; HULLS] = from_fn(|index| list.hulls.get(index).map_or(blank, HullRecord::of));
    let entries = races.values().map(|race| &list.races[race.index()]).collect_vec();
    let row = |entry: &&RaceEntry| -> [Word; HULL_SLOTS] {
        from_fn(|slot| entry.hulls.get(slot).map_or(0, |hull| word(hull.0)))
    };
    let names = RaceNames {
        long: from_fn(|index| Text::new(&entries[index].name)),
        short: from_fn(|index| Text::new(&entries[index].short_name)),
        adjectives: from_fn(|index| Text::new(&entries[index].adjective)),
    };
    let files = [
        (HULL_FILE, bytes::write(&hulls)),
        (ENGINE_FILE, bytes::write(&list.engines.iter().map(EngineRecord::of).collect_vec())),
        (BEAM_FILE, bytes::write(&list.beams.iter().map(BeamRecord::of).collect_vec())),
        (TORPEDO_FILE, bytes::write(&list.torpedoes.iter().map(TorpedoRecord::of).collect_vec())),
        (SLOT_FILE, bytes::write(&entries.iter().map(row).collect_vec())),
        (RACE_NAMES, bytes::write(&names)),
    ];
    files.into_iter().map(|(name, content)| (name.to_owned(), content)).collect()
}

/// The list with its hull functions, and how these files number things. The standard list's files
/// stand in for those that are missing.
pub(crate) fn read_list(
    files: &Files,
    pconfig: &Pconfig,
    races: &BySeat<Race>,
    caveats: &mut Caveats,
) -> Result<(ShipList, Numbering), FileError> {
    let standard = write(ShipList::standard(), &Race::ALL.into_iter().collect());
    let source = Source { files, standard };
    let rows = read_rows(&source.read(SLOT_FILE)?, caveats)?;
    let is_by_race: bool = pconfig.one("MapTruehullByPlayerRace");
    let row_of = |seat: Seat, race: &Race| if is_by_race { Seat(*race as u8) } else { seat };
    let numbering = Numbering {
        hull_slots: races.map(|seat, race| rows[row_of(seat, race)]),
        first_extended_mission: pconfig.one("ExtMissionsStartAt"),
        first_wormhole_object: pconfig.one("WormholeUFOsStartAt"),
    };

    let hulls: [HullRecord; HULLS] = source.read(HULL_FILE)?;
    for id in rows.values().flatten().flatten().sorted() {
        for departure in hulls[usize::from(id.0) - 1].departures() {
            caveats.add_to(HULL_FILE, departure, id);
        }
    }
    let names = source.read(RACE_NAMES)?;
    let entry = |race| race_entry(race, races, &numbering, &rows, &names, caveats);
    let mut list = ShipList {
        fighter_cost: ShipList::standard().fighter_cost,
        races: Race::ALL.map(entry).into(),
        hulls: (1..).zip(&hulls).map(|(id, record)| record.hull(id)).collect(),
        engines: source.entries::<_, _, ENGINES>(ENGINE_FILE, EngineRecord::engine)?,
        beams: source.entries::<_, _, BEAMS>(BEAM_FILE, BeamRecord::beam)?,
        torpedoes: source.entries::<_, _, TORPEDOES>(TORPEDO_FILE, TorpedoRecord::torpedo)?,
    };
    list.check(Dialect::Phost).map_err(|faults| in_its_file(&faults.0[0]))?;
    functions::read(files, &mut list.hulls, races, &numbering, caveats)?;
    Ok((list, numbering))
}

struct Source<'a> {
    files: &'a Files,
    standard: Files,
}

impl Source<'_> {
    fn read<T: for<'a> BinRead<Args<'a> = ()>>(&self, name: &str) -> Result<T, FileError> {
        bytes::read(name, self.files.get(name).unwrap_or(&self.standard[name]))
    }

    fn entries<Record: for<'a> BinRead<Args<'a> = ()>, Entry, const N: usize>(
        &self,
        name: &str,
        entry: fn(&Record, u16) -> Result<Entry, String>,
    ) -> Result<Vec<Entry>, FileError> {
        let records: [Record; N] = self.read(name)?;
        let entries = (1..).zip(&records).map(|(id, record)| entry(record, id));
        entries.try_collect().map_err(|cause| FileError::new(name, cause))
    }
}

fn read_rows(
    rows: &[[Word; HULL_SLOTS]; PLAYERS],
    caveats: &mut Caveats,
) -> Result<BySeat<Slots>, FileError> {
    let mut read_row = |(player, row): (usize, &[Word; HULL_SLOTS])| {
        let mut slots = [None; HULL_SLOTS];
        for (slot, number) in row.iter().enumerate().filter(|(_, number)| **number != 0) {
            let hull = Some(HullId(number.cast_unsigned()));
            if !(1..=HULLS as Word).contains(number) {
                let cause = format!("row {player} names hull {number}, and there are {HULLS}");
                return Err(FileError::new(SLOT_FILE, cause));
            } else if slots.contains(&hull) {
                let sentence = "a hull that stands twice in a row has its first slot only, in rows";
                caveats.add_to(SLOT_FILE, sentence, player);
            } else {
                slots[slot] = hull;
            }
        }
        Ok(slots)
    };
    (1..).zip(rows).map(&mut read_row).collect()
}

/// A race has the hulls of its players, and the first one's names. One that nobody plays has those
/// of the player of its number.
fn race_entry(
    race: Race,
    races: &BySeat<Race>,
    numbering: &Numbering,
    rows: &BySeat<Slots>,
    names: &RaceNames,
    caveats: &mut Caveats,
) -> RaceEntry {
    let players = races.seats().filter(|seat| races[*seat] == race).collect_vec();
    let own_rows = players.iter().map(|seat| numbering.hull_slots[*seat]).collect_vec();
    if !own_rows.iter().all_equal() {
        let sentence = format!(
            "players of one race share one list, the first {HULL_SLOTS} hulls of their rows, in races"
        );
        caveats.add_to(SLOT_FILE, sentence, race as u8);
    }
    let standard = &ShipList::standard().races[race.index()];
    let candidates = [own_rows.concat(), rows[Seat(race as u8)].into()];
    let hulls = |slots: Vec<_>| {
        slots.into_iter().flatten().unique_by(|it: &HullId| it.0).take(HULL_SLOTS).collect_vec()
    };
    let hulls = candidates.into_iter().map(hulls).find(|hulls| !hulls.is_empty());
    let index = players.first().map_or(race.index(), |seat| usize::from(seat.0) - 1);
    RaceEntry {
        id: race,
        name: name_or(&names.long[index], &standard.name),
        short_name: name_or(&names.short[index], &standard.short_name),
        adjective: name_or(&names.adjectives[index], &standard.adjective),
        hulls: hulls.unwrap_or_else(|| standard.hulls.clone()),
    }
}

/// Turns a pointer such as `/hulls/2/mass` into the file and its entry.
fn in_its_file(Fault { pointer, detail }: &Fault) -> FileError {
    let mut steps = pointer.split('/').skip(1);
    let file = match steps.next() {
        Some("engines") => ENGINE_FILE,
        Some("beams") => BEAM_FILE,
        Some("torpedoes") => TORPEDO_FILE,
        _ => HULL_FILE,
    };
    let number = steps.next().and_then(|index| index.parse().ok()).map_or(0, |it: usize| it + 1);
    FileError::new(file, format_args!("entry {number}: {} {detail}", steps.join(" ")))
}
