//! Navigation: ships sail until their path ends, is blocked or has used up their mobility.

use orrery_ruleset::Seat;

use super::agenda::{Attempt, Entry, Progress, own_ship, require};
use super::sight;
use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{MAX_MOBILITY, Stance, World};
use crate::orders::{Navigate, Order};
use crate::report::Reason;

pub(super) fn run(world: &mut World, agenda: &[Entry<'_>]) {
    for entry in agenda {
        if let Order::Navigate(order) = entry.order {
            entry.carry_out(world, |world| navigate(world, entry.seat, order));
        }
    }
}

fn navigate(world: &mut World, seat: Seat, order: &Navigate) -> Attempt {
    let ship = own_ship(world, seat, order.ship)?;
    let berth = &world.sectors[ship.at];
    require(ship.items.is_manned() && (!berth.is_land() || berth.is_port()), Reason::BadSource)?;

    let left_after =
        |steps: usize| Fraction::whole(ship.mobility) - ship.step_cost() * steps as i64;
    let mut wake = Vec::new();
    let sailed = order.path.walk(ship.at, world.grid()).try_for_each(|next| {
        require(is_navigable(world, seat, next), Reason::NoPath)?;
        require(left_after(wake.len()).is_positive(), Reason::NoMobility)?;
        wake.push(next);
        Ok(())
    });
    let Some(&end) = wake.last() else { return sailed.map(|()| Progress::DONE) };

    let mobility = left_after(wake.len()).trunc().max(-MAX_MOBILITY);
    let ship = world.ship_mut(seat, order.ship);
    (ship.at, ship.mobility) = (end, mobility);
    sight::chart(world, seat, &wake);
    Ok(Progress { amount: wake.len() as i64, short: sailed.err() })
}

/// Whether a nation's ships can enter a sector.
pub(crate) fn is_navigable(world: &World, seat: Seat, spot: Spot) -> bool {
    let sector = &world.sectors[spot];
    let welcomes = |host| host == seat || world.nations[host].stances[seat] <= Stance::Friendly;
    !sector.is_land() || sector.is_port() && sector.owner.is_none_or(welcomes)
}
