//! Starbases serve the ships in their orbit, and look after themselves.

use super::{Port, ports, recycle_rate};
use crate::goods::{Good, Goods};
use crate::ids::ShipId;
use crate::model::{Alliances, BaseMission, Level, Players, Ship, Shipyard, Starbase, World};
use crate::report::{Failure, Report, Task};
use crate::turn::{Run, fleets_at, index_in};

/// A base at work, with the ships in its orbit.
struct Dock<'a, 'w> {
    run: &'a Run<'a>,
    port: Port<'w>,
    fleet: Vec<&'w mut Ship>,
    alliances: &'a Alliances,
    players: &'a mut Players,
}

pub(in crate::turn) fn before_movement(run: &Run<'_>, world: &mut World) {
    let mut recycled = Vec::new();
    at_each_dock(run, world, |dock| {
        recycled.extend(dock.work_on_ship());
        match dock.port.base.mission {
            BaseMission::MaximizeDefense => dock.maximize_defense(),
            BaseMission::LoadTorpedoes => dock.load_torpedoes(),
            BaseMission::ForceSurrender => dock.force_surrender(),
            _ => {}
        }
    });
    for id in recycled {
        world.ships.remove(&id);
    }
}

pub(in crate::turn) fn after_movement(run: &Run<'_>, world: &mut World) {
    at_each_dock(run, world, |dock| match dock.port.base.mission {
        BaseMission::Refuel => dock.refuel(),
        BaseMission::UnloadFreighters => dock.unload_freighters(),
        BaseMission::RepairBase => dock.repair_base(),
        _ => {}
    });
}

pub(in crate::turn) fn build_free_fighters(run: &Run<'_>, world: &mut World) {
    for Port { planet, owner, stock, base, .. } in ports(&mut world.planets) {
        let wanted = run.config.free_fighters[owner].min(Starbase::MAX_FIGHTERS - base.fighters);
        let fighters = wanted.min(stock.pays_for(Starbase::FIGHTER_MINERALS));
        if fighters > 0 {
            *stock -= Starbase::FIGHTER_MINERALS * fighters;
            base.fighters += fighters;
            world.players.tell(owner, Report::BaseArmed { planet, defense: 0, fighters });
        }
    }
}

fn at_each_dock(run: &Run<'_>, world: &mut World, mut work: impl FnMut(&mut Dock<'_, '_>)) {
    let is_busy =
        |port: &Port<'_>| port.base.mission != BaseMission::None || port.base.shipyard.is_some();
    let busy: Vec<Port<'_>> = ports(&mut world.planets).filter(is_busy).collect();
    let mut fleets = fleets_at(&mut world.ships, busy.iter().map(|port| port.position));
    for port in busy {
        let fleet = fleets.remove(&port.position).unwrap_or_default();
        work(&mut Dock {
            run,
            port,
            fleet,
            alliances: &world.alliances,
            players: &mut world.players,
        });
    }
}

impl Dock<'_, '_> {
    /// Fixes or recycles. Gives the ship that is gone then.
    fn work_on_ship(&mut self) -> Option<ShipId> {
        let order = self.port.base.shipyard.take()?;
        let (planet, owner, id) = (self.port.planet, self.port.owner, order.ship());
        match (order, index_in(&self.fleet, id)) {
            (Shipyard::Fix(_), Some(at))
                if self.alliances.trusts(owner, self.fleet[at].owner, Level::Planets) =>
            {
                let ship = &mut self.fleet[at];
                (ship.damage, ship.crew) = (0, self.run.hull(ship).crew);
                self.players.tell_both(owner, ship.owner, Report::Fixed { planet, ship: id });
            }
            (Shipyard::Recycle(_), Some(at)) if self.fleet[at].owner == owner => {
                let ship = self.fleet.remove(at);
                self.recycle(ship);
                return Some(id);
            }
            _ => {
                let reason = Failure::NoTarget;
                self.players
                    .tell(owner, Report::PlanetFailed { planet, task: Task::Shipyard, reason });
            }
        }
        None
    }

