//! A bot that plays from its view alone, and leaves food and staffing to the governors.
//!
//! It keeps no plans: what a sector is for follows from its type, and what a ship is doing from
//! its type and cargo.

mod army;
mod colonies;
mod fleet;
mod industry;
mod network;
mod plan;
mod province;
mod settlers;
mod shipyard;
mod waters;

use plan::Plan;
use province::Province;

use crate::orders::{Capital, Order, Orders};
use crate::settings::Setup;
use crate::tables::{Item, SectorType};
use crate::view::View;

pub(crate) fn orders(setup: &Setup, view: &View) -> Orders {
    if view.sectors.is_empty() {
        return Orders::default();
    }
    let mut plan = Plan::new(setup, view);
    keep_a_capital(&mut plan);
    plan.try_out();

    settlers::explore(&mut plan);
    let provinces = Province::all(&plan);
    if let Some(port) = provinces[0].port(&plan) {
        shipyard::build(&mut plan, port);
        colonies::sail(&mut plan, port);
        fleet::sail(&mut plan, port, &provinces);
    }
    plan.try_out();

    colonies::land(&mut plan);
    army::fight(&mut plan);
    for (rank, province) in Province::all(&plan).iter().enumerate() {
        industry::designate(&mut plan, province, rank == 0);
    }
    plan.try_out();

    let provinces = Province::all(&plan);
    network::connect(&mut plan, &provinces);
    let goals = settlers::goals(&plan, &provinces);
    Orders { goals: Some(goals), ..plan.finish() }
}

/// Leaves the sanctuary at once, and replaces a capital that was lost.
fn keep_a_capital(plan: &mut Plan<'_>) {
    let seat_of_government = match plan.world().capital(plan.seat()) {
        Some(spot) if plan.sector(spot).kind == SectorType::Sanctuary => Some(spot),
        Some(_) => None,
        None => plan.territory().into_iter().max_by_key(|&spot| {
            let sector = plan.sector(spot);
            let fit = sector.kind.spec().designable && sector.kind != SectorType::Harbor;
            let chosen = sector.planned == SectorType::Capital;
            (chosen, fit, !plan.is_front(spot), sector.items[Item::Civ])
        }),
    };
    if let Some(spot) = seat_of_government {
        if plan.sector(spot).kind != SectorType::Sanctuary {
            plan.designate(spot, SectorType::Capital);
        }
        plan.order(Order::Capital(Capital { at: plan.at(spot) }));
    }
}
