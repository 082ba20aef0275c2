//! How a host writes each type of option.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use orrery_ruleset::{BySeat, Faults, Pointer, Seat, read_json};
use serde::Deserialize;
use serde_json::Value;
use utoipa::PartialSchema;
use utoipa::openapi::schema::{AdditionalProperties, OneOfBuilder};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema};

use super::{GameFacts, Options, QueueKind, Scoring, Who};
use crate::race::Race;
use crate::units::integer_schema;

pub(super) type Range = RangeInclusive<i64>;

/// What an option's value consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form(pub Count, pub Item);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    One,
    Exactly(usize),
    PerSeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number,
    Flag,
    Who,
    Queue,
    Scoring,
}

/// Gives each option the host's value, or else its default.
pub(super) struct Reader<'a> {
    pub(super) options: &'a Options,
    pub(super) game: &'a GameFacts<'a>,
    pub(super) faults: Faults,
}

impl Reader<'_> {
    pub(super) fn read<T: OptionType>(
        &mut self,
        name: &str,
        range: &Range,
        default: impl Preset<T>,
    ) -> T {
        let mut value = default.for_seats(self.game.races);
        if let Some(given) = self.options.0.get(name)
            && let Err(faults) = value.change(given, range, self.game.races)
        {
            self.faults.0.extend(faults.under(Pointer::Root.key(name)).0);
        }
        value
    }
}

/// A default as the table writes it.
pub(super) trait Preset<T> {
    fn for_seats(self, races: &BySeat<Race>) -> T;
}

impl<T> Preset<T> for T {
    fn for_seats(self, _: &BySeat<Race>) -> T {
        self
    }
}

impl<T: Copy> Preset<BySeat<T>> for T {
    fn for_seats(self, races: &BySeat<Race>) -> BySeat<T> {
        races.map(|_, _| self)
    }
}

impl<T: Copy, const N: usize> Preset<BySeat<T>> for [T; N] {
    fn for_seats(self, races: &BySeat<Race>) -> BySeat<T> {
        races.map(|_, race| self[race.index().min(N - 1)])
    }
}

pub(super) trait OptionType {
    const FORM: Form;

    fn change(&mut self, given: &Value, range: &Range, races: &BySeat<Race>) -> Result<(), Faults>;

    /// The form in which a game's setup shows it.
    fn schema(range: &Range) -> RefOr<Schema>;

    /// The forms in which a host may give it.
    fn given_schema(range: &Range) -> RefOr<Schema> {
        Self::schema(range)
    }
}

macro_rules! plain_option_types {
    ($($type:ty: $item:ident),*) => {$(
        impl OptionType for $type {
            const FORM: Form = Form(Count::One, Item::$item);

            fn change(&mut self, given: &Value, _: &Range, _: &BySeat<Race>) -> Result<(), Faults> {
                read_json(given).map(|value| *self = value)
            }

            fn schema(_: &Range) -> RefOr<Schema> {
                <Self as PartialSchema>::schema()
            }
        }
    )*};
}

plain_option_types!(bool: Flag, QueueKind: Queue, Scoring: Scoring);

impl OptionType for Who {
    const FORM: Form = Form(Count::One, Item::Who);

    fn change(&mut self, given: &Value, _: &Range, _: &BySeat<Race>) -> Result<(), Faults> {
        *self = match given {
            Value::Bool(true) => Self::Yes,
            Value::Bool(false) => Self::No,
            word => read_json(word)?,
        };
        Ok(())
    }

    fn schema(_: &Range) -> RefOr<Schema> {
        <Self as PartialSchema>::schema()
    }

    fn given_schema(range: &Range) -> RefOr<Schema> {
        one_of([<Self as OptionType>::schema(range), <bool as OptionType>::schema(range)])
    }
}

impl OptionType for i64 {
    const FORM: Form = Form(Count::One, Item::Number);

    fn change(&mut self, given: &Value, range: &Range, _: &BySeat<Race>) -> Result<(), Faults> {
        let mut faults = Faults::default();
        *self = faults.within(Pointer::Root, read_json(given)?, range.clone()).unwrap_or(*self);
        faults.or(())
    }

