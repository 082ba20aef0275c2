//! The `.vps` script of a universe.

#![no_main]

use orrery_fuzz::{documents, target};
use orrery_planets::Planets;
use orrery_planets::settings::Settings;

target!([include_bytes!("../../docs/planets/frontier.vps").into()], |text| {
    let script = Some(String::from_utf8_lossy(text).into());
    documents::open::<Planets>(&Settings { script, planets: Some(20), ..Settings::default() }, 5)
});
