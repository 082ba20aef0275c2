//! The rules of VGA Planets, in the PHost, Host and Nu dialects.

mod arithmetic;
pub mod battle;
mod bot;
mod calc;
pub mod classic;
pub mod config;
pub mod dialect;
pub mod economy;
mod flight;
pub mod forecast;
pub mod goods;
mod governor;
pub mod ids;
pub mod ledger;
pub mod master;
pub mod model;
pub mod odds;
pub mod orders;
pub mod prices;
#[cfg(test)]
mod properties;
pub mod race;
pub mod report;
mod rules;
pub mod settings;
pub mod setup;
pub mod ship_list;
pub mod space;
#[cfg(test)]
mod testing;
mod text;
mod turn;
pub mod units;
pub mod victory;
pub mod view;

pub use rules::Planets;
pub use turn::look_around;
pub use view::replay;
