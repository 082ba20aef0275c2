//! Every option that a file may set: those that Orrery plays by, and PHost's others.

use std::ops::RangeInclusive;

use orrery_planets::config::{ALIASES, Count, Form, Item, ROWS, Row};

use super::value::Kind::{Cost, Flag, Language, Number, Text, Who};
use super::value::Length::{Exactly, UpTo};
use super::value::{Kind, Length, Type};
use crate::limits::{COORDINATE, MINEFIELDS, PLAYERS, SHIPS};
use crate::typed::starts_with;

#[derive(Clone, Debug)]
pub(super) struct Known {
    pub(super) name: &'static str,
    pub(super) typed: Type,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It is one of Orrery's own options.
    Played,
    /// It concerns the files or the clients, or nothing any more. This is its default.
    Clerical(&'static str),
    /// Orrery plays as if it had this value, its default.
    Fixed(&'static str),
}

const ONE: Length = Exactly(1);
const EACH: Length = UpTo(PLAYERS);
const RACES: Kind = Number(1..=12);
const PERCENT: Kind = Number(0..=100);
const BY_NUMBER: &str = "1,2,3,4,5,6,7,8,9,10,11";

const fn clerical(name: &'static str, length: Length, kind: Kind, usual: &'static str) -> Known {
    Known { name, typed: Type(length, kind), role: Role::Clerical(usual) }
}

const fn fixed(name: &'static str, length: Length, kind: Kind, usual: &'static str) -> Known {
    Known { name, typed: Type(length, kind), role: Role::Fixed(usual) }
}

const OTHERS: &[Known] = &[
    clerical("GameName", ONE, Text, super::USUAL_NAME),
    clerical("PlayerRace", Exactly(PLAYERS), RACES, BY_NUMBER),
    clerical("PlayerSpecialMission", Exactly(PLAYERS), RACES, BY_NUMBER),
    clerical("MapTruehullByPlayerRace", ONE, Flag, "No"),
    clerical("ExtMissionsStartAt", ONE, Number(20..=900), "20"),
    clerical("WormholeUFOsStartAt", ONE, Number(1..=801), "51"),
    clerical("DisablePasswords", ONE, Flag, "No"),
    clerical("NewNativesPerTurn", ONE, Number(0..=500), "1"),
    clerical("TonsScoreCountsPlanets", ONE, Flag, "No"),
    clerical("CPEnableRemote", ONE, Who, "Yes"),
    clerical("CPEnableRaceName", ONE, Flag, "Yes"),
    clerical("CPEnableSend", ONE, Flag, "Yes"),
    clerical("CPEnableLanguage", ONE, Flag, "Yes"),
    clerical("FilterPlayerMessages", EACH, Flag, "No"),
    clerical("AllowMoreThan50Targets", EACH, Flag, "No"),
    clerical("AllowMoreThan500Minefields", EACH, Flag, "No"),
    clerical("ConfigLevel", ONE, Number(0..=2), "0"),
    clerical("DeleteOldMessages", ONE, Flag, "Yes"),
    clerical("AllowMeteorMessages", ONE, Flag, "Yes"),
    clerical("CPEnableBigTargets", ONE, Flag, "Yes"),
    clerical("CPEnableMessage", ONE, Flag, "Yes"),
    fixed("Language", UpTo(PLAYERS + 1), Language, "English"),
    fixed("FuelUsagePerFightFor100KT", EACH, PERCENT, "0"),
    fixed("ExtendedSensorSweep", ONE, Flag, "Yes"),
    fixed("CPEnableEnemies", ONE, Who, "Yes"),
    fixed("CPEnableShow", ONE, Who, "Yes"),
    fixed("CPEnableRefit", ONE, Who, "Yes"),
    fixed("ColonistCombatSurvivalRate", EACH, PERCENT, "0"),
    fixed("ColonistCombatCaptureRate", EACH, PERCENT, "100"),
    fixed("NewNativesPopulationRange", Exactly(2), Number(0..=250_000), "2500,5000"),
    fixed("NewNativesRaceRate", UpTo(9), PERCENT, "1"),
    fixed("NewNativesGovernmentRate", UpTo(9), PERCENT, "1"),
    fixed("ShieldKillScaling", EACH, Number(0..=32_767), "0"),
    fixed("AllowIncompatibleConfiguration", ONE, Flag, "No"),
    fixed("StarbaseCost", EACH, Cost, "T402 D120 M340 $900"),
    fixed("BaseFighterCost", EACH, Cost, "T3 M2 $100"),
    fixed("MaximumFightersOnBase", EACH, Number(0..=1000), "60"),
    fixed("MaximumDefenseOnBase", EACH, Number(0..=2000), "200"),
    fixed("FreeFighterCost", EACH, Cost, "T3 M2"),
    fixed("ShipFighterCost", EACH, Cost, "T3 M2 S5"),
    fixed("NumExperienceLevels", ONE, Number(0..=10), "0"),
];

impl Known {
    /// The option of this name or alias, in any case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name));
        let name = alias.map_or(name, |(_, usual)| usual);
        let played = ROWS.iter().find(|row| row.name.eq_ignore_ascii_case(name)).map(Self::played);
        played.or_else(|| OTHERS.iter().find(|it| it.name.eq_ignore_ascii_case(name)).cloned())
    }

    fn played(row: &Row) -> Self {
        let Form(count, item) = row.form;
        let length = match count {
            Count::One => ONE,
            Count::Exactly(length) => Exactly(length),
            Count::PerSeat => EACH,
        };
        let kind = match item {
            Item::Number => Number(classic_range(row)),
            Item::Flag => Flag,
            Item::Who => Who,
            Item::Queue => Kind::Queue,
            Item::Scoring => Kind::Scoring,
        };
        Self { name: row.name, typed: Type(length, kind), role: Role::Played }
    }
}

/// Orrery's larger games widen a few ranges.
pub(super) fn classic_range(row: &Row) -> RangeInclusive<i64> {
    let most = match row.name {
        "NumShips" => SHIPS as i64,
        "NumMinefields" | "MaximumMinefieldsPerPlayer" => MINEFIELDS as i64,
        "WraparoundRectangle" => COORDINATE,
        _ => *row.range.end(),
    };
    *row.range.start()..=most
}

/// Ship lists set these whether or not the game has experience, which `NumExperienceLevels` says.
pub(super) fn tunes_experience(name: &str) -> bool {
    let starts = ["EP", "EMod", "Experience", "ExactExperienceReports"];
    starts.into_iter().any(|start| starts_with(name, start))
}
