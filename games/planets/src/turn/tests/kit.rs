//! The words in which the scenes are set: hulls by name, and ways to fit out ships and planets.

use orrery_ruleset::{Dice, Secret, Timeline};
pub(super) use serde_json::json;

pub(super) use crate::dialect::Dialect::{Nu, Phost, Thost};
pub(super) use crate::goods::Goods;
pub(super) use crate::ids::*;
pub(super) use crate::model::*;
pub(super) use crate::race::Race::*;
pub(super) use crate::race::{NativeRace, Race};
pub(super) use crate::report::*;
pub(super) use crate::space::Point;
pub(super) use crate::testing::{HERE, Scene, seat};
use crate::turn::{self, PHASES, Run};
pub(super) use crate::units::*;

pub(super) const BOHEMIAN: u16 = 3;
pub(super) const VENDETTA: u16 = 4;
pub(super) const NEBULA: u16 = 5;
pub(super) const LOKI: u16 = 7;
pub(super) const EROS: u16 = 8;
pub(super) const BRYNHILD: u16 = 9;
pub(super) const SMALL_FREIGHTER: u16 = 15;
pub(super) const MEDIUM_FREIGHTER: u16 = 16;
pub(super) const LARGE_FREIGHTER: u16 = 17;
pub(super) const NOVA: u16 = 20;
pub(super) const LIZARD_CRUISER: u16 = 22;
pub(super) const SWIFT_HEART: u16 = 27;
pub(super) const DARK_WING: u16 = 29;
pub(super) const PAINMAKER: u16 = 34;
pub(super) const VICTORIOUS: u16 = 35;
pub(super) const NEFARIOUS: u16 = 39;
pub(super) const SABRE: u16 = 41;
pub(super) const LADY_ROYALE: u16 = 42;
pub(super) const METEOR: u16 = 46;
pub(super) const FIRECLOUD: u16 = 56;
pub(super) const ONYX: u16 = 64;
pub(super) const STAR_DESTROYER: u16 = 69;
pub(super) const PAWN: u16 = 84;
pub(super) const FALCON: u16 = 87;
pub(super) const COBOL: u16 = 96;
pub(super) const ARIES: u16 = 97;
pub(super) const GEMINI: u16 = 101;
pub(super) const REFINERY: u16 = 104;
pub(super) const MERLIN: u16 = 105;

pub(super) const BLASTER: u16 = 4;
pub(super) const HEAVY_BLASTER: u16 = 7;
pub(super) const MARK_4: u16 = 6;
pub(super) const MARK_7: u16 = 9;
pub(super) const MARK_8: u16 = 10;

macro_rules! goods {
    ($($good:ident: $amount:expr),*) => { Goods { $($good: $amount,)* ..Goods::NONE } };
}
pub(super) use goods;

/// The point at an offset from [`HERE`].
pub(super) fn off(dx: i64, dy: i64) -> Point {
    Point::new(HERE.x + dx, HERE.y + dy)
}

pub(super) fn code(text: &str) -> FriendlyCode {
    text.parse().unwrap()
}

pub(super) fn structures(mines: i64, factories: i64, defense: i64) -> Structures {
    Structures { mines, factories, defense }
}

/// Untaxed, happy natives under a feudal government.
pub(super) fn natives(race: NativeRace, clans: Clans) -> Natives {
    Natives { race, clans, government: Government::clamped(5), ..Natives::default() }
}

pub(super) fn design(hull: u16) -> Design {
    Design::unarmed(HullId(hull), EngineId(9))
}

/// A scene in PHost's dialect.
pub(super) fn scene_with(options: serde_json::Value) -> Scene {
    Scene::with(Phost, options)
}

impl Ship {
    pub(super) fn on(&mut self, mission: Mission) -> &mut Self {
        self.mission = mission;
        self
    }

    pub(super) fn aiming(&mut self, mission: Mission, target: u32) -> &mut Self {
        self.arguments.target = Some(ShipId(target));
        self.on(mission)
    }

