//! A planet as a seat sees it.

use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::goods::{Good, Goods, is_default};
use crate::ids::PlanetId;
use crate::model::{
    BaseMission, Design, FriendlyCode, Industry, KnownPlanet, Natives, Planet, PlanetGoals,
    Starbase, Storage, Structures, Survey, Tech,
};
use crate::race::NativeRace;
use crate::setup::Site;
use crate::space::Point;
use crate::units::{Government, Happiness, TaxRate, Temperature};

/// What you know of a planet. What you do not know is absent.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlanetView {
    pub id: PlanetId,
    /// Null if the planet is unowned or, where `owner_seen` is absent, if you do not know.
    #[serialize_always]
    #[schema(required)]
    pub owner: Option<Seat>,
    pub x: i64,
    pub y: i64,
    /// For a planet that is not yours, the turn of your latest news of it.
    pub seen: Option<Turn>,
    /// The turn in which you last learnt who owns it.
    pub owner_seen: Option<Turn>,
    /// The turn in which you last learnt of its minerals.
    pub minerals_seen: Option<Turn>,
    pub friendly_code: Option<FriendlyCode>,
    pub temperature: Option<Temperature>,
    pub clans: Option<i64>,
    pub colonist_tax: Option<TaxRate>,
    pub colonist_happiness: Option<Happiness>,
    pub native_race: Option<NativeRace>,
    pub native_government: Option<Government>,
    pub native_clans: Option<i64>,
    pub native_tax: Option<TaxRate>,
    pub native_happiness: Option<Happiness>,
    pub mines: Option<i64>,
    pub factories: Option<i64>,
    pub defense: Option<i64>,
    pub industry: Option<Industry>,
    pub supplies: Option<i64>,
    pub megacredits: Option<i64>,
    pub neutronium: Option<i64>,
    pub tritanium: Option<i64>,
    pub duranium: Option<i64>,
    pub molybdenum: Option<i64>,
    pub ground_neutronium: Option<i64>,
    pub ground_tritanium: Option<i64>,
    pub ground_duranium: Option<i64>,
    pub ground_molybdenum: Option<i64>,
    pub density_neutronium: Option<i64>,
    pub density_tritanium: Option<i64>,
    pub density_duranium: Option<i64>,
    pub density_molybdenum: Option<i64>,
    /// Surface and ground together, as dark sense and spies report them.
    pub total_neutronium: Option<i64>,
    pub total_tritanium: Option<i64>,
    pub total_duranium: Option<i64>,
    pub total_molybdenum: Option<i64>,
    pub survey: Option<Survey>,
    pub has_starbase: Option<bool>,
    pub starbase: Option<Box<BaseView>>,
    pub goals: Option<PlanetGoals>,
}

/// One of your starbases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BaseView {
    pub tech: Tech,
    pub defense: i64,
    pub damage: i64,
    pub fighters: i64,
    pub storage: Storage,
    pub mission: BaseMission,
    pub build_order: Option<Design>,
}

impl PlanetView {
    pub fn own(planet: &Planet) -> Self {
        let Planet { stock, natives, .. } = planet;
        let everything = KnownPlanet {
            owner: planet.owner,
            temperature: Some(planet.temperature),
            clans: Some(stock.clans),
            has_starbase: Some(planet.base.is_some()),
            native_race: Some(natives.race),
            native_government: Some(natives.government),
            native_clans: Some(natives.clans),
            surface: Some(*stock),
            ground: Some(planet.ground),
            density: Some(planet.density),
            supplies: Some(stock.supplies),
            megacredits: Some(stock.megacredits),
            structures: Some(planet.structures),
            code: Some(planet.code),
            survey: planet.survey,
            ..KnownPlanet::default()
        };
        Self {
            colonist_tax: Some(planet.colonist_tax),
            colonist_happiness: Some(planet.colonist_happiness),
            native_tax: Some(natives.tax),
            native_happiness: Some(natives.happiness),
            starbase: planet.base.as_deref().map(|base| Box::new(BaseView::new(base))),
            goals: Some(planet.goals).filter(|goals| !is_default(goals)),
            ..Self::at(planet.id, planet.position, &everything)
        }
    }

    pub fn known(site: &Site, known: &KnownPlanet) -> Self {
        Self::at(site.id, site.position(), known)
    }

