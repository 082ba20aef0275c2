//! Settling islands: a few soldiers land and dig a harbor, and then the ship brings in the people.

use super::Plan;
use super::waters::Course;
use crate::map::Spot;
use crate::model::Ship;
use crate::orders::{Assault, Cargo, Order};
use crate::tables::{Item, SectorType, ShipType};

/// As many soldiers as make a harbor fit for use in one update, and can feed themselves.
const LANDING_PARTY: i64 = 9;
const COLONISTS: i64 = 250;
const PROVISIONS: i64 = 250;
/// The food that a ship keeps for its way home.
const RATIONS: i64 = 5;

fn is_ferry(ship: &Ship) -> bool {
    matches!(ship.kind, ShipType::FishingBoat | ShipType::CargoShip)
}

fn has_colonists(ship: &Ship) -> bool {
    ship.items[Item::Civ] >= COLONISTS / 2
}

/// The known wilderness on islands where the nation has no foothold.
pub(super) fn sites(plan: &Plan<'_>) -> Vec<Spot> {
    let world = plan.world();
    let reached = world.grid().steps_from(plan.territory(), |spot| plan.sector(spot).is_land());
    let vacant = world.sectors.iter().filter(|(spot, sector)| {
        sector.kind == SectorType::Wilderness && sector.owner.is_none() && reached[*spot].is_none()
    });
    vacant.map(|(spot, _)| spot).collect()
}

/// Whether a sector is a harbor that waits for its first people.
fn is_outpost(plan: &Plan<'_>, spot: Spot) -> bool {
    let sector = plan.sector(spot);
    plan.is_own(spot) && sector.is_port() && sector.items[Item::Civ] == 0
}

pub(super) fn sail(plan: &mut Plan<'_>, port: Spot) {
    let outposts =
        Course::to(plan, plan.territory().into_iter().filter(|&spot| is_outpost(plan, spot)));
    let (islands, home) = (Course::to_shore(plan, sites(plan)), Course::to(plan, [port]));
    for (number, ship) in plan.ships(is_ferry) {
        let errand =
            [(&outposts, 0), (&islands, LANDING_PARTY + 1)].into_iter().find(|(course, troops)| {
                course.steps(ship.at).is_some()
                    && (ship.at == port || ship.items[Item::Mil] >= *troops)
            });
        if ship.at == port && errand.is_some() {
            let crowd = plan.sector(port).items[Item::Civ] + ship.items[Item::Civ];
            plan.fill(number, Item::Civ, COLONISTS.min(crowd / 2));
            plan.fill(number, Item::Mil, LANDING_PARTY + 1);
            plan.fill(number, Item::Food, PROVISIONS);
            plan.try_out();
        } else if ship.at == port {
            plan.fill(number, Item::Food, PROVISIONS);
        }
        let ship = &plan.nation().ships[&number];
        let ready = has_colonists(ship) && ship.items[Item::Food] > PROVISIONS / 5;
        match errand.filter(|&(_, troops)| ready && ship.items[Item::Mil] >= troops) {
            Some((course, _)) => course.follow(plan, number),
            None => home.follow(plan, number),
        }
    }
}

/// Has ferries that have arrived put their people ashore.
pub(super) fn land(plan: &mut Plan<'_>) {
    let sites = sites(plan);
    for (number, ship) in plan.ships(|ship| is_ferry(ship) && has_colonists(ship)) {
        let beaches = plan.neighbors(ship.at).filter(|spot| sites.contains(spot));
        if is_outpost(plan, ship.at) {
            for (item, kept) in [(Item::Civ, 1), (Item::Food, RATIONS)] {
                let amount = (ship.items[item] - kept).max(1);
                plan.order(Order::Unload(Cargo { ship: number, item, amount, late: true }));
            }
        } else if let Some(beach) =
            beaches.max_by_key(|&spot| plan.sector(spot).resources.fertility)
            && ship.items[Item::Mil] > LANDING_PARTY
        {
            plan.order(Order::Assault(Assault {
                ship: number,
                to: plan.at(beach),
                amount: LANDING_PARTY,
            }));
            plan.designate(beach, SectorType::Harbor);
        }
    }
}
