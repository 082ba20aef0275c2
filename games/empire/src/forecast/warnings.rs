//! What a player would regret to have overlooked.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::Display;
use orrery_ruleset::Turn;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::map::Position;
use crate::model::{Sector, ShipNumber};
use crate::orders::{Assault, Cargo, Fire, Navigate, Order, Orders};
use crate::outlook::Outlook;
use crate::report::{Event, Reason};
use crate::tables::{Item, SectorType};
use crate::turn::update::{is_aggrieved, may_strike};

/// An item for a to-do list.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Warning {
    #[serde(flatten)]
    pub concern: Concern,
    pub text: String,
}

/// A `turn` is the first whose result would show it. The gravest kinds come first, here and in a
/// forecast.
#[derive(Clone, Debug, Display, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Concern {
    #[display("You have no capital, and so get no BTUs.")]
    NoCapital,
    #[display("You will be broke in turn {turn}, with ${money}.")]
    Broke { money: i64, turn: Turn },
    #[display("{dead} will starve in sector {at} by turn {turn}.")]
    Starvation { at: Position, dead: i64, turn: Turn },
    #[display("{dead} will starve on ship {ship} by turn {turn}.")]
    ShipStarvation { ship: ShipNumber, dead: i64, turn: Turn },
    #[display("Nobody will be left to hold sector {at} in turn {turn}.")]
    Abandoned { at: Position, turn: Turn },
    #[display("Order {index} will not be carried out in full: {reason}.")]
    OrderFallsShort { index: usize, reason: Reason },
    #[display("Sector {at} is poorly guarded at unrest {unrest}, and may go on strike.")]
    Strike { at: Position, unrest: i64 },
    #[display("From turn {turn}, happiness is below what your people expect, and unrest grows.")]
    Discontent { turn: Turn },
    #[display("Sector {at} cannot reach its distribution center {center}.")]
    CutOff { at: Position, center: Position },
    #[display("Sector {at} needs {item} to be built or to produce, and has and gets none.")]
    Lacks { at: Position, item: Item },
    #[display("Sector {at} is wilderness, and nothing is planned for it.")]
    IdleSector { at: Position },
    #[display("Ship {ship} is ready, and has nothing to do.")]
    IdleShip { ship: ShipNumber },
}

/// A concern's rank and object. Of those that agree in these, only the first is told.
type Key = (u8, Position, usize);

impl Concern {
    fn key(&self) -> Key {
        let nowhere = Position::default();
        match *self {
            Self::NoCapital => (0, nowhere, 0),
            Self::Broke { .. } => (1, nowhere, 0),
            Self::Starvation { at, .. } => (2, at, 0),
            Self::ShipStarvation { ship, .. } => (3, nowhere, ship.0 as usize),
            Self::Abandoned { at, .. } => (4, at, 0),
            Self::OrderFallsShort { index, .. } => (5, nowhere, index),
            Self::Strike { at, .. } => (6, at, 0),
            Self::Discontent { .. } => (7, nowhere, 0),
            Self::CutOff { at, .. } => (8, at, 0),
            Self::Lacks { at, item } => (9, at, item as usize),
            Self::IdleSector { at } => (10, at, 0),
            Self::IdleShip { ship } => (11, nowhere, ship.0 as usize),
        }
    }
}

/// Gathers the concerns of one forecast.
#[derive(Default)]
pub(super) struct Lookout(BTreeMap<Key, Concern>);

impl Lookout {
    /// Looks over the nation as its own `orders` and its governors' have left it.
    pub(super) fn inspect(&mut self, outlook: &Outlook<'_>, orders: &Orders) {
        let Outlook { world, seat, frame, .. } = outlook;
        let nation = &world.nations[*seat];
        if world.capital(*seat).is_none() {
            self.add(Concern::NoCapital);
        }
        for result in nation.journal.results.iter().take(orders.orders.len()) {
            if let Some(reason) = result.reason {
                self.add(Concern::OrderFallsShort { index: result.index, reason });
            }
        }
        for spot in world.territory(*seat) {
            let (sector, at) = (&world.sectors[spot], frame.position(spot));
            let is_delivered = |item| {
                world.grid().neighbors(spot).into_iter().any(|from| {
                    let delivery = world.sectors[from].deliveries.get(&item);
                    delivery.is_some_and(|it| world.grid().step(from, it.direction) == spot)
                })
            };
            for item in needs(sector).filter(|item| sector.items[*item] == 0) {
                let is_distributed = sector.center.is_some() && sector.thresholds[item] > 0;
                if !is_distributed && !is_delivered(item) {
                    self.add(Concern::Lacks { at, item });
                }
            }
            if sector.planned == SectorType::Wilderness {
                self.add(Concern::IdleSector { at });
            }
            if may_strike(sector) {
                self.add(Concern::Strike { at, unrest: sector.unrest });
            }
        }
        let busy: BTreeSet<_> = orders.orders.iter().filter_map(ship_of).collect();
        for (&number, ship) in &nation.ships {
            let gathers = ship.kind.spec().gathers.is_some() && !world.sectors[ship.at].is_land();
            if ship.efficiency == 100 && ship.mobility > 0 && !gathers && !busy.contains(&number) {
                self.add(Concern::IdleShip { ship: number });
            }
        }
    }

    pub(super) fn after_update(&mut self, outlook: &Outlook<'_>) {
        let (nation, turn) = (&outlook.world.nations[outlook.seat], outlook.world.turn);
        if nation.is_broke() {
            self.add(Concern::Broke { money: nation.money, turn });
        }
        if is_aggrieved(&nation.levels) {
            self.add(Concern::Discontent { turn });
        }
        for event in &nation.journal.events {
            self.add(match *event {
                Event::Starvation { at, ship: None, dead } => {
                    Concern::Starvation { at, dead, turn }
                }
                Event::Starvation { ship: Some(ship), dead, .. } => {
                    Concern::ShipStarvation { ship, dead, turn }
                }
                Event::Abandoned { at } => Concern::Abandoned { at, turn },
                Event::CutOff { at, center } => Concern::CutOff { at, center },
                _ => continue,
            });
        }
    }

    pub(super) fn into_warnings(self) -> Vec<Warning> {
        self.0.into_values().map(|concern| Warning { text: concern.to_string(), concern }).collect()
    }

    fn add(&mut self, concern: Concern) {
        self.0.entry(concern.key()).or_insert(concern);
    }
}

/// The items without which a sector's coming update is wasted.
fn needs(sector: &Sector) -> impl Iterator<Item = Item> {
    let is_unbuilt = sector.kind != sector.planned || sector.efficiency < 100;
    let material = (is_unbuilt && sector.planned.spec().hcm_per_point > 0).then_some(Item::Hcm);
    let works = sector.kind == sector.planned && sector.efficiency >= Sector::WORKING;
    let product = sector.kind.spec().product.iter().filter(move |_| works);
    product.flat_map(|product| product.inputs.iter().map(|(item, _)| item)).chain(material)
}

fn ship_of(order: &Order) -> Option<ShipNumber> {
    match order {
        Order::Load(Cargo { ship, .. })
        | Order::Unload(Cargo { ship, .. })
        | Order::Navigate(Navigate { ship, .. })
        | Order::Assault(Assault { ship, .. }) => Some(*ship),
        Order::Fire(Fire { ship, .. }) => *ship,
        _ => None,
    }
}
