//! What the bot knows of the map and its enemies, arranged for finding what is near.

use orrery_ruleset::{Seat, Turn};

use crate::ids::PlanetId;
use crate::model::{Contact, KnownMinefield, Level, World};
use crate::race::Race;
use crate::setup::{Setup, Site};
use crate::space::{Point, SpatialIndex};
use crate::units::LightYears;
use crate::view::{PlanetView, View};

/// For this many turns a ship that went out of sight is taken to be where it was.
const SIGHTING_LIFE: u32 = 2;
/// After this many turns, an unowned planet may well have been settled.
const SURVEY_LIFE: u32 = 15;
/// A smaller minefield is not worth a detour.
const HARMLESS_UNITS: i64 = 100;

pub(super) struct Chart<'a> {
    pub(super) setup: &'a Setup,
    pub(super) view: &'a View,
    pub(super) own: SpatialIndex<PlanetId>,
    /// The planets that are not known to have an owner.
    pub(super) open: SpatialIndex<PlanetId>,
    pub(super) hostile: SpatialIndex<PlanetId>,
    /// Whether weapons that pick no target, such as mines, would leave every ally alone.
    pub(super) spares_allies: bool,
    foes: Vec<Contact>,
    foe_index: SpatialIndex<usize>,
    fields: Vec<&'a KnownMinefield>,
    field_index: SpatialIndex<usize>,
    widest_field: LightYears,
}

impl<'a> Chart<'a> {
    pub(super) fn new(setup: &'a Setup, view: &'a View, world: &World) -> Self {
        let (space, seat, alliances) = (setup.space, view.seat, &world.alliances);
        let is_rival = |other: Seat| alliances.are_rivals(seat, other);
        let planets = |wanted: &dyn Fn(Option<Seat>) -> bool| {
            let owner = |site: &Site| known(view, site.id).and_then(|planet| planet.owner);
            let sites = setup.planets.iter().filter(|site| wanted(owner(site)));
            SpatialIndex::new(space, sites.map(|site| (site.id, site.position())))
        };
        let is_spared = |ally| {
            [Level::Combat, Level::Mines].iter().all(|level| alliances.trusts(seat, ally, *level))
        };

        let in_sight = world.players[seat].intel.ships.values();
        let lately = view.earlier_sightings.iter().filter(|it| age(view, it.seen) <= SIGHTING_LIFE);
        let foes: Vec<_> =
            in_sight.chain(lately).filter(|it| is_rival(it.owner)).cloned().collect();
        let fields: Vec<_> =
            view.minefields.iter().filter(|it| it.owner == seat || is_rival(it.owner)).collect();
        Self {
            setup,
            view,
            own: planets(&|owner| owner == Some(seat)),
            open: planets(&|owner| owner.is_none()),
            hostile: planets(&|owner| owner.is_some_and(is_rival)),
            spares_allies: setup.seats.seats().all(|other| is_rival(other) || is_spared(other)),
            foe_index: SpatialIndex::new(space, foes.iter().map(Contact::position).enumerate()),
            field_index: SpatialIndex::new(space, fields.iter().map(|it| it.centre()).enumerate()),
            widest_field: fields.iter().map(|field| field.units.isqrt()).max().unwrap_or(0),
            foes,
            fields,
        }
    }

    pub(super) fn race(&self) -> Race {
        self.view.race
    }

    pub(super) fn turn(&self) -> i64 {
        self.view.turn.0.into()
    }

    pub(super) fn known(&self, id: PlanetId) -> Option<&'a PlanetView> {
        known(self.view, id)
    }

    /// Whether the bot has lately seen who owns a planet that is not its own.
    pub(super) fn is_surveyed(&self, id: PlanetId) -> bool {
        let seen = self.known(id).and_then(|planet| planet.owner_seen);
        seen.is_some_and(|seen| age(self.view, seen) <= SURVEY_LIFE)
    }

    pub(super) fn place(&self, id: PlanetId) -> Point {
        self.setup.site(id).expect("the planet is on the map").position()
    }

    pub(super) fn distance(&self, from: Point, to: Point) -> f64 {
        self.setup.space.distance(from, to)
    }

    /// How far the nearest of the bot's planets is.
    pub(super) fn way_home(&self, from: Point) -> f64 {
        self.own.nearest(from).map_or(0.0, |id| self.distance(from, self.place(id)))
    }

    pub(super) fn foes_within(
        &self,
        at: Point,
        range: LightYears,
    ) -> impl Iterator<Item = &Contact> {
        self.foe_index.within(at, range).into_iter().map(|index| &self.foes[index])
    }

    pub(super) fn is_armed(&self, foe: &Contact) -> bool {
        let hull = &self.setup.ship_list[foe.hull];
        hull.max_beams + hull.max_launchers + hull.bays > 0
    }

    pub(super) fn is_threatened(&self, at: Point, range: LightYears) -> bool {
        self.foes_within(at, range).any(|foe| self.is_armed(foe))
    }

    /// The bot's and its enemies' minefields whose edge is at most `range` away.
    pub(super) fn fields_within(
        &self,
        at: Point,
        range: LightYears,
    ) -> impl Iterator<Item = &KnownMinefield> {
        let near = self.field_index.within(at, range + self.widest_field).into_iter();
        near.map(|index| self.fields[index]).filter(move |field| {
            self.distance(at, field.centre()) <= (field.units.isqrt() + range) as f64
        })
    }

    /// After how many light years a straight way first meets enemy mines.
    pub(super) fn first_mines(&self, from: Point, to: Point) -> Option<f64> {
        let way = self.setup.space.offset(from, to);
        let length = way.length();
        let entry = |field: &KnownMinefield| {
            let centre = self.setup.space.offset(from, field.centre());
            let along = (centre.dx * way.dx + centre.dy * way.dy) as f64 / length.max(1.0);
            let depth_squared = (field.units - centre.length_squared()) as f64 + along * along;
            let depth = (depth_squared >= 0.0).then(|| depth_squared.sqrt())?;
            (along + depth >= 0.0 && along - depth <= length).then(|| (along - depth).max(0.0))
        };
        let fields = self.fields_within(from, length as i64 + 1);
        let hostile =
            fields.filter(|field| field.owner != self.view.seat && field.units > HARMLESS_UNITS);
        hostile.filter_map(entry).min_by(f64::total_cmp)
    }
}

fn known(view: &View, id: PlanetId) -> Option<&PlanetView> {
    Some(&view.planets[view.planets.binary_search_by_key(&id, |planet| planet.id).ok()?])
}

fn age(view: &View, seen: Turn) -> u32 {
    view.turn.0.saturating_sub(seen.0)
}
