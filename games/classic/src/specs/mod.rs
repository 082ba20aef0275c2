//! The files that never change in a game: its ship list, map, names and options.

mod functions;
pub(crate) mod list;
pub(crate) mod map;
mod parts;

use std::fmt::Display;

use orrery_planets::race::Race;
use orrery_planets::setup::Setup;
use orrery_ruleset::{BySeat, Seat};

pub use self::list::LIST_FILES;
pub(crate) use self::list::{NamePart, read_list, rename_race};
use crate::Files;
use crate::limits::PLAYERS;
use crate::pconfig::{self, PCONFIG, SHIP_LIST};
use crate::text::{self, Text};

pub(crate) const STANDARD_STANDS_IN: &str = "is missing, so the standard one is used";
pub const RACE_NAMES: &str = "race.nm";

/// All that a client needs besides its result, for a setup within the classic limits.
pub fn files(setup: &Setup, game_name: &str) -> Files {
    let race = |seat: Seat| {
        setup.seats.get(seat).map_or(Race::ALL[usize::from(seat.0) - 1], |seated| seated.race)
    };
    let races = BySeat::from_fn(PLAYERS as u8, race);
    let mut files = list::write(&setup.ship_list, &races);
    files.extend(map::write(&setup.planets));
    files.insert(PCONFIG.into(), text::encode(&pconfig::write(setup, &races, game_name)));
    files.insert(SHIP_LIST.into(), text::encode(&functions::write(&setup.ship_list)));
    files
}

/// Whether it is one of these files, which PHost also looks for in its root directory.
pub fn is_spec(name: &str) -> bool {
    let others = [RACE_NAMES, PCONFIG, SHIP_LIST, functions::FILE];
    LIST_FILES.iter().chain(&map::FILES).chain(&others).any(|known| *known == name)
}

/// The name in a field, fit to be shown, or `otherwise` if the field is blank.
pub(crate) fn name_or<const N: usize>(field: &Text<N>, otherwise: impl Display) -> String {
    match field.to_string().replace(char::is_control, "?") {
        name if name.trim().is_empty() => otherwise.to_string(),
        name => name,
    }
}
