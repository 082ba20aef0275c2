//! How willing a sector's people are to work, and whose they are.

use orrery_ruleset::{Dice, Rolls};

use super::Account;
use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Levels, Sector, World};
use crate::report::Event;
use crate::tables::Item;

const MAX_UNREST: i64 = 127;
/// Above this unrest, civilians who are poorly guarded go on strike.
const STRIKE: i64 = 65;
/// The least by which the share of workers recovers in an update.
const RECOVERY: i64 = 8;

pub(super) fn run(
    dice: &Dice,
    world: &mut World,
    account: &Account<'_>,
    spot: Spot,
    starved: bool,
) {
    let sector = &mut world.sectors[spot];
    // Most sectors are content, and no roll could change them.
    if starved || is_restless(sector, &account.levels) {
        stir(sector, account, starved, &mut dice.rolls_for(spot.key()));
    }
    if sector.items[Item::Civ] == 0 {
        (sector.work_pct, sector.unrest) = (100, 0);
    }
    if sector.unrest == 0 {
        sector.loyal_to = sector.owner;
    }
    if !sector.items.is_manned() {
        sector.change_hands(None);
        world.tell(account.seat, spot, |at| Event::Abandoned { at });
    }
}

pub(crate) fn is_restless(sector: &Sector, levels: &Levels) -> bool {
    sector.work_pct < 100 || sector.unrest > 0 || is_aggrieved(levels)
}

pub(crate) fn is_aggrieved(levels: &Levels) -> bool {
    grievance(levels).is_positive()
}

pub(crate) fn may_strike(sector: &Sector) -> bool {
    sector.unrest > STRIKE && sector.items[Item::Mil] < sector.items[Item::Civ] / 20
}

/// Whether all will work after the update, whatever the dice, unless they starve.
pub(crate) fn will_all_work(sector: &Sector, etu: i64) -> bool {
    sector.work_pct + RECOVERY >= 100 && sector.unrest + most_agitation(etu) <= STRIKE
}

/// Whether the update can end the unrest of conquered people, and so win them over.
pub(crate) fn may_convert(sector: &Sector, etu: i64) -> bool {
    sector.is_conquered() && sector.unrest <= calming(etu)
}

fn most_agitation(etu: i64) -> i64 {
    Fraction::new(etu, 8).ceil()
}

fn calming(etu: i64) -> i64 {
    Fraction::new(etu, 4).round()
}

/// How far happiness falls short of what technology and education make people expect:
/// (tech − 40)/40 + education/3 − happiness.
fn grievance(levels: &Levels) -> Fraction {
    let expected = 3 * (levels.tech.0 - 40_000) + 40 * levels.education.0;
    Fraction::new(expected - 120 * levels.happiness.0, 120_000)
}

fn stir(sector: &mut Sector, account: &Account<'_>, starved: bool, rolls: &mut Rolls) {
    let etu = account.rules.etu;
    let agitate =
        |sector: &mut Sector, by: i64| sector.unrest = (sector.unrest + by).clamp(0, MAX_UNREST);
    let hearten =
        |sector: &mut Sector, by: i64| sector.work_pct = (sector.work_pct + by).clamp(0, 100);
    if starved {
        sector.work_pct = 0;
        agitate(sector, 2 + rolls.below(8));
    } else {
        hearten(sector, RECOVERY + rolls.below(15));
    }
    let out_of_five = Fraction::new(rolls.below(5 * 120_000), 120_000);
    if !sector.is_conquered() && out_of_five < grievance(&account.levels) {
        agitate(sector, 1 + rolls.below(most_agitation(etu)));
    }
    if may_strike(sector) {
        hearten(sector, 50 + rolls.below(15) - sector.unrest);
    }
    if sector.unrest > 0 {
        let drift = if rolls.chance(75) { -calming(etu) } else { Fraction::new(etu, 8).round() };
        agitate(sector, drift);
    }
}
