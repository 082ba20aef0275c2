//! The things of one kind, by ascending id.
//!
//! A turn walks all ships some sixty times and looks each up a dozen, but adds and removes few. Two
//! flat lists do that in less time than a tree, whose nodes would hold the large things themselves.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{DeserializeAs, Map, Same};

#[derive(Clone, Debug, PartialEq)]
pub struct ById<Id, T> {
    ids: Vec<Id>,
    /// Boxed, so that adding or removing one moves only pointers.
    things: Vec<Box<T>>,
}

impl<Id: Copy + Ord + Into<u64>, T> ById<Id, T> {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn contains_key(&self, id: &Id) -> bool {
        self.place_of(*id).is_ok()
    }

    pub fn get(&self, id: &Id) -> Option<&T> {
        Some(&self.things[self.place_of(*id).ok()?])
    }

    pub fn get_mut(&mut self, id: &Id) -> Option<&mut T> {
        let place = self.place_of(*id).ok()?;
        Some(&mut self.things[place])
    }

    pub fn get_or_insert_with(&mut self, id: Id, make: impl FnOnce() -> T) -> &mut T {
        let place = self.place_of(id).unwrap_or_else(|place| self.add(place, id, make()));
        &mut self.things[place]
    }

    /// Gives the thing that had the id, if one did.
    pub fn insert(&mut self, id: Id, thing: T) -> Option<T> {
        match self.place_of(id) {
            Ok(place) => Some(std::mem::replace(&mut self.things[place], thing)),
            Err(place) => {
                self.add(place, id, thing);
                None
            }
        }
    }

    pub fn remove(&mut self, id: &Id) -> Option<T> {
        let place = self.place_of(*id).ok()?;
        self.ids.remove(place);
        Some(*self.things.remove(place))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Id, &T) -> bool) {
        let (mut seen, mut kept) = (0, 0);
        self.things.retain(|thing| {
            let (id, is_kept) = (self.ids[seen], keep(&self.ids[seen], thing));
            self.ids[kept] = id;
            (seen, kept) = (seen + 1, kept + usize::from(is_kept));
            is_kept
        });
        self.ids.truncate(kept);
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &Id> + Clone {
        self.ids.iter()
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.things.iter().map(|thing| &**thing)
    }

    pub fn values_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut T> {
        self.things.iter_mut().map(|thing| &mut **thing)
    }

    pub fn into_values(self) -> impl Iterator<Item = T> {
        self.things.into_iter().map(|thing| *thing)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Id, &T)> + Clone {
        self.keys().zip(self.values())
    }

    /// Where an id is, or else where it would go. Ids have few gaps, which leave few places to try.
    fn place_of(&self, id: Id) -> Result<usize, usize> {
        let (Some(&first), Some(&last)) = (self.ids.first(), self.ids.last()) else {
            return Err(0);
        };
        let steps = |from: Id, to: Id| to.into().saturating_sub(from.into()) as usize;
        let end = self.len().min(steps(first, id) + 1);
        let start = self.len().saturating_sub(steps(id, last) + 1);
        let found = self.ids[start..end].binary_search(&id);
        found.map(|place| start + place).map_err(|place| start + place)
    }

    fn add(&mut self, place: usize, id: Id, thing: T) -> usize {
        self.ids.insert(place, id);
        self.things.insert(place, Box::new(thing));
        place
    }
}

impl<Id, T> Default for ById<Id, T> {
    fn default() -> Self {
        Self { ids: Vec::new(), things: Vec::new() }
    }
}

impl<Id: Copy + Ord + Into<u64>, T> Index<&Id> for ById<Id, T> {
    type Output = T;

    fn index(&self, id: &Id) -> &T {
        self.get(id).expect("there is a thing with that id")
    }
}

impl<Id: Copy + Ord + Into<u64>, T> Extend<(Id, T)> for ById<Id, T> {
    fn extend<Things: IntoIterator<Item = (Id, T)>>(&mut self, things: Things) {
        things.into_iter().for_each(|(id, thing)| drop(self.insert(id, thing)));
    }
}

/// Of things with the same id, the last is kept.
impl<Id: Copy + Ord, T> FromIterator<(Id, T)> for ById<Id, T> {
    fn from_iter<Things: IntoIterator<Item = (Id, T)>>(things: Things) -> Self {
        let boxed = Vec::from_iter(things.into_iter().map(|(id, thing)| (id, Box::new(thing))));
        Self::of_boxed(boxed)
    }
}

impl<Id: Copy + Ord, T> ById<Id, T> {
    fn of_boxed(mut boxed: Vec<(Id, Box<T>)>) -> Self {
        if !boxed.is_sorted_by(|(one, _), (next, _)| one < next) {
            boxed = BTreeMap::from_iter(boxed).into_iter().collect();
        }
        let (ids, things) = boxed.into_iter().unzip();
        Self { ids, things }
    }
}

impl<Id: Serialize, T: Serialize> Serialize for ById<Id, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.ids.iter().zip(&self.things))
    }
}

impl<'de, Id: Copy + Ord + Deserialize<'de>, T: Deserialize<'de>> Deserialize<'de> for ById<Id, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <Map<Same, Same>>::deserialize_as(deserializer).map(Self::of_boxed)
    }
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::{Secret, Timeline, Turn};

    use super::*;

    #[test]
    fn it_holds_what_a_tree_would_however_many_gaps_the_ids_have() {
        let mut rolls = Secret::from_seed(1).turn_dice(Timeline(0), Turn(1)).rolls_for(0);
        for ids in [1, 3, 40, 5000] {
            let (mut list, mut tree) = (ById::default(), BTreeMap::new());
            for step in 0..2000 {
                let id = rolls.index(ids) as u32;
                match rolls.index(50) {
                    0 => {
                        list.retain(|id, thing| (id + thing) % 3 > 0);
                        tree.retain(|id, thing| (id + *thing) % 3 > 0);
                    }
                    1..10 => assert_eq!(list.remove(&id), tree.remove(&id)),
                    10..20 => {
                        assert_eq!(
                            list.get_or_insert_with(id, || step),
                            tree.entry(id).or_insert(step)
                        )
                    }
                    20..30 => assert_eq!(list.get(&id), tree.get(&id)),
                    _ => assert_eq!(list.insert(id, step), tree.insert(id, step)),
                }
                assert!(list.iter().eq(&tree));
            }
            assert_eq!(
                serde_json::to_string(&list).unwrap(),
                serde_json::to_string(&tree).unwrap()
            );
            assert_eq!(list, tree.into_iter().rev().collect());
        }
    }
}
