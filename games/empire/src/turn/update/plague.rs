//! The plague breaks out, incubates, spreads and kills.

use orrery_ruleset::{Dice, Rolls};

use super::Account;
use crate::fraction::Fraction;
use crate::model::{Holder, Level, Levels, Plague, PlagueStage, Sector, Stock, World};
use crate::report::{Event, News};
use crate::settings::Settings;
use crate::tables::Item;
use crate::turn::Context;

/// The technology up to which plague never breaks out.
const INNOCENCE: Level = Level::whole(10);

pub(super) fn run(
    cx: &Context<'_>,
    dice: &Dice,
    world: &mut World,
    account: &Account<'_>,
    holder: Holder,
) {
    if !cx.rules.plague {
        return;
    }
    let key = world.key(holder);
    let enter =
        |stage, rolls: &mut Rolls| Plague { stage, time: fresh_time(cx.rules, holder, rolls) };
    let (items, plague) = world.contents(holder);
    let (stage, mut dead) = (plague.stage, 0);
    let next = match stage {
        PlagueStage::Healthy => {
            if let (true, Holder::Sector(spot)) = (cx.mishaps, holder)
                && let Some(risk) = risk(&world.sectors[spot], &account.levels)
            {
                let mut rolls = dice.rolls_for(key);
                if Fraction::whole(rolls.below(100)) < risk {
                    world.sectors[spot].plague = enter(PlagueStage::Incubating, &mut rolls);
                }
            }
            return;
        }
        PlagueStage::Incubating => Some(PlagueStage::Infectious),
        PlagueStage::Infectious => Some(PlagueStage::Deadly),
        PlagueStage::Deadly => {
            dead = kill(cx.rules, items, plague.time, account.levels.research);
            None
        }
    };
    plague.time -= cx.rules.etu;
    if plague.time <= 0 {
        *plague = next.map(|stage| enter(stage, &mut dice.rolls_for(key))).unwrap_or_default();
    }
    // The owner is told as soon as the symptoms show, and the world from the next update on.
    let shown = if stage == PlagueStage::Incubating { plague.symptoms() } else { stage };
    if shown != PlagueStage::Healthy {
        let event = |at| Event::Plague { at, ship: holder.ship(), stage: shown, dead };
        world.tell(account.seat, world.place(holder), event);
    }
    if stage != PlagueStage::Incubating {
        world.news.push(News::Plague { nation: account.seat });
    }
}

/// How long a stage lasts: twice as long on a ship.
pub(in crate::turn) fn fresh_time(rules: &Settings, holder: Holder, rolls: &mut Rolls) -> i64 {
    rolls.between(rules.etu, 2 * rules.etu) * if holder.ship().is_some() { 2 } else { 1 }
}

/// The chance of an outbreak in percent, if there is any.
fn risk(sector: &Sector, levels: &Levels) -> Option<Fraction> {
    let items = &sector.items;
    let pollution = items[Item::Iron] + items[Item::Oil] + 2 * items[Item::Rad];
    // Both in thousandths.
    let filth = levels.tech.0 + 100 * pollution + 100_000;
    let care = levels.research.0 + 1000 * (sector.efficiency + sector.mobility + 100);
    let risk = Fraction::new(items.people() * filth, sector.kind.spec().max_pop * care) - 1;
    (levels.tech > INNOCENCE && risk.is_positive()).then_some(risk)
}

fn kill(rules: &Settings, items: &mut Stock, time: i64, research: Level) -> i64 {
    let toll = Fraction::whole(100 * rules.etu) / ((research.exact() + 100) * (time + 1));
    let survival = (Fraction::whole(1) - toll).max(Fraction::new(1, 5));
    let before = items.people();
    for kind in [Item::Civ, Item::Mil, Item::Uw] {
        items[kind] = (survival * items[kind]).trunc();
    }
    before - items.people()
}
