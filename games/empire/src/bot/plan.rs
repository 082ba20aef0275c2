//! The bot's orders so far, and the world as they would leave it.

use orrery_ruleset::{BySeat, Seat};

use crate::map::{Position, Spot};
use crate::model::{Nation, Sector, Ship, ShipNumber, World};
use crate::orders::{Cargo, Designate, Order, Orders, Sectors};
use crate::outlook::Outlook;
use crate::settings::Setup;
use crate::tables::{Item, SectorType};
use crate::view::View;

pub(super) struct Plan<'a> {
    outlook: Outlook<'a>,
    pub(super) scores: BySeat<i64>,
    orders: Vec<Order>,
    /// How many of the orders the outlook has obeyed.
    tried: usize,
    btu: i64,
}

impl<'a> Plan<'a> {
    pub(super) fn new(setup: &'a Setup, view: &View) -> Self {
        let scores = view.nations.iter().map(|nation| nation.score).collect();
        Self {
            outlook: Outlook::new(setup, view),
            scores,
            orders: Vec::new(),
            tried: 0,
            btu: view.nation.btu,
        }
    }

    /// Adds an order, if there are BTUs and room for it.
    pub(super) fn order(&mut self, order: Order) {
        if order.btu() <= self.btu && self.orders.len() < Orders::MAX {
            self.btu -= order.btu();
            self.orders.push(order);
        }
    }

    pub(super) fn designate(&mut self, spot: Spot, kind: SectorType) {
        if self.sector(spot).planned != kind {
            self.order(Order::Designate(Designate {
                sectors: Sectors::List(vec![self.at(spot)]),
                kind,
            }));
        }
    }

    /// Orders what brings a ship in harbor up to an amount, or as near as it can hold.
    pub(super) fn fill(&mut self, ship: ShipNumber, item: Item, amount: i64) {
        let hull = &self.nation().ships[&ship];
        let amount =
            (amount - hull.items[item]).min(hull.room(item)).min(self.sector(hull.at).spare(item));
        if amount > 0 {
            self.order(Order::Load(Cargo { ship, item, amount, late: false }));
        }
    }

    /// Has the outlook obey the new orders, so that what follows can build on them.
    pub(super) fn try_out(&mut self) {
        self.outlook.obey(self.orders[self.tried..].to_vec().into());
        self.tried = self.orders.len();
    }

    pub(super) fn finish(self) -> Orders {
        self.orders.into()
    }

    pub(super) fn setup(&self) -> &'a Setup {
        self.outlook.setup
    }

    pub(super) fn world(&self) -> &World {
        &self.outlook.world
    }

    pub(super) fn seat(&self) -> Seat {
        self.outlook.seat
    }

    pub(super) fn nation(&self) -> &Nation {
        &self.world().nations[self.seat()]
    }

    pub(super) fn sector(&self, spot: Spot) -> &Sector {
        &self.world().sectors[spot]
    }

    pub(super) fn at(&self, spot: Spot) -> Position {
        self.outlook.frame.position(spot)
    }

    pub(super) fn neighbors(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.world().grid().neighbors(spot).into_iter()
    }

    pub(super) fn territory(&self) -> Vec<Spot> {
        self.world().territory(self.seat())
    }

    /// Copies of the ships of some kinds, so that orders can be added while going through them.
    pub(super) fn ships(&self, wanted: impl Fn(&Ship) -> bool) -> Vec<(ShipNumber, Ship)> {
        let ships = self.nation().ships.iter().filter(|(_, ship)| wanted(ship));
        ships.map(|(&number, ship)| (number, ship.clone())).collect()
    }

    /// The nation's total of an item, on land and at sea.
    pub(super) fn total(&self, item: Item) -> i64 {
        let own = self.world().sectors.values().filter(|sector| sector.owner == Some(self.seat()));
        let holds = self.nation().ships.values().map(|ship| &ship.items);
        own.map(|sector| &sector.items).chain(holds).map(|items| items[item]).sum()
    }

    pub(super) fn is_own(&self, spot: Spot) -> bool {
        self.sector(spot).owner == Some(self.seat())
    }

    pub(super) fn is_vacant(&self, spot: Spot) -> bool {
        self.sector(spot).is_land() && self.sector(spot).owner.is_none()
    }

    /// Whether a sector is another nation's, and open to attack.
    pub(super) fn is_enemy(&self, spot: Spot) -> bool {
        let sector = self.sector(spot);
        sector.kind != SectorType::Sanctuary
            && sector
                .owner
                .is_some_and(|owner| owner != self.seat() && !self.nation().is_allied_to(owner))
    }

    pub(super) fn is_front(&self, spot: Spot) -> bool {
        self.neighbors(spot).any(|next| self.is_enemy(next))
    }
}
