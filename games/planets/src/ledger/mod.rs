//! Each seat's record of what the phases did to its planets and ships, and that record in words.

pub(crate) mod basis;
mod figures;

use orrery_ruleset::{Books, BySeat, Explanation, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::basis::{Basis, OfPlanet, OfShip};
use self::figures::{BaseFigure, Part, PlanetFigure, ShipFigure};
use crate::ids::{PlanetId, ShipId};
use crate::model::{Planet, Ship, Starbase, World};
use crate::setup::Setup;

/// Whose figures a phase can change, so that the others need not be compared.
#[derive(Clone, Copy)]
pub(crate) enum Changes {
    /// Anything's, but only in a turn in which the phase makes a report.
    Reported,
    /// The same, of ships alone.
    ReportedShips,
    /// The same, of planets and their starbases alone.
    ReportedPlanets,
    Nothing,
    /// Those of planets, and of their starbases only by their loss.
    Planets(OfPlanet),
    Ships(OfShip),
    Everything,
}

/// One seat's record of a turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    planets: orrery_ruleset::Ledger<PlanetId, Basis>,
    bases: orrery_ruleset::Ledger<PlanetId, Basis>,
    parts: orrery_ruleset::Ledger<(PlanetId, Part), Basis>,
    ships: orrery_ruleset::Ledger<ShipId, Basis>,
}

/// Why the figures of your planets and ships differ from those of the turn before. Objects that
/// did not change are left out, and those that you lost are here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Reasons {
    pub planets: Vec<PlanetReasons>,
    pub ships: Vec<ShipReasons>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlanetReasons {
    pub id: PlanetId,
    /// Those of one field are in the order of the phases, and add up to its change.
    pub entries: Vec<Explanation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShipReasons {
    pub id: ShipId,
    /// Those of one field are in the order of the phases, and add up to its change.
    pub entries: Vec<Explanation>,
}

impl Ledger {
    pub(crate) fn reasons(&self) -> Reasons {
        let parts = self.parts.explain(|(_, part), _| figures::label_of_part(part));
        let planets = (self.planets.explain(|_, figure| PlanetFigure::label(figure)))
            .chain(self.bases.explain(|_, figure| BaseFigure::label(figure)))
            .chain(parts.map(|((planet, _), entry)| (planet, entry)));
        let ships = self.ships.explain(|_, figure| ShipFigure::label(figure));
        Reasons {
            planets: Explanation::group(planets, |id, entries| PlanetReasons { id, entries }),
            ships: Explanation::group(ships, |id, entries| ShipReasons { id, entries }),
        }
    }
}

/// Keeps all seats' ledgers while a turn runs.
pub(crate) struct Clerk<'a> {
    setup: &'a Setup,
    planets: Books<PlanetId, Basis, { PlanetFigure::COUNT }>,
    bases: Books<PlanetId, Basis, { BaseFigure::COUNT }>,
    parts: Books<(PlanetId, Part), Basis, 1>,
    ships: Books<ShipId, Basis, { ShipFigure::COUNT }>,
    /// How many reports had been made at the last review.
    reports: usize,
}

impl<'a> Clerk<'a> {
    pub(crate) fn new(setup: &'a Setup, world: &World) -> Self {
        let seats = setup.seats.count();
        Self {
            setup,
            planets: Books::open(seats, planets(world), PlanetFigure::read),
            bases: Books::open(seats, bases(world), BaseFigure::read),
            parts: Books::open(seats, parts(world), |count| [count]),
            ships: Books::open(seats, ships(world), |it| ShipFigure::read(it, &setup.ship_list)),
            reports: 0,
        }
    }

    /// Enters what has changed since the last review as the work of `phase`.
    pub(crate) fn review(&mut self, phase: &'static str, changes: Changes, world: &World) {
        let reports = self.setup.seats.seats().map(|seat| world.players[seat].reports.len()).sum();
        let has_reported = std::mem::replace(&mut self.reports, reports) != reports;
        match changes {
            Changes::Nothing => {}
            Changes::Reported | Changes::ReportedShips | Changes::ReportedPlanets
                if !has_reported => {}
            Changes::ReportedShips => self.review_ships(phase, world, basis::none),
            Changes::ReportedPlanets => {
                self.review_planets(phase, world, basis::none);
                self.review_bases(phase, world);
            }
            Changes::Planets(explain) => {
                self.review_planets(phase, world, explain);
                if has_reported {
                    self.review_bases(phase, world);
                }
            }
            Changes::Ships(explain) => self.review_ships(phase, world, explain),
            Changes::Reported | Changes::Everything => {
                self.review_planets(phase, world, basis::none);
                self.review_bases(phase, world);
                self.review_ships(phase, world, basis::none);
            }
        }
    }

    pub(crate) fn close(self) -> BySeat<Ledger> {
        let all = itertools::izip!(
            self.planets.close(),
            self.bases.close(),
            self.parts.close(),
            self.ships.close()
        );
        all.map(|((_, planets), (_, bases), (_, parts), (_, ships))| Ledger {
            planets,
            bases,
            parts,
            ships,
        })
        .collect()
    }

    fn review_planets(&mut self, phase: &'static str, world: &World, explain: OfPlanet) {
        self.planets.review(phase, planets(world), PlanetFigure::read, |planet, figure, before| {
            explain(self.setup, planet, PlanetFigure::ALL[figure], before)
        });
    }

    fn review_bases(&mut self, phase: &'static str, world: &World) {
        self.bases.review(phase, bases(world), BaseFigure::read, |_, _, _| None);
        self.parts.review(phase, parts(world), |count| [count], |_, _, _| None);
    }

    fn review_ships(&mut self, phase: &'static str, world: &World, explain: OfShip) {
        let figures = |ship| ShipFigure::read(ship, &self.setup.ship_list);
        self.ships.review(phase, ships(world), figures, |ship, figure, before| {
            explain(self.setup, ship, ShipFigure::ALL[figure], before)
        });
    }
}

fn planets(world: &World) -> impl Iterator<Item = (PlanetId, Seat, &Planet)> {
    world.planets.values().filter_map(|planet| Some((planet.id, planet.owner?, planet)))
}

fn bases(world: &World) -> impl Iterator<Item = (PlanetId, Seat, &Starbase)> {
    planets(world).filter_map(|(id, owner, planet)| Some((id, owner, planet.base.as_deref()?)))
}

fn parts(world: &World) -> impl Iterator<Item = ((PlanetId, Part), Seat, i64)> {
    bases(world).flat_map(|(id, owner, base)| {
        figures::stored(base).map(move |(part, count)| ((id, part), owner, count))
    })
}

fn ships(world: &World) -> impl Iterator<Item = (ShipId, Seat, &Ship)> {
    world.ships.values().map(|ship| (ship.id, ship.owner, ship))
}
