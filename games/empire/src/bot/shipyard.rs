//! Which ship to build next.

use super::{Plan, colonies, fleet};
use crate::map::Spot;
use crate::model::{Level, Sector};
use crate::orders::{Build, Order};
use crate::tables::{Item, ShipType, ShipType::*};

/// Below so many dollars no ship is ordered.
const SAVINGS: i64 = 5000;
/// The nation has a troop transport for every so many civilians.
const CIVILIANS_PER_TRANSPORT: i64 = 3500;

pub(super) fn build(plan: &mut Plan<'_>, port: Spot) {
    let (nation, yard) = (plan.nation(), plan.sector(port));
    if nation.money < SAVINGS || yard.efficiency < Sector::WORKING {
        return;
    }
    let best = |kinds: &[ShipType]| {
        kinds.iter().copied().find(|it| nation.levels.tech >= Level::whole(it.spec().tech))
    };
    let transports = (plan.total(Item::Civ) / CIVILIANS_PER_TRANSPORT).max(fleet::SQUADRON as i64);
    let navy = [
        (Some(Frigate), 2),
        (best(&[CargoShip, FishingBoat]), i64::from(!colonies::sites(plan).is_empty())),
        (best(&[TroopTransport]), transports),
        (best(&[Battleship]), transports / 3),
    ];
    let lacking = navy.into_iter().filter_map(|(kind, wanted)| {
        kind.filter(|&kind| {
            (nation.ships.values().filter(|ship| ship.kind == kind).count() as i64) < wanted
        })
    });
    let (mut lcm, mut hcm, mut work) = (yard.items[Item::Lcm], yard.items[Item::Hcm], yard.avail);
    for kind in Vec::from_iter(lacking) {
        let spec = kind.spec();
        (lcm, hcm, work) = (lcm - spec.lcm, hcm - spec.hcm, work - spec.work);
        if lcm.min(hcm).min(work) >= 0 {
            plan.order(Order::Build(Build { at: plan.at(port), kind, late: false }));
        }
    }
}
