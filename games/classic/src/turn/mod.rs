//! A classic client's `playerN.trn` as ordinary orders.
//!
//! A turn says how the player's records look after editing, and not what was done. So the records
//! before and after are compared: settings become orders as they are, and purchases and moves of
//! cargo are worked out for each place.

mod cargo;
mod check;
mod fields;
mod file;
mod host_commands;
mod mail;
mod moves;
mod purchases;
mod refusal;
mod settings;
mod sheet;
mod standing;

use orrery_planets::orders::Orders;
use orrery_planets::setup::Setup;
use orrery_planets::view::View;

use self::fields::Changes;
pub use self::fields::{Field, Object, commands_between};
pub use self::file::{Command, MAX_BYTES, TurnFile};
pub use self::refusal::Refusal;
use self::sheet::Sheet;
use crate::Timestamp;
use crate::numbering::Numbering;
use crate::records::player;
use crate::result::Holdings;

/// A turn that can be played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Accepted {
    /// They have passed the rules' check.
    pub orders: Orders,
    /// What will not happen as the file says. PHost calls this a yellow alert.
    pub warnings: Vec<String>,
    /// The lines of messages to oneself that are no orders, such as `send config`.
    pub other_commands: Vec<String>,
    pub messages_to_host: Vec<String>,
}

/// The orders of a turn that answers the result of `view`, which was stamped `timestamp`.
///
/// They replace `earlier`, the orders sent so far for this turn, but keep of them what a classic
/// client cannot say: goals, routes, queues of waypoints and the memo.
pub fn orders(
    setup: &Setup,
    view: &View,
    numbering: &Numbering,
    timestamp: Timestamp,
    file: &[u8],
    earlier: &Orders,
) -> Result<Accepted, Refusal> {
    let turn = TurnFile::read(file)?;
    if turn.player != player(view.seat) {
        return Err(Refusal::Foreign { found: turn.player, wanted: player(view.seat) });
    }
    if turn.timestamp != timestamp {
        return Err(Refusal::Stale { found: turn.timestamp, wanted: timestamp });
    }
    let changes = Changes::new(&Holdings::of(setup, view, numbering), &turn.commands)
        .map_err(|offence| Refusal::Illegal(vec![offence]))?;

    let mut sheet = Sheet::new(setup, view, numbering);
    settings::note(&mut sheet, &changes);
    cargo::note(&mut sheet, &changes);
    mail::note(&mut sheet, &turn.commands);
    let mut accepted = sheet.close()?;
    check::pass(setup, view, &mut accepted)?;
    standing::keep(view, earlier, &mut accepted);
    Ok(accepted)
}
