//! Tests that use Orrery as its users do: over HTTP, on real Postgres, and as a real process.

mod accounts;
mod documents;
mod faults;
mod fog;
mod games;
mod habits;
mod orders;
mod private_postgres;
mod scheduling;
mod support;