    fn schema(range: &Range) -> RefOr<Schema> {
        integer_schema(range).into()
    }
}

impl<const N: usize> OptionType for [i64; N] {
    const FORM: Form = Form(Count::Exactly(N), Item::Number);

    fn change(&mut self, given: &Value, range: &Range, races: &BySeat<Race>) -> Result<(), Faults> {
        let items = given.as_array().filter(|items| items.len() == N);
        let items = items.ok_or_else(|| Faults::one("", format_args!("must list {N} numbers")))?;
        self.iter_mut().zip(items).enumerate().try_for_each(|(index, (value, item))| {
            value
                .change(item, range, races)
                .map_err(|found| found.under(Pointer::Root.index(index)))
        })
    }

    fn schema(range: &Range) -> RefOr<Schema> {
        let items = <i64 as OptionType>::schema(range);
        ArrayBuilder::new().items(items).min_items(Some(N)).max_items(Some(N)).into()
    }
}

/// The long form of a per-seat option. Each part wins over those before it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Exceptions {
    all: Option<Value>,
    by_race: BTreeMap<u8, Value>,
    by_seat: BTreeMap<u8, Value>,
}

impl<T: OptionType + Copy + Default> OptionType for BySeat<T> {
    const FORM: Form = Form(Count::PerSeat, T::FORM.1);

    fn change(&mut self, given: &Value, range: &Range, races: &BySeat<Race>) -> Result<(), Faults> {
        let mut set = |given: &Value, at: Pointer<'_>, applies: &dyn Fn(Seat) -> bool| {
            let mut value = T::default();
            value.change(given, range, races).map_err(|found| found.under(at))?;
            races.seats().filter(|seat| applies(*seat)).for_each(|seat| self[seat] = value);
            Ok::<(), Faults>(())
        };
        match given {
            Value::Array(items) if items.is_empty() || items.len() > Race::ALL.len() => {
                Err(Faults::one("", "must list values for 1 to 11 races"))
            }
            Value::Array(items) => items.iter().enumerate().try_for_each(|(index, item)| {
                set(item, Pointer::Root.index(index), &|seat| races[seat].index() >= index)
            }),
            Value::Object(_) => {
                let Exceptions { all, by_race, by_seat } = read_json(given)?;
                all.iter().try_for_each(|all| set(all, Pointer::Root.key("all"), &|_| true))?;
                let mut faults = Faults::default();
                for (number, item) in by_race {
                    let group = Pointer::Root.key("by_race");
                    faults.within(group.index(number.into()), number, 1..=11);
                    set(&item, group.index(number.into()), &|seat| races[seat] as u8 == number)?;
                }
                for (number, item) in by_seat {
                    let group = Pointer::Root.key("by_seat");
                    faults.within(group.index(number.into()), number, 1..=races.count());
                    set(&item, group.index(number.into()), &|seat| seat.0 == number)?;
                }
                faults.or(())
            }
            one => set(one, Pointer::Root, &|_| true),
        }
    }

    fn schema(range: &Range) -> RefOr<Schema> {
        ArrayBuilder::new().items(T::schema(range)).into()
    }

    fn given_schema(range: &Range) -> RefOr<Schema> {
        let by_number = || ObjectBuilder::new().additional_properties(Some(T::schema(range)));
        let list =
            ArrayBuilder::new().items(T::schema(range)).min_items(Some(1)).max_items(Some(11));
        let exceptions = ObjectBuilder::new()
            .property("all", T::schema(range))
            .property("by_race", by_number())
            .property("by_seat", by_number())
            .additional_properties(Some(AdditionalProperties::FreeForm(false)));
        one_of([T::schema(range), list.into(), exceptions.into()])
    }
}

fn one_of<const N: usize>(forms: [RefOr<Schema>; N]) -> RefOr<Schema> {
    Schema::OneOf(forms.into_iter().fold(OneOfBuilder::new(), OneOfBuilder::item).build()).into()
}
