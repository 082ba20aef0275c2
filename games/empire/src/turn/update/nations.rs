//! Nations book their money and BTUs, and their levels rise and fade.

use orrery_ruleset::{BySeat, Dice, Seat};

use super::Account;
use crate::fraction::Fraction;
use crate::model::{Level, LevelKind, Levels, World};
use crate::settings::Settings;
use crate::tables::{Item, SectorType};
use crate::turn::Context;

pub(super) fn run(cx: &Context<'_>, world: &mut World, accounts: &BySeat<Account<'_>>) {
    let mut seats = world.seats_by_origin();
    seats.retain(|&seat| world.nations[seat].eliminated.is_none());
    for &seat in &seats {
        let (account, btu) = (&accounts[seat], btu_gain(cx.rules, world, seat));
        let nation = &mut world.nations[seat];
        nation.money += account.budget.balance();
        nation.btu = (nation.btu + btu).min(cx.rules.max_btu);
        (nation.journal.budget, nation.journal.output) = (account.budget, account.output);
        cultivate(&mut nation.levels, account);
    }
    for (kind, easy, rule) in
        [(LevelKind::Tech, 1.0, "tech"), (LevelKind::Research, 0.75, "research")]
    {
        let gains: Vec<_> = seats
            .iter()
            .map(|&seat| (seat, gain(real(accounts[seat].output[kind]), easy)))
            .collect();
        discover(world, kind, &gains);
        age(cx.rules, &cx.dice.fork(rule), world, kind, &seats);
    }
}

fn btu_gain(rules: &Settings, world: &World, seat: Seat) -> i64 {
    let Some(capital) = world.capital(seat).map(|spot| &world.sectors[spot]) else { return 0 };
    let efficiency = if capital.kind == SectorType::Mountain { 0 } else { capital.efficiency };
    let zeal = Fraction::percent(efficiency * capital.work_pct).max(Fraction::new(1, 2));
    (rules.btu_rate.times(rules.etu * capital.items[Item::Civ].min(1000)) * zeal).round()
}

/// Happiness and education drift toward what was made for each head.
fn cultivate(levels: &mut Levels, account: &Account<'_>) {
    let etu = account.rules.etu as f64;
    let per_head = 600_000.0 / ((account.population + 1) as f64 * etu);
    let education = real(levels.education);
    let naivety = 1.5 - (education + 10.0) / (education + 20.0);
    let drift = |level, toward: f64, inertia: f64| {
        rounded((inertia * real(level) + etu * toward) / (inertia + etu))
    };
    let joy = soften(real(account.output.happiness) * per_head * naivety, 6.0);
    levels.happiness = drift(levels.happiness, joy, 48.0);
    levels.education =
        drift(levels.education, soften(real(account.output.education) * per_head, 4.0), 192.0);
}

/// Returns diminish above 5.
fn soften(value: f64, base: f64) -> f64 {
    let above = value - 5.0;
    if above <= 0.0 {
        return value;
    }
    5.0 + (above * libm::log(base) / libm::log(base + above)).min(250.0)
}

/// Returns diminish above what is `easy`.
fn gain(output: f64, easy: f64) -> f64 {
    if output <= easy { output } else { easy + libm::log2(output - easy + 1.0) }
}

/// Each nation gains what it found itself, and half of what the others found on average.
fn discover(world: &mut World, kind: LevelKind, gains: &[(Seat, f64)]) {
    for &(seat, own) in gains {
        let others = gains.iter().filter(|&&(other, gain)| other != seat && gain > 0.001);
        let leak =
            others.clone().map(|&(_, gain)| gain).sum::<f64>() / others.count().max(1) as f64 / 2.0;
        let level = &mut world.nations[seat].levels[kind];
        *level = rounded(real(*level) + own + leak);
    }
}

/// Knowledge fades, and those far behind the best may catch up.
fn age(rules: &Settings, dice: &Dice, world: &mut World, kind: LevelKind, seats: &[Seat]) {
    let best = seats.iter().map(|&seat| world.nations[seat].levels[kind]).max().unwrap_or_default();
    for &seat in seats {
        let nation = &mut world.nations[seat];
        let level = &mut nation.levels[kind].0;
        *level = Fraction::new(*level * (9600 - rules.etu), 9600).round();
        let gap = Fraction::new(best.0, 5) - *level;
        if gap.is_positive() && dice.rolls_for(nation.origin.key()).chance(20) {
            *level += (gap / 3).round();
        }
    }
}

fn real(level: Level) -> f64 {
    level.0 as f64 / 1000.0
}

fn rounded(level: f64) -> Level {
    Level((level * 1000.0).round() as i64).min(Level::MAX)
}
