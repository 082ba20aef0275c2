//! A nation's own sectors and ships some turns on, if nobody interferes.

use orrery_ruleset::{Faults, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::govern;
use crate::orders::{self, Orders};
use crate::outlook::Outlook;
use crate::settings::Setup;
use crate::turn;
use crate::view::{EventReport, OrderReport, OwnNation, OwnSector, OwnShip, View};

const MAX_TURNS: u8 = 10;

/// What is likely to come of some orders, with the governors at work and without mishaps. Where
/// dice or foreign figures enter, it shows one way in which things can go.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Forecast {
    /// The turn that would be due.
    pub turn: Turn,
    pub nation: OwnNation,
    pub sectors: Vec<OwnSector>,
    pub ships: Vec<OwnShip>,
    /// Of the orders that were given, and of those that the governors add in the same turn.
    pub results: Vec<OrderReport>,
    /// Of the last turn that was worked out.
    pub reports: Vec<EventReport>,
}

/// With 0 `turns`, the state after the orders and before the update.
pub(crate) fn forecast(
    setup: &Setup,
    view: &View,
    orders: &Orders,
    turns: u8,
) -> Result<Forecast, Faults> {
    orders::check(setup, orders)?;
    let mut faults = Faults::default();
    faults.within("/turns", turns, 0..=MAX_TURNS);
    faults.or(())?;

    let mut outlook = Outlook::new(setup, view);
    outlook.obey(govern::govern(setup, view, orders.clone()));
    let results = View::of(&outlook.world, view.seat).results;
    for turn in 1..=turns {
        turn::update(&outlook.cx, &mut outlook.world);
        outlook.world.turn = outlook.world.turn.next();
        if turn < turns {
            outlook.obey(Orders::default());
            govern::serve_goals(&mut outlook, Orders::MAX);
        }
    }
    let View { turn, nation, sectors, ships, reports, .. } = View::of(&outlook.world, view.seat);
    Ok(Forecast { turn, nation, sectors, ships, results, reports })
}
