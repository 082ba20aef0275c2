//! A nation's own sectors and ships some turns on, if nobody interferes.

mod doubts;
mod plans;
mod trades;
mod warnings;

use orrery_ruleset::{Fault, Salvage, Turn, salvage};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use self::doubts::Doubter;
pub use self::plans::{FortressPlan, HarborPlan, Plans, ShipPlan};
use self::warnings::Lookout;
pub use self::warnings::{Concern, Warning};
use crate::govern;
use crate::orders::{self, Orders};
use crate::outlook::Outlook;
use crate::settings::Setup;
use crate::turn;
use crate::view::{EventReport, OrderReport, OwnNation, OwnSector, OwnShip, View};

/// What is likely to come of some orders, with the governors at work and without mishaps. Where
/// dice or foreign figures enter, it shows one way in which things can go.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Forecast {
    /// The turn that would be due.
    pub turn: Turn,
    pub nation: OwnNation,
    pub sectors: Vec<OwnSector>,
    pub ships: Vec<OwnShip>,
    /// JSON pointers to the objects and fields above that depend on dice or on other players.
    pub uncertain: Vec<String>,
    /// Of the orders that were given, and of those that the governors add in the same turn.
    pub results: Vec<OrderReport>,
    /// Of the last turn that was worked out.
    pub reports: Vec<EventReport>,
    pub warnings: Vec<Warning>,
    /// Why the draft would be refused. The forecast leaves out what these point at.
    pub problems: Vec<Fault>,
    /// If there are problems, the rest of the draft, which would be accepted. The indexes of
    /// results and warnings then count its orders.
    pub sound_orders: Option<Orders>,
    /// With `turns` 0.
    pub plans: Option<Plans>,
}

/// With 0 `turns`, the state after the orders and before the update.
pub(crate) fn forecast(setup: &Setup, view: &View, draft: &Orders, turns: u8) -> Forecast {
    let Salvage { orders, problems, .. } = salvage(draft, |it| orders::check(setup, it), blame);
    let governed = govern::govern(setup, view, orders.clone());
    let mut outlook = Outlook::new(setup, view);
    outlook.obey(governed.clone());
    let mut doubter = Doubter::new(setup, view);
    doubter.after_orders(&outlook, &governed.orders);
    let mut lookout = Lookout::default();
    lookout.inspect(&outlook, &orders);

    let ordered = View::of(&outlook.world, view.seat);
    let editing = (turns == 0).then(|| (doubter.pointers(&ordered), Plans::new(&outlook, view)));
    // Warnings look a turn ahead even when the figures do not.
    for ahead in 0..turns.max(1) {
        if ahead > 0 {
            outlook.obey(Orders::default());
            let moves = govern::serve_goals(&mut outlook, Orders::MAX);
            doubter.next_turn(&outlook, &moves);
        }
        doubter.before_update(&outlook);
        turn::update::update_watched(&mut doubter, &outlook.cx, &mut outlook.world);
        outlook.world.turn = outlook.world.turn.next();
        doubter.after_update(&outlook);
        lookout.after_update(&outlook);
    }

    let results = ordered.results.clone();
    let (uncertain, plans, shown) = match editing {
        Some((uncertain, plans)) => (uncertain, Some(plans), ordered),
        None => {
            let last = View::of(&outlook.world, view.seat);
            (doubter.pointers(&last), None, last)
        }
    };
    let View { turn, nation, sectors, ships, reports, .. } = shown;
    Forecast {
        turn,
        nation,
        sectors,
        ships,
        uncertain,
        results,
        reports,
        warnings: lookout.into_warnings(),
        sound_orders: (!problems.is_empty()).then_some(orders),
        problems,
        plans,
    }
}

/// A fault takes its whole order with it, or the whole of the goals or the memo.
fn blame(fault: &[&str]) -> Vec<String> {
    let depth = if fault.first() == Some(&"orders") { 2 } else { 1 };
    vec![fault.iter().take(depth).map(|step| format!("/{step}")).collect()]
}
