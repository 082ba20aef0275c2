//! What each of the bot's planets wants and can spare, and where the next starbases go.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;

use crate::economy::Colony;
use crate::goods::{Good, Goods};
use crate::governor::Worksheet;
use crate::ids::PlanetId;
use crate::model::{Planet, Starbase};
use crate::race::{NativeRace, Race};
use crate::setup::Setup;
use crate::space::{Point, SpatialIndex};
use crate::units::{Clans, Kilotons, LightYears, Megacredits, TaxRate};

const PLANETS_PER_BASE: usize = 10;
const BASE_SPACING: LightYears = 150;
/// A smaller colony is no place for a starbase.
const BASE_CLANS: Clans = 100;
/// In choosing its place, this much fuel counts as one kiloton of the metals that it takes.
const FUEL_PER_PROMISE: Kilotons = 4;
/// What a starbase likes to have in stock.
const BASE_STOCK: Goods = Goods { neutronium: 1500, ..Goods::price(20_000, 700, 700, 1200) };

/// Enough for a hundred factories and as many mines.
const WORKFORCE: Clans = 120;
/// Natives are sent enough clans to collect their tax at this rate.
const USUAL_NATIVE_TAX: i64 = 9;
/// Only a larger colony gives clans away.
const BREEDING_STOCK: Clans = 2000;
/// A colony with fewer factories is still sent supplies and money.
const SELF_SUFFICIENT_FACTORIES: i64 = 40;
const SEED_SUPPLIES: Kilotons = 30;
const SEED_MONEY: Megacredits = 150;
/// What a colony keeps for passing ships.
const COLONY_FUEL: Kilotons = 160;

pub(super) struct Markets {
    /// The planets that are gathering the price of a starbase.
    sites: BTreeSet<PlanetId>,
    /// Those, and the planets that have one.
    depots: SpatialIndex<PlanetId>,
}

impl Markets {
    pub(super) fn new(sheet: &Worksheet<'_>) -> Self {
        let (setup, planets) = (sheet.setup, &sheet.world.planets);
        let spot = |planet: &Planet| (planet.id, planet.position);
        let mut depots = planets.values().filter(|it| it.base.is_some()).map(spot).collect_vec();
        let bases = SpatialIndex::new(setup.space, depots.iter().copied());
        let wanted = (1 + planets.len() / PLANETS_PER_BASE).saturating_sub(depots.len());

        // What has been brought to a site counts for it, so the choice holds from turn to turn.
        let promise = |planet: &Planet| {
            let gathered = planet.stock.min(Starbase::PRICE);
            let fuel = (planet.stock.neutronium + planet.ground.neutronium) / FUEL_PER_PROMISE;
            gathered.bulk() + fuel + tax_collectors(setup, planet).min(planet.stock.clans) / 2
        };
        let candidates = planets.values().filter(|planet| {
            planet.stock.clans >= BASE_CLANS && !bases.any_within(planet.position, BASE_SPACING)
        });
        let (mut sites, mut crowded) = (BTreeSet::new(), BTreeSet::new());
        let at_once = wanted.min(1 + depots.len() / 4);
        for planet in candidates.sorted_by_cached_key(|planet| Reverse(promise(planet))) {
            if sites.len() < at_once && !crowded.contains(&planet.id) {
                sites.insert(planet.id);
                depots.push(spot(planet));
                crowded.extend(setup.planet_index().within(planet.position, BASE_SPACING));
            }
        }
        Self { sites, depots: SpatialIndex::new(setup.space, depots) }
    }

    pub(super) fn is_site(&self, planet: &Planet) -> bool {
        self.sites.contains(&planet.id)
    }

    pub(super) fn depots_near(&self, at: Point, count: usize) -> Vec<PlanetId> {
        self.depots.nearest_few(at, count)
    }

    pub(super) fn lacks(&self, setup: &Setup, planet: &Planet) -> Goods {
        self.wants(setup, planet).beyond(planet.stock)
    }

    pub(super) fn spares(&self, setup: &Setup, planet: &Planet) -> Goods {
        let wants = self.wants(setup, planet);
        planet.stock.beyond(Goods { clans: wants.clans.max(BREEDING_STOCK), ..wants })
    }

    fn wants(&self, setup: &Setup, planet: &Planet) -> Goods {
        let clans = wanted_clans(setup, planet);
        if planet.base.is_some() {
            return Goods { clans, ..BASE_STOCK };
        }
        let mut wants = Goods { clans, ..Goods::only(Good::Neutronium, COLONY_FUEL) };
        if planet.structures.factories < SELF_SUFFICIENT_FACTORIES.min(clans) {
            (wants.supplies, wants.megacredits) = (SEED_SUPPLIES, SEED_MONEY);
        }
        if self.is_site(planet) { wants + Starbase::PRICE } else { wants }
    }
}

/// The clans that an owned planet has work for, and that its climate bears.
pub(super) fn wanted_clans(setup: &Setup, planet: &Planet) -> Clans {
    let Some(colony) = Colony::of(setup, planet) else { return 0 };
    // Cyborgs make their own clans of the natives.
    let assimilates = setup.race(colony.owner) == Race::Cyborg;
    let collectors = if assimilates { 0 } else { tax_collectors(setup, planet) };
    WORKFORCE.max(collectors).min(colony.climate_limit())
}

/// About how many clans the natives keep busy.
fn tax_collectors(setup: &Setup, planet: &Planet) -> Clans {
    let Some(owner) = planet.owner.filter(|_| planet.natives.exist()) else { return 0 };
    let crowded = Planet {
        natives: planet.natives,
        stock: Goods::of_clans(BREEDING_STOCK),
        ..Planet::barren(planet.id, planet.position)
    };
    let colony = Colony::new(setup, &crowded, owner);
    let herders = if planet.natives.are(NativeRace::Bovinoid) { colony.supplies_made() } else { 0 };
    colony.native_tax_due(TaxRate::clamped(USUAL_NATIVE_TAX)).max(herders).min(BREEDING_STOCK)
}
