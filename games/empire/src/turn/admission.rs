//! Admission: the last turn's records are cleared, and each order pays its BTUs.

use orrery_ruleset::BySeat;

use super::agenda::Entry;
use crate::model::World;
use crate::orders::{Order, Orders, Pass};
use crate::report::{Journal, OrderResult, OrderStatus, Reason};

/// Gives the orders that could pay, nation by nation and as they were written.
pub(super) fn run<'a>(world: &mut World, orders: &'a BySeat<Orders>) -> Vec<Entry<'a>> {
    world.news.clear();
    world.battles = 0;
    let mut agenda = Vec::new();
    for seat in world.seats_by_origin() {
        let (nation, document) = (&mut world.nations[seat], &orders[seat]);
        nation.journal = Journal::default();
        if let Some(goals) = &document.goals {
            nation.goals.clone_from(goals);
        }
        if let Some(memo) = &document.memo {
            nation.memo.clone_from(memo);
        }
        for (index, order) in document.orders.iter().enumerate() {
            // This stands unless the order is admitted, and then its phase records another.
            nation.journal.results.push(OrderResult {
                index,
                order: echo(order),
                status: OrderStatus::Failed,
                amount: 0,
                reason: Some(Reason::NoBtu),
                skipped: Vec::new(),
            });
            if order.btu() <= nation.btu {
                nation.btu -= order.btu();
                agenda.push(Entry { seat, index, order });
            }
        }
    }
    agenda
}

/// Results are read by whoever comes to have the seat, who may not read its mail.
fn echo(order: &Order) -> Order {
    if let Order::Telegram(_) = order { Order::Pass(Pass {}) } else { order.clone() }
}
