//! Why a seat's figures changed in a turn.
//!
//! [`Books`] compare each object's figures with what they were a phase earlier, so the lines of a
//! [`Ledger`] add up whatever the rules do. To a seat that does not own it, an object is all zeros.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BySeat, Seat};

/// The changes of one seat's objects of one kind, in the order in which they came about. `Basis`
/// holds the figures that went into a formula.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger<Key, Basis> {
    /// By name, so that a stored ledger outlasts a change to the list of phases.
    phases: Vec<Cow<'static, str>>,
    lines: Vec<Line<Key, Basis>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Line<Key, Basis> {
    key: Key,
    phase: u8,
    figure: u8,
    change: i64,
    cause: Option<Cause<Basis>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Cause<Basis> {
    Gained,
    Lost,
    Formula(Basis),
}

/// What one phase did to one figure of an object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Explanation {
    /// The figure, as a JSON pointer into the object as a view shows it.
    pub field: String,
    pub phase: String,
    /// An object that you gain rises from 0, and one that you lose falls to 0.
    pub change: i64,
    /// The figures that went into the phase's formula.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub figures: BTreeMap<String, i64>,
    pub text: String,
}

impl Explanation {
    /// Gathers the explanations of each object, by ascending key.
    pub fn group<Key: Ord, T>(
        all: impl Iterator<Item = (Key, Self)>,
        object: impl Fn(Key, Vec<Self>) -> T,
    ) -> Vec<T> {
        let mut groups = BTreeMap::<Key, Vec<Self>>::new();
        all.for_each(|(key, explanation)| groups.entry(key).or_default().push(explanation));
        groups.into_iter().map(|(key, entries)| object(key, entries)).collect()
    }
}

/// What a figure is called.
pub struct Label {
    /// Its JSON pointer within the object.
    pub field: String,
    /// Its name in a sentence.
    pub noun: String,
    /// Whether to say so when its object comes or goes.
    pub tells_ownership: bool,
}

impl<Key, Basis> Default for Ledger<Key, Basis> {
    fn default() -> Self {
        Self { phases: Vec::new(), lines: Vec::new() }
    }
}

impl<Key: Copy, Basis> Ledger<Key, Basis> {
    /// The same ledger, with other names for its objects.
    pub fn map_keys<Other>(self, rename: impl Fn(Key) -> Other) -> Ledger<Other, Basis> {
        let line = |Line { key, phase, figure, change, cause }| Line {
            key: rename(key),
            phase,
            figure,
            change,
            cause,
        };
        Ledger { phases: self.phases, lines: self.lines.into_iter().map(line).collect() }
    }

    /// Each line in words. `Basis` must be an enum whose variants have named whole numbers.
    pub fn explain(
        &self,
        label: impl Fn(Key, usize) -> Label,
    ) -> impl Iterator<Item = (Key, Explanation)>
    where
        Basis: Display + Serialize,
    {
        self.lines.iter().map(move |Line { key, phase, figure, change, cause }| {
            let Label { field, noun, tells_ownership } = label(*key, usize::from(*figure));
            let phase = self.phases[usize::from(*phase)].to_string();
            let (why, figures) = match cause {
                Some(Cause::Formula(basis)) => (basis.to_string(), figures_of(basis)),
                Some(Cause::Gained) if tells_ownership => (format!("gained in {phase}"), [].into()),
                Some(Cause::Lost) if tells_ownership => (format!("lost in {phase}"), [].into()),
                _ => (phase.clone(), [].into()),
            };
            let text = format!("{noun} {change:+}: {why}");
            (*key, Explanation { field, phase, change: *change, figures, text })
        })
    }

    fn enter(
        &mut self,
        phase: &'static str,
        key: Key,
        [before, after]: [&[i64]; 2],
        cause: impl Fn(usize) -> Option<Cause<Basis>>,
    ) {
        let phase = self.phases.iter().rposition(|name| name == phase).unwrap_or_else(|| {
            self.phases.push(phase.into());
            self.phases.len() - 1
        });
        let phase = u8::try_from(phase).expect("a turn has at most 256 phases");
        for ((before, after), figure) in before.iter().zip(after).zip(0..=u8::MAX) {
            if before != after {
                let (change, cause) = (after - before, cause(figure.into()));
                self.lines.push(Line { key, phase, figure, change, cause });
            }
        }
    }
}

fn figures_of(basis: &impl Serialize) -> BTreeMap<String, i64> {
    let variant: BTreeMap<String, _> = serde_json::to_value(basis)
        .and_then(serde_json::from_value)
        .expect("a basis is a variant with whole numbers");
    variant.into_values().next().unwrap_or_default()
}

/// Keeps every seat's ledger for one kind of object, which has `N` figures, while a turn runs.
pub struct Books<Key, Basis, const N: usize> {
    /// Ascending by key and seat.
    accounts: Vec<Account<Key, N>>,
    ledgers: BySeat<Ledger<Key, Basis>>,
}

struct Account<Key, const N: usize> {
    id: (Key, Seat),
    /// None once the seat has lost the object.
    figures: Option<[i64; N]>,
}

