//! The rules of VGA Planets, in the PHost, Host and Nu dialects.

mod arithmetic;
pub mod config;
pub mod dialect;
pub mod goods;
pub mod ids;
pub mod race;
pub mod ship_list;
pub mod space;
mod text;
pub mod units;
