//! What a sector can be.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{Packing, Product, products};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SectorType {
    #[default]
    Sea,
    Mountain,
    Sanctuary,
    Wilderness,
    Capital,
    UraniumMine,
    Park,
    DefensePlant,
    ShellIndustry,
    Mine,
    GoldMine,
    Harbor,
    Warehouse,
    Agribusiness,
    OilField,
    LightManufacturing,
    HeavyManufacturing,
    Fortress,
    TechnicalCenter,
    ResearchLab,
    Library,
    Highway,
    Radar,
    Bank,
    Refinery,
    EnlistmentCenter,
}

impl SectorType {
    pub fn spec(self) -> &'static SectorSpec {
        &SECTOR_TYPES[self as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SectorSpec {
    #[serde(rename = "type")]
    pub kind: SectorType,
    /// Its letter on a map.
    pub symbol: char,
    /// Whether a `designate` order can make it, and change it.
    pub designable: bool,
    pub product: Option<Product>,
    /// Thousandths of a mobility point to bring in one unit of weight, at efficiency 0 and 100.
    /// Null if nothing can enter.
    pub move_cost: Option<[i64; 2]>,
    pub packing: Packing,
    /// What a soldier who attacks from here is worth at efficiency 100.
    pub offense_pct: i64,
    /// What a defender is worth at efficiency 100.
    pub defense_pct: i64,
    /// The most civilians, and the most workers, who outlast an update.
    pub max_pop: i64,
    /// The heavy materials that a point of efficiency takes.
    pub hcm_per_point: i64,
    /// Hundredths of a point of power, at efficiency 100.
    pub value: i64,
}

const fn plain(kind: SectorType, symbol: char) -> SectorSpec {
    SectorSpec {
        kind,
        symbol,
        designable: true,
        product: None,
        move_cost: Some([400, 200]),
        packing: Packing::Normal,
        offense_pct: 100,
        defense_pct: 150,
        max_pop: 1000,
        hcm_per_point: 0,
        value: 100,
    }
}

pub(super) static SECTOR_TYPES: [SectorSpec; SectorType::VARIANTS.len()] = [
    SectorSpec {
        designable: false,
        move_cost: None,
        offense_pct: 0,
        defense_pct: 0,
        max_pop: 0,
        value: 0,
        ..plain(SectorType::Sea, '.')
    },
    SectorSpec {
        designable: false,
        product: Some(products::DUST),
        move_cost: Some([2400, 1200]),
        defense_pct: 400,
        max_pop: 100,
        ..plain(SectorType::Mountain, '^')
    },
    SectorSpec {
        designable: false,
        move_cost: None,
        offense_pct: 0,
        defense_pct: 9900,
        value: 0,
        ..plain(SectorType::Sanctuary, 's')
    },
    SectorSpec {
        move_cost: Some([400, 400]),
        defense_pct: 200,
        value: 0,
        ..plain(SectorType::Wilderness, '-')
    },
    SectorSpec { defense_pct: 200, ..plain(SectorType::Capital, 'c') },
    SectorSpec {
        product: Some(products::RAD),
        defense_pct: 200,
        ..plain(SectorType::UraniumMine, 'u')
    },
    SectorSpec { product: Some(products::HAPPINESS), ..plain(SectorType::Park, 'p') },
    SectorSpec { product: Some(products::GUN), ..plain(SectorType::DefensePlant, 'd') },
    SectorSpec { product: Some(products::SHELL), ..plain(SectorType::ShellIndustry, 'i') },
    SectorSpec { product: Some(products::IRON), defense_pct: 200, ..plain(SectorType::Mine, 'm') },
    SectorSpec {
        product: Some(products::DUST),
        defense_pct: 200,
        ..plain(SectorType::GoldMine, 'g')
    },
    SectorSpec { packing: Packing::Warehouse, ..plain(SectorType::Harbor, 'h') },
    SectorSpec { packing: Packing::Warehouse, ..plain(SectorType::Warehouse, 'w') },
    SectorSpec { product: Some(products::FOOD), ..plain(SectorType::Agribusiness, 'a') },
    SectorSpec { product: Some(products::OIL), ..plain(SectorType::OilField, 'o') },
    SectorSpec { product: Some(products::LCM), ..plain(SectorType::LightManufacturing, 'j') },
    SectorSpec { product: Some(products::HCM), ..plain(SectorType::HeavyManufacturing, 'k') },
    SectorSpec {
        offense_pct: 200,
        defense_pct: 400,
        hcm_per_point: 1,
        value: 500,
        ..plain(SectorType::Fortress, 'f')
    },
    SectorSpec { product: Some(products::TECH), ..plain(SectorType::TechnicalCenter, 't') },
    SectorSpec { product: Some(products::RESEARCH), ..plain(SectorType::ResearchLab, 'r') },
    SectorSpec { product: Some(products::EDUCATION), ..plain(SectorType::Library, 'l') },
    SectorSpec { move_cost: Some([400, 0]), defense_pct: 100, ..plain(SectorType::Highway, '+') },
    plain(SectorType::Radar, ')'),
    SectorSpec {
        product: Some(products::BAR),
        packing: Packing::Bank,
        defense_pct: 225,
        ..plain(SectorType::Bank, 'b')
    },
    SectorSpec { product: Some(products::PETROL), ..plain(SectorType::Refinery, '%') },
    SectorSpec { defense_pct: 200, ..plain(SectorType::EnlistmentCenter, 'e') },
];