impl<Key: Copy + Ord, Basis, const N: usize> Books<Key, Basis, N> {
    /// Opens the books of all owned objects, which must ascend by key.
    pub fn open<T>(
        seats: u8,
        objects: impl Iterator<Item = (Key, Seat, T)>,
        figures: impl Fn(T) -> [i64; N],
    ) -> Self {
        let account = |(key, seat, it)| Account { id: (key, seat), figures: Some(figures(it)) };
        let accounts: Vec<_> = objects.map(account).collect();
        // The lines are the most that a turn writes, so they get room at once and are seldom moved.
        let mut room = BySeat::from_fn(seats, |_| 0);
        accounts.iter().for_each(|account| room[account.id.1] += N);
        let ledger =
            |_, room: &usize| Ledger { phases: Vec::new(), lines: Vec::with_capacity(*room) };
        Self { accounts, ledgers: room.map(ledger) }
    }

    /// Enters what `phase` did to all owned objects. `explain` gets an object, the number of a
    /// figure that changed, and all its figures as they were.
    pub fn review<T: Copy>(
        &mut self,
        phase: &'static str,
        objects: impl Iterator<Item = (Key, Seat, T)>,
        figures: impl Fn(T) -> [i64; N],
        explain: impl Fn(T, usize, &[i64; N]) -> Option<Basis>,
    ) {
        let Self { accounts, ledgers } = self;
        let mut newcomers = Vec::new();
        let mut open = accounts.iter_mut().peekable();
        for (key, seat, object) in objects {
            let id = (key, seat);
            while let Some(gone) = open.next_if(|account| account.id < id) {
                gone.close(phase, ledgers);
            }
            let account = match open.next_if(|account| account.id == id) {
                Some(account) => account,
                None => newcomers.push_mut(Account { id, figures: None }),
            };
            let explain = |figure, before: &_| explain(object, figure, before);
            account.update(phase, &figures(object), explain, ledgers);
        }
        open.for_each(|gone| gone.close(phase, ledgers));
        if !newcomers.is_empty() {
            accounts.append(&mut newcomers);
            accounts.sort_by_key(|account| account.id);
        }
    }

    /// Enters what `phase` did to one object, which its seat owned at the last review.
    pub fn note(
        &mut self,
        phase: &'static str,
        id: (Key, Seat),
        figures: &[i64; N],
        explain: impl Fn(usize, &[i64; N]) -> Option<Basis>,
    ) {
        let place = self.accounts.binary_search_by_key(&id, |account| account.id);
        let account = &mut self.accounts[place.expect("the last review saw the object")];
        account.update(phase, figures, explain, &mut self.ledgers);
    }

    pub fn close(self) -> BySeat<Ledger<Key, Basis>> {
        self.ledgers
    }
}

impl<Key: Copy, const N: usize> Account<Key, N> {
    fn update<Basis>(
        &mut self,
        phase: &'static str,
        now: &[i64; N],
        explain: impl Fn(usize, &[i64; N]) -> Option<Basis>,
        ledgers: &mut BySeat<Ledger<Key, Basis>>,
    ) {
        let (key, seat) = self.id;
        match &self.figures {
            Some(before) if before == now => return,
            Some(before) => ledgers[seat].enter(phase, key, [before, now], |figure| {
                explain(figure, before).map(Cause::Formula)
            }),
            None => ledgers[seat].enter(phase, key, [&[0; N], now], |_| Some(Cause::Gained)),
        }
        self.figures = Some(*now);
    }

    fn close<Basis>(&mut self, phase: &'static str, ledgers: &mut BySeat<Ledger<Key, Basis>>) {
        if let Some(before) = self.figures.take() {
            let (key, seat) = self.id;
            ledgers[seat].enter(phase, key, [&before, &[0; N]], |_| Some(Cause::Lost));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(derive_more::Display, Serialize)]
    enum Basis {
        #[display("interest on {gold}")]
        Interest { gold: i64 },
    }

    fn chests(list: &[(u8, u8, i64)]) -> impl Iterator<Item = (u8, Seat, i64)> {
        list.iter().map(|&(id, seat, gold)| (id, Seat(seat), gold))
    }

    #[test]
    fn a_seat_learns_nothing_of_an_object_while_it_is_another_s() {
        let mut books = Books::open(2, chests(&[(1, 1, 100), (2, 2, 7)]), |gold| [gold]);
        let interest = |_, _, &[gold]: &[i64; 1]| Some(Basis::Interest { gold });

        books.review("banking", chests(&[(1, 1, 105), (2, 2, 7)]), |gold| [gold], interest);
        books.review("theft", chests(&[(1, 2, 60), (2, 2, 7)]), |gold| [gold], interest);

        let label = |_, _| Label { field: "/g".into(), noun: "gold".into(), tells_ownership: true };
        let told = books.close().map(|_, it| Vec::from_iter(it.explain(label).map(|it| it.1)));
        let texts = told.map(|_, all| Vec::from_iter(all.iter().map(|it| it.text.clone())));
        assert_eq!(texts[Seat(1)], ["gold +5: interest on 100", "gold -105: lost in theft"]);
        assert_eq!(texts[Seat(2)], ["gold +60: gained in theft"]);
        assert_eq!(told[Seat(1)][0].figures, [("gold".to_owned(), 100)].into());
    }
}
