//! All of a PHost battle that the seed cannot change, worked out once for a match-up.

use super::generator::Die;
use super::hit::{Armour, Effect};
use crate::battle::sides::{Side, Sides};
use crate::battle::unit::{Armed, Powers, Unit};
use crate::config::Config;

pub(in crate::battle) struct Terms {
    pub(super) sides: Sides<SideTerms>,
    pub(super) standoff: i64,
    pub(super) spare_returning_fighters: bool,
    /// The odds that a left fighter looks for a dogfight in a tick.
    pub(super) dogfight_odds: i64,
    /// The odds that the left fighter loses one.
    pub(super) left_loses_odds: i64,
}

pub(super) struct SideTerms {
    pub(super) unit: Unit,
    pub(super) armour: Armour,
    pub(super) speed: i64,
    pub(super) beams: BeamTerms,
    pub(super) torpedoes: TorpedoTerms,
    pub(super) fighters: FighterTerms,
}

pub(super) struct BeamTerms {
    pub(super) powers: Powers,
    pub(super) recharge: Die,
    pub(super) odds: i64,
    pub(super) range: i64,
    pub(super) charge: i64,
    pub(super) range_at_fighters: i64,
    pub(super) charge_at_fighters: i64,
    /// There are beams, and they can harm this enemy.
    pub(super) dangerous: bool,
}

pub(super) struct TorpedoTerms {
    pub(super) recharge: Die,
    pub(super) odds: i64,
    pub(super) range: i64,
    pub(super) effect: Effect,
    /// They can harm this enemy.
    pub(super) dangerous: bool,
}

pub(super) struct FighterTerms {
    pub(super) recharge: Die,
    pub(super) launch_interval: i64,
    pub(super) slots: usize,
    pub(super) speed: i64,
    pub(super) range: i64,
    pub(super) strikes: i64,
    pub(super) effect: Effect,
}

impl Terms {
    pub(in crate::battle) fn new(armed: &Sides<Armed>, config: &Config) -> Self {
        let Sides { left, right } = armed.map(|armed| config.fighter_kill_odds[armed.unit.seat]);
        let dogfight_odds = (left * (100 - right) + right * (100 - left)) / 100;
        // Equal odds split evenly, which the rounded formula would not always do.
        let even = left == right || dogfight_odds == 0;
        Self {
            sides: Sides::from_fn(|side| {
                SideTerms::new(&armed[side], &armed[side.enemy()].unit, config)
            }),
            standoff: config.standoff_distance,
            spare_returning_fighters: config.fire_on_attack_fighters,
            dogfight_odds,
            left_loses_odds: if even { 50 } else { right * (100 - left) / dogfight_odds },
        }
    }

    pub(in crate::battle) fn fighter_slots(&self, side: Side) -> usize {
        self.sides[side].fighters.slots
    }
}

impl SideTerms {
    fn new(armed: &Armed, enemy: &Unit, config: &Config) -> Self {
        let Armed { unit, beam, torpedo } = *armed;
        let seat = unit.seat;
        let target = Armour::new(enemy, config);
        let harms = |weapon: Powers| !(enemy.planet && weapon.is_death_ray());
        let with_bonus = |weapon: Powers, base: i64, bonus: i64| {
            (base + (weapon.kill + weapon.damage) * bonus / 100).max(0)
        };
        let recharge = |weapon, rate, bonus| Die::with_sides(with_bonus(weapon, rate, bonus));
        let warhead = if config.allow_alternative_combat { torpedo } else { torpedo.doubled() };
        let strike = Powers {
            kill: config.fighter_beam_kill[seat],
            damage: config.fighter_beam_explosive[seat],
        };
        Self {
            unit,
            armour: Armour::new(&unit, config),
            speed: if unit.planet { 0 } else { config.ship_movement_speed[seat] },
            beams: BeamTerms {
                powers: beam,
                recharge: recharge(
                    beam,
                    config.beam_recharge_rate[seat],
                    config.beam_recharge_bonus[seat],
                ),
                odds: with_bonus(beam, config.beam_hit_odds[seat], config.beam_hit_bonus[seat]),
                range: config.beam_firing_range[seat],
                charge: config.beam_hit_ship_charge[seat],
                range_at_fighters: config.beam_hit_fighter_range[seat],
                charge_at_fighters: config.beam_hit_fighter_charge[seat],
                dangerous: unit.beams > 0 && harms(beam),
            },
            torpedoes: TorpedoTerms {
                recharge: recharge(
                    torpedo,
                    config.tube_recharge_rate[seat],
                    config.tube_recharge_bonus[seat],
                ),
                odds: with_bonus(torpedo, config.torp_hit_odds[seat], config.torp_hit_bonus[seat]),
                range: config.torp_firing_range[seat],
                effect: target.effect(torpedo, warhead),
                dangerous: harms(torpedo),
            },
            fighters: FighterTerms {
                recharge: Die::with_sides(
                    config.bay_recharge_rate[seat] + unit.bays * config.bay_recharge_bonus[seat],
                ),
                launch_interval: config.bay_launch_interval[seat],
                slots: config.max_fighters_launched[seat] as usize,
                speed: config.fighter_movement_speed[seat],
                range: config.fighter_firing_range[seat],
                strikes: config.strikes_per_fighter[seat],
                effect: target.effect(strike, strike),
            },
        }
    }
}
