//! The small values that a stored world holds as lists, without the names of their fields.
//!
//! Names let a stored world outlast new fields. These values will get none, and their names would
//! be a third of its bytes. A derived `Deserialize` reads a struct from such a list.

use serde::{Serialize, Serializer};

use super::{Natives, Structures, Survey};
use crate::goods::{Good, Goods};
use crate::space::Point;

/// A value that can be written as the list of its fields, in the order in which they are declared.
pub(super) trait Unnamed {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
}

impl Unnamed for Point {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

/// Without the zeros at the end, which leaves just the minerals of what lies in the ground.
impl Unnamed for Goods {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let count = Good::ALL.iter().rposition(|good| self[*good] != 0).map_or(0, |last| last + 1);
        serializer.collect_seq(Good::ALL[..count].iter().map(|good| self[*good]))
    }
}

impl Unnamed for Structures {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counts().serialize(serializer)
    }
}

impl Unnamed for Natives {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { race, government, clans, tax, happiness } = self;
        (race, government, clans, tax, happiness).serialize(serializer)
    }
}

impl Unnamed for Survey {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { star_type, star_heat, hd, inertia, delta } = self;
        [star_type, star_heat, hd, inertia, delta].serialize(serializer)
    }
}

/// JSON and MessagePack write a value that is present as the value alone.
impl<T: Unnamed> Unnamed for Option<T> {
    fn unnamed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Some(value) => value.unnamed(serializer),
            None => serializer.serialize_none(),
        }
    }
}
