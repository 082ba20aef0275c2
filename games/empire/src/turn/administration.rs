//! Administration: standing orders for sectors, the capital, and logistics marked `late`.

use super::agenda::{Attempt, Entry, Progress, own_sector, require};
use super::{Context, logistics};
use crate::map::{Pathfinder, Position, Spot};
use crate::model::{Delivery, Sector, World};
use crate::orders::{Deliver, Order, Sectors};
use crate::report::Reason;
use crate::tables::SectorType;

/// Below this efficiency there is nothing to tear down.
const RUBBLE: i64 = 5;

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut paths = Pathfinder::new(world.grid());
    let territories = world.territories();
    for &entry in agenda {
        let sweep = Sweep { entry, territory: &territories[entry.seat] };
        match entry.order {
            Order::Designate(order) => {
                sweep.change(world, &order.sectors, |world, spot| {
                    designate(world, spot, order.kind)
                });
            }
            Order::Threshold(order) => sweep.change(world, &order.sectors, |world, spot| {
                world.sectors[spot].thresholds[order.item] = order.amount;
                Ok(())
            }),
            Order::Deliver(order) => sweep.change(world, &order.sectors, |world, spot| {
                set_delivery(&mut world.sectors[spot], order);
                Ok(())
            }),
            Order::Distribute(order) => {
                let center = order.center.map(|at| own_sector(world, entry.seat, at)).transpose();
                match center {
                    Ok(center) => sweep.change(world, &order.sectors, |world, spot| {
                        world.sectors[spot].center = center;
                        Ok(())
                    }),
                    Err(reason) => entry.record(world, Err(reason)),
                }
            }
            Order::Capital(order) => {
                entry.carry_out(world, |world| name_capital(world, entry, order.at))
            }
            order if order.is_late() => logistics::carry_out(cx, world, &mut paths, entry),
            _ => {}
        }
    }
}

/// Runs an order that names many sectors.
struct Sweep<'a> {
    entry: Entry<'a>,
    territory: &'a [Spot],
}

impl Sweep<'_> {
    /// Changes each sector that can be changed, and records the others as skipped.
    fn change(
        &self,
        world: &mut World,
        sectors: &Sectors,
        change: impl Fn(&mut World, Spot) -> Result<(), Reason>,
    ) {
        let Entry { seat, index, .. } = self.entry;
        let picked = sectors.pick(world, seat, self.territory);
        let mut skipped = Vec::new();
        for &spot in &picked {
            let own = require(world.sectors[spot].owner == Some(seat), Reason::NotYours);
            if let Err(reason) = own.and_then(|()| change(world, spot)) {
                skipped.push((world.frame(seat).position(spot), reason));
            }
        }
        skipped.sort();
        let reason = skipped.iter().map(|&(_, reason)| reason).min().unwrap_or(Reason::BadTarget);
        let changed = (picked.len() - skipped.len()) as i64;
        self.entry.record(world, Progress::within(picked.len() as i64, &[(changed, reason)]));
        world.nations[seat].journal.results[index].skipped =
            skipped.iter().map(|&(at, _)| at).collect();
    }
}

fn designate(world: &mut World, spot: Spot, kind: SectorType) -> Result<(), Reason> {
    require(world.sectors[spot].kind.spec().designable, Reason::BadSource)?;
    let fits = kind.spec().designable && (kind != SectorType::Harbor || world.is_coastal(spot));
    require(fits, Reason::BadTarget)?;
    let sector = &mut world.sectors[spot];
    sector.planned = kind;
    if sector.efficiency < RUBBLE && sector.kind != kind {
        (sector.kind, sector.efficiency) = (kind, 0);
    }
    Ok(())
}

fn set_delivery(sector: &mut Sector, order: &Deliver) {
    let threshold = order.threshold - order.threshold % 8;
    match order.direction {
        Some(direction) => sector.deliveries.insert(order.item, Delivery { threshold, direction }),
        None => sector.deliveries.remove(&order.item),
    };
}

fn name_capital(world: &mut World, entry: Entry<'_>, at: Position) -> Attempt {
    let spot = own_sector(world, entry.seat, at)?;
    let fit = matches!(world.sectors[spot].kind, SectorType::Capital | SectorType::Mountain);
    require(fit, Reason::BadTarget)?;
    world.nations[entry.seat].capital = Some(spot);
    Ok(Progress::DONE)
}
