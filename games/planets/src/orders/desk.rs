//! The checks that orders of every kind share.

use std::fmt::Display;

use orrery_ruleset::{Faults, Pointer, Seat};

use crate::config::Who;
use crate::goods::{Good, Goods};
use crate::ids::ShipId;
use crate::model::World;
use crate::setup::Setup;
use crate::space::Point;

/// Far above any stock, and low enough that no price overflows.
const MAX_AMOUNT: i64 = 1_000_000_000;

/// Goes through one seat's orders, and collects their faults.
pub(super) struct Desk<'a> {
    pub(super) setup: &'a Setup,
    pub(super) seat: Seat,
    pub(super) faults: Faults,
}

/// A ship as a seat knows it.
#[derive(Clone, Copy)]
pub(super) struct Sighted {
    pub(super) owner: Seat,
    pub(super) position: Point,
}

impl Desk<'_> {
    pub(super) fn refuse(&mut self, at: Pointer<'_>, detail: impl Display) {
        self.faults.add(at, detail);
    }

    /// Gives `holds` back, and refuses if it is false.
    pub(super) fn require(&mut self, at: Pointer<'_>, holds: bool, detail: impl Display) -> bool {
        if !holds {
            self.refuse(at, detail);
        }
        holds
    }

    /// Changes a setting, if a valid value is given.
    pub(super) fn set<T>(
        &mut self,
        at: Pointer<'_>,
        setting: &mut T,
        given: Option<Result<T, impl Display>>,
    ) {
        if let Some(value) = given.and_then(|given| self.faults.accept(at, given)) {
            *setting = value;
        }
    }

    /// The amount, or 0 if it is refused.
    pub(super) fn amount(&mut self, at: Pointer<'_>, amount: i64) -> i64 {
        self.faults.within(at, amount, 0..=MAX_AMOUNT).unwrap_or(0)
    }

    pub(super) fn check_goods(&mut self, at: Pointer<'_>, goods: Goods) {
        for (good, amount) in goods.iter() {
            self.amount(at.key(good.key()), amount);
        }
    }

    /// Whether `has` covers `needs`.
    pub(super) fn covers(
        &mut self,
        at: Pointer<'_>,
        needs: i64,
        has: i64,
        unit: impl Display,
    ) -> bool {
        self.require(at, needs <= has, format_args!("needs {needs} {unit}, has {has}"))
    }

    /// Takes the whole price from the stock, or names each good that is short and takes nothing.
    pub(super) fn pay(&mut self, at: Pointer<'_>, stock: &mut Goods, price: Goods) -> bool {
        let is_paid = Good::ALL.iter().all(|good| price[*good] <= stock[*good]);
        if is_paid {
            *stock -= price;
        } else {
            for (good, needs) in price.iter() {
                self.covers(at, needs, stock[good], good.unit());
            }
        }
        is_paid
    }

    pub(super) fn is_other_seat(&mut self, at: Pointer<'_>, seat: Seat) -> bool {
        self.faults.within(at, seat.0, 1..=self.setup.seats.count()).is_some()
            && self.require(at, seat != self.seat, "must be another seat than yours")
    }

    /// The receiver of a gift, if gifts are allowed.
    pub(super) fn receiver(&mut self, at: Pointer<'_>, seat: Option<Seat>) -> Option<Seat> {
        let is_allowed = self.setup.config.cp_enable_give != Who::No;
        seat.filter(|seat| {
            self.require(at, is_allowed, "this game allows no gifts")
                && self.is_other_seat(at, *seat)
        })
    }

    /// A ship that the seat owns or sees. A hidden one is refused as one that does not exist.
    pub(super) fn sight(&mut self, at: Pointer<'_>, world: &World, id: ShipId) -> Option<Sighted> {
        let own = world.ships.get(&id).filter(|ship| ship.owner == self.seat);
        let own = own.map(|ship| Sighted { owner: ship.owner, position: ship.position });
        let contact = world.players[self.seat]
            .intel
            .ships
            .get(&id)
            .filter(|contact| contact.seen == world.turn);
        let seen = contact.map(|it| Sighted { owner: it.owner, position: it.position() });
        self.faults.accept(at, own.or(seen).ok_or(format_args!("you see no ship {id}")))
    }

    /// As [`Self::sight`], for a ship that must be at `place`.
    pub(super) fn sight_at(
        &mut self,
        at: Pointer<'_>,
        world: &World,
        id: ShipId,
        place: Point,
    ) -> Option<Sighted> {
        self.sight(at, world, id).filter(|Sighted { position, .. }| {
            self.require(
                at,
                *position == place,
                format_args!("ship {id} is at {position}, not at {place}"),
            )
        })
    }
}
