//! Each nation's record of what a turn did to its figures, and that record in words.

mod basis;
mod figures;

use orrery_ruleset::{Books, BySeat, Explanation, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::basis::Basis;
pub(crate) use self::basis::Step;
use crate::map::{Position, Spot};
use crate::model::{Nation, Sector, Ship, ShipNumber, World};
use crate::settings::Settings;

/// One nation's record of a turn, in its own coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    nation: orrery_ruleset::Ledger<(), Basis>,
    sectors: orrery_ruleset::Ledger<Position, Basis>,
    ships: orrery_ruleset::Ledger<ShipNumber, Basis>,
}

/// Why your figures differ from those of the turn before. Sectors and ships that did not change are
/// left out, and those that you lost are here. The entries of one field are in the order of the
/// phases, and add up to its change.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Reasons {
    pub nation: NationReasons,
    pub sectors: Vec<SectorReasons>,
    pub ships: Vec<ShipReasons>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NationReasons {
    pub entries: Vec<Explanation>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SectorReasons {
    pub at: Position,
    pub entries: Vec<Explanation>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShipReasons {
    pub ship: ShipNumber,
    pub entries: Vec<Explanation>,
}

impl Ledger {
    pub(crate) fn reasons(&self) -> Reasons {
        let nation = self.nation.explain(figures::label_of_nation);
        let sectors = self.sectors.explain(figures::label_of_sector);
        let ships = self.ships.explain(figures::label_of_ship);
        Reasons {
            nation: NationReasons { entries: nation.map(|(_, entry)| entry).collect() },
            sectors: Explanation::group(sectors, |at, entries| SectorReasons { at, entries }),
            ships: Explanation::group(ships, |ship, entries| ShipReasons { ship, entries }),
        }
    }
}

/// Is shown each part of a turn when it is done. `()` looks away.
pub(crate) trait Witness {
    /// A phase that can change anything.
    fn phase(&mut self, _name: &'static str, _: &World) {}
    /// A step of the update, in some of a nation's sectors.
    fn sectors(&mut self, _: Step, _: &World, _: &[Spot]) {}
    /// A step of the update, on one ship.
    fn ship(&mut self, _name: &'static str, _: &World, _: Seat, _: ShipNumber) {}
    /// The end of the update, when the nations have done their accounts.
    fn accounts(&mut self, _: &World) {}
}

impl Witness for () {}

/// Keeps all nations' ledgers while a turn runs.
pub(crate) struct Clerk<'a> {
    rules: &'a Settings,
    nations: Books<Seat, Basis, { figures::NATION }>,
    sectors: Books<Spot, Basis, { figures::SECTOR }>,
    ships: Books<(Seat, ShipNumber), Basis, { figures::SHIP }>,
}

impl<'a> Clerk<'a> {
    pub(crate) fn new(rules: &'a Settings, world: &World) -> Self {
        let seats = world.nations.count();
        Self {
            rules,
            nations: Books::open(seats, nations(world), |(_, it)| figures::of_nation(it)),
            sectors: Books::open(seats, sectors(world), figures::of_sector),
            ships: Books::open(seats, ships(world), figures::of_ship),
        }
    }

    pub(crate) fn close(self, world: &World) -> BySeat<Ledger> {
        let all = itertools::izip!(self.nations.close(), self.sectors.close(), self.ships.close());
        all.map(|((seat, nation), (_, sectors), (_, ships))| Ledger {
            nation: nation.map_keys(drop),
            sectors: sectors.map_keys(|spot| world.frame(seat).position(spot)),
            ships: ships.map_keys(|(_, number)| number),
        })
        .collect()
    }
}

impl Witness for Clerk<'_> {
    fn phase(&mut self, name: &'static str, world: &World) {
        self.nations.review(name, nations(world), |(_, it)| figures::of_nation(it), |_, _, _| None);
        self.sectors.review(name, sectors(world), figures::of_sector, |_, _, _| None);
        self.ships.review(name, ships(world), figures::of_ship, |_, _, _| None);
    }

    fn sectors(&mut self, step: Step, world: &World, spots: &[Spot]) {
        for &spot in spots {
            let sector = &world.sectors[spot];
            let id = (spot, sector.owner.expect("the update's steps are for owned sectors"));
            self.sectors.note(step.name(), id, &figures::of_sector(sector), |figure, before| {
                step.basis(self.rules, sector, figure, before)
            });
        }
    }

    fn ship(&mut self, name: &'static str, world: &World, seat: Seat, number: ShipNumber) {
        let ship = &world.nations[seat].ships[&number];
        let figures = figures::of_ship((ship, world.frame(seat).position(ship.at)));
        self.ships.note(name, ((seat, number), seat), &figures, |_, _| None);
    }

    fn accounts(&mut self, world: &World) {
        let explain = |(seat, nation), figure, _: &_| {
            basis::of_nation(nation, world.capital(seat).map(|it| &world.sectors[it]), figure)
        };
        self.nations.review("accounts", nations(world), |(_, it)| figures::of_nation(it), explain);
    }
}

fn nations(world: &World) -> impl Iterator<Item = (Seat, Seat, (Seat, &Nation))> {
    world.nations.iter().map(|(seat, nation)| (seat, seat, (seat, nation)))
}

fn sectors(world: &World) -> impl Iterator<Item = (Spot, Seat, &Sector)> {
    world.sectors.iter().filter_map(|(spot, sector)| Some((spot, sector.owner?, sector)))
}

fn ships(world: &World) -> impl Iterator<Item = ((Seat, ShipNumber), Seat, (&Ship, Position))> {
    world.nations.iter().flat_map(|(seat, nation)| {
        let frame = world.frame(seat);
        nation
            .ships
            .iter()
            .map(move |(&it, ship)| ((seat, it), seat, (ship, frame.position(ship.at))))
    })
}
