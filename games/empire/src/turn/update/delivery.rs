//! Delivery: sectors pass goods to their neighbors, which may pass them on in the same update.

use orrery_ruleset::Seat;

use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Delivery, Holder, World};
use crate::tables::Item;
use crate::turn::Context;
use crate::turn::transport::{affordable, fare, hand_over};

/// How many times cheaper than a move a delivery is.
const DISCOUNT: i64 = 4;

pub(super) fn run(cx: &Context<'_>, world: &mut World, seat: Seat, working: &[Spot]) {
    for &from in working {
        if world.sectors[from].deliveries.is_empty() {
            continue;
        }
        for (item, Delivery { threshold, direction }) in world.sectors[from].deliveries.clone() {
            let to = world.grid().step(from, direction);
            let (source, target) = (&world.sectors[from], &world.sectors[to]);
            if let Some(way) = target.move_cost().filter(|_| target.owner == Some(seat)) {
                let fare = fare(item, way, DISCOUNT * source.packing(item));
                let amount = source.items[item] - threshold;
                Consignment { from, to, item, amount, fare }.send(cx, world);
            }
        }
    }
}

/// Whether the sender's mobility paid for all that could otherwise go.
#[derive(PartialEq)]
pub(super) enum Fare {
    Paid,
    Short,
}

/// Goods that the update moves by itself, at the sender's cost.
pub(super) struct Consignment {
    pub(super) from: Spot,
    pub(super) to: Spot,
    pub(super) item: Item,
    pub(super) amount: i64,
    pub(super) fare: Fraction,
}

impl Consignment {
    /// Sends as much of the amount as can go.
    #[inline(always)]
    pub(super) fn send(self, cx: &Context<'_>, world: &mut World) -> Fare {
        let Self { from, to, item, amount, fare } = self;
        let (source, target) = (&world.sectors[from], &world.sectors[to]);
        let ready = amount.min(source.spare(item)).min(target.room(item));
        if ready <= 0 || !source.lets_out(item) || !target.lets_in(item) {
            return Fare::Paid;
        }
        let amount = ready.min(affordable(source.mobility, fare));
        if amount > 0 {
            world.sectors[from].mobility -= (fare * amount).trunc();
            hand_over(cx, world, [from, to].map(Holder::Sector), item, amount);
        }
        if amount < ready { Fare::Short } else { Fare::Paid }
    }
}
