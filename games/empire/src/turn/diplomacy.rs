//! Diplomacy: stances, telegrams, and the end of sanctuary.

use orrery_ruleset::{BySeat, Letter, Seat};

use super::Context;
use super::agenda::{Attempt, Entry, Progress, require};
use crate::model::World;
use crate::orders::{Declare, Order};
use crate::report::{Event, Reason};
use crate::tables::SectorType;

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut leaving = world.nations.map(|_, _| world.turn.0 > cx.rules.sanctuary_turns);
    let mut post = Vec::new();
    for entry in agenda {
        leaving[entry.seat] |= entry.order.op().ends_sanctuary();
        match entry.order {
            Order::Declare(order) => {
                entry.carry_out(world, |world| declare(cx, world, entry.seat, order));
            }
            Order::Telegram(draft) => {
                post.push(draft.sent_by(entry.seat));
                entry.record(world, Ok(Progress::DONE));
            }
            Order::Pass(_) => entry.record(world, Ok(Progress::DONE)),
            _ => {}
        }
    }
    deliver(world, post);
    end_sanctuaries(world, &leaving);
}

fn declare(cx: &Context<'_>, world: &mut World, seat: Seat, order: &Declare) -> Attempt {
    require(order.nation != seat, Reason::BadTarget)?;
    require(!cx.setup.same_side(seat, order.nation), Reason::Allied)?;
    world.nations[seat].stances[order.nation] = order.stance;
    Ok(Progress::DONE)
}

fn deliver(world: &mut World, mut post: Vec<Letter>) {
    // Unsigned letters go by their text, so that their place does not betray the sender.
    post.sort_by_cached_key(|letter| {
        (letter.from, letter.from.is_none().then(|| letter.text.clone()))
    });
    for (seat, nation) in world.nations.iter_mut() {
        nation.journal.letters =
            post.iter().filter(|letter| letter.reaches(seat)).cloned().collect();
    }
}

fn end_sanctuaries(world: &mut World, leaving: &BySeat<bool>) {
    for sector in world.sectors.values_mut().filter(|it| it.kind == SectorType::Sanctuary) {
        let Some(owner) = sector.owner.filter(|&owner| leaving[owner]) else { continue };
        (sector.kind, sector.planned) = (SectorType::Capital, SectorType::Capital);
        sector.efficiency = 100;
        // Nothing else has happened yet, and once is enough for both sectors.
        world.nations[owner].journal.events = vec![Event::SanctuaryEnded];
    }
}
