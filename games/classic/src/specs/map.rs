//! The map and its names: `xyplan.dat`, `planet.nm` and `storm.nm`.

use binrw::{BinRead, BinWrite};
use orrery_planets::ids::PlanetId;
use orrery_planets::setup::Site;

use super::name_or;
use crate::bytes::{self, Word, word};
use crate::limits::{PLANETS, STORMS};
use crate::text::Text;
use crate::{FileError, Files};

pub(crate) const PLACES: &str = "xyplan.dat";
pub(crate) const NAMES: &str = "planet.nm";
const STORM_NAMES: &str = "storm.nm";
pub(super) const FILES: [&str; 3] = [PLACES, NAMES, STORM_NAMES];

/// Where a planet lies. Clients take one at (0, 0) for none.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub(crate) x: Word,
    pub(crate) y: Word,
    /// Only `xyplan.hst` uses it.
    pub(crate) owner: Word,
}

pub(super) fn write(sites: &[Site]) -> Files {
    let (mut places, mut names) = ([Place::default(); PLANETS], [Text::<20>::new(""); PLANETS]);
    for site in sites {
        let index = site.id.0 as usize - 1;
        places[index] = Place { x: word(site.x), y: word(site.y), owner: 0 };
        names[index] = Text::new(&site.name);
    }
    let storms: Vec<_> = (1..=STORMS).map(|id| Text::<20>::new(&format!("Storm {id}"))).collect();
    let contents = [bytes::write(&places), bytes::write(&names), bytes::write(&storms)];
    FILES.map(str::to_owned).into_iter().zip(contents).collect()
}

pub(crate) fn places(files: &Files) -> Result<[Place; PLANETS], FileError> {
    bytes::read(PLACES, crate::required(files, PLACES)?)
}

/// All 500 entries, whether or not the game has such a planet.
pub(crate) fn read(files: &Files) -> Result<Vec<Site>, FileError> {
    let places = places(files)?;
    let names = files.get(NAMES).map(|file| bytes::read(NAMES, file)).transpose()?;
    let names: [Text<20>; PLANETS] = names.unwrap_or([Text::default(); PLANETS]);
    let site = |(id, (Place { x, y, .. }, name))| Site {
        id: PlanetId(id),
        name: name_or(&name, format_args!("Planet {id}")),
        x: x.into(),
        y: y.into(),
    };
    Ok((1..).zip(places.into_iter().zip(names)).map(site).collect())
}
