//! Names for planets.

use std::collections::HashSet;

use orrery_ruleset::Rolls;

pub(super) const LONGEST_NAME: usize = 20;

const OPENINGS: &[&str] = &[
    "Al", "Am", "Ar", "Ash", "Bel", "Bor", "Bran", "Cal", "Cass", "Cer", "Cor", "Cyr", "Dal",
    "Del", "Dor", "Drav", "El", "Er", "Esk", "Fal", "Fen", "Gal", "Gor", "Had", "Hal", "Hel",
    "Hesp", "Il", "Ish", "Jan", "Jor", "Kal", "Kep", "Kor", "Lar", "Lor", "Lys", "Mal", "Mar",
    "Mer", "Mir", "Nar", "Nem", "Nov", "Ob", "Oph", "Or", "Pal", "Per", "Pol", "Quel", "Rhod",
    "Rig", "Sab", "Sel", "Sol", "Tal", "Tar", "Thal", "Tor", "Ul", "Urs", "Val", "Ver", "Vesp",
    "Wen", "Xan", "Yar", "Zar", "Zeph",
];
const MIDDLES: &[&str] = &[
    "ab", "ad", "al", "am", "an", "and", "ant", "ar", "ast", "av", "ed", "el", "em", "en", "end",
    "er", "ess", "eth", "ev", "id", "il", "im", "in", "ir", "iv", "od", "ol", "om", "on", "or",
    "oth", "ov", "ul", "um", "un", "ur",
];
const ENDINGS: &[&str] = &[
    "a", "ae", "ai", "ak", "an", "ar", "ara", "as", "ax", "ea", "el", "en", "eon", "es", "eth",
    "eus", "ex", "i", "ia", "ion", "is", "ium", "ix", "o", "on", "or", "os", "oth", "um", "us",
];
const COMPANIONS: &[&str] = &[
    "Prime", "Major", "Minor", "II", "III", "IV", "V", "VI", "VII", "IX", "Alpha", "Beta", "Gamma",
    "Delta", "Reach", "Deep", "Gate", "Rest",
];

/// Makes names that differ from each other, in any case, and from those that it was told of.
pub(super) struct Namer {
    taken: HashSet<String>,
    rolls: Rolls,
}

impl Namer {
    pub(super) fn new<'a>(taken: impl Iterator<Item = &'a str>, rolls: Rolls) -> Self {
        Self { taken: taken.map(str::to_lowercase).collect(), rolls }
    }

    /// The parts make over a million names, so a free one is never far.
    pub(super) fn fresh(&mut self) -> String {
        loop {
            let name = self.any();
            if self.taken.insert(name.to_lowercase()) {
                return name;
            }
        }
    }

    fn any(&mut self) -> String {
        let (is_long, has_companion) = (self.rolls.chance(60), self.rolls.chance(25));
        let mut part = |parts: &[&'static str]| parts[self.rolls.index(parts.len())];
        let middle = if is_long { part(MIDDLES) } else { "" };
        let (space, companion) = if has_companion { (" ", part(COMPANIONS)) } else { ("", "") };
        [part(OPENINGS), middle, part(ENDINGS), space, companion].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_parts_make_a_name_that_fits() {
        let longest = |parts: &[&'static str]| *parts.iter().max_by_key(|it| it.len()).unwrap();
        let name =
            [longest(OPENINGS), longest(MIDDLES), longest(ENDINGS), " ", longest(COMPANIONS)];

        assert!(name.concat().len() <= LONGEST_NAME);
    }
}
