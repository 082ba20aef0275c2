//! Where the land lies: a continent for each nation, and islands around it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use orrery_ruleset::Rolls;

use crate::map::{Direction, Grid, Map, Spot};
use crate::settings::Settings;

/// A continent's first sectors, which are its nation's at the start.
pub(super) const START: usize = 2;
/// How often each capital tries to move away from the others.
const DRIFTS: usize = 500;
/// Other land lies more than so many steps from a continent as it grows, and from a new island.
const OCEAN: i64 = 2;
/// The same for an island as it grows.
const STRAIT: i64 = 1;

/// The land masses, each as a list of its sectors.
pub(super) struct Atlas {
    pub(super) continents: Vec<Vec<Spot>>,
    pub(super) islands: Vec<Vec<Spot>>,
}

impl Atlas {
    /// One attempt, which fails if something finds no room.
    pub(super) fn draw(
        settings: &Settings,
        grid: Grid,
        nations: u8,
        rolls: &mut Rolls,
    ) -> Option<Self> {
        let capitals = spread_capitals(grid, nations.into(), rolls);
        let mut chart =
            Chart { settings, rolls, mass_at: Map::filled(grid, None), masses: Vec::new() };
        for capital in capitals {
            chart.start(&[capital, grid.step(capital, Direction::East)])?;
        }
        let continents = 0..chart.masses.len();
        chart.grow(continents.clone(), settings.continent_size, OCEAN, |_, _| true)?;

        let spheres = spheres(grid, &chart.masses);
        let size = |_| chart.rolls.between(settings.island_min, settings.island_max);
        for size in (0..settings.islands).map(size).sorted_by_key(|&size| Reverse(size)) {
            let first = chart.masses.len();
            for sphere in continents.clone() {
                let open = |&spot: &Spot| {
                    spheres[spot] == Some(sphere) && chart.is_clear(spot, None, OCEAN)
                };
                let sites = grid.spots().filter(open).collect_vec();
                let site = *chart.rolls.pick(&sites)?;
                chart.start(&[site])?;
            }
            let in_sphere = |island: usize, spot| spheres[spot] == Some(island - first);
            chart.grow(first..chart.masses.len(), size, STRAIT, in_sphere)?;
        }
        let islands = chart.masses.split_off(continents.end);
        Some(Self { continents: chart.masses, islands })
    }
}

fn spread_capitals(grid: Grid, count: usize, rolls: &mut Rolls) -> Vec<Spot> {
    let mut capitals = grid.spots().collect_vec();
    rolls.shuffle(&mut capitals);
    capitals.truncate(count);
    for mover in (0..count).cycle().take(DRIFTS * count) {
        let elbow_room = |spot| {
            let others = capitals.iter().enumerate().filter(|&(other, _)| other != mover);
            others.map(|(_, &other)| grid.distance(spot, other)).min()
        };
        let next = grid.step(capitals[mover], Direction::ALL[rolls.index(Direction::ALL.len())]);
        if elbow_room(next) >= elbow_room(capitals[mover]) {
            capitals[mover] = next;
        }
    }
    capitals
}

/// For each sector, the one continent that is nearer than all others.
fn spheres(grid: Grid, continents: &[Vec<Spot>]) -> Map<Option<usize>> {
    let steps =
        continents.iter().map(|it| grid.steps_from(it.iter().copied(), |_| true)).collect_vec();
    let mut spheres = Map::filled(grid, None);
    for spot in grid.spots() {
        let nearest = (0..steps.len()).min_set_by_key(|&continent| steps[continent][spot]);
        spheres[spot] = nearest.into_iter().exactly_one().ok();
    }
    spheres
}

/// Land masses as they grow.
struct Chart<'a> {
    settings: &'a Settings,
    rolls: &'a mut Rolls,
    mass_at: Map<Option<usize>>,
    masses: Vec<Vec<Spot>>,
}

impl Chart<'_> {
    /// Whether there is no land within `gap` but that of `mass`.
    fn is_clear(&self, spot: Spot, mass: Option<usize>, gap: i64) -> bool {
        let grid = self.mass_at.grid;
        grid.within(spot, gap)
            .all(|near| self.mass_at[near].is_none() || self.mass_at[near] == mass)
    }

    fn start(&mut self, spots: &[Spot]) -> Option<()> {
        spots.iter().all(|&spot| self.is_clear(spot, None, OCEAN)).then(|| {
            spots.iter().for_each(|&spot| self.mass_at[spot] = Some(self.masses.len()));
            self.masses.push(spots.to_vec());
        })
    }

    /// Adds a sector to each of `masses` in rotation, until all have `size`.
    fn grow(
        &mut self,
        masses: Range<usize>,
        size: i64,
        gap: i64,
        allowed: impl Fn(usize, Spot) -> bool,
    ) -> Option<()> {
        for _ in self.masses[masses.start].len()..size as usize {
            for mass in masses.clone() {
                let mut shore = self.shore(mass);
                shore
                    .retain(|&spot, _| allowed(mass, spot) && self.is_clear(spot, Some(mass), gap));
                let spot = self.choose(&shore)?;
                self.mass_at[spot] = Some(mass);
                self.masses[mass].push(spot);
            }
        }
        Some(())
    }

    /// The sea next to a land mass, with the number of its sectors that each touches.
    fn shore(&self, mass: usize) -> BTreeMap<Spot, i64> {
        let mut shore = BTreeMap::new();
        for spot in self.masses[mass].iter().flat_map(|&spot| self.mass_at.grid.neighbors(spot)) {
            if self.mass_at[spot].is_none() {
                *shore.entry(spot).or_default() += 1;
            }
        }
        shore
    }

    /// Mostly fills in bays, and sometimes grows a spike.
    fn choose(&mut self, shore: &BTreeMap<Spot, i64>) -> Option<Spot> {
        let spike = self.rolls.chance(self.settings.spike_pct);
        let weight = |touching: i64| if spike { 7 - touching } else { touching }.pow(2);
        let total: i64 = shore.values().copied().map(weight).sum();
        let mut ticket = self.rolls.below(total.max(1));
        shore.iter().find_map(|(&spot, &touching)| {
            ticket -= weight(touching);
            (ticket < 0).then_some(spot)
        })
    }
}
