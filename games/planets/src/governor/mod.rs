//! Governors turn standing goals into ordinary orders.

use crate::orders::Orders;
use crate::setup::Setup;
use crate::view::View;

pub(crate) fn govern(_: &Setup, _: &View, orders: Orders) -> Orders {
    orders
}
