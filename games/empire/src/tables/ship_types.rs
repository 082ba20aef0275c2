//! The ships that a harbor can build.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Item::{self, *};
use crate::model::Stock;

/// A type of ship, by Empire's short name for it.
#[derive(
    Clone,
    Copy,
    Debug,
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
#[strum(serialize_all = "title_case")]
pub enum ShipType {
    #[serde(rename = "fb")]
    FishingBoat,
    #[serde(rename = "ft")]
    FishingTrawler,
    #[serde(rename = "cs")]
    CargoShip,
    #[serde(rename = "os")]
    OreShip,
    #[serde(rename = "ss")]
    SlaveShip,
    #[serde(rename = "frg")]
    Frigate,
    #[serde(rename = "oe")]
    OilExplorationBoat,
    #[serde(rename = "od")]
    OilDerrick,
    #[serde(rename = "pt")]
    PatrolBoat,
    #[serde(rename = "lc")]
    LightCruiser,
    #[serde(rename = "hc")]
    HeavyCruiser,
    #[serde(rename = "tt")]
    TroopTransport,
    #[serde(rename = "bb")]
    Battleship,
    #[serde(rename = "bbc")]
    Battlecruiser,
    #[serde(rename = "tk")]
    Tanker,
    #[serde(rename = "dd")]
    Destroyer,
    #[serde(rename = "ls")]
    LandingShip,
    #[serde(rename = "af")]
    AswFrigate,
    #[serde(rename = "ad")]
    AswDestroyer,
    #[serde(rename = "aac")]
    AaCruiser,
    #[serde(rename = "nas")]
    NucAswCruiser,
    #[serde(rename = "nsp")]
    NucSupplyShip,
}

