//! Tells one client from another, for the limits on rates.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use anyhow::Context;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap};

use super::Problem;
use crate::app::App;
use crate::config::Networks;

/// The IPv4 address or IPv6 network from which a request comes.
pub(super) fn client_of(
    app: &App,
    headers: &HeaderMap,
    extensions: &Extensions,
) -> anyhow::Result<IpAddr> {
    let peer = extensions.get::<ConnectInfo<SocketAddr>>().context("no peer address")?;
    Ok(network_of(origin(peer.ip(), headers, &app.config.trusted_proxies)))
}

/// Each proxy appends its peer to `X-Forwarded-For`, so the list is true from its end back to the
/// first address that is not a proxy's. What stands before that, the client wrote.
fn origin(peer: IpAddr, headers: &HeaderMap, proxies: &Networks) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut address = peer;
    while proxies.contains(address)
        && let Some(earlier) = hops.next_back().and_then(read_hop)
    {
        address = earlier;
    }
    address
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// An IPv6 client has a whole /64 to choose addresses from.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        address => address,
    }
}

/// A client that has not tried passwords or codes too often.
pub(crate) struct LoginAllowance;

impl FromRequestParts<App> for LoginAllowance {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        app.limits.logins.admit(&client_of(app, &parts.headers, &parts.extensions)?).map(|()| Self)
    }
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_client_is_an_ipv4_address_or_an_ipv6_network() {
        let client = |address: &str| network_of(address.parse().unwrap());

        assert_eq!(client("2001:db8::1"), client("2001:db8::ffff:2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_what_trusted_proxies_appended_is_believed() {
        let proxies = "10.0.0.0/8, ::1".parse().unwrap();
        let cases: [(&str, &[&[u8]], &str); 8] = [
            ("192.0.2.9", &[b"192.0.2.1"], "192.0.2.9"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &[b"192.0.2.7, 192.0.2.1"], "192.0.2.1"),
            ("::1", &[b"192.0.2.7,192.0.2.1, 10.0.0.2"], "192.0.2.1"),
            ("::ffff:10.0.0.1", &[b"192.0.2.7", b"192.0.2.1:4711"], "192.0.2.1"),
            ("10.0.0.1", &[b"\xff, 192.0.2.1"], "192.0.2.1"),
            ("10.0.0.1", &[b"[2001:db8::1]:4711"], "2001:db8::1"),
            ("10.0.0.1", &[b"192.0.2.7, unknown"], "10.0.0.1"),
        ];
        for (peer, lines, expected) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            }

            assert_eq!(origin(peer.parse().unwrap(), &headers, &proxies).to_string(), expected);
        }
    }
}
