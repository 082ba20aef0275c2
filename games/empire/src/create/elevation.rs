//! Land rises from the coast inward, and its height decides what it holds.

use orrery_ruleset::Rolls;

use super::land::{Atlas, START};
use crate::fraction::Fraction;
use crate::map::Map;
use crate::model::Sector;
use crate::settings::Settings;
use crate::tables::{Resources, SectorType};

/// Gives every sector its type and resources.
pub(super) fn shape(
    settings: &Settings,
    atlas: &Atlas,
    sectors: &mut Map<Sector>,
    rolls: &mut Rolls,
) {
    let grid = sectors.grid;
    let land = atlas.continents.iter().chain(&atlas.islands).flatten();
    let to_land = grid.steps_from(land.copied(), |_| true);
    let to_sea = grid.steps_from(grid.spots().filter(|&spot| to_land[spot] > Some(0)), |_| true);

    for (spot, steps) in to_land.iter() {
        let depth = 20 * steps.unwrap_or_default() - rolls.below(20);
        sectors[spot].resources = Resources::at_elevation(-depth.min(127));
    }
    let continents = atlas.continents.iter().map(|continent| (continent, START));
    for (mass, taken) in continents.chain(atlas.islands.iter().map(|island| (island, 0))) {
        let mut spots = mass[taken..].to_vec();
        rolls.shuffle(&mut spots);
        spots.sort_by_key(|&spot| to_sea[spot]);
        let mountains = (mass.len() as i64 * settings.mountain_pct / 100).min(spots.len() as i64);
        let plains = spots.len() as i64 - mountains;
        for (rank, spot) in (0..).zip(spots) {
            let (kind, elevation) = if rank < plains {
                (SectorType::Wilderness, 1 + Fraction::new(96 * rank, (plains - 1).max(1)).round())
            } else {
                (SectorType::Mountain, 98 + 29 * (rank - plains + 1) / mountains)
            };
            sectors[spot] =
                Sector { resources: Resources::at_elevation(elevation), ..Sector::new(kind) };
        }
    }
    for &spot in atlas.continents.iter().flat_map(|continent| &continent[..START]) {
        sectors[spot] = Sector::new(SectorType::Sanctuary);
    }
}