    pub(super) fn up_to(&mut self, amount: i64) -> &mut Self {
        self.arguments.amount = Some(amount);
        self
    }

    pub(super) fn coded(&mut self, text: &str) -> &mut Self {
        self.code = code(text);
        self
    }

    pub(super) fn at(&mut self, dx: i64, dy: i64) -> &mut Self {
        self.position = off(dx, dy);
        self
    }

    /// Sets the warp, and the waypoint at an offset from [`HERE`].
    pub(super) fn flying(&mut self, warp: i64, dx: i64, dy: i64) -> &mut Self {
        self.waypoints = vec![off(dx, dy)];
        self.at_warp(warp)
    }

    pub(super) fn at_warp(&mut self, warp: i64) -> &mut Self {
        self.warp = Warp::clamped(warp);
        self
    }

    pub(super) fn fuelled(&mut self, fuel: Kilotons) -> &mut Self {
        self.cargo.neutronium = fuel;
        self
    }

    pub(super) fn carrying(&mut self, goods: Goods) -> &mut Self {
        self.cargo += goods;
        self
    }

    pub(super) fn damaged(&mut self, damage: i64) -> &mut Self {
        self.damage = damage;
        self
    }

    pub(super) fn armed(&mut self, beams: i64, beam_type: u16) -> &mut Self {
        self.design = self.design.with_beams(beams, BeamId(beam_type));
        self
    }

    /// Fits all the launchers that most hulls take, and stows `torpedoes`.
    pub(super) fn stocked(&mut self, torpedoes: i64, torpedo_type: u16) -> &mut Self {
        self.design = self.design.with_launchers(4, TorpedoId(torpedo_type));
        self.torpedoes = torpedoes;
        self
    }
}

impl Scene {
    /// Plays a whole turn.
    pub(super) fn play(&mut self) {
        let dice = self.open_turn();
        turn::play(&self.setup, &mut self.world, &dice, |_, _, _| {});
    }

    /// Plays a turn up to and including the phase of that name.
    pub(super) fn play_until(&mut self, last: &str) {
        let names: Vec<&str> = PHASES.iter().map(|phase| phase.name).collect();
        let end = names.iter().position(|name| *name == last).expect("the turn has that phase");
        let dice = self.open_turn();
        self.world.turn = self.world.turn.next();
        turn::play_only(&self.setup, &mut self.world, &dice, &names[..=end]);
    }

    fn open_turn(&mut self) -> Dice {
        turn::open(&mut self.world);
        self.secret.turn_dice(Timeline(0), self.world.turn)
    }

