//! The part of a draft that would be accepted.

use orrery_ruleset::{Salvage, salvage};

use super::{Orders, apply};
use crate::model::World;
use crate::setup::Setup;
use crate::view::View;

const MISSION: [&str; 6] = ["mission", "target", "amount", "minefield", "for_seat", "goods"];
const BUILD_ORDER: [&str; 2] = ["build_order", "buy_missing"];

/// Strikes out what has faults, and applies the rest to the seat's own objects.
pub(crate) fn sound_part(setup: &Setup, view: &View, draft: &Orders) -> Salvage<Orders, World> {
    let check = |orders: &Orders| {
        let mut world = view.own_world(setup);
        apply(setup, &mut world, view.seat, orders).map(|()| world)
    };
    salvage(draft, check, blame)
}

/// The least that must go for a fault: mostly one field of an entry, with those that belong to it.
fn blame(fault: &[&str]) -> Vec<String> {
    let (parent, keys): (&[&str], &[&str]) = match fault {
        ["planets" | "ships", _, "id"] => (&fault[..1], &fault[1..2]),
        ["ships", _, key, ..] if MISSION.contains(key) => (&fault[..2], &MISSION),
        ["planets", _, "starbase", "build_order", ..] => (&fault[..3], &BUILD_ORDER),
        ["planets", _, "starbase" | "build", _, ..] => (&fault[..3], &fault[3..4]),
        ["planets" | "ships", _, _, ..] => (&fault[..2], &fault[2..3]),
        [_, _, ..] => (&fault[..1], &fault[1..2]),
        _ => (&[], fault),
    };
    let parent: String = parent.iter().map(|step| format!("/{step}")).collect();
    keys.iter().map(|key| format!("{parent}/{key}")).collect()
}
