//! Friendly codes: three characters that act as password, signal and battle order.

use std::fmt::{self, Display};

use orrery_ruleset::{Rolls, Seat};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use utoipa::ToSchema;

/// Three printable ASCII characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr, ToSchema)]
#[schema(value_type = String)]
pub struct FriendlyCode([u8; 3]);

impl FriendlyCode {
    /// A ship's code that does nothing on a planet, and being special matches no other.
    pub const UNKNOWN: Self = Self(*b"nbr");

    /// A code that means nothing to the host.
    pub fn random(rolls: &mut Rolls) -> Self {
        const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
        std::iter::repeat_with(|| Self([(); 3].map(|()| LETTERS[rolls.index(LETTERS.len())])))
            .find(|code| !code.is_special() && !code.is_minefield_master())
            .expect("the draws never end")
    }

    pub const fn new(characters: &[u8; 3]) -> Self {
        Self(*characters)
    }

    pub fn bytes(&self) -> &[u8; 3] {
        &self.0
    }

    pub fn is(self, characters: &[u8; 3]) -> bool {
        self.0 == *characters
    }

    /// Whether the code is an order to the host.
    #[rustfmt::skip]
    pub fn is_special(self) -> bool {
        matches!(
            &self.0,
            b"ATT" | b"NUK" | b"bum" | b"con" | b"dmp" | b"mkt" | b"msc" | b"lfm" | b"cln"
            | b"NAL" | b"HYP" | b"NTP" | b"WRS" | b"WRT" | b"bdm" | b"pop" | b"trg" | b"nbr"
            | [b'P', b'B', b'1'..=b'9']
            | [b'm', b'd', b'0'..=b'9' | b'h' | b'q']
            | [b'm', b'i', b'1'..=b'9' | b'a' | b'b']
            | [b'g', b's', b'1'..=b'9' | b'a' | b'b']
            | [b'a', b'l', b't' | b'd' | b'm']
            | [b'n', b'a', b't' | b'd' | b'm']
            | [b'b', b't', b't' | b'f' | b'm']
        )
    }

    /// Equal codes make strangers friends, unless they are special.
    pub fn matches(self, other: Self) -> bool {
        self == other && !self.is_special()
    }

    /// On a planet, such a code opens all its owner's minefields.
    pub fn is_minefield_master(self) -> bool {
        self.0.starts_with(b"mf")
    }

    /// The seat that a code such as `gs3` or `mia` names after `prefix`.
    pub fn seat_after(self, prefix: &[u8; 2]) -> Option<Seat> {
        let number = char::from(self.0[2]).to_digit(12).filter(|_| self.is_special())?;
        (self.0.starts_with(prefix) && number > 0).then_some(Seat(number as u8))
    }

    /// The n of `PBn`.
    pub fn build_priority(self) -> Option<u8> {
        matches!(self.0, [b'P', b'B', b'1'..=b'9']).then(|| self.0[2] - b'0')
    }

    /// The number that three digits spell.
    pub fn number(self) -> Option<u32> {
        self.0
            .iter()
            .try_fold(0, |number, digit| Some(10 * number + char::from(*digit).to_digit(10)?))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII")
    }
}

impl std::str::FromStr for FriendlyCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let characters = <[u8; 3]>::try_from(text.as_bytes()).ok();
        let printable =
            characters.filter(|bytes| bytes.iter().all(|byte| (b' '..=b'~').contains(byte)));
        printable.map(Self).ok_or("must be 3 printable ASCII characters")
    }
}

impl Display for FriendlyCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}
