//! What the forecasts of all games share: the sound part of a draft, and marks of doubt.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Fault, Faults, Pointer};

/// The most turns that a forecast looks ahead.
pub const MAX_FORECAST_TURNS: u8 = 10;

/// Striking out one order can fault another. A draft that needs more rounds is given up.
const MAX_ROUNDS: usize = 12;
const MAX_PROBLEMS: usize = 1000;

/// What is left of a draft when all that is wrong with it has been struck out.
pub struct Salvage<Orders, Checked> {
    pub orders: Orders,
    /// What the check made of those orders.
    pub checked: Checked,
    /// They point into the draft as it was, below `/orders`, as in the request that brought it.
    pub problems: Vec<Fault>,
}

/// Strikes out what the faults of a draft point at, until `check` accepts the rest.
///
/// The draft is an object of lists and other fields. For the steps of a fault's pointer, `blame`
/// gives the pointers of what must go: entries of those lists, or fields at any depth. Where the
/// draft has none of them, the nearest thing around the fault goes.
pub fn salvage<Orders: Clone + Default + Serialize + DeserializeOwned, Checked>(
    draft: &Orders,
    check: impl Fn(&Orders) -> Result<Checked, Faults>,
    blame: impl Fn(&[&str]) -> Vec<String>,
) -> Salvage<Orders, Checked> {
    let (mut orders, mut problems) = (draft.clone(), Faults::default());
    // For each list, where its remaining entries stood in the draft.
    let mut places = BTreeMap::new();
    let mut round = 0;
    loop {
        round += 1;
        let faults = match check(&orders) {
            Ok(checked) => {
                return Salvage { orders, checked, problems: problems.under("/orders").0 };
            }
            Err(faults) => faults,
        };
        assert!(round <= MAX_ROUNDS, "the default orders are refused: {faults}");
        let mut rest = serde_json::to_value(&orders).expect("orders have a JSON form");
        let culprits: BTreeSet<String> =
            faults.0.iter().flat_map(|fault| culprits(&rest, &fault.pointer, &blame)).collect();
        for Fault { pointer, detail } in faults.0.into_iter().take(MAX_PROBLEMS - problems.0.len())
        {
            problems.add(original(&places, &pointer).unwrap_or(pointer), detail);
        }
        strike_out(&mut rest, &culprits, &mut places);
        let rest = serde_json::from_value(rest).ok().filter(|_| round + 1 < MAX_ROUNDS);
        orders = rest.unwrap_or_else(|| {
            problems.0.truncate(MAX_PROBLEMS - 1);
            problems.add(Pointer::Root, "no order can be kept until these problems are mended");
            Orders::default()
        });
    }
}

fn culprits(draft: &Value, fault: &str, blame: impl Fn(&[&str]) -> Vec<String>) -> Vec<String> {
    let steps: Vec<&str> = fault.split('/').skip(1).collect();
    let blamed = blame(&steps);
    let is_there = |pointer: &&str| draft.pointer(pointer).is_some();
    if blamed.iter().any(|pointer| is_there(&pointer.as_str())) {
        return blamed;
    }
    let around = fault.rmatch_indices('/').map(|(end, _)| &fault[..end]).find(is_there);
    vec![around.unwrap_or_default().to_owned()]
}

fn original(places: &BTreeMap<String, Vec<usize>>, pointer: &str) -> Option<String> {
    let mut steps = pointer.splitn(4, '/').skip(1);
    let list = steps.next()?;
    let place = places.get(list)?.get(steps.next()?.parse::<usize>().ok()?)?;
    let within = steps.next().map(|rest| format!("/{rest}")).unwrap_or_default();
    Some(format!("/{list}/{place}{within}"))
}

fn strike_out(
    draft: &mut Value,
    culprits: &BTreeSet<String>,
    places: &mut BTreeMap<String, Vec<usize>>,
) {
    for culprit in culprits {
        let Some((parent, key)) = culprit.rsplit_once('/') else { return *draft = Value::Null };
        if let Some(Value::Object(fields)) = draft.pointer_mut(parent) {
            fields.remove(key);
        }
    }
    for (name, list) in draft.as_object_mut().into_iter().flatten() {
        let Value::Array(entries) = list else { continue };
        let places = places.entry(name.clone()).or_insert_with(|| (0..entries.len()).collect());
        let kept = (entries.drain(..).zip(places.drain(..)).enumerate())
            .filter(|(index, _)| !culprits.contains(&format!("/{name}/{index}")));
        (*entries, *places) = kept.map(|(_, entry_and_place)| entry_and_place).unzip();
    }
}

