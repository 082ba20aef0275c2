//! A turn's messages: to other players, to the host, and to oneself with commands.

use orrery_ruleset::{Draft, Seat};

use super::Command;
use super::host_commands::{self, Offers};
use super::sheet::Sheet;
use crate::bytes::Word;
use crate::limits::PLAYERS;
use crate::records::player;

pub(super) const HOST: Word = PLAYERS as Word + 1;
/// How clients begin a message that they send to several players, once to each.
const OPENLY_SHARED: [&str; 3] = ["CC:", "<CC:", "<<< Universal Message"];

pub(super) fn note(sheet: &mut Sheet<'_>, commands: &[Command]) {
    let mut offers = Offers::default();
    for command in commands {
        let Command::Message { to, text, .. } = command else { continue };
        if *to == player(sheet.view.seat) && !text.starts_with('<') {
            host_commands::note(sheet, &mut offers, text);
        } else {
            let is_shared = OPENLY_SHARED.iter().any(|start| text.trim_start().starts_with(start));
            send(sheet, *to, text, Manner { anonymous: false, is_shared });
        }
    }
    sheet.accepted.orders.alliances = offers.into_orders(sheet.view);
}

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) anonymous: bool,
    /// Its readers may know of each other. Otherwise even equal texts stay separate letters.
    pub(super) is_shared: bool,
}

pub(super) fn send(sheet: &mut Sheet<'_>, to: Word, text: &str, manner: Manner) {
    let (Manner { anonymous, is_shared }, text) = (manner, text.trim_end());
    if to == HOST {
        return sheet.accepted.messages_to_host.push(text.to_owned());
    }
    let seat =
        u8::try_from(to).ok().map(Seat).filter(|seat| sheet.setup.seats.get(*seat).is_some());
    let Some(seat) = seat.filter(|_| sheet.setup.config.allow_player_messages) else {
        // A message to everyone goes to all eleven players, whether or not the game has them.
        if seat.is_some() || !is_shared {
            sheet.warn(
                format_args!("the message to player {to} is left out"),
                "that player can get none",
            );
        }
        return;
    };
    let drafts = &mut sheet.accepted.orders.messages;
    match drafts.last_mut().filter(|it| is_shared && it.text == text && it.anonymous == anonymous) {
        Some(draft) if draft.to.contains(&seat) => {}
        Some(draft) => draft.to.push(seat),
        None => drafts.push(Draft { to: vec![seat], text: text.to_owned(), anonymous }),
    }
}
