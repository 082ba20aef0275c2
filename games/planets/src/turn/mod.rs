//! The turn: its phases, in order.

mod alliances;
mod anti_cloak;
mod bases;
mod boarding;
mod cargo;
mod chunnels;
mod cloaking;
mod closing;
mod colonize;
pub(crate) mod combat;
pub(crate) mod fate;
mod gifts;
mod glory;
mod meteors;
mod minefields;
pub(crate) mod movement;
mod new_natives;
pub(crate) mod planets;
mod raids;
mod run;
mod scores;
mod sensors;
mod ship_work;
mod storms;
#[cfg(test)]
mod tests;
mod wormholes;

use orrery_ruleset::Dice;

pub(crate) use self::run::{Run, fleets_at, fleets_with, free_ids, index_in, listed, mixed_order};
pub(crate) use self::storms::DANGEROUS_VOLTAGE;
use crate::ledger::Changes::{
    self, Everything, Nothing, Planets, ReportedPlanets, ReportedShips, Ships,
};
use crate::ledger::basis;
use crate::model::World;
use crate::setup::Setup;

/// Everything that happens after the orders are applied. The order is PHost's.
const PHASES: &[Phase] = &[
    sure("deserted planets", closing::abandon_empty_planets),
    sure("cloaking", cloaking::engage).changing(Nothing),
    sure("alliances", alliances::change_early),
    sure("gifts", gifts::give),
    unsure("meteors", meteors::strike),
    unsure("meteor showers", meteors::shower),
    sure("anti-cloak", anti_cloak::before_movement).changing(Nothing),
    unsure("code spies", sensors::spying::change_codes),
    unsure("new natives", new_natives::appear),
    unsure("robbing", cargo::robbing::rob).changing(ReportedShips),
    sure("gambling", cargo::gambling::earn),
    sure("cargo dump", cargo::dump::unload),
    sure("money dump", cargo::dump::beam_down_money),
    sure("cargo transfer", cargo::transfer::send).changing(ReportedShips),
    sure("trimming", cargo::transfer::trim).changing(ReportedShips),
    sure("beam transfers", cargo::handouts::among_ships),
    sure("gathering", cargo::gathering::beam_up),
    sure("planetary codes", cargo::handouts::from_planets),
    sure("cloak fuel", cloaking::check_fuel).changing(Nothing),
    sure("mine decay", minefields::decay::shrink).changing(Nothing),
    sure("mine laying", minefields::laying::lay).changing(ReportedShips),
    sure("mine explosions", minefields::explosions::resolve_overlaps).changing(ReportedShips),
    sure("minefield codes", minefields::codes::assign).changing(Nothing),
    sure("mine sweeping", minefields::sweeping::sweep_and_scan).changing(ReportedShips),
    unsure("wormhole drift", wormholes::drift),
    unsure("wormhole scans", wormholes::scan).changing(Nothing),
    sure("web drain", minefields::webs::drain).changing(ReportedShips),
    sure("cloak fuel after webs", cloaking::check_fuel).changing(Nothing),
    unsure("ion storms", storms::blow).changing(ReportedShips),
    sure("targets lost to storms", closing::drop_lost_targets),
    sure("super refit", ship_work::refit::refit),
    sure("hissing", planets::happiness::hiss).changing(ReportedPlanets),
    sure("self repair", ship_work::repair::by_cyborgs).changing(ReportedShips),
    sure("fighter building", ship_work::ammunition::build_fighters),
    sure("torpedo building", ship_work::ammunition::build_torpedoes),
    sure("alchemy", ship_work::alchemy::convert).changing(ReportedShips),
    sure("build queue", bases::queue::populate).changing(Ships(basis::none)),
    sure("ship building", bases::building::build),
    sure("dumping parts", bases::dumping::dump_parts).changing(Everything),
    sure("base missions", bases::missions::before_movement),
    sure("supply repair", ship_work::repair::with_supplies).changing(ReportedShips),
    unsure("boarding", boarding::board).changing(ReportedShips),
    sure("free fighters", bases::missions::build_free_fighters).changing(ReportedPlanets),
    sure("cloak burn", cloaking::burn_fuel).changing(Ships(basis::cloak)),
    sure("movement", movement::move_ships).changing(Ships(basis::movement)),
    sure("cloak fuel after movement", cloaking::check_last_fuel).changing(Nothing),
    sure("glory devices", glory::detonate),
    sure("chunnels", chunnels::open).changing(ReportedShips),
    sure("cloak fuel after chunnels", cloaking::check_last_fuel).changing(Nothing),
    sure("anti-cloak again", anti_cloak::after_movement).changing(Nothing),
    sure("colonizing", colonize::land),
    sure("supply repair after movement", ship_work::repair::with_supplies).changing(ReportedShips),
    sure("base missions after movement", bases::missions::after_movement),
    unsure("combat", combat::fight).changing(Everything),
    sure("supply repair after combat", ship_work::repair::with_supplies).changing(ReportedShips),
    sure("terraforming", planets::terraforming::terraform),
    unsure("sensor sweeps", sensors::sweeps::sweep).changing(Nothing),
    sure("raids", raids::raid),
    unsure("dark sense", sensors::sweeps::dark_sense).changing(Nothing),
    sure("production", planets::production::produce).changing(Planets(basis::production)),
    sure("happiness", planets::happiness::change).changing(Planets(basis::happiness)),
    sure("taxes", planets::production::collect_taxes).changing(Planets(basis::taxes)),
    sure("growth", planets::growth::grow).changing(Planets(basis::growth)),
    sure("losses", planets::losses::suffer).changing(Planets(basis::losses)),
    sure("lost targets", closing::drop_lost_targets),
    sure("ship building again", bases::building::build),
    sure("assimilation", planets::growth::assimilate),
    unsure("spying", sensors::spying::report).changing(Nothing),
    unsure("exploration", sensors::exploration::explore).changing(Nothing),
    sure("activity", bases::queue::update_and_report).changing(Nothing),
    unsure("allies' planets", sensors::exploration::show_allies).changing(Nothing),
    unsure("ship scans", sensors::ship_scans::scan),
    sure("ship adjustments", closing::adjust_ships).changing(Ships(basis::none)),
    unsure("scores", scores::count),
    sure("late alliances", alliances::change_late),
    unsure("victory", |run, world| crate::victory::judge(run.setup, world)),
    sure("tidying", closing::tidy).changing(Everything),
];

