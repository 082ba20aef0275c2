//! The check of host data. What has no meaning is refused; what Orrery can come close to is
//! changed, with a caveat.

use std::fmt::Display;
use std::ops::RangeInclusive;

use orrery_planets::goods::Goods;
use orrery_planets::model::{Design, FriendlyCode};
use orrery_planets::ship_list::ShipList;
use orrery_planets::space::Point;
use orrery_ruleset::Seat;

use crate::bytes::Word;
use crate::limits::{COORDINATE, PLAYERS};
use crate::text::Text;
use crate::{Caveats, FileError};

/// Checks the record of one object.
pub(super) struct Checker<'a> {
    pub(super) file: &'static str,
    pub(super) noun: &'static str,
    pub(super) id: u32,
    pub(super) caveats: &'a mut Caveats,
}

impl Checker<'_> {
    pub(super) fn fault(&self, cause: impl Display) -> FileError {
        FileError::new(self.file, format_args!("{} {}: {cause}", self.noun, self.id))
    }

    pub(super) fn mention(&mut self, sentence: impl Display) {
        self.caveats.add_to(self.file, sentence, format_args!("{} {}", self.noun, self.id));
    }

    pub(super) fn within(
        &self,
        field: &str,
        value: impl Into<i64>,
        range: RangeInclusive<i64>,
    ) -> Result<i64, FileError> {
        let (value, least, most) = (value.into(), range.start(), range.end());
        let refusal = || self.fault(format_args!("{field} must be {least} to {most}, not {value}"));
        range.contains(&value).then_some(value).ok_or_else(refusal)
    }

    /// The value in `range` that is nearest to `value`.
    pub(super) fn fit(
        &mut self,
        field: &str,
        value: impl Into<i64>,
        range: RangeInclusive<i64>,
    ) -> i64 {
        let value = value.into();
        if !range.contains(&value) {
            self.mention(format_args!("{field} is brought within its limits"));
        }
        value.clamp(*range.start(), *range.end())
    }

    pub(super) fn count(&self, field: &str, value: impl Into<i64>) -> Result<i64, FileError> {
        self.within(field, value, 0..=i32::MAX.into())
    }

    pub(super) fn goods(&self, place: &str, goods: Goods) -> Result<Goods, FileError> {
        match goods.iter().find(|(_, amount)| *amount < 0) {
            Some((good, amount)) => {
                Err(self.fault(format_args!("has {amount} {} {place}", good.key())))
            }
            None => Ok(goods),
        }
    }

    pub(super) fn owner(&self, number: Word) -> Result<Option<Seat>, FileError> {
        self.within("the owner", number, 0..=PLAYERS as i64).map(|_| seat(number))
    }

    pub(super) fn position(&self, x: Word, y: Word) -> Result<Point, FileError> {
        Ok(Point::new(self.within("x", x, 0..=COORDINATE)?, self.within("y", y, 0..=COORDINATE)?))
    }

    pub(super) fn code(&mut self, Text(bytes): Text<3>) -> FriendlyCode {
        let printable = bytes.map(|byte| match byte {
            0 => b' ',
            b' '..=b'~' => byte,
            _ => b'?',
        });
        if bytes.iter().any(|byte| !matches!(byte, 0 | b' '..=b'~')) {
            self.mention("what is not ASCII in a friendly code becomes `?`");
        }
        FriendlyCode::new(&printable)
    }
}

/// The player of this number, if there is one.
pub(super) fn seat(number: impl Into<i64>) -> Option<Seat> {
    let number = number.into();
    (1..=PLAYERS as i64).contains(&number).then_some(Seat(number as u8))
}

/// Whether the list has all its parts, and its hull has room for them.
pub(super) fn is_buildable(design: &Design, list: &ShipList) -> bool {
    list.get(design.hull).is_some_and(|hull| {
        (0..=hull.max_beams).contains(&design.beams)
            && (0..=hull.max_launchers).contains(&design.launchers)
            && list.get(design.engine).is_some()
            && design.beam_type.is_none_or(|id| list.get(id).is_some())
            && design.torpedo_type.is_none_or(|id| list.get(id).is_some())
    })
}
