//! The figures whose changes have reasons. Stored ledgers name them by their place in these lists.

use orrery_ruleset::Label;
use strum::VariantArray;

use crate::map::Position;
use crate::model::{Nation, Sector, Ship, Stock};
use crate::tables::{Item, Resource, Resources};

/// Each figure's pointer and noun. Those of sectors and ships are followed by their items.
type Names = &'static [(&'static str, &'static str)];

const OF_SECTOR: Names = &[
    ("/efficiency", "efficiency"),
    ("/mobility", "mobility"),
    ("/avail", "work"),
    ("/work_pct", "work percentage"),
    ("/unrest", "unrest"),
    ("/resources/mineral", "mineral content"),
    ("/resources/gold", "gold content"),
    ("/resources/fertility", "fertility"),
    ("/resources/oil", "oil content"),
    ("/resources/uranium", "uranium content"),
];
const OF_SHIP: Names =
    &[("/efficiency", "efficiency"), ("/mobility", "mobility"), ("/at/0", "x"), ("/at/1", "y")];
const OF_NATION: Names = &[
    ("/money", "money"),
    ("/btu", "BTUs"),
    ("/levels/tech", "thousandths of technology"),
    ("/levels/research", "thousandths of research"),
    ("/levels/education", "thousandths of education"),
    ("/levels/happiness", "thousandths of happiness"),
];

pub(super) const SECTOR: usize = OF_SECTOR.len() + Item::COUNT;
pub(super) const SHIP: usize = OF_SHIP.len() + Item::COUNT;
pub(super) const NATION: usize = OF_NATION.len();

pub(super) fn of_sector(sector: &Sector) -> [i64; SECTOR] {
    let Sector { efficiency, mobility, avail, work_pct, unrest, resources, .. } = *sector;
    let Resources { mineral, gold, fertility, oil, uranium } = resources;
    let own =
        [efficiency, mobility, avail, work_pct, unrest, mineral, gold, fertility, oil, uranium];
    with_items(&own, &sector.items)
}

pub(super) fn of_ship((ship, Position([x, y])): (&Ship, Position)) -> [i64; SHIP] {
    with_items(&[ship.efficiency, ship.mobility, x.into(), y.into()], &ship.items)
}

pub(super) fn of_nation(nation: &Nation) -> [i64; NATION] {
    let Nation { money, btu, levels, .. } = *nation;
    [money, btu, levels.tech.0, levels.research.0, levels.education.0, levels.happiness.0]
}

/// The work among a sector's figures.
pub(super) fn avail(figures: &[i64; SECTOR]) -> i64 {
    figures[2]
}

/// A resource among a sector's figures.
pub(super) fn richness(figures: &[i64; SECTOR], resource: Resource) -> i64 {
    figures[OF_SECTOR.len() - Resource::VARIANTS.len() + resource as usize]
}

/// An item among a sector's figures.
pub(super) fn stock(figures: &[i64; SECTOR], item: Item) -> i64 {
    figures[OF_SECTOR.len() + item as usize]
}

/// The item that one of a sector's figures counts, if any.
pub(super) fn item(figure: usize) -> Option<Item> {
    figure.checked_sub(OF_SECTOR.len()).map(|place| Item::VARIANTS[place])
}

pub(super) fn label_of_sector<Key>(_: Key, figure: usize) -> Label {
    label(OF_SECTOR, figure)
}

pub(super) fn label_of_ship<Key>(_: Key, figure: usize) -> Label {
    label(OF_SHIP, figure)
}

pub(super) fn label_of_nation<Key>(_: Key, figure: usize) -> Label {
    label(OF_NATION, figure)
}

fn with_items<const N: usize>(own: &[i64], items: &Stock) -> [i64; N] {
    std::array::from_fn(|at| {
        own.get(at).copied().unwrap_or_else(|| items[Item::VARIANTS[at - own.len()]])
    })
}

fn label(names: Names, figure: usize) -> Label {
    let (field, noun) = match names.get(figure) {
        Some(&(field, noun)) => (field.to_owned(), noun.to_owned()),
        None => {
            let item = Item::VARIANTS[figure - names.len()];
            (format!("/items/{item}"), item.to_string())
        }
    };
    Label { field, noun, tells_ownership: true }
}
