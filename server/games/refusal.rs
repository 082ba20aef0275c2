//! The ways in which a game's state or terms refuse a request.

use orrery_ruleset::{Seat, Turn};

use crate::http::Problem;

/// Each is a 409. None may depend on who holds another seat of an anonymous game.
#[derive(Debug, derive_more::Display)]
pub(crate) enum Refusal {
    #[display("nobody has joined")]
    NobodyJoined,
    #[display("this turn has no deadline")]
    NoDeadline,
    #[display("turn {_0} is already due")]
    TurnDue(Turn),
    #[display("the deadline would be more than two years ahead")]
    TooFarAhead,
    #[display("this seat has had the {_0} extensions that the game allows")]
    NoExtensionsLeft(u8),
    #[display("you have had the {_0} turns of holiday that the game allows")]
    NoHolidayLeft(u8),
    #[display("you have seen this game from seat {_0}, so you can take no other")]
    SeenAnotherSeat(Seat),
    #[display("this game wants a reliability of {wanted}, and yours is {has}")]
    Unreliable { wanted: u8, has: u8 },
    #[display("a game may have at most {_0} invitations")]
    TooManyInvitations(i64),
    #[display("a solo game has room for nobody else")]
    Solo,
    #[display("the game's settings keep this seat for a bot")]
    KeptForBot,
    #[display("to name a seat's player would unmask it; leave the name out, and invite them")]
    WouldUnmask,
}

impl Refusal {
    /// The stable end of the problem's `type`.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::NobodyJoined => "nobody-joined",
            Self::NoDeadline => "no-deadline",
            Self::TurnDue(_) => "turn-due",
            Self::TooFarAhead => "too-far-ahead",
            Self::NoExtensionsLeft(_) => "no-extensions-left",
            Self::NoHolidayLeft(_) => "no-holiday-left",
            Self::SeenAnotherSeat(_) => "seen-another-seat",
            Self::Unreliable { .. } => "unreliable",
            Self::TooManyInvitations(_) => "too-many-invitations",
            Self::Solo => "solo",
            Self::KeptForBot => "kept-for-bot",
            Self::WouldUnmask => "would-unmask",
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
