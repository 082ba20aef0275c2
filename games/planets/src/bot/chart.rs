//! What the bot knows of the map and its enemies, arranged for finding what is near.

use std::collections::BTreeSet;

use orrery_ruleset::{Dice, Seat, Turn};

use crate::ids::{PlanetId, ShipId};
use crate::model::{Contact, FriendlyCode, KnownMinefield, Level, World};
use crate::race::{NativeRace, Race};
use crate::report::Report;
use crate::setup::{Setup, Site};
use crate::space::{Point, SpatialIndex};
use crate::units::{Kilotons, LightYears};
use crate::view::{PlanetView, View};

/// For this many turns a ship that went out of sight is taken to be where it was.
const SIGHTING_LIFE: u32 = 2;
/// After this many turns, an unowned planet may well have been settled.
const SURVEY_LIFE: u32 = 15;
/// A planet with less is not worth a detour for fuel.
const USEFUL_FUEL: Kilotons = 150;
/// A smaller minefield is not worth a detour.
const HARMLESS_UNITS: i64 = 100;

pub(super) struct Chart<'a> {
    pub(super) setup: &'a Setup,
    pub(super) view: &'a View,
    pub(super) dice: &'a Dice,
    pub(super) own: SpatialIndex<PlanetId>,
    /// Those of the bot's planets that have fuel to give.
    pub(super) fuelled: SpatialIndex<PlanetId>,
    /// The planets that are not known to have an owner, or natives who eat settlers.
    pub(super) open: SpatialIndex<PlanetId>,
    /// The planets of unknown owner, and the unowned ones that the bot has not seen lately.
    pub(super) unsurveyed: SpatialIndex<PlanetId>,
    /// The ships that were robbed last turn.
    pub(super) robbed: BTreeSet<ShipId>,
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
    pub(super) fn new(setup: &'a Setup, view: &'a View, world: &World, dice: &'a Dice) -> Self {
        let (space, seat, alliances) = (setup.space, view.seat, &world.alliances);
        let is_rival = |other: Seat| alliances.are_rivals(seat, other);
        let planets = |wanted: &dyn Fn(PlanetId, Option<Seat>) -> bool| {
            let owner = |site: &Site| view.planet(site.id).and_then(|planet| planet.owner);
            let sites = setup.planets.iter().filter(|site| wanted(site.id, owner(site)));
            SpatialIndex::new(space, sites.map(|site| (site.id, site.position())))
        };
        let robbed = view.reports.iter().filter_map(|news| match news.report {
            Report::Robbed { ship, .. } => Some(ship),
            _ => None,
        });
        let fuelled = world.planets.values().filter(|it| it.stock.neutronium >= USEFUL_FUEL);
        let is_amorphous =
            |id| view.planet(id).is_some_and(|it| it.native_race == Some(NativeRace::Amorphous));
        // Until it has found an enemy, the bot looks where it has never been.
        let is_new =
            |id| view.planet(id).is_none_or(|it| it.owner.is_none() && it.owner_seen.is_none());
        let is_searching = !view.planets.iter().any(|planet| planet.owner.is_some_and(is_rival))
            && setup.planets.iter().any(|site| is_new(site.id));
        let is_worth_a_look = |id| if is_searching { is_new(id) } else { !is_surveyed(view, id) };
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
            own: planets(&|_, owner| owner == Some(seat)),
            fuelled: SpatialIndex::new(space, fuelled.map(|planet| (planet.id, planet.position))),
            open: planets(&|id, owner| owner.is_none() && !is_amorphous(id)),
            unsurveyed: planets(&|id, owner| owner.is_none() && is_worth_a_look(id)),
            robbed: robbed.collect(),
            dice,
            hostile: planets(&|_, owner| owner.is_some_and(is_rival)),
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
        self.view.planet(id)
    }

    /// Whether the bot has lately seen who owns a planet that is not its own.
    pub(super) fn is_surveyed(&self, id: PlanetId) -> bool {
        is_surveyed(self.view, id)
    }

    pub(super) fn place(&self, id: PlanetId) -> Point {
        self.setup.site(id).expect("the planet is on the map").position()
    }

    pub(super) fn distance(&self, from: Point, to: Point) -> f64 {
        self.setup.space.distance(from, to)
    }

    /// How far it is to the nearest of the bot's planets that has fuel, or else to any.
    pub(super) fn way_to_fuel(&self, from: Point) -> f64 {
        let nearest = self.fuelled.nearest(from).or_else(|| self.own.nearest(from));
        nearest.map_or(0.0, |id| self.distance(from, self.place(id)))
    }

    /// The object's code if that is no order to the host, and else a new one that is not.
    pub(super) fn plain_code(&self, code: FriendlyCode, object: impl Into<u64>) -> FriendlyCode {
        if code.is_special() {
            FriendlyCode::random(&mut self.dice.rolls_for(object.into()))
        } else {
            code
        }
    }

    /// Up to `count` enemy ships, nearest first.
    pub(super) fn nearest_foes(&self, at: Point, count: usize) -> impl Iterator<Item = &Contact> {
        self.foe_index.nearest_few(at, count).into_iter().map(|index| &self.foes[index])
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

fn is_surveyed(view: &View, id: PlanetId) -> bool {
    let seen = view.planet(id).and_then(|planet| planet.owner_seen);
    seen.is_some_and(|seen| age(view, seen) <= SURVEY_LIFE)
}

fn age(view: &View, seen: Turn) -> u32 {
    view.turn.0.saturating_sub(seen.0)
}
