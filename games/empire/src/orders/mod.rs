//! What a seat sends for a turn. Only its form is checked then; the turn judges the rest.

mod check;
mod goals;
mod ops;
mod order;
mod selection;

pub(crate) use check::check;
pub use goals::{Goals, Staffing};
pub use ops::*;
pub use order::{Op, Order};
use orrery_ruleset::{Draft, Faults, Strict, read_json};
pub use selection::{Comparison, Condition, Field, Figure, Operand, Sectors, Selection};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

/// One seat's orders for one turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    /// Within a phase of the turn, they run in this order.
    #[schema(max_items = 1000)]
    pub orders: Vec<Order>,
    /// Replaces the standing goals, from this turn on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goals: Option<Goals>,
    /// Replaces the private notes, which every view returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 10_000)]
    pub memo: Option<String>,
}

impl Orders {
    pub const MAX: usize = 1000;

    /// Takes the telegrams out. A `pass` keeps each one's place, so that no order's index changes.
    pub(crate) fn take_drafts(&mut self) -> Vec<(String, Draft)> {
        let mut drafts = Vec::new();
        for (index, order) in self.orders.iter_mut().enumerate() {
            if let Order::Telegram(draft) = order {
                drafts.push((format!("/orders/{index}"), draft.clone()));
                *order = Order::Pass(Pass {});
            }
        }
        drafts
    }
}

impl From<Vec<Order>> for Orders {
    fn from(orders: Vec<Order>) -> Self {
        Self { orders, ..Self::default() }
    }
}

/// Reads a part whose type only its content shows. Serde's own ways to do that forget which field
/// was wrong.
fn read_part<T: DeserializeOwned, E: de::Error>(part: Value) -> Result<T, E> {
    // Keeping track of the field costs time, so only a part that is at fault is read that way.
    let read = T::deserialize(Strict(&part)).or_else(|_| read_json(part));
    read.map_err(|faults: Faults| E::custom(faults.to_string().trim_start_matches('/')))
}
