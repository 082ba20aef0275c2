//! Governors turn standing goals into ordinary orders.
//!
//! They write into a [`Worksheet`] that already holds the seat's own orders, so they spend only what
//! those leave. The bot gives its orders through the same parts.

pub(crate) mod pilot;
mod routes;
pub(crate) mod shipyard;
pub(crate) mod structures;
mod taxes;
mod worksheet;

pub(crate) use self::worksheet::{Worksheet, affordable, funds};
use crate::goods::is_default;
use crate::orders::Orders;
use crate::setup::Setup;
use crate::view::View;

pub(crate) fn govern(setup: &Setup, view: &View, mut orders: Orders) -> Orders {
    if !has_goals(view, &orders) {
        return orders;
    }
    let Ok(mut sheet) = Worksheet::after(setup, view, &mut orders) else { return orders };
    let planets = sheet.planet_ids(|planet| !is_default(&planet.goals));

    // What a freighter brings can be spent at once, and it takes away only what is left.
    let voyages = routes::arrive(&mut sheet);
    for &id in &planets {
        structures::build(&mut sheet, id);
        if let Some(design) = sheet.planet(id).goals.repeat_build {
            shipyard::order(&mut sheet, id, design);
        }
    }
    routes::depart(&mut sheet, voyages);
    taxes::levy(&mut sheet, &planets);
    sheet.into_orders(orders)
}

fn has_goals(view: &View, orders: &Orders) -> bool {
    view.planets.iter().any(|planet| planet.goals.is_some())
        || view.ships.iter().any(|ship| ship.route.is_some())
        || orders.planets.iter().any(|planet| planet.goals.is_some())
        || orders.ships.iter().any(|ship| ship.route.is_some())
}
