//! The rules of the turn, a scene for each. Expected values are worked out from the rules.

mod kit;

mod alliances;
mod cargo;
mod cloaks;
mod landings;
mod mine_hits;
mod minefields;
mod movement;
mod nature;
mod options;
mod planets;
mod queue;
mod sensors;
mod ship_work;
mod shortcuts;
mod starbases;
mod tows;
mod violence;
