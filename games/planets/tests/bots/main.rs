//! The governors and the bot, through the ruleset's own interface.

mod campaigns;
mod conduct;
mod governors;
mod routes;
mod table;
