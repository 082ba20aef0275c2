//! Limits how often one address may make the server hash a password.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZero;

use anyhow::Context;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Problem;
use crate::app::App;
use crate::config::Switch;

const LOGINS_PER_MINUTE: NonZero<u32> = NonZero::new(30).unwrap();

/// Counts on this node alone.
pub(crate) struct RateLimit(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl RateLimit {
    pub(crate) fn for_logins(switch: Switch) -> Self {
        Self(
            (switch == Switch::On)
                .then(|| RateLimiter::keyed(Quota::per_minute(LOGINS_PER_MINUTE))),
        )
    }

    pub(crate) fn forget_idle_clients(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
        }
    }

    fn admit(&self, address: IpAddr) -> Result<(), Problem> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(&client_of(address)).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now());
            Problem::TooManyRequests { seconds: wait.as_secs() + 1 }
        })
    }
}

/// An IPv6 client has a whole /64 to choose addresses from.
fn client_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        address => address,
    }
}

/// A caller who has not signed up or logged in too often.
pub(crate) struct LoginAllowance;

impl FromRequestParts<App> for LoginAllowance {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().context("no peer address")?;
        app.login_limit.admit(peer.ip()).map(|()| Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_is_an_ipv4_address_or_an_ipv6_network() {
        let client = |address: &str| client_of(address.parse().unwrap());

        assert_eq!(client("2001:db8::1"), client("2001:db8::ffff:2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
