//! Naming many sectors at once: by a list, or by an area and conditions.

use itertools::Itertools;
use orrery_ruleset::Seat;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::read_part;
use crate::map::{Frame, Position, Spot};
use crate::model::World;
use crate::tables::{Item, SectorType};

/// A list of 1 to 500 positions, or a selection of any number of own sectors.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Sectors {
    List(Vec<Position>),
    Selection(Selection),
}

impl Sectors {
    pub(crate) const MAX_LISTED: usize = 500;

    /// The sectors that are meant now, each once. Listed ones may be anybody's.
    pub(crate) fn pick(&self, world: &World, seat: Seat, territory: &[Spot]) -> Vec<Spot> {
        let frame = world.frame(seat);
        match self {
            Self::List(list) => list.iter().map(|&at| frame.spot(at)).sorted().dedup().collect(),
            Self::Selection(selection) => {
                let picked = territory.iter().filter(|&&spot| selection.holds(world, frame, spot));
                picked.copied().collect()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Sectors {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            list @ Value::Array(_) => read_part(list).map(Self::List),
            selection @ Value::Object(_) => read_part(selection).map(Self::Selection),
            other => Err(D::Error::custom(format_args!(
                "must be a list of positions or a selection, not {other}"
            ))),
        }
    }
}

/// The own sectors in an area that meet all conditions when the order runs. `{}` is all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    /// `[x1, y1, x2, y2]`: east from x1 to x2 and south from y1 to y2, wrapping if need be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<[i16; 4]>,
    #[serde(rename = "where")]
    #[schema(max_items = 10)]
    pub conditions: Vec<Condition>,
}

impl Selection {
    fn holds(&self, world: &World, frame: Frame, spot: Spot) -> bool {
        let in_area = |area: [i16; 4]| {
            let [west, north, east, south] = area.map(i32::from);
            let [x, y] = frame.position(spot).0.map(i32::from);
            let between = |value: i32, first: i32, last: i32, span: i32| {
                last - first >= span
                    || (value - first).rem_euclid(span) <= (last - first).rem_euclid(span)
            };
            between(x, west, east, frame.grid.width())
                && between(y, north, south, frame.grid.height)
        };
        self.area.is_none_or(in_area) && self.conditions.iter().all(|it| it.holds(world, spot))
    }
}

/// Such as `{"field": "food", "op": "<", "value": 20}`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub field: Field,
    pub op: Comparison,
    pub value: Operand,
}

impl Condition {
    fn holds(&self, world: &World, spot: Spot) -> bool {
        let ordering = self.field.read(world, spot).cmp(&self.value);
        match self.op {
            Comparison::Less => ordering.is_lt(),
            Comparison::AtMost => ordering.is_le(),
            Comparison::Equal => ordering.is_eq(),
            Comparison::Unequal => ordering.is_ne(),
            Comparison::AtLeast => ordering.is_ge(),
            Comparison::More => ordering.is_gt(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Comparison {
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = "=", alias = "==")]
    Equal,
    #[serde(rename = "!=")]
    Unequal,
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = ">")]
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a whole number, true, false or a sector type")]
pub enum Operand {
    Number(i64),
    Flag(bool),
    Type(SectorType),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected an item or a sector's field, such as food or efficiency")]
pub enum Field {
    Item(Item),
    Figure(Figure),
}

/// What a condition can ask of a sector, besides its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Type,
    PlannedType,
    Coastal,
    Conquered,
    Efficiency,
    Mobility,
    Avail,
    WorkPct,
    Unrest,
    Mineral,
    Gold,
    Fertility,
    /// The oil in the ground. `oil` is the item.
    OilContent,
    Uranium,
}

impl Field {
    fn read(self, world: &World, spot: Spot) -> Operand {
        use Operand::{Flag, Number, Type};
        let sector = &world.sectors[spot];
        let figure = match self {
            Self::Item(item) => return Number(sector.items[item]),
            Self::Figure(figure) => figure,
        };
        match figure {
            Figure::Type => Type(sector.kind),
            Figure::PlannedType => Type(sector.planned),
            Figure::Coastal => Flag(world.is_coastal(spot)),
            Figure::Conquered => Flag(sector.is_conquered()),
            Figure::Efficiency => Number(sector.efficiency),
            Figure::Mobility => Number(sector.mobility),
            Figure::Avail => Number(sector.avail),
            Figure::WorkPct => Number(sector.work_pct),
            Figure::Unrest => Number(sector.unrest),
            Figure::Mineral => Number(sector.resources.mineral),
            Figure::Gold => Number(sector.resources.gold),
            Figure::Fertility => Number(sector.resources.fertility),
            Figure::OilContent => Number(sector.resources.oil),
            Figure::Uranium => Number(sector.resources.uranium),
        }
    }
}
