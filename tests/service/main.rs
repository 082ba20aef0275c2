//! Tests that use Orrery as its users do: over HTTP, on real Postgres, and as a real process.

mod accounts;
mod anonymity;
mod calendar;
mod changing_hands;
mod commands;
mod diplomacy;
mod documents;
mod faults;
mod fog;
mod games;
mod habits;
mod lobby;
mod master;
mod misses;
mod orders;
mod planets;
mod private_postgres;
mod readme;
mod scheduling;
mod standing;
mod support;
mod time_off;
