//! The orders that were admitted, and how each one's result is worked out and recorded.

use orrery_ruleset::Seat;

use crate::map::{Position, Spot};
use crate::model::{Ship, ShipNumber, World};
use crate::orders::Order;
use crate::report::{OrderStatus, Reason};

/// An order that has paid its BTUs.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) seat: Seat,
    pub(super) index: usize,
    pub(super) order: &'a Order,
}

/// How far an order got.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub(crate) amount: i64,
    /// Why it got no further.
    pub(crate) short: Option<Reason>,
}

/// An order that fails has changed nothing.
pub(crate) type Attempt = Result<Progress, Reason>;

impl Progress {
    pub(super) const DONE: Self = Self { amount: 1, short: None };

    /// As much of `wanted` as all the limits allow.
    pub(super) fn within(wanted: i64, limits: &[(i64, Reason)]) -> Attempt {
        let first_below = |amount| {
            limits.iter().filter(|&&(limit, _)| limit < amount).map(|&(_, reason)| reason).min()
        };
        let amount = limits.iter().fold(wanted, |amount, &(limit, _)| amount.min(limit));
        first_below(1).map_or(Ok(Self { amount, short: first_below(wanted) }), Err)
    }
}

pub(super) fn require(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    condition.then_some(()).ok_or(otherwise)
}

pub(super) fn own_sector(world: &World, seat: Seat, at: Position) -> Result<Spot, Reason> {
    let spot = world.frame(seat).spot(at);
    require(world.sectors[spot].owner == Some(seat), Reason::NotYours).map(|()| spot)
}

pub(super) fn own_ship(world: &World, seat: Seat, number: ShipNumber) -> Result<&Ship, Reason> {
    world.nations[seat].ships.get(&number).ok_or(Reason::NotYours)
}

impl Entry<'_> {
    /// Runs an order that is over at once, and records its result.
    pub(super) fn carry_out(self, world: &mut World, act: impl FnOnce(&mut World) -> Attempt) {
        if let Some(progress) = self.begin(world, act) {
            self.record(world, Ok(progress));
        }
    }

    /// Runs the first part of an order, and records the result if that fails.
    pub(super) fn begin<T>(
        self,
        world: &mut World,
        act: impl FnOnce(&mut World) -> Result<T, Reason>,
    ) -> Option<T> {
        let begun = self.permitted(world).and_then(|()| act(world));
        begun.map_err(|reason| self.record(world, Err(reason))).ok()
    }

    pub(super) fn record(self, world: &mut World, attempt: Attempt) {
        let result = &mut world.nations[self.seat].journal.results[self.index];
        (result.status, result.amount, result.reason) = match attempt {
            Ok(Progress { amount, short: None }) => (OrderStatus::Done, amount, None),
            Ok(Progress { amount, short }) => (OrderStatus::Partial, amount, short),
            Err(reason) => (OrderStatus::Failed, 0, Some(reason)),
        };
    }

    fn permitted(self, world: &World) -> Result<(), Reason> {
        let op = self.order.op();
        require(!op.needs_capital() || world.capital(self.seat).is_some(), Reason::NoCapital)?;
        require(!op.needs_money() || !world.nations[self.seat].is_broke(), Reason::Broke)
    }
}
