//! The bot, which plays from its view alone.
//!
//! It keeps no notes: a ship's waypoint is its plan. Taxes and structures are left to standing
//! goals, and every purchase and load goes through the governors' [`Worksheet`], which never
//! overdraws.

mod abilities;
mod chart;
mod colonies;
mod designs;
mod freight;
mod helm;
mod markets;
mod mines;
mod odds;
mod outfit;
mod refit;
mod shipyards;
mod war;
mod warships;

use orrery_ruleset::Dice;

use self::chart::Chart;
use self::markets::Markets;
use crate::governor::Worksheet;
use crate::orders::Orders;
use crate::setup::Setup;
use crate::view::View;

pub(crate) fn orders(setup: &Setup, view: &View, dice: &Dice) -> Orders {
    let mut sheet = Worksheet::new(setup, view);
    let chart = Chart::new(setup, view, &sheet.world, dice);
    let markets = Markets::new(&sheet);

    // In this sequence, each step has first call on what the planets hold.
    freight::deliver(&mut sheet, &chart, &markets);
    colonies::develop(&mut sheet, &chart, &markets);
    freight::dispatch(&mut sheet, &chart, &markets);
    warships::command(&mut sheet, &chart);
    shipyards::build(&mut sheet, &chart);
    sheet.into_orders(Orders::default())
}