struct Phase {
    /// Keys the phase's dice, so it must never change.
    name: &'static str,
    play: Play,
    is_foreseeable: bool,
    changes: Changes,
}

type Play = fn(&Run<'_>, &mut World);

const fn sure(name: &'static str, play: Play) -> Phase {
    Phase { name, play, is_foreseeable: true, changes: Changes::Reported }
}

/// A phase that a forecast leaves out, since it turns on chance or on what others hide.
const fn unsure(name: &'static str, play: Play) -> Phase {
    Phase { is_foreseeable: false, ..sure(name, play) }
}

impl Phase {
    /// Tells the ledgers where to look, in place of looking everywhere if there is a report.
    const fn changing(self, changes: Changes) -> Self {
        Self { changes, ..self }
    }
}

/// Clears last turn's news, before the orders are applied.
pub(crate) fn open(world: &mut World) {
    world.battles = 0;
    for (_, player) in world.players.iter_mut() {
        player.reports.clear();
        player.battles.clear();
        player.letters.clear();
    }
}

/// Plays the turn of a world to which the orders have been applied, and shows `watch` the world
/// after each phase.
pub(crate) fn play(
    setup: &Setup,
    world: &mut World,
    dice: &Dice,
    mut watch: impl FnMut(&'static str, Changes, &World),
) {
    world.turn = world.turn.next();
    for phase in PHASES {
        (phase.play)(&Run::new(setup, dice.fork(phase.name)), world);
        watch(phase.name, phase.changes, world);
    }
}

/// Plays what a seat can foresee, on the part of the world that it knows.
pub(crate) fn foresee(
    setup: &Setup,
    world: &mut World,
    dice: &Dice,
    wanted: impl Fn(&str) -> bool,
) {
    world.turn = world.turn.next();
    for phase in PHASES.iter().filter(|phase| phase.is_foreseeable && wanted(phase.name)) {
        (phase.play)(&Run { is_forecast: true, ..Run::new(setup, dice.fork(phase.name)) }, world);
    }
}

#[cfg(test)]
pub(crate) fn play_only(setup: &Setup, world: &mut World, dice: &Dice, names: &[&str]) {
    for name in names {
        let phase =
            PHASES.iter().find(|phase| phase.name == *name).expect("the turn has that phase");
        (phase.play)(&Run::new(setup, dice.fork(name)), world);
    }
}

/// Gives the seats of a world that no turn has made what they see from where they are.
pub fn look_around(setup: &Setup, world: &mut World, dice: Dice) {
    let run = Run::new(setup, dice);
    minefields::codes::assign(&run, world);
    sensors::exploration::show_allies(&run, world);
    sensors::ship_scans::scan(&run, world);
    scores::count(&run, world);
}
