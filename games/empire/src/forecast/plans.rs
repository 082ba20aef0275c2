//! What a player needs to know while editing: costs, what more can be built, and ships' ranges.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::fraction::Fraction;
use crate::map::Position;
use crate::model::{Holder, ShipNumber};
use crate::outlook::Outlook;
use crate::tables::{SectorType, ShipType};
use crate::turn::gunfire::gun_range;
use crate::turn::logistics::can_build;
use crate::view::View;

/// What the orders cost and leave, with those of the governors.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Plans {
    pub btu_cost: i64,
    /// In dollars, before the update.
    pub money_cost: i64,
    pub harbors: Vec<HarborPlan>,
    /// Those that are far enough built to fire.
    pub fortresses: Vec<FortressPlan>,
    /// In the order of the forecast's ships.
    pub ships: Vec<ShipPlan>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct HarborPlan {
    pub at: Position,
    /// The types of which one more can be built.
    pub can_build: Vec<ShipType>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FortressPlan {
    pub at: Position,
    pub gun_range: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShipPlan {
    pub ship: ShipNumber,
    /// How many more steps its mobility pays for in this turn.
    pub steps_left: i64,
    /// How many steps the mobility of one update pays for, in hundredths.
    pub hundredth_steps_a_turn: i64,
    /// 0 if it is not fit to fire.
    pub gun_range: i64,
}

impl Plans {
    /// From an outlook that has obeyed the orders.
    pub(super) fn new(outlook: &Outlook<'_>, before: &View) -> Self {
        let Outlook { setup, world, seat, frame, .. } = outlook;
        let nation = &world.nations[*seat];
        let mut harbors = world.territory(*seat);
        harbors.retain(|spot| world.sectors[*spot].kind == SectorType::Harbor);
        let harbor = |spot| {
            let fits = |kind: &ShipType| can_build(&world.sectors[spot], nation, *kind).is_ok();
            let can_build = ShipType::VARIANTS.iter().copied().filter(fits).collect();
            HarborPlan { at: frame.position(spot), can_build }
        };
        let fortress = |spot| {
            let gun_range = gun_range(world, Holder::Sector(spot))?;
            Some(FortressPlan { at: frame.position(spot), gun_range })
        };
        let ships = nation.ships.iter().map(|(&number, ship)| ShipPlan {
            ship: number,
            steps_left: (Fraction::whole(ship.mobility.max(0)) / ship.step_cost()).ceil(),
            hundredth_steps_a_turn: (Fraction::whole(100 * setup.settings.etu) / ship.step_cost())
                .trunc(),
            gun_range: gun_range(world, Holder::Ship(*seat, number)).unwrap_or(0),
        });
        Self {
            btu_cost: before.nation.btu - nation.btu,
            money_cost: before.nation.money - nation.money,
            harbors: harbors.into_iter().map(harbor).collect(),
            fortresses: world.territory(*seat).into_iter().filter_map(fortress).collect(),
            ships: ships.collect(),
        }
    }
}
