//! The prices that no ship list changes, listed so that a client can add them up.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::goods::Goods;
use crate::model::{Starbase, Structures, Tech};
use crate::units::{Megacredits, TechLevel};

/// What one of each costs.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Prices {
    mines: Goods,
    factories: Goods,
    defense: Goods,
    starbase: Goods,
    base_defense: Goods,
    /// Raising an area from level 1 to each level, beginning with level 1 itself.
    #[schema(value_type = Vec<i64>)]
    tech: Vec<Megacredits>,
}

impl Prices {
    pub(crate) fn new() -> Self {
        let [mines, factories, defense] = Structures::PRICES;
        let levels = (TechLevel::MIN.get()..=TechLevel::MAX.get()).map(TechLevel::clamped);
        Self {
            mines,
            factories,
            defense,
            starbase: Starbase::PRICE,
            base_defense: Starbase::DEFENSE_PRICE,
            tech: levels.map(|level| Tech::price(TechLevel::MIN, level)).collect(),
        }
    }
}
