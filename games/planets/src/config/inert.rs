//! PHost's options that change nothing in Orrery, and what to tell a host who sets one.

use super::table::ROWS;

/// Names, parted by blanks, and why they have no effect.
const INERT: &[(&str, &str)] = &[
    ("GameName", "the game has its name already"),
    (
        "PlayerRace PlayerSpecialMission MapTruehullByPlayerRace",
        "each player chooses a race with the seat, and has its hulls and its mission",
    ),
    (
        "AllowMoreThan50Targets AllowMoreThan500Minefields ConfigLevel CPEnableLanguage \
         CPEnableRaceName CPEnableSend DisablePasswords ExtMissionsStartAt FilterPlayerMessages \
         Language TonsScoreCountsPlanets WormholeUFOsStartAt",
        "it only concerns PHost's files",
    ),
    (
        "AllowMeteorMessages CPEnableBigTargets CPEnableMessage DeleteOldMessages",
        "PHost itself has retired it",
    ),
    ("CPEnableRemote", "Orrery has no remote control of ships"),
    (
        "AllowIncompatibleConfiguration BaseFighterCost ColonistCombatCaptureRate \
         ColonistCombatSurvivalRate CPEnableEnemies CPEnableRefit CPEnableShow ExtendedSensorSweep \
         FreeFighterCost FuelUsagePerFightFor100KT MaximumDefenseOnBase MaximumFightersOnBase \
         NewNativesGovernmentRate NewNativesPerTurn NewNativesPopulationRange NewNativesRaceRate \
         NumExperienceLevels ShieldKillScaling ShipFighterCost StarbaseCost",
        "it belongs to PHost 4, and Orrery plays PHost 3.5",
    ),
];

/// Other names by which PHost knows options, each with the usual one.
pub const ALIASES: &[(&str, &str)] = &[
    ("RaceTaxRate", "ColonistTaxRate"),
    ("CPEnableRumor", "AllowAnonymousMessages"),
    ("CPNumMinefields", "NumMinefields"),
    ("NativeClansRange", "NewNativesPopulationRange"),
    ("NativeTypeFrequencies", "NewNativesRaceRate"),
    ("NativeGovFrequencies", "NewNativesGovernmentRate"),
];

/// Why `name`, which is not in the table, is refused.
pub(super) fn why_unknown(name: &str) -> String {
    let is_it = |other: &str| other.eq_ignore_ascii_case(name);
    if let Some((_, reason)) = INERT.iter().find(|(names, _)| names.split(' ').any(is_it)) {
        return format!("{name} has no effect: {reason}");
    }
    let mut spellings = ROWS.iter().map(|row| (row.name, row.name)).chain(ALIASES.iter().copied());
    match spellings.find(|(spelling, _)| is_it(spelling)) {
        Some((_, right)) => format!("the option {name} is written {right}"),
        None => format!("there is no option {name}"),
    }
}
