//! The figures whose changes have reasons. Stored ledgers name them by their place in these lists,
//! so new ones go at the end.

use orrery_ruleset::Label;

use crate::model::{Planet, Ship, Starbase};
use crate::ship_list::ShipList;

macro_rules! figures {
    ($name:ident of |$($argument:ident: $type:ty),*| {
        $($figure:ident $field:literal $noun:literal $value:expr;)*
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($figure,)*
        }

        impl $name {
            pub(super) const ALL: [Self; Self::COUNT] = [$(Self::$figure,)*];
            pub(super) const COUNT: usize = [$($field,)*].len();

            pub(super) fn read($($argument: $type),*) -> [i64; Self::COUNT] {
                [$($value,)*]
            }

            pub(super) fn label(figure: usize) -> Label {
                let (field, noun) = match Self::ALL[figure] {
                    $(Self::$figure => ($field, $noun),)*
                };
                Label { field: field.into(), noun: noun.into(), tells_ownership: true }
            }
        }
    };
}

figures!(PlanetFigure of |it: &Planet| {
    Temperature "/temperature" "temperature" it.temperature.get();
    Clans "/clans" "colonists" it.stock.clans;
    ColonistTax "/colonist_tax" "colonist tax" it.colonist_tax.get();
    ColonistHappiness "/colonist_happiness" "colonist happiness" it.colonist_happiness.get();
    NativeClans "/native_clans" "natives" it.natives.clans;
    NativeTax "/native_tax" "native tax" it.natives.tax.get();
    NativeHappiness "/native_happiness" "native happiness" it.natives.happiness.get();
    Mines "/mines" "mines" it.structures.mines;
    Factories "/factories" "factories" it.structures.factories;
    Defense "/defense" "defense posts" it.structures.defense;
    Supplies "/supplies" "supplies" it.stock.supplies;
    Megacredits "/megacredits" "megacredits" it.stock.megacredits;
    Neutronium "/neutronium" "neutronium" it.stock.neutronium;
    Tritanium "/tritanium" "tritanium" it.stock.tritanium;
    Duranium "/duranium" "duranium" it.stock.duranium;
    Molybdenum "/molybdenum" "molybdenum" it.stock.molybdenum;
    GroundNeutronium "/ground_neutronium" "neutronium in the ground" it.ground.neutronium;
    GroundTritanium "/ground_tritanium" "tritanium in the ground" it.ground.tritanium;
    GroundDuranium "/ground_duranium" "duranium in the ground" it.ground.duranium;
    GroundMolybdenum "/ground_molybdenum" "molybdenum in the ground" it.ground.molybdenum;
});

figures!(BaseFigure of |it: &Starbase| {
    HullTech "/starbase/tech/hull" "hull tech" it.tech.hull.get();
    EngineTech "/starbase/tech/engine" "engine tech" it.tech.engine.get();
    BeamTech "/starbase/tech/beam" "beam tech" it.tech.beam.get();
    TorpedoTech "/starbase/tech/torpedo" "torpedo tech" it.tech.torpedo.get();
    Defense "/starbase/defense" "starbase defense" it.defense;
    Damage "/starbase/damage" "starbase damage" it.damage;
    Fighters "/starbase/fighters" "starbase fighters" it.fighters;
});

figures!(ShipFigure of |it: &Ship, list: &ShipList| {
    X "/x" "x" it.position.x;
    Y "/y" "y" it.position.y;
    Mass "/mass" "mass" it.mass(list);
    Warp "/warp" "warp" it.warp.get();
    Beams "/beams" "beams" it.design.beams;
    Launchers "/launchers" "launchers" it.design.launchers;
    Torpedoes "/torpedoes" "torpedoes" it.torpedoes;
    Fighters "/fighters" "fighters" it.fighters;
    Crew "/crew" "crew" it.crew;
    Damage "/damage" "damage" it.damage;
    Fuel "/fuel" "fuel" it.fuel();
    Tritanium "/tritanium" "tritanium" it.cargo.tritanium;
    Duranium "/duranium" "duranium" it.cargo.duranium;
    Molybdenum "/molybdenum" "molybdenum" it.cargo.molybdenum;
    Clans "/clans" "colonists" it.cargo.clans;
    Supplies "/supplies" "supplies" it.cargo.supplies;
    Megacredits "/megacredits" "megacredits" it.cargo.megacredits;
});

/// One kind of part in a starbase's storage: its group, and its id in the ship list.
pub(super) type Part = (u8, u16);

const GROUPS: [&str; 5] = ["hulls", "engines", "beams", "launchers", "torpedoes"];

/// What a base has in storage, by ascending part.
pub(super) fn stored(base: &Starbase) -> impl Iterator<Item = (Part, i64)> {
    let storage = &base.storage;
    (storage.hulls.iter().map(|(id, count)| ((0, id.0), count)))
        .chain(storage.engines.iter().map(|(id, count)| ((1, id.0), count)))
        .chain(storage.beams.iter().map(|(id, count)| ((2, id.0), count)))
        .chain(storage.launchers.iter().map(|(id, count)| ((3, id.0), count)))
        .chain(storage.torpedoes.iter().map(|(id, count)| ((4, id.0), count)))
}

pub(super) fn label_of_part((group, id): Part) -> Label {
    let group = GROUPS[usize::from(group)];
    Label {
        field: format!("/starbase/storage/{group}/{id}"),
        noun: format!("{group} of type {id}"),
        tells_ownership: false,
    }
}