    fn at(id: PlanetId, Point { x, y }: Point, known: &KnownPlanet) -> Self {
        let split =
            |goods: Option<Goods>| Good::MINERALS.map(|mineral| goods.map(|goods| goods[mineral]));
        let [neutronium, tritanium, duranium, molybdenum] = split(known.surface);
        let [ground_neutronium, ground_tritanium, ground_duranium, ground_molybdenum] =
            split(known.ground);
        let [density_neutronium, density_tritanium, density_duranium, density_molybdenum] =
            split(known.density);
        let [total_neutronium, total_tritanium, total_duranium, total_molybdenum] =
            split(known.total);
        Self {
            id,
            owner: known.owner,
            x,
            y,
            seen: known.seen,
            owner_seen: known.owner_seen,
            minerals_seen: known.minerals_seen,
            friendly_code: known.code,
            temperature: known.temperature,
            clans: known.clans,
            colonist_tax: None,
            colonist_happiness: None,
            native_race: known.native_race,
            native_government: known.native_government,
            native_clans: known.native_clans,
            native_tax: None,
            native_happiness: None,
            mines: known.structures.map(|built| built.mines),
            factories: known.structures.map(|built| built.factories),
            defense: known.structures.map(|built| built.defense),
            industry: known.industry,
            supplies: known.supplies,
            megacredits: known.megacredits,
            neutronium,
            tritanium,
            duranium,
            molybdenum,
            ground_neutronium,
            ground_tritanium,
            ground_duranium,
            ground_molybdenum,
            density_neutronium,
            density_tritanium,
            density_duranium,
            density_molybdenum,
            total_neutronium,
            total_tritanium,
            total_duranium,
            total_molybdenum,
            survey: known.survey,
            has_starbase: known.has_starbase,
            starbase: None,
            goals: None,
        }
    }

    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The planet as far as it is known, and barren for the rest. An own planet comes out whole.
    pub fn to_planet(&self) -> Planet {
        let minerals = |amounts: [Option<i64>; 4]| {
            let [neutronium, tritanium, duranium, molybdenum] =
                amounts.map(Option::unwrap_or_default);
            Goods { neutronium, tritanium, duranium, molybdenum, ..Goods::NONE }
        };
        Planet {
            id: self.id,
            position: self.position(),
            owner: self.owner,
            code: self.friendly_code.unwrap_or(FriendlyCode::UNKNOWN),
            temperature: self.temperature.unwrap_or_default(),
            stock: Goods {
                clans: self.clans.unwrap_or_default(),
                supplies: self.supplies.unwrap_or_default(),
                megacredits: self.megacredits.unwrap_or_default(),
                ..minerals([self.neutronium, self.tritanium, self.duranium, self.molybdenum])
            },
            ground: minerals([
                self.ground_neutronium,
                self.ground_tritanium,
                self.ground_duranium,
                self.ground_molybdenum,
            ]),
            density: minerals([
                self.density_neutronium,
                self.density_tritanium,
                self.density_duranium,
                self.density_molybdenum,
            ]),
            colonist_tax: self.colonist_tax.unwrap_or_default(),
            colonist_happiness: self.colonist_happiness.unwrap_or_default(),
            natives: Natives {
                race: self.native_race.unwrap_or_default(),
                government: self.native_government.unwrap_or_default(),
                clans: self.native_clans.unwrap_or_default(),
                tax: self.native_tax.unwrap_or_default(),
                happiness: self.native_happiness.unwrap_or_default(),
            },
            structures: Structures::from_counts(
                [self.mines, self.factories, self.defense].map(Option::unwrap_or_default),
            ),
            base: self.starbase.as_deref().map(|base| Box::new(base.to_starbase())),
            survey: self.survey,
            goals: self.goals.unwrap_or_default(),
            gift: None,
        }
    }
}

impl BaseView {
    fn new(base: &Starbase) -> Self {
        let Starbase { tech, defense, damage, fighters, mission, build_order, .. } = *base;
        Self {
            tech,
            defense,
            damage,
            fighters,
            storage: base.storage.clone(),
            mission,
            build_order,
        }
    }

    fn to_starbase(&self) -> Starbase {
        let Self { tech, defense, damage, fighters, mission, build_order, .. } = *self;
        let storage = self.storage.clone();
        Starbase {
            tech,
            defense,
            damage,
            fighters,
            storage,
            mission,
            build_order,
            ..Starbase::default()
        }
    }
}
