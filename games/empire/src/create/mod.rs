//! A new game: the same land for every nation, differently arranged.

mod elevation;
mod land;

use land::Atlas;
use orrery_ruleset::{BySeat, Faults, Seat, Secret, Team};

use crate::map::{Grid, Spot};
use crate::model::{MAX_MOBILITY, Sector, Stance, Stock, World};
use crate::settings::{Settings, Setup};
use crate::tables::{Item, Resources, SectorType};
use crate::turn::{self, sight};

const ATTEMPTS: i32 = 200;
/// After so many failures the map is made larger, so that a game never fails to start by bad luck.
const ATTEMPTS_PER_SIZE: i32 = 20;
const FOUNDERS: Stock =
    Stock::of(&[(Item::Civ, 1000), (Item::Mil, 55), (Item::Uw, 75), (Item::Food, 550)]);

pub(crate) fn create(
    settings: &Settings,
    teams: BySeat<Option<Team>>,
    secret: &Secret,
) -> Result<(Setup, World), Faults> {
    let least = Grid::holding(settings.area_per_nation * i64::from(teams.count()));
    // Nothing of the map is public.
    let dice = secret.contents_dice();
    let attempt = |number: i32| {
        let grid = Grid { height: least.height + 2 * (number / ATTEMPTS_PER_SIZE) };
        let mut rolls = dice.fork("land").rolls_for(number as u64);
        Atlas::draw(settings, grid, teams.count(), &mut rolls).map(|atlas| (grid, atlas))
    };
    let (grid, mut atlas) = (0..ATTEMPTS).find_map(attempt).ok_or_else(|| {
        Faults::one("/area_per_nation", "must be larger: the land found no room on the map")
    })?;
    dice.fork("seats").rolls().shuffle(&mut atlas.continents);

    let continents: BySeat<&Vec<Spot>> = atlas.continents.iter().collect();
    let mut world = World::new(grid, &continents.map(|_, continent| continent[0]));
    elevation::shape(settings, &atlas, &mut world.sectors, &mut dice.fork("elevation").rolls());
    let setup = Setup::new(settings, &world, teams);
    for (seat, continent) in continents.iter() {
        found(&setup, &mut world, seat, continent);
    }
    turn::open(&mut world);
    Ok((setup, world))
}

/// Gives a nation its sanctuaries, its treasury and its knowledge of home.
fn found(setup: &Setup, world: &mut World, seat: Seat, continent: &[Spot]) {
    for &spot in &continent[..land::START] {
        world.sectors[spot] = Sector {
            owner: Some(seat),
            loyal_to: Some(seat),
            efficiency: 100,
            mobility: MAX_MOBILITY,
            resources: Resources::RICHEST,
            items: FOUNDERS,
            ..Sector::new(SectorType::Sanctuary)
        };
    }
    let nation = &mut world.nations[seat];
    nation.capital = Some(nation.origin);
    (nation.money, nation.btu) = (setup.settings.start_money, setup.settings.max_btu);
    for (other, stance) in nation.stances.iter_mut() {
        if setup.same_side(seat, other) {
            *stance = Stance::Allied;
        }
    }
    let grid = world.grid();
    for spot in continent.iter().flat_map(|&spot| grid.within(spot, 1)) {
        sight::recall(world, seat, spot).resources = Some(world.sectors[spot].resources);
    }
}