    /// What `outcome` makes of `phase` under each of 400 seeds. The scene itself stays as it is.
    pub(super) fn sample<T>(
        &mut self,
        phase: fn(&Run<'_>, &mut World),
        outcome: impl Fn(&mut Self) -> T,
    ) -> Vec<T> {
        let start = self.world.clone();
        let attempt = |seed| {
            self.secret = Secret::from_seed(seed);
            self.run(phase);
            let outcome = outcome(self);
            self.world = start.clone();
            outcome
        };
        (0..400).map(attempt).collect()
    }

    /// Asserts that `phase` makes `happened` true in about `percent` of all cases.
    #[track_caller]
    pub(super) fn assert_odds(
        &mut self,
        percent: f64,
        phase: fn(&Run<'_>, &mut World),
        happened: impl Fn(&mut Self) -> bool,
    ) {
        let outcomes = self.sample(phase, happened);
        let tries = outcomes.len() as f64;
        let found = 100.0 * outcomes.iter().filter(|outcome| **outcome).count() as f64 / tries;
        let deviation = (percent * (100.0 - percent) / tries).sqrt();
        assert!((found - percent).abs() <= 3.5 * deviation, "{found}% instead of {percent}%");
    }

    /// Makes the two allies, and has the first grant the second `levels`.
    pub(super) fn grant(&mut self, granter: Race, ally: Race, levels: &[Level]) {
        let terms = |level| if levels.contains(&level) { Terms::Yes } else { Terms::No };
        let offer = Offer {
            ships: terms(Level::Ships),
            planets: terms(Level::Planets),
            mines: terms(Level::Mines),
            combat: terms(Level::Combat),
            vision: terms(Level::Vision),
        };
        let (alliances, granter, ally) = (&mut self.world.alliances, seat(granter), seat(ally));
        alliances.set_offer(granter, ally, Some(offer));
        alliances.set_offer(
            ally,
            granter,
            alliances.offer(ally, granter).or(Some(Offer::default())),
        );
    }

    /// Adds a planet with an empty starbase.
    pub(super) fn add_base(&mut self, id: u32, race: Race, at: Point) -> &mut Starbase {
        self.add_planet(id, Some(race), at).base.insert(Box::default())
    }

    pub(super) fn base(&mut self, id: u32) -> &mut Starbase {
        self.planet(id).base.as_mut().expect("the planet has a base")
    }

    pub(super) fn add_mines(&mut self, id: u32, race: Race, centre: Point, units: i64) {
        self.add_field(id, race, MineKind::Mines, centre, units);
    }

    pub(super) fn add_web(&mut self, id: u32, race: Race, centre: Point, units: i64) {
        self.add_field(id, race, MineKind::Web, centre, units);
    }

    fn add_field(&mut self, id: u32, race: Race, kind: MineKind, centre: Point, units: i64) {
        let (id, owner) = (MinefieldId(id), seat(race));
        let field =
            Minefield { id, owner, kind, centre, units, code_planet: None, codes: [None; 2] };
        self.world.minefields.insert(id, field);
    }

    /// A field that is gone has none.
    pub(super) fn units(&self, id: u32) -> i64 {
        self.world.minefields.get(&MinefieldId(id)).map_or(0, |field| field.units)
    }

    /// Adds a storm that weakens if `voltage` is even, and moves 36 light years east to `to`.
    pub(super) fn add_storm(&mut self, id: u32, to: Point, voltage: i64) -> &mut Storm {
        let (id, x, y) = (StormId(id), to.x - 36, to.y);
        let storm = Storm { id, x, y, radius: 100, voltage, heading: 90, warp: 0 };
        self.world.storms.entry(id).or_insert(storm)
    }

    pub(super) fn intel(&self, race: Race) -> &Intel {
        &self.world.players[seat(race)].intel
    }

    pub(super) fn view_of(&self, race: Race) -> crate::view::View {
        crate::view::View::new(&self.setup, &self.world, seat(race))
    }

    /// The ids of the foreign ships that the seat has in sight.
    pub(super) fn in_sight(&self, race: Race) -> Vec<u32> {
        let ships = self.view_of(race).ships.into_iter();
        ships.filter(|ship| ship.owner != seat(race)).map(|ship| ship.id.0).collect()
    }

    /// This turn's activity points, before they are added to the level.
    pub(super) fn earned(&self, race: Race) -> i64 {
        self.world.players[seat(race)].activity.earned
    }

    #[track_caller]
    pub(super) fn assert_told(&self, race: Race, report: Report) {
        let reports = self.reports(race);
        assert!(reports.contains(&report), "{report:?} is not among {reports:#?}");
    }

    #[track_caller]
    pub(super) fn assert_failed(&self, race: Race, ship: u32, task: Task, reason: Failure) {
        self.assert_told(race, Report::ShipFailed { ship: ShipId(ship), task, reason });
    }

    /// The seat's reports without the one on its activity level, which comes every turn.
    pub(super) fn news(&self, race: Race) -> Vec<&Report> {
        let reports = self.reports(race).iter();
        reports.filter(|report| !matches!(report, Report::Activity { .. })).collect()
    }
}
