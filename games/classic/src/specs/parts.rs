//! The entries of `hullspec.dat`, `engspec.dat`, `beamspec.dat` and `torpspec.dat`.

use binrw::{BinRead, BinWrite};
use orrery_planets::goods::Goods;
use orrery_planets::ids::{BeamId, EngineId, HullId, TorpedoId};
use orrery_planets::ship_list::{Beam, Engine, Hull, Torpedo};
use orrery_planets::units::TechLevel;

use super::name_or;
use crate::bytes::{Long, Word, long, word};
use crate::text::Text;

/// Tritanium, duranium and molybdenum.
type Metals = [Word; 3];

/// What every torpedo takes besides its money. The files have no place for it.
const TORPEDO_METALS: Metals = [1; 3];

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct HullRecord {
    name: Text<30>,
    picture: u16,
    unused: Word,
    metals: Metals,
    fuel: Word,
    crew: Word,
    engines: Word,
    mass: Word,
    tech: Word,
    cargo: Word,
    bays: Word,
    max_launchers: Word,
    max_beams: Word,
    money: Word,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct EngineRecord {
    name: Text<20>,
    money: Word,
    metals: Metals,
    tech: Word,
    fuel_factors: [Long; 9],
}

/// What beams and launchers have in common.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
struct Weapon {
    money: Word,
    metals: Metals,
    mass: Word,
    tech: Word,
    kill: Word,
    damage: Word,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct BeamRecord {
    name: Text<20>,
    beam: Weapon,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct TorpedoRecord {
    name: Text<20>,
    torpedo_money: Word,
    launcher: Weapon,
}

impl HullRecord {
    pub(super) fn of(hull: &Hull) -> Self {
        Self {
            name: Text::new(&hull.name),
            picture: hull.picture,
            unused: 1,
            metals: metals(hull.cost),
            fuel: word(hull.fuel),
            crew: word(hull.crew),
            engines: word(hull.engines),
            mass: word(hull.mass),
            tech: word(hull.tech.get()),
            cargo: word(hull.cargo),
            bays: word(hull.bays),
            max_launchers: word(hull.max_launchers),
            max_beams: word(hull.max_beams),
            money: word(hull.cost.megacredits),
        }
    }

    /// Lists leave the entries that they do not use blank, which no hull may be.
    pub(super) fn hull(&self, id: u16) -> Hull {
        Hull {
            id: HullId(id),
            name: name_or(&self.name, format_args!("Hull {id}")),
            tech: TechLevel::clamped(self.tech.into()),
            cost: price(self.money, self.metals),
            mass: at_least_one(self.mass),
            engines: at_least_one(self.engines),
            crew: at_least_one(self.crew),
            fuel: self.fuel.into(),
            cargo: self.cargo.into(),
            bays: self.bays.into(),
            max_launchers: if self.bays > 0 { 0 } else { self.max_launchers.into() },
            max_beams: self.max_beams.into(),
            picture: self.picture,
            functions: Vec::new(),
        }
    }

    /// How [`Self::hull`] departs from the record.
    pub(super) fn departures(&self) -> impl Iterator<Item = &'static str> {
        let departures = [
            (!(1..=10).contains(&self.tech), "the tech level is brought within 1 to 10 for hulls"),
            (
                [self.mass, self.engines, self.crew].contains(&0),
                "a mass, crew or engine count of 0 becomes 1 for hulls",
            ),
            (self.bays > 0 && self.max_launchers != 0, "bays leave no room for launchers on hulls"),
        ];
        departures.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence))
    }
}

impl EngineRecord {
    pub(super) fn of(engine: &Engine) -> Self {
        Self {
            name: Text::new(&engine.name),
            money: word(engine.cost.megacredits),
            metals: metals(engine.cost),
            tech: word(engine.tech.get()),
            fuel_factors: engine.fuel_factors.map(long),
        }
    }

    pub(super) fn engine(&self, id: u16) -> Result<Engine, String> {
        Ok(Engine {
            id: EngineId(id),
            name: name_or(&self.name, format_args!("Engine {id}")),
            tech: tech(self.tech, id)?,
            cost: price(self.money, self.metals),
            fuel_factors: self.fuel_factors.map(i64::from),
        })
    }
}

impl Weapon {
    fn of(cost: Goods, tech: TechLevel, figures: [i64; 3]) -> Self {
        let [mass, kill, damage] = figures.map(word);
        let (money, tech) = (word(cost.megacredits), word(tech.get()));
        Self { money, metals: metals(cost), mass, tech, kill, damage }
    }
}

impl BeamRecord {
    pub(super) fn of(beam: &Beam) -> Self {
        let figures = [beam.mass, beam.kill, beam.damage];
        Self { name: Text::new(&beam.name), beam: Weapon::of(beam.cost, beam.tech, figures) }
    }

    pub(super) fn beam(&self, id: u16) -> Result<Beam, String> {
        let Self { name, beam } = self;
        Ok(Beam {
            id: BeamId(id),
            name: name_or(name, format_args!("Beam {id}")),
            tech: tech(beam.tech, id)?,
            cost: price(beam.money, beam.metals),
            mass: beam.mass.into(),
            kill: beam.kill.into(),
            damage: beam.damage.into(),
        })
    }
}

impl TorpedoRecord {
    pub(super) fn of(torpedo: &Torpedo) -> Self {
        let figures = [torpedo.launcher_mass, torpedo.kill, torpedo.damage];
        Self {
            name: Text::new(&torpedo.name),
            torpedo_money: word(torpedo.torpedo_cost.megacredits),
            launcher: Weapon::of(torpedo.launcher_cost, torpedo.tech, figures),
        }
    }

    pub(super) fn torpedo(&self, id: u16) -> Result<Torpedo, String> {
        let Self { name, torpedo_money, launcher } = self;
        Ok(Torpedo {
            id: TorpedoId(id),
            name: name_or(name, format_args!("Torpedo {id}")),
            tech: tech(launcher.tech, id)?,
            launcher_cost: price(launcher.money, launcher.metals),
            launcher_mass: launcher.mass.into(),
            torpedo_cost: price(*torpedo_money, TORPEDO_METALS),
            kill: launcher.kill.into(),
            damage: launcher.damage.into(),
        })
    }
}

fn metals(cost: Goods) -> Metals {
    [cost.tritanium, cost.duranium, cost.molybdenum].map(word)
}

fn price(money: Word, metals: Metals) -> Goods {
    let [tritanium, duranium, molybdenum] = metals.map(i64::from);
    Goods::price(money.into(), tritanium, duranium, molybdenum)
}

fn tech(level: Word, id: u16) -> Result<TechLevel, String> {
    i64::from(level).try_into().map_err(|cause| format!("entry {id}: tech {cause}"))
}

/// What is below 0 is left for the check of the whole list to name.
fn at_least_one(figure: Word) -> i64 {
    if figure == 0 { 1 } else { figure.into() }
}
