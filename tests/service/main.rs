//! Tests that use Orrery as its users do: over HTTP, on real Postgres, and as a real process.

mod accounts;
mod commands;
mod documents;
mod faults;
mod fog;
mod games;
mod habits;
mod master;
mod orders;
mod planets;
mod private_postgres;
mod readme;
mod scheduling;
mod support;
