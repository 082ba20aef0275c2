//! Friendly codes that look like orders to the host, and do nothing where they are.

use crate::flight::planned_jump;
use crate::model::{FriendlyCode, Mission, Planet, Ship};
use crate::race::Race;
use crate::setup::Setup;
use crate::ship_list::HullFunction::*;

/// Why a ship's code does nothing, if that is so.
pub(super) fn of_ship(setup: &Setup, ship: &Ship) -> Option<String> {
    let (config, hull, code) = (&setup.config, ship.hull(&setup.ship_list), ship.code);
    if !code.is_special() {
        return misspelling(code);
    }
    let (has_tubes, has_bays) = (ship.design.launchers > 0, hull.bays > 0);
    let lays = matches!(ship.mission, Mission::LayMines | Mission::LayWebMines);
    let adds = matches!(ship.mission, Mission::AddMines | Mission::AddWebMines);
    let converts = [Alchemy, Refinery, AdvancedRefinery].into_iter().any(|it| hull.has(it));
    let (works, otherwise) = match code.bytes() {
        _ if is_for_planets(code) => (false, "it is a planet's code"),
        b"HYP" if !hull.has(Hyperdrive) => (false, "the hull has no hyperdrive"),
        b"HYP" => (
            ship.waypoints.is_empty() || planned_jump(setup, ship).is_some(),
            "a jump needs 50 fuel, a warp above 0, a distant waypoint and little damage",
        ),
        b"pop" | b"trg" => (
            hull.has(GloryDeviceLowDamage) || hull.has(GloryDeviceHighDamage),
            "the hull has no glory device",
        ),
        b"NAL" => (converts, "the hull converts nothing"),
        b"NTP" => (has_tubes || has_bays, "the ship has no launchers or bays"),
        b"btt" => (has_tubes, "the ship has no launchers"),
        b"btf" => (has_bays, "the ship has no fighter bays"),
        b"lfm" => {
            (has_bays && config.allow_build_fighters[ship.owner], "the ship cannot build fighters")
        }
        b"nbr" => (
            matches!(setup.race(ship.owner), Race::Privateer | Race::Crystal),
            "only Privateers and Crystals board ships",
        ),
        b"WRT" | b"WRS" => (config.allow_wormholes, "this game has no wormholes"),
        b"bdm" | b"btm" | [b'g', b's', _] => (true, ""),
        _ if !config.allow_registered_functions => (false, UNREGISTERED),
        b"mkt" => (has_tubes, "the ship has no launchers"),
        b"msc" => (
            has_tubes && ship.mission == Mission::MineSweep,
            "it needs launchers and the mission to sweep mines",
        ),
        [b'm', b'd', _] => (lays, "it needs the mission to lay mines"),
        [b'm', b'i', _] => (lays || adds, "it needs the mission to lay mines"),
        [b'a', b'l', _] => (converts, "the hull converts nothing"),
        [b'n', b'a', _] => {
            (converts && setup.dialect.is_phost(), "it is for PHost's alchemy ships")
        }
        _ => (true, ""),
    };
    (!works).then(|| otherwise.to_owned())
}

/// Why a planet's code does nothing, if that is so.
pub(super) fn of_planet(setup: &Setup, planet: &Planet) -> Option<String> {
    let (config, code) = (&setup.config, planet.code);
    let has_priority = code.build_priority().is_some();
    let why = match code.bytes() {
        _ if !code.is_special() => return misspelling(code),
        _ if !is_for_planets(code) => "it is a ship's code",
        _ if (has_priority || code.is(b"dmp")) && planet.base.is_none() => "it needs a starbase",
        _ if has_priority && !config.allow_priority_build => "this game has no build priorities",
        b"dmp" if !config.allow_registered_functions => UNREGISTERED,
        _ => return None,
    };
    Some(why.to_owned())
}

const UNREGISTERED: &str = "this game allows no registered functions";

fn is_for_planets(code: FriendlyCode) -> bool {
    matches!(code.bytes(), b"ATT" | b"NUK" | b"bum" | b"con" | b"dmp" | [b'P', b'B', _])
}

fn misspelling(code: FriendlyCode) -> Option<String> {
    let spellings = [u8::to_ascii_uppercase, u8::to_ascii_lowercase]
        .map(|case| FriendlyCode::new(&code.bytes().each_ref().map(case)));
    let meant = spellings.into_iter().find(|spelling| spelling.is_special())?;
    Some(format!("case matters, and the order is {meant}"))
}
