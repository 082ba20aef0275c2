//! Orders that concern other seats, or none: alliances, messages and the memo.

use orrery_ruleset::{Pointer, Seat};

use super::{AllianceOrder, Desk, Orders};
use crate::config::Who;
use crate::model::World;

const MAX_MESSAGES: usize = 50;
const MAX_MEMO_BYTES: usize = 65_536;

pub(super) fn check(desk: &mut Desk<'_>, orders: &Orders) {
    let setup = desk.setup;
    let list = Pointer::Root.key("alliances");
    let mut named = Vec::new();
    for (index, &AllianceOrder { seat, .. }) in orders.alliances.iter().enumerate() {
        let entry = list.index(index);
        let at = entry.key("seat");
        if desk.require(
            entry,
            setup.config.cp_enable_allies != Who::No,
            "alliances cannot change in this game",
        ) && desk.is_other_seat(at, seat)
            && desk.require(
                at,
                !setup.are_teammates(desk.seat, seat),
                "a team's alliance cannot change",
            )
            && desk.require(at, !named.contains(&seat), format_args!("seat {seat} is named twice"))
        {
            named.push(seat);
        }
    }

    let (list, count) = (Pointer::Root.key("messages"), orders.messages.len());
    if desk.require(
        list,
        count == 0 || setup.config.allow_player_messages,
        "this game allows no messages",
    ) && desk.require(
        list,
        count <= MAX_MESSAGES,
        format_args!("may list {MAX_MESSAGES}, lists {count}"),
    ) {
        for (index, draft) in orders.messages.iter().enumerate() {
            let (at, is_allowed) =
                (list.index(index), !draft.anonymous || setup.config.allow_anonymous_messages);
            draft.check(setup.seats.count(), at, &mut desk.faults);
            desk.require(at.key("anonymous"), is_allowed, "this game allows no anonymous messages");
        }
    }

    let bytes = orders.memo.as_ref().map_or(0, String::len);
    let too_long = format_args!("may have {MAX_MEMO_BYTES} bytes, has {bytes}");
    desk.require(Pointer::Root.key("memo"), bytes <= MAX_MEMO_BYTES, too_long);
}

/// Offers wait for their phase, so that no seat's orders see another's.
pub(super) fn send(world: &mut World, seat: Seat, orders: &Orders) {
    let player = &mut world.players[seat];
    player.new_offers = orders.alliances.iter().map(|order| (order.seat, order.offer)).collect();
    if let Some(memo) = &orders.memo {
        player.memo.clone_from(memo);
    }
    for letter in orders.messages.iter().map(|draft| draft.sent_by(seat)) {
        for (_, reader) in world.players.iter_mut().filter(|(reader, _)| letter.reaches(*reader)) {
            // Kept in an order that says nothing of who wrote the anonymous ones.
            let place = reader.letters.partition_point(|other| match (other.from, letter.from) {
                (None, None) => other.text <= letter.text,
                (other, this) => other <= this,
            });
            reader.letters.insert(place, letter.clone());
        }
    }
}