    fn recycle(&mut self, ship: &Ship) {
        let Port { planet, owner, stock, base, .. } = &mut self.port;
        let (hull, design, storage) = (self.run.hull(ship), ship.design, &mut base.storage);
        let goods = hull.cost.scrapped(recycle_rate(self.run, *owner)) + ship.cargo;
        **stock += goods;
        storage.engines.store(design.engine, hull.engines);
        design.beam_type.into_iter().for_each(|id| storage.beams.store(id, design.beams));
        if let Some(id) = design.torpedo_type {
            storage.launchers.store(id, design.launchers);
            storage.torpedoes.store(id, ship.torpedoes);
        }
        base.fighters = (base.fighters + ship.fighters).min(Starbase::MAX_FIGHTERS);
        self.players.earn(*owner, hull.mass * self.run.config.pal_recycling_per_10_kt[*owner] / 10);
        self.players.tell(*owner, Report::Scrapped { ship: ship.id, planet: *planet, goods });
    }

    fn maximize_defense(&mut self) {
        let Port { planet, owner, stock, base, .. } = &mut self.port;
        let defense =
            stock.pays_for(Starbase::DEFENSE_PRICE).min(Starbase::MAX_DEFENSE - base.defense);
        if defense > 0 {
            **stock -= Starbase::DEFENSE_PRICE * defense;
            base.defense += defense;
            self.players.tell(*owner, Report::BaseArmed { planet: *planet, defense, fighters: 0 });
        }
    }

    fn force_surrender(&mut self) {
        let Port { planet, owner, code, .. } = self.port;
        for ship in self.fleet.iter_mut().filter(|ship| ship.owner != owner) {
            let from = ship.owner;
            let is_stranded =
                !ship.has_fuel() && !self.alliances.grants(owner, from, Level::Combat);
            if is_stranded || (code.matches(ship.code) && !ship.mission.is_spying()) {
                ship.change_owner(owner);
                self.players.tell_both(
                    owner,
                    from,
                    Report::Surrendered { ship: ship.id, planet, from },
                );
            }
        }
    }

    fn load_torpedoes(&mut self) {
        let list = self.run.list;
        self.serve_friends(|port, ship| {
            let torpedoes = port.base.load_torpedoes(ship, list);
            (torpedoes > 0).then_some(Report::TorpedoesLoaded {
                planet: port.planet,
                ship: ship.id,
                torpedoes,
            })
        });
    }

    fn refuel(&mut self) {
        let list = self.run.list;
        self.serve_friends(|port, ship| {
            let goods = ship.take(Goods::only(Good::Neutronium, port.stock.neutronium), list);
            *port.stock -= goods;
            (!goods.is_empty()).then_some(Report::BeamedUp {
                ship: ship.id,
                planet: port.planet,
                goods,
            })
        });
    }

    fn unload_freighters(&mut self) {
        self.serve_friends(|port, ship| {
            let goods = Goods { neutronium: 0, ..ship.cargo };
            ship.cargo -= goods;
            *port.stock += goods;
            (!goods.is_empty()).then_some(Report::BeamedDown {
                ship: ship.id,
                planet: port.planet,
                goods,
            })
        });
    }

    fn repair_base(&mut self) {
        let Port { planet, owner, base, .. } = &mut self.port;
        if base.damage > 0 {
            base.damage = (base.damage - 5).max(0);
            self.players
                .tell(*owner, Report::BaseRepaired { planet: *planet, damage: base.damage });
        }
    }

    fn serve_friends(&mut self, serve: impl Fn(&mut Port<'_>, &mut Ship) -> Option<Report>) {
        for ship in &mut self.fleet {
            if self.alliances.serves(self.port.owner, self.port.code, ship)
                && let Some(report) = serve(&mut self.port, ship)
            {
                self.players.tell_both(self.port.owner, ship.owner, report);
            }
        }
    }
}
