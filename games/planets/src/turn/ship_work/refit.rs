//! Federation ships swap their engines and weapons for the best that a starbase has to spare.

use crate::model::{Level, Mission, Parts, Ship, Starbase, World};
use crate::report::Report;
use crate::turn::Run;

pub(in crate::turn) fn refit(run: &Run<'_>, world: &mut World) {
    if !run.config.allow_super_refit {
        return;
    }
    for ship in world.ships.values_mut().filter(|ship| ship.is_on(Mission::SuperRefit)) {
        if let Some(planet) = run.orbited(&mut world.planets, ship)
            && let (Some(owner), Some(base)) = (planet.owner, &mut planet.base)
            && world.alliances.trusts(owner, ship.owner, Level::Planets)
        {
            let before = ship.design;
            swap_parts(run, ship, base);
            if ship.design != before {
                let report =
                    Report::Refitted { ship: ship.id, planet: planet.id, design: ship.design };
                world.players.tell_both(ship.owner, owner, report);
            }
        }
    }
}

fn swap_parts(run: &Run<'_>, ship: &mut Ship, base: &mut Starbase) {
    let (hull, reserved, old) = (run.hull(ship), base.reserved(run.list), ship.design);
    let (storage, design) = (&mut base.storage, &mut ship.design);

    let engines = (Some(old.engine), hull.engines);
    let (engine, _) = best_set(run, engines, hull.engines, &mut storage.engines, &reserved.engines);
    design.engine = engine.unwrap_or(old.engine);
    let beams = (old.beam_type, old.beams);
    (design.beam_type, design.beams) =
        best_set(run, beams, hull.max_beams, &mut storage.beams, &reserved.beams);
    let launchers = (old.torpedo_type, old.launchers);
    (design.torpedo_type, design.launchers) =
        best_set(run, launchers, hull.max_launchers, &mut storage.launchers, &reserved.launchers);

    if ship.design.torpedo_type != old.torpedo_type {
        let unloaded = std::mem::take(&mut ship.torpedoes);
        old.torpedo_type.into_iter().for_each(|id| base.storage.torpedoes.store(id, unloaded));
        base.load_torpedoes(ship, run.list);
    }
}

/// Trades the fitted type and count for the best full set, and gives what is fitted then.
fn best_set<Id: Copy + Ord>(
    run: &Run<'_>,
    (fitted, count): (Option<Id>, i64),
    full: i64,
    stored: &mut Parts<Id>,
    reserved: &Parts<Id>,
) -> (Option<Id>, i64) {
    let is_phost = run.setup.dialect.is_phost();
    let pooled =
        |id| stored.count(id) - reserved.count(id) + if fitted == Some(id) { count } else { 0 };
    let types = stored.iter().map(|(id, _)| id).chain(fitted);
    let best = types.filter(|id| full > 0 && pooled(*id) >= full).max();
    // PHost never trades down. Host does, and even strips an incomplete set for nothing.
    if is_phost && best < fitted {
        return (fitted, count);
    }
    best.into_iter().for_each(|id| stored.add(id, -full));
    fitted.into_iter().for_each(|id| stored.store(id, count));
    (best, if best.is_some() { full } else { 0 })
}
