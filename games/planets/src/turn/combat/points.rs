//! The activity points that a battle earns.

use super::theatre::Fought;
use crate::arithmetic::percent;
use crate::battle::{Fate, Side};
use crate::model::{Combatant, World};
use crate::turn::Run;

/// Must come before the aftermath, which removes hulls and bases.
pub(super) fn award(run: &Run<'_>, world: &mut World, fought: &Fought) {
    let seats = fought.recording.units.map(|unit| unit.seat);
    if world.alliances.are_rivals(seats.left, seats.right) {
        for side in Side::BOTH {
            let points = earned(run, world, fought, side);
            world.players.earn(seats[side], points);
        }
    }
}

fn earned(run: &Run<'_>, world: &World, fought: &Fought, side: Side) -> i64 {
    let (config, seat, victim) = (run.config, fought.recording.units[side].seat, side.enemy());
    let (before, after) = (&fought.recording.units[victim], &fought.outcome.units[victim]);
    let (for_starting, damage_rate, kill_rate) = if side == fought.aggressor {
        let rates =
            (&config.pal_aggressor_points_per_10_kt, &config.pal_aggressor_kill_points_per_10_kt);
        (config.pal_combat_aggressor[seat], rates.0[seat], rates.1[seat])
    } else {
        (
            0,
            config.pal_opponent_points_per_10_kt[seat],
            config.pal_opponent_kill_points_per_10_kt[seat],
        )
    };
    let (mass, mass_for_kill) = match fought.ids[victim] {
        Combatant::Ship(_) if config.pal_includes_esb[seat] => (before.mass, before.mass),
        Combatant::Ship(id) => [run.hull(&world.ships[&id]).mass; 2].into(),
        Combatant::Planet(id) => {
            let scaling = match world.planets[&id].base {
                Some(_) => config.pal_combat_base_scaling[seat],
                None => config.pal_combat_planet_scaling[seat],
            };
            (percent(before.mass, scaling), percent(before.mass - 100, scaling))
        }
    };
    let dealt = (after.damage.min(100) - before.damage).max(0);
    let for_fate = match fought.fate(victim) {
        Fate::Survived => 0,
        Fate::Captured => {
            (before.crew - after.crew) * config.pal_ship_capture_per_10_crew[seat] / 10
        }
        Fate::Destroyed => mass_for_kill * kill_rate / 10,
    };
    for_starting + mass * damage_rate * dealt / 1000 + for_fate
}