/// The fields of some objects that a forecast cannot promise.
pub struct Doubts<Key>(BTreeMap<Key, Doubt>);

enum Doubt {
    /// Pointers within the object.
    Fields(BTreeSet<&'static str>),
    Everything,
}

impl<Key> Default for Doubts<Key> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Key: Copy + Ord> Doubts<Key> {
    /// Doubts the `fields`, which are pointers within the object.
    pub fn mark(&mut self, key: Key, fields: &[&'static str]) {
        if !fields.is_empty()
            && let Doubt::Fields(marked) = self.0.entry(key).or_insert(Doubt::Fields([].into()))
        {
            marked.extend(fields);
        }
    }

    /// Doubts every field, and that the object will be there.
    pub fn mark_whole(&mut self, key: Key) {
        self.0.insert(key, Doubt::Everything);
    }

    pub fn is_whole(&self, key: Key) -> bool {
        matches!(self.0.get(&key), Some(Doubt::Everything))
    }

    /// Lets a turn pass, in which a doubt of any field but the `harmless` spreads to its object.
    pub fn spread(&mut self, harmless: &[&str]) {
        for doubt in self.0.values_mut() {
            if matches!(doubt, Doubt::Fields(all) if all.iter().any(|it| !harmless.contains(it))) {
                *doubt = Doubt::Everything;
            }
        }
    }

    /// The pointers to what is doubted of one object, which stands at `at`.
    pub fn pointers(&self, key: Key, at: Pointer<'_>) -> Vec<String> {
        match self.0.get(&key) {
            None => Vec::new(),
            Some(Doubt::Everything) => vec![at.to_string()],
            Some(Doubt::Fields(fields)) => {
                let at = at.to_string();
                fields.iter().map(|field| [&at, *field].concat()).collect()
            }
        }
    }

    /// The pointers to what is doubted in the list `name`, whose objects have the `keys`.
    pub fn pointers_in(&self, name: &str, keys: impl Iterator<Item = Key>) -> Vec<String> {
        let list = Pointer::Root.key(name);
        keys.enumerate().flat_map(|(index, key)| self.pointers(key, list.index(index))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Orders = BTreeMap<String, Vec<u8>>;

    /// Names only the first number that is too large, so each one takes a round.
    fn rescue(numbers: Vec<u8>) -> Salvage<Orders, ()> {
        let check = |orders: &Orders| {
            let large = orders.values().flatten().position(|number| *number > 9);
            large.map_or(Ok(()), |index| Err(Faults::one(format!("/list/{index}"), "too large")))
        };
        salvage(&[("list".into(), numbers)].into(), check, |at| vec![format!("/list/{}", at[1])])
    }

    #[test]
    fn problems_of_later_rounds_point_into_the_draft_as_it_was() {
        let Salvage { orders, problems, .. } = rescue(vec![10, 1, 20, 2, 30]);

        assert_eq!(orders["list"], [1, 2]);
        let pointers = Vec::from_iter(problems.iter().map(|fault| fault.pointer.as_str()));
        assert_eq!(pointers, ["/orders/list/0", "/orders/list/2", "/orders/list/4"]);
    }

    #[test]
    fn only_the_first_problems_are_told_and_all_are_struck_out() {
        let check = |orders: &Orders| {
            let mut faults = Faults::default();
            for (index, number) in orders.values().flatten().enumerate() {
                faults.within(format!("/list/{index}"), *number, 0..=9);
            }
            faults.or(())
        };
        let draft = [("list".into(), [1, 10].repeat(5000))].into();

        let rest = salvage(&draft, check, |at| vec![format!("/list/{}", at[1])]);

        assert_eq!((rest.orders["list"].len(), rest.problems.len()), (5000, MAX_PROBLEMS));
    }

    #[test]
    fn a_draft_whose_faults_never_end_is_given_up_and_a_problem_says_so() {
        let Salvage { orders, problems, .. } = rescue(vec![10; 1000]);

        assert_eq!((orders.len(), problems.len()), (0, MAX_ROUNDS));
        assert_eq!(problems[MAX_ROUNDS - 1].pointer, "/orders");
    }
}
