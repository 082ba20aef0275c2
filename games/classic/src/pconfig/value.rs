//! How `pconfig.src` spells the value of each type of option.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use itertools::Itertools;
use orrery_planets::goods::Goods;
use serde_json::{Value, json};

use crate::typed::{abbreviates, items, quoted, uncommented};

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number(RangeInclusive<i64>),
    Flag,
    Who,
    Queue,
    Scoring,
    Language,
    /// The rest of the line, `#` and all.
    Text,
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Length {
    Exactly(usize),
    /// A shorter list is filled up with its last item.
    UpTo(usize),
}

/// An option's type. Its value is a list of items, each as Orrery's options have it in JSON.
#[derive(Clone, Debug)]
pub(super) struct Type(pub(super) Length, pub(super) Kind);

impl Length {
    pub(super) fn get(self) -> usize {
        let (Self::Exactly(length) | Self::UpTo(length)) = self;
        length
    }
}

impl Type {
    pub(super) fn read(&self, text: &str) -> Result<Vec<Value>, String> {
        let list = uncommented(text).trim_end_matches(',');
        let typed = match self.1 {
            Kind::Text if !text.is_empty() => vec![text],
            _ if list.is_empty() => return Err("has no value".into()),
            _ if list.split(',').any(|item| item.trim().is_empty()) => {
                return Err("lacks a value before a comma".into());
            }
            Kind::Cost => list.split(',').collect(),
            _ => items(list).collect(),
        };
        let count = typed.len();
        match self.0 {
            Length::Exactly(1) if count != 1 => Err(format!("takes one value, not {count}")),
            Length::Exactly(n) if count != n => Err(format!("takes {n} values, not {count}")),
            Length::UpTo(n) if count > n => Err(format!("takes up to {n} values, not {count}")),
            length => {
                let mut values: Vec<_> = typed.iter().map(|it| self.1.read(it)).try_collect()?;
                values.resize(length.get(), values[count - 1].clone());
                Ok(values)
            }
        }
    }

    /// Whether every value of `other` also suits this type.
    pub(super) fn can_copy(&self, other: &Self) -> bool {
        let is_within = match (&self.1, &other.1) {
            (Kind::Number(own), Kind::Number(its)) => {
                own.contains(its.start()) && own.contains(its.end())
            }
            (own, its) => discriminant(own) == discriminant(its),
        };
        is_within && self.0.get() <= other.0.get()
    }
}

impl Kind {
    fn read(&self, item: &str) -> Result<Value, String> {
        let one_of = |words: &[(&str, Value)], expected: &str| {
            let found = words.iter().find(|(word, _)| abbreviates(item, word));
            let refusal = || format!("must be {expected}, not {}", quoted(item));
            found.map(|(_, value)| value.clone()).ok_or_else(refusal)
        };
        match self {
            Self::Number(range) => number(item, range).map(Value::from),
            Self::Flag => one_of(&answers([true, false, true, true].map(Value::from)), "Yes or No"),
            Self::Who => {
                let meanings = ["yes", "no", "allies", "no"].map(Value::from);
                one_of(&answers(meanings), "Yes, No or Allies")
            }
            Self::Queue => {
                let words =
                    [("PALs", json!("pal")), ("Fifo", json!("fifo")), ("PBPs", json!("pbp"))];
                one_of(&words, "PAL, FIFO or PBP")
            }
            Self::Scoring => {
                let words = [("None", json!("none")), ("Compatible", json!("compatible"))];
                one_of(&words, "None or Compatible")
            }
            Self::Language if abbreviates(item, "ENglish") || abbreviates(item, "NEWENglish") => {
                Ok("English".into())
            }
            Self::Language | Self::Text => Ok(item.into()),
            Self::Cost => cost(item).map(|goods| json!(goods)),
        }
    }
}

fn answers([yes, no, allies, external]: [Value; 4]) -> Vec<(&'static str, Value)> {
    let yes = ["Yes", "True", "1"].map(|word| (word, yes.clone()));
    let no = ["No", "False", "0"].map(|word| (word, no.clone()));
    yes.into_iter().chain(no).chain([("Allies", allies), ("External", external)]).collect()
}

fn number(item: &str, range: &RangeInclusive<i64>) -> Result<i64, String> {
    item.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("must be a whole number from {least} to {most}, not {}", quoted(item))
    })
}

/// Such as `T3 M2 $100`.
fn cost(item: &str) -> Result<Goods, String> {
    let mut goods = Goods::NONE;
    for part in item.split_whitespace() {
        let mut characters = part.chars();
        let amount = match characters.next().map(|letter| letter.to_ascii_uppercase()) {
            Some('T') => &mut goods.tritanium,
            Some('D') => &mut goods.duranium,
            Some('M') => &mut goods.molybdenum,
            Some('S') => &mut goods.supplies,
            Some('$') => &mut goods.megacredits,
            _ => return Err(format!("must be a cost such as T3 M2 $100, not {}", quoted(item))),
        };
        *amount = number(characters.as_str(), &(0..=10_000))?;
    }
    Ok(goods)
}

/// The value of one of Orrery's options, as the file spells it.
pub(super) fn spell(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(spell).join(","),
        Value::Bool(true) => "Yes".into(),
        Value::Bool(false) => "No".into(),
        Value::String(word) if ["pal", "fifo", "pbp"].contains(&word.as_str()) => {
            word.to_uppercase()
        }
        Value::String(word) => word[..1].to_uppercase() + &word[1..],
        number => number.to_string(),
    }
}
