//! Master: makes universes from settings and scripts, and opens games in them.
//!
//! A [`Plan`] becomes a [`Universe`] in two halves. The layout (positions, ids and names) follows
//! from the layout dice alone, so it can be shown. Who starts where, and what lies on each planet,
//! follows from the contents dice and changes nothing in the layout.

mod balance;
mod check;
mod fairness;
mod grid;
mod homes;
mod layout;
mod level;
mod names;
mod opening;
mod plan;
mod quantity;
mod roll;
mod script;
mod shape;
mod ships;
mod spread;
mod svg;
#[cfg(test)]
mod tests;
mod universe;
mod wormholes;

use orrery_ruleset::{Dice, Secret};

pub use self::fairness::Prospects;
pub use self::layout::Chart;
pub use self::level::Level;
pub use self::plan::{MOST_PLANETS, Plan, SEATS};
pub use self::script::{LONGEST_SCRIPT, race_named};
pub use self::shape::Shape;
pub use self::ships::StartingShip;
pub use self::universe::{Deposit, Start, Universe, UniversePlanet, UniverseWormhole};

use self::layout::Layout;
use crate::setup::Site;

impl Plan {
    /// What all seats see of [`Self::universe`].
    pub fn chart(&self, secret: &Secret) -> Chart {
        let dice = self.layout_dice(secret);
        let planets = Layout::draw(&self.numbered(&dice), &dice).sites;
        Chart { map: self.map, wraparound: self.space.wraps, planets }
    }

    /// `secret` supplies whatever luck the plan's own seeds do not.
    pub fn universe(&self, secret: &Secret) -> Universe {
        let layout_dice = self.layout_dice(secret);
        let contents_dice = seeded_or(self.settings.seed, secret).contents_dice();
        self.numbered(&layout_dice).make(&layout_dice, &contents_dice)
    }

    pub(crate) fn map_seed(&self) -> Option<u64> {
        self.settings.map_seed.or(self.settings.seed)
    }

    fn layout_dice(&self, secret: &Secret) -> Dice {
        seeded_or(self.map_seed(), secret).layout_dice()
    }

    fn make(&self, layout_dice: &Dice, contents_dice: &Dice) -> Universe {
        let layout = Layout::draw(self, layout_dice);
        let homes = homes::pick(self, &layout, &mut contents_dice.fork("homes").rolls());
        let surroundings = homes.map(|_, &home| layout.around(home, fairness::REACH).collect());

        let dice = contents_dice.fork("planets");
        let roll = |site: &Site| roll::planet(self.levels, &mut dice.rolls_for(site.id.into()));
        let mut planets: Vec<_> = layout.sites.iter().map(roll).collect();
        let homeworld = roll::planet(self.home_levels, &mut dice.rolls());
        for (seat, &home) in homes.iter() {
            planets[home] = UniversePlanet { homeworld: Some(seat), ..homeworld.clone() };
        }
        // What a script gives counts towards the balance, and stays where it is when rolls move.
        self.impose_sketches(&mut planets);
        balance::even_out(self, &mut planets, &surroundings, &contents_dice.fork("balance"));
        self.impose_sketches(&mut planets);

        let wormholes = wormholes::dig(self, &layout, &homes, &contents_dice.fork("wormholes"));
        let fairness = fairness::report(&layout, &planets, &homes);
        for (planet, site) in planets.iter_mut().zip(layout.sites) {
            (planet.id, planet.name, planet.x, planet.y) = (site.id, site.name, site.x, site.y);
        }
        Universe {
            game_name: self.settings.game_name.as_deref().unwrap_or("Alpha Game").to_owned(),
            host_name: self.settings.host_name.as_deref().unwrap_or("Tom Servo").to_owned(),
            rst_name: self.settings.rst_name.as_deref().unwrap_or("player").to_owned(),
            map: self.map,
            wraparound: self.space.wraps,
            starts: self.starts.values().cloned().collect(),
            fairness,
            wormholes,
            planets,
        }
    }

    fn impose_sketches(&self, planets: &mut [UniversePlanet]) {
        for (index, planet) in planets.iter_mut().enumerate() {
            let of_planet = self.sketches.get(&index).map(|sketch| &sketch.given);
            let of_base = planet.homeworld.map(|seat| &self.bases[seat].given);
            for &(quantity, value) in of_planet.into_iter().chain(of_base).flatten() {
                *quantity.slot(planet) = value;
            }
        }
    }
}

fn seeded_or(seed: Option<u64>, secret: &Secret) -> Secret {
    seed.map_or_else(|| secret.clone(), Secret::from_seed)
}

/// Whether two words differ at most in case, blanks, hyphens and underscores.
fn same_word(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    let is_letter = |it: &char| !it.is_whitespace() && !matches!(it, '-' | '_');
    word.chars().filter(is_letter).map(|it| it.to_ascii_lowercase())
}
