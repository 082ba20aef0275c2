//! The figures that are the same in every game.

mod items;
mod products;
mod resources;
mod sector_types;
mod ship_types;

pub use items::{Item, ItemSpec, Packing};
pub use products::{Output, Product, Skill};
pub use resources::{Resource, Resources};
pub use sector_types::{SectorSpec, SectorType};
use serde::{Deserialize, Serialize};
pub use ship_types::{ShipSpec, ShipType};
use utoipa::ToSchema;

/// A copy of the tables, so that a client needs none of its own.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Tables {
    pub items: Vec<ItemSpec>,
    pub sector_types: Vec<SectorSpec>,
    pub ship_types: Vec<ShipSpec>,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            items: items::ITEMS.to_vec(),
            sector_types: sector_types::SECTOR_TYPES.to_vec(),
            ship_types: ship_types::SHIP_TYPES.to_vec(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_stands_at_the_place_of_its_type() {
        let Tables { items, sector_types, ship_types } = Tables::default();

        assert!(items.iter().all(|row| row.item.spec().item == row.item));
        assert!(sector_types.iter().all(|row| row.kind.spec().kind == row.kind));
        assert!(ship_types.iter().all(|row| row.kind.spec().kind == row.kind));
    }
}
