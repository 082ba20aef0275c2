//! What the handlers and the scheduler of a node share.

use std::sync::Arc;

use derive_more::Deref;
use sqlx::PgPool;

use crate::config::{Config, cores};
use crate::http::RateLimit;
use crate::lane::Lane;
use crate::rules::Registry;
use crate::turns::Caches;

#[derive(Clone, Deref)]
#[deref(forward)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) db: PgPool,
    pub(crate) registry: Registry,
    pub(crate) caches: Caches,
    /// For hashing passwords.
    pub(crate) password_lane: Lane,
    /// For what requests ask of the rules.
    pub(crate) rules_lane: Lane,
    pub(crate) login_limit: RateLimit,
}

impl App {
    pub(crate) fn new(config: &Config, db: PgPool, registry: Registry) -> Self {
        Self(Arc::new(Shared {
            db,
            registry,
            caches: Caches::new(),
            password_lane: Lane::new(cores().div_ceil(2)),
            rules_lane: Lane::new(2 * cores()),
            login_limit: RateLimit::for_logins(config.rate_limit),
        }))
    }
}
