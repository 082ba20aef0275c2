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
use crate::model::World;
use crate::setup::Setup;

/// Everything that happens after the orders are applied. The order is PHost's.
const PHASES: &[Phase] = &[
    sure("deserted planets", closing::abandon_empty_planets),
    sure("cloaking", cloaking::engage),
    sure("alliances", alliances::change_early),
    sure("gifts", gifts::give),
    unsure("meteors", meteors::strike),
    unsure("meteor showers", meteors::shower),
    sure("anti-cloak", anti_cloak::before_movement),
    unsure("code spies", sensors::spying::change_codes),
    unsure("new natives", new_natives::appear),
    unsure("robbing", cargo::robbing::rob),
    sure("gambling", cargo::gambling::earn),
    sure("cargo dump", cargo::dump::unload),
    sure("money dump", cargo::dump::beam_down_money),
    sure("cargo transfer", cargo::transfer::send),
    sure("trimming", cargo::transfer::trim),
    sure("beam transfers", cargo::handouts::among_ships),
    sure("gathering", cargo::gathering::beam_up),
    sure("planetary codes", cargo::handouts::from_planets),
    sure("cloak fuel", cloaking::check_fuel),
    sure("mine decay", minefields::decay::shrink),
    sure("mine laying", minefields::laying::lay),
    sure("mine explosions", minefields::explosions::resolve_overlaps),
    sure("minefield codes", minefields::codes::assign),
    sure("mine sweeping", minefields::sweeping::sweep_and_scan),
    unsure("wormhole drift", wormholes::drift),
    unsure("wormhole scans", wormholes::scan),
    sure("web drain", minefields::webs::drain),
    sure("cloak fuel after webs", cloaking::check_fuel),
    unsure("ion storms", storms::blow),
    sure("targets lost to storms", closing::drop_lost_targets),
    sure("super refit", ship_work::refit::refit),
    sure("hissing", planets::happiness::hiss),
    sure("self repair", ship_work::repair::by_cyborgs),
    sure("fighter building", ship_work::ammunition::build_fighters),
    sure("torpedo building", ship_work::ammunition::build_torpedoes),
    sure("alchemy", ship_work::alchemy::convert),
    sure("build queue", bases::queue::populate),
    sure("ship building", bases::building::build),
    sure("dumping parts", bases::dumping::dump_parts),
    sure("base missions", bases::missions::before_movement),
    sure("supply repair", ship_work::repair::with_supplies),
    unsure("boarding", boarding::board),
    sure("free fighters", bases::missions::build_free_fighters),
    sure("cloak burn", cloaking::burn_fuel),
    sure("movement", movement::move_ships),
    sure("cloak fuel after movement", cloaking::check_last_fuel),
    sure("glory devices", glory::detonate),
    sure("chunnels", chunnels::open),
    sure("cloak fuel after chunnels", cloaking::check_last_fuel),
    sure("anti-cloak again", anti_cloak::after_movement),
    sure("colonizing", colonize::land),
    sure("supply repair after movement", ship_work::repair::with_supplies),
    sure("base missions after movement", bases::missions::after_movement),
    unsure("combat", combat::fight),
    sure("supply repair after combat", ship_work::repair::with_supplies),
    sure("terraforming", planets::terraforming::terraform),
    unsure("sensor sweeps", sensors::sweeps::sweep),
    sure("raids", raids::raid),
    unsure("dark sense", sensors::sweeps::dark_sense),
    sure("production", planets::production::produce),
    sure("happiness", planets::happiness::change),
    sure("taxes", planets::production::collect_taxes),
    sure("growth", planets::growth::grow),
    sure("losses", planets::losses::suffer),
    sure("lost targets", closing::drop_lost_targets),
    sure("ship building again", bases::building::build),
    sure("assimilation", planets::growth::assimilate),
    unsure("spying", sensors::spying::report),
    unsure("exploration", sensors::exploration::explore),
    sure("activity", bases::queue::update_and_report),
    unsure("allies' planets", sensors::exploration::show_allies),
    unsure("ship scans", sensors::ship_scans::scan),
    sure("ship adjustments", closing::adjust_ships),
    unsure("scores", scores::count),
    sure("late alliances", alliances::change_late),
    unsure("victory", |run, world| crate::victory::judge(run.setup, world)),
    sure("tidying", closing::tidy),
];

struct Phase {
    /// Keys the phase's dice, so it must never change.
    name: &'static str,
    play: Play,
    is_foreseeable: bool,
}

type Play = fn(&Run<'_>, &mut World);

const fn sure(name: &'static str, play: Play) -> Phase {
    Phase { name, play, is_foreseeable: true }
}

/// A phase that a forecast leaves out, since it turns on chance or on what others hide.
const fn unsure(name: &'static str, play: Play) -> Phase {
    Phase { name, play, is_foreseeable: false }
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

/// Plays the turn of a world to which the orders have been applied.
pub(crate) fn play(setup: &Setup, world: &mut World, dice: &Dice) {
    world.turn = world.turn.next();
    for phase in PHASES {
        (phase.play)(&Run::new(setup, dice.fork(phase.name)), world);
    }
}

/// Plays what a seat can foresee, on the part of the world that it knows.
pub(crate) fn foresee(setup: &Setup, world: &mut World, dice: &Dice) {
    world.turn = world.turn.next();
    for phase in PHASES.iter().filter(|phase| phase.is_foreseeable) {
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

/// Gives the seats of a new game what they see from where they start.
pub(crate) fn look_around(setup: &Setup, world: &mut World, dice: Dice) {
    let run = Run::new(setup, dice);
    sensors::exploration::show_allies(&run, world);
    sensors::ship_scans::scan(&run, world);
    scores::count(&run, world);
}
