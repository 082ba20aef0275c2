//! The bot, which plays from its view alone.

use orrery_ruleset::Dice;

use crate::orders::Orders;
use crate::setup::Setup;
use crate::view::View;

pub(crate) fn orders(_: &Setup, _: &View, _: &Dice) -> Orders {
    Orders::default()
}
