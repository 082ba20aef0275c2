//! The world as one nation believes it to be, on which the real phases can be tried.

use orrery_ruleset::{BySeat, Seat};

use crate::map::{Frame, Grid, Spot};
use crate::model::{Level, Plague, PlagueStage, Sector, Ship, Sighting, Stock, World};
use crate::orders::Orders;
use crate::settings::Setup;
use crate::tables::Item;
use crate::turn::{self, Context};
use crate::view::{OwnSector, View};

/// A partial world, built from a view alone. What was never seen is taken for sea.
pub(crate) struct Outlook<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) cx: Context<'a>,
    pub(crate) seat: Seat,
    pub(crate) frame: Frame,
    pub(crate) world: World,
}

impl<'a> Outlook<'a> {
    pub(crate) fn new(setup: &'a Setup, view: &View) -> Self {
        let frame = Frame { grid: Grid { height: setup.height }, origin: Spot::default() };
        let mut world = World::new(frame.grid, &setup.teams.map(|_, _| frame.origin));
        world.turn = view.turn;
        for public in &view.nations {
            world.nations[public.seat].stances = public.stances.clone();
        }
        let mut outlook =
            Self { setup, cx: Context::imagined(setup), seat: view.seat, frame, world };
        outlook.add_others(view);
        outlook.add_own(view);
        outlook
    }

    /// Runs the phases that come before the update, with no orders but the nation's own.
    pub(crate) fn obey(&mut self, orders: Orders) {
        let mut all = BySeat::from_fn(self.setup.teams.count(), |_| Orders::default());
        all[self.seat] = orders;
        turn::obey(&self.cx, &mut self.world, &all);
    }

    fn add_others(&mut self, view: &View) {
        for sighting in &view.sightings {
            let spot = self.frame.spot(sighting.at);
            self.world.sectors[spot] = guess(sighting);
            self.world.nations[self.seat].memory.insert(spot, sighting.clone());
        }
        for seen in &view.foreign_ships {
            let hull = Ship::new(seen.kind, Level::default(), self.frame.spot(seen.at));
            self.world.nations[seen.nation]
                .ships
                .insert(seen.ship, Ship { efficiency: 100, ..hull });
        }
    }

    fn add_own(&mut self, view: &View) {
        for own in &view.sectors {
            self.world.sectors[self.frame.spot(own.at)] = self.restore(own);
        }
        for own in &view.ships {
            let ship = Ship {
                efficiency: own.efficiency,
                mobility: own.mobility,
                items: own.items,
                plague: self.guess_plague(own.plague),
                ..Ship::new(own.kind, own.tech, self.frame.spot(own.at))
            };
            self.world.nations[self.seat].ships.insert(own.ship, ship);
        }
        let nation = &mut self.world.nations[self.seat];
        nation.capital = view.nation.capital.map(|at| self.frame.spot(at));
        (nation.money, nation.btu) = (view.nation.money, view.nation.btu);
        (nation.levels, nation.next_ship) = (view.nation.levels, view.nation.next_ship);
        nation.goals = view.goals.clone();
    }

    fn restore(&self, own: &OwnSector) -> Sector {
        Sector {
            kind: own.kind,
            planned: own.planned_type,
            owner: Some(self.seat),
            loyal_to: (!own.conquered).then_some(self.seat),
            efficiency: own.efficiency,
            mobility: own.mobility,
            avail: own.avail,
            work_pct: own.work_pct,
            unrest: own.unrest,
            resources: own.resources,
            items: own.items,
            plague: self.guess_plague(own.plague),
            bad_weather: own.bad_weather,
            center: own.center.map(|at| self.frame.spot(at)),
            thresholds: own.thresholds,
            deliveries: own.deliveries.clone(),
        }
    }

    /// How long a stage has left is hidden, so it is taken to end with this update.
    fn guess_plague(&self, stage: PlagueStage) -> Plague {
        Plague {
            stage,
            time: if stage == PlagueStage::Healthy { 0 } else { self.setup.settings.etu },
        }
    }
}

fn guess(sighting: &Sighting) -> Sector {
    let (efficiency, civ, mil) =
        sighting.estimate.map_or((0, 0, 0), |it| (it.efficiency, it.civ, it.mil));
    Sector {
        owner: sighting.owner,
        loyal_to: sighting.owner,
        efficiency,
        resources: sighting.resources.unwrap_or_default(),
        items: Stock::of(&[(Item::Civ, civ.min(Stock::MAX)), (Item::Mil, mil.min(Stock::MAX))]),
        ..Sector::new(sighting.kind)
    }
}
