//! Privateers and Crystals take the ships without fuel that they tow.

use super::{Run, fleets_with, index_in};
use crate::arithmetic::percent;
use crate::model::{Level, Mission, Ship, World};
use crate::race::Race;
use crate::report::Report;

pub(super) fn board(run: &Run<'_>, world: &mut World) {
    for mut fleet in fleets_with(&mut world.ships, |ship| can_board(run, ship)).into_values() {
        for boarder in 0..fleet.len() {
            if can_board(run, fleet[boarder])
                && let Some(prize) =
                    fleet[boarder].arguments.target.and_then(|id| index_in(&fleet, id))
                && let Ok([boarder, prize]) = fleet.get_disjoint_mut([boarder, prize])
                && !prize.has_fuel()
                && !world.alliances.trusts(prize.owner, boarder.owner, Level::Ships)
            {
                let (from, to) = (prize.owner, boarder.owner);
                if world.alliances.are_rivals(from, to) {
                    world
                        .players
                        .earn(to, prize.crew * run.config.pal_boarding_party_per_10_crew[to] / 10);
                }
                man(run, boarder, prize);
                prize.change_owner(to);
                world.players.tell_both(
                    from,
                    to,
                    Report::Boarded { ship: prize.id, boarder: boarder.id, from, to },
                );
            }
        }
    }
}

fn can_board(run: &Run<'_>, ship: &Ship) -> bool {
    let is_allowed = || match run.setup.race(ship.owner) {
        Race::Privateer => run.config.allow_privateer_tow_capture,
        Race::Crystal => run.config.allow_crystal_tow_capture,
        _ => false,
    };
    ship.is_on(Mission::Tow)
        && run.config.allow_boarding_parties
        && is_allowed()
        && run.config.can_tow(run.hull(ship))
        && !ship.code.is(b"nbr")
}

/// Crews the prize with its turncoats and a party from the boarder.
fn man(run: &Run<'_>, boarder: &mut Ship, prize: &mut Ship) {
    let full_crew = run.hull(prize).crew;
    let turncoats = percent(
        prize.crew,
        match run.setup.race(prize.owner) {
            Race::Privateer => 100,
            Race::Federation => 90,
            Race::Colonial => 70,
            Race::Empire => 40,
            _ => 0,
        },
    );
    let party = (full_crew - turncoats).min(boarder.crew / 2);
    if boarder.crew - party < 2 {
        prize.crew = turncoats.max(full_crew.min(2));
    } else {
        boarder.crew -= party;
        prize.crew = turncoats + party;
    }
}
