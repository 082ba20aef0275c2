//! Empire's rules as scenarios, and its properties in games among bots.

mod administration;
mod bots;
mod calculators;
mod diplomacy;
mod economy;
mod ending;
mod fog;
mod foresight;
mod form;
mod governors;
mod ground;
mod gunfire;
mod land;
mod logistics;
mod plague;
mod properties;
mod scene;
mod transport;
mod travel;