impl ShipType {
    pub fn spec(self) -> &'static ShipSpec {
        &SHIP_TYPES[self as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShipSpec {
    #[serde(rename = "type")]
    pub kind: ShipType,
    /// The technology that its builder needs.
    pub tech: i64,
    /// In dollars: a fifth when it is ordered, the rest as it is finished.
    pub cost: i64,
    pub lcm: i64,
    pub hcm: i64,
    pub work: i64,
    pub armor: i64,
    pub speed: i64,
    pub sight: i64,
    pub range: i64,
    /// The most guns that fire in a round.
    pub guns: i64,
    /// One in so many of its troops can land on a defended coast.
    pub landing_divisor: i64,
    pub capacity: Stock,
    /// What its civilians win from the sea: food or oil.
    pub gathers: Option<Item>,
}

const fn row(kind: ShipType, figures: [i64; 11], capacity: &[(Item, i64)]) -> ShipSpec {
    let [tech, cost, lcm, hcm, work, armor, speed, sight, range, guns, landing_divisor] = figures;
    let capacity = Stock::of(capacity);
    let gathers = match kind {
        ShipType::FishingBoat | ShipType::FishingTrawler => Some(Food),
        ShipType::OilExplorationBoat | ShipType::OilDerrick => Some(Oil),
        _ => None,
    };
    ShipSpec {
        kind,
        tech,
        cost,
        lcm,
        hcm,
        work,
        armor,
        speed,
        sight,
        range,
        guns,
        landing_divisor,
        capacity,
        gathers,
    }
}

#[rustfmt::skip]
pub(super) static SHIP_TYPES: [ShipSpec; ShipType::VARIANTS.len()] = [
    //                                 tech  cost lcm hcm work armor speed sight range guns landing
    row(ShipType::FishingBoat,        [   0,  180, 25, 15,  75,   10,   10,    2,    0,   0,  10],
        &[(Civ, 300), (Mil, 10), (Food, 900), (Uw, 15)]),
    row(ShipType::FishingTrawler,     [  35,  300, 25, 15,  75,   10,   25,    2,    0,   0,  10],
        &[(Civ, 300), (Mil, 10), (Food, 900), (Uw, 15)]),
    row(ShipType::CargoShip,          [  20,  500, 60, 40, 160,   20,   25,    3,    0,   0,  10],
        &[(Civ, 600), (Mil, 50), (Shell, 300), (Gun, 50), (Food, 900), (Lcm, 1400), (Hcm, 900), (Uw, 250)]),
    row(ShipType::OreShip,            [  20,  500, 60, 40, 160,   20,   25,    3,    0,   0,  10],
        &[(Civ, 30), (Mil, 5), (Iron, 990), (Dust, 990), (Food, 200), (Uw, 45), (Rad, 990)]),
    row(ShipType::SlaveShip,          [   0,  300, 60, 40, 160,   20,   10,    3,    0,   0,  10],
        &[(Civ, 20), (Mil, 80), (Food, 200), (Uw, 1200)]),
    row(ShipType::Frigate,            [   0,  600, 30, 30, 110,   50,   25,    3,    1,   1,   4],
        &[(Mil, 60), (Shell, 10), (Gun, 2), (Food, 60)]),
    row(ShipType::OilExplorationBoat, [  40,  800, 25, 15,  75,   10,   25,    2,    0,   0,  10],
        &[(Civ, 10), (Mil, 5), (Food, 100), (Oil, 1)]),
    row(ShipType::OilDerrick,         [  50, 1500, 60, 60, 200,   30,   15,    3,    0,   0,  10],
        &[(Civ, 990), (Mil, 80), (Food, 990), (Oil, 990), (Uw, 990)]),
    row(ShipType::PatrolBoat,         [  40,  300, 20, 10,  60,   10,   38,    2,    1,   1,  10],
        &[(Mil, 2), (Shell, 12), (Gun, 2), (Food, 5)]),
    row(ShipType::LightCruiser,       [  45,  800, 30, 40, 130,   50,   30,    5,    6,   3,  10],
        &[(Mil, 100), (Shell, 40), (Gun, 5), (Food, 100)]),
    row(ShipType::HeavyCruiser,       [  50, 1200, 40, 50, 160,   70,   30,    5,    8,   4,  10],
        &[(Mil, 120), (Shell, 100), (Gun, 8), (Food, 200)]),
    row(ShipType::TroopTransport,     [  10,  800, 50, 50, 170,   60,   20,    3,    1,   2,   4],
        &[(Mil, 120), (Shell, 20), (Gun, 4), (Food, 120)]),
    row(ShipType::Battleship,         [  45, 1800, 50, 70, 210,   95,   25,    6,   10,   7,  10],
        &[(Mil, 200), (Shell, 200), (Gun, 10), (Food, 900)]),
    row(ShipType::Battlecruiser,      [  75, 1500, 50, 60, 190,   55,   30,    6,   10,   6,  10],
        &[(Mil, 180), (Shell, 100), (Gun, 10), (Food, 400)]),
    row(ShipType::Tanker,             [  35,  600, 60, 40, 160,   75,   25,    3,    0,   0,  10],
        &[(Civ, 30), (Mil, 5), (Petrol, 990), (Food, 200), (Oil, 990), (Uw, 25)]),
    row(ShipType::Destroyer,          [  70,  600, 30, 30, 110,   45,   35,    4,    6,   3,  10],
        &[(Mil, 60), (Shell, 40), (Gun, 4), (Food, 80)]),
    row(ShipType::LandingShip,        [ 145, 1000, 60, 40, 160,   40,   30,    2,    0,   0,   1],
        &[(Mil, 400), (Shell, 10), (Gun, 1), (Food, 300)]),
    row(ShipType::AswFrigate,         [ 220,  800, 40, 30, 120,   50,   35,    5,    2,   2,  10],
        &[(Mil, 60), (Shell, 60), (Gun, 4), (Food, 120)]),
    row(ShipType::AswDestroyer,       [ 240, 1500, 40, 40, 140,   60,   40,    6,    8,   3,  10],
        &[(Mil, 100), (Shell, 80), (Gun, 6), (Petrol, 40), (Food, 500)]),
    row(ShipType::AaCruiser,          [ 130, 1500, 50, 60, 190,   80,   35,    6,    1,   8,  10],
        &[(Mil, 100), (Shell, 100), (Gun, 15), (Food, 200)]),
    row(ShipType::NucAswCruiser,      [ 330, 1800, 50, 50, 170,   80,   45,    9,   10,   4,  10],
        &[(Mil, 200), (Shell, 120), (Gun, 6), (Petrol, 160), (Food, 500)]),
    row(ShipType::NucSupplyShip,      [ 360, 1500, 60, 40, 160,   40,   45,    6,    0,   0,  10],
        &[(Civ, 50), (Mil, 50), (Shell, 600), (Gun, 50), (Petrol, 999), (Food, 999), (Lcm, 1500), (Hcm, 900)]),
];
