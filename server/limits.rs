//! The rates and quotas that keep one client from crowding out the others. Each node counts rates
//! on its own.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZero;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::accounts::UserId;
use crate::config::{Config, Switch};
use crate::games::GameId;
use crate::http::Problem;
use crate::notify::Kind;

const LOGINS_PER_MINUTE: NonZero<u32> = NonZero::new(30).unwrap();
const CODES_PER_HOUR: NonZero<u32> = NonZero::new(5).unwrap();
const MAILS_PER_HOUR: NonZero<u32> = NonZero::new(6).unwrap();
const ODDS_PER_MINUTE: NonZero<u32> = NonZero::new(20).unwrap();
const WEBHOOK_TESTS_PER_MINUTE: NonZero<u32> = NonZero::new(5).unwrap();

pub(crate) struct Limits {
    switch: Switch,
    pub(crate) requests: Rate<IpAddr>,
    /// Of whatever tests or sets a password or a code.
    pub(crate) logins: Rate<IpAddr>,
    /// Of codes mailed to one address.
    pub(crate) codes: Rate<String>,
    /// Keeps a game with a turn a minute from filling a mailbox.
    pub(crate) mails: Rate<(UserId, Option<GameId>, Kind)>,
    pub(crate) odds: Rate<UserId>,
    pub(crate) webhook_tests: Rate<UserId>,
}

impl Limits {
    pub(crate) fn new(config: &Config) -> Self {
        let switch = config.rate_limit;
        Self {
            switch,
            requests: Rate::new(switch, Quota::per_minute(config.requests_per_minute)),
            logins: Rate::new(switch, Quota::per_minute(LOGINS_PER_MINUTE)),
            codes: Rate::new(switch, Quota::per_hour(CODES_PER_HOUR)),
            mails: Rate::new(switch, Quota::per_hour(MAILS_PER_HOUR)),
            odds: Rate::new(switch, Quota::per_minute(ODDS_PER_MINUTE)),
            webhook_tests: Rate::new(switch, Quota::per_minute(WEBHOOK_TESTS_PER_MINUTE)),
        }
    }

    /// Refuses what would bring the count of `what` to `wanted`, if that is over `most`.
    pub(crate) fn quota(&self, what: &'static str, wanted: i64, most: u32) -> Result<(), Problem> {
        if self.switch == Switch::On && wanted > most.into() {
            return Err(Problem::OverQuota { what, most });
        }
        Ok(())
    }

    pub(crate) fn forget_idle_clients(&self) {
        self.requests.forget_idle();
        self.logins.forget_idle();
        self.codes.forget_idle();
        self.mails.forget_idle();
        self.odds.forget_idle();
        self.webhook_tests.forget_idle();
    }
}

pub(crate) struct Rate<Key: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<Key>>);

impl<Key: Hash + Eq + Clone> Rate<Key> {
    fn new(switch: Switch, quota: Quota) -> Self {
        Self((switch == Switch::On).then(|| RateLimiter::keyed(quota)))
    }

    pub(crate) fn admit(&self, key: &Key) -> Result<(), Problem> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(key).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now());
            Problem::TooManyRequests { seconds: wait.as_secs() + 1 }
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
        }
    }
}
