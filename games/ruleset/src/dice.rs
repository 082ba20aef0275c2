//! Portable luck, keyed by rule and object so that one player's orders shift nobody else's.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A key from which independent streams of rolls follow.
///
/// ```
/// use orrery_ruleset::{Secret, Timeline, Turn};
///
/// let meteors = Secret::from_seed(7).turn_dice(Timeline(0), Turn(3)).fork("meteors");
/// assert_eq!(meteors.rolls_for(17).below(100), meteors.rolls_for(17).below(100));
/// ```
#[derive(Clone)]
pub struct Dice {
    key: [u8; 32],
}

impl Dice {
    pub(crate) fn from_key(key: [u8; 32]) -> Self {
        Self { key }
    }

    /// The dice of one rule.
    #[must_use]
    pub fn fork(&self, rule: &str) -> Self {
        self.derive(b'r', rule.as_bytes())
    }

    /// The dice of one turn, seat or attempt.
    #[must_use]
    pub fn fork_number(&self, number: u64) -> Self {
        self.derive(b'n', &number.to_le_bytes())
    }

    /// The rolls that concern one object. Asking again starts them again.
    pub fn rolls_for(&self, object: u64) -> Rolls {
        let mut stream = ChaCha8Rng::from_seed(self.key);
        stream.set_stream(object);
        Rolls(stream)
    }

    /// The rolls that concern no object in particular.
    pub fn rolls(&self) -> Rolls {
        self.rolls_for(u64::MAX)
    }

    fn derive(&self, tag: u8, label: &[u8]) -> Self {
        let hash = Sha256::new().chain_update(self.key).chain_update([tag]).chain_update(label);
        Self { key: hash.finalize().into() }
    }
}

/// A stream of rolls.
///
/// It maps bits to ranges itself, because a library may change how it does that and stored games
/// must replay for ever.
#[derive(Clone)]
pub struct Rolls(ChaCha8Rng);

impl Rolls {
    /// One of `0..bound`, evenly to within `bound` in 2⁶⁴.
    ///
    /// # Panics
    /// If `bound` is not positive.
    pub fn below(&mut self, bound: i64) -> i64 {
        assert!(bound > 0, "a die needs a side");
        ((i128::from(self.0.next_u64()) * i128::from(bound)) >> 64) as i64
    }

    /// One of `least..=most`.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.below(most - least + 1)
    }

    /// True in `percent` cases of 100.
    pub fn chance(&mut self, percent: i64) -> bool {
        self.below(100) < percent
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A place in a list of `length` items, which must not be 0.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as i64) as usize
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Secret, Timeline, Turn};

    #[test]
    fn the_stream_never_changes() {
        let dice = Secret::from_seed(1).turn_dice(Timeline(0), Turn(1)).fork("rule");
        let mut rolls = dice.rolls_for(5);

        assert_eq!([(); 5].map(|()| rolls.below(1000)), [754, 300, 294, 117, 309]);
    }

    #[test]
    fn purposes_turns_timelines_rules_and_objects_have_their_own_luck() {
        let secret = Secret::from_seed(1);
        let turn = secret.turn_dice(Timeline(0), Turn(1));
        let streams = [
            secret.layout_dice().rolls(),
            secret.contents_dice().rolls(),
            secret.bot_dice(Timeline(0), Turn(1)).rolls(),
            secret.turn_dice(Timeline(0), Turn(2)).rolls(),
            secret.turn_dice(Timeline(1), Turn(1)).rolls(),
            turn.rolls(),
            turn.rolls_for(1),
            turn.fork("rule").rolls_for(1),
        ];

        let firsts = streams.map(|mut rolls| rolls.below(i64::MAX));

        assert_eq!(std::collections::BTreeSet::from(firsts).len(), firsts.len());
    }

    #[test]
    fn every_side_comes_up_about_as_often() {
        let mut rolls = Secret::from_seed(2).layout_dice().rolls();
        let mut counts = [0; 6];

        for _ in 0..60_000 {
            counts[rolls.between(1, 6) as usize - 1] += 1;
        }

        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
