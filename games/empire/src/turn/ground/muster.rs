//! Attack and assault orders take their troops.

use std::collections::BTreeSet;

use orrery_ruleset::Seat;

use crate::map::{Position, Spot};
use crate::model::{Holder, World};
use crate::orders::{Assault, Attack, Order};
use crate::report::Reason;
use crate::tables::Item;
use crate::turn::agenda::{Entry, Progress, own_sector, own_ship, require};
use crate::turn::transport::{affordable, fare};

/// The troops of one order.
pub(super) struct Party<'a> {
    pub(super) entry: Entry<'a>,
    pub(super) home: Holder,
    pub(super) target: Spot,
    pub(super) sent: Progress,
    /// Those who are still in the field.
    pub(super) alive: i64,
    /// What each is worth, in ten-thousandths.
    pub(super) worth: i64,
    pub(super) infectious: bool,
}

pub(super) struct Muster {
    /// The sectors that had military when the phase began.
    garrisoned: BTreeSet<Spot>,
    /// The ships that have made their one assault.
    landed: BTreeSet<Holder>,
}

impl Muster {
    pub(super) fn new(world: &World) -> Self {
        let garrisoned = world.sectors.iter().filter(|(_, sector)| sector.items[Item::Mil] > 0);
        Self { garrisoned: garrisoned.map(|(spot, _)| spot).collect(), landed: BTreeSet::new() }
    }

    /// The entry's party, if it is an order of this phase and troops can go.
    pub(super) fn take_troops<'a>(
        &mut self,
        world: &mut World,
        entry: Entry<'a>,
    ) -> Option<Party<'a>> {
        match entry.order {
            Order::Attack(order) => entry.begin(world, |world| attack(world, entry, order)),
            Order::Assault(order) => entry.begin(world, |world| self.assault(world, entry, order)),
            _ => None,
        }
    }

    fn assault<'a>(
        &mut self,
        world: &mut World,
        entry: Entry<'a>,
        order: &Assault,
    ) -> Result<Party<'a>, Reason> {
        let (seat, home) = (entry.seat, Holder::Ship(entry.seat, order.ship));
        let ship = own_ship(world, seat, order.ship)?;
        require(!self.landed.contains(&home), Reason::BadSource)?;
        let (target, _) = objective(world, seat, ship.at, order.to)?;
        let opposed =
            world.sectors[target].owner != Some(seat) && self.garrisoned.contains(&target);
        let limits = [
            (ship.landing_party(false), Reason::NoStock),
            (ship.landing_party(opposed), Reason::NoRoom),
        ];
        let sent = Progress::within(order.amount, &limits)?;
        self.landed.insert(home);
        Ok(depart(world, entry, home, target, sent, 10_000))
    }
}

fn attack<'a>(world: &mut World, entry: Entry<'a>, order: &Attack) -> Result<Party<'a>, Reason> {
    let from = own_sector(world, entry.seat, order.from)?;
    let (target, move_cost) = objective(world, entry.seat, from, order.to)?;
    require(world.sectors[target].owner != Some(entry.seat), Reason::BadTarget)?;
    let (source, fare) = (&mut world.sectors[from], fare(Item::Mil, move_cost, 1));
    let limits = [
        (source.items[Item::Mil] - 1, Reason::NoStock),
        (affordable(source.mobility, fare), Reason::NoMobility),
    ];
    let sent = Progress::within(order.amount, &limits)?;
    source.mobility -= (fare * sent.amount).trunc().max(1);
    let worth = source.offense();
    Ok(depart(world, entry, Holder::Sector(from), target, sent, worth))
}

/// The sector that troops at `from` are sent against, and its move cost.
fn objective(world: &World, seat: Seat, from: Spot, to: Position) -> Result<(Spot, i64), Reason> {
    let target = world.frame(seat).spot(to);
    // This comes first, or an order that fails would tell what lies out of sight.
    require(world.grid().distance(from, target) == 1, Reason::OutOfRange)?;
    let sector = &world.sectors[target];
    let move_cost = sector.move_cost().ok_or(Reason::BadTarget)?;
    let allied = |owner| owner != seat && world.nations[seat].is_allied_to(owner);
    require(!sector.owner.is_some_and(allied), Reason::Allied)?;
    Ok((target, move_cost))
}

fn depart<'a>(
    world: &mut World,
    entry: Entry<'a>,
    home: Holder,
    target: Spot,
    sent: Progress,
    worth: i64,
) -> Party<'a> {
    let (items, plague) = world.contents(home);
    items[Item::Mil] -= sent.amount;
    Party {
        entry,
        home,
        target,
        sent,
        alive: sent.amount,
        worth,
        infectious: plague.is_infectious(),
    }
}
