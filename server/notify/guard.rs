//! Keeps webhooks away from addresses that only the server can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::LazyLock;

use reqwest::Url;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};

use crate::config::Networks;

const MAX_URL_BYTES: usize = 2000;

/// The special-purpose blocks that the internet does not route, and those of IPv6 that lead to an
/// IPv4 address of the sender's choice. 168.63.129.16 is public in form, but Azure's own services.
static CLOSED: LazyLock<Networks> = LazyLock::new(|| {
    networks(
        "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16 169.254.0.0/16 172.16.0.0/12
         192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24
         203.0.113.0/24 224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20",
    )
});
/// Outside 2000::/3, all of IPv6 is local, multicast or reserved.
static UNICAST: LazyLock<Networks> = LazyLock::new(|| networks("0.0.0.0/0 2000::/3"));
/// Where a network without IPv4 keeps the IPv4 addresses.
static NAT64: LazyLock<Networks> = LazyLock::new(|| networks("64:ff9b::/96"));

fn networks(list: &str) -> Networks {
    list.parse().expect("the list is well formed")
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V6(outer) if NAT64.contains(address) => {
            is_public(Ipv4Addr::from_bits(outer.to_bits() as u32).into())
        }
        _ => UNICAST.contains(address) && !CLOSED.contains(address),
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("must be an http or https URL of at most {MAX_URL_BYTES} bytes")]
    NoWebUrl,
    #[error("leads to a private address, which this server does not let webhooks reach")]
    Private,
}

/// Admits public addresses, and those of the networks that the operator has allowed.
#[derive(Clone)]
pub(super) struct Guard(pub(super) Networks);

impl Guard {
    fn admits(&self, address: IpAddr) -> bool {
        is_public(address) || self.0.contains(address)
    }

    /// Judges an address that stands in the URL itself, in whatever notation. A name is judged by
    /// what it resolves to, each time that it is called.
    pub(super) fn check(&self, url: &str) -> Result<Url, Refusal> {
        let is_web = |url: &Url| {
            ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= MAX_URL_BYTES
        };
        let url = Url::parse(url).ok().filter(is_web).ok_or(Refusal::NoWebUrl)?;
        match url.host_str().unwrap_or_default().trim_matches(['[', ']']).parse() {
            Ok(address) if !self.admits(address) => Err(Refusal::Private),
            _ => Ok(url),
        }
    }

    /// Those of a name's addresses that may be called.
    fn screen(&self, found: impl Iterator<Item = SocketAddr>) -> Result<Vec<SocketAddr>, Refusal> {
        let admitted = Vec::from_iter(found.filter(|address| self.admits(address.ip())));
        if admitted.is_empty() { Err(Refusal::Private) } else { Ok(admitted) }
    }
}

/// The client connects to the very addresses that were screened, so a name cannot change its
/// meaning in between.
impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            Ok(Box::new(guard.screen(found)?.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guard(allowed: &str) -> Guard {
        Guard(networks(allowed))
    }

    #[test]
    fn only_addresses_of_the_public_internet_are_admitted() {
        let closed = "0.0.0.0 0.1.2.3 10.255.255.255 100.64.0.1 100.127.255.255 127.0.0.1 127.9.9.9
            169.254.0.1 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.8 192.168.1.1 198.19.0.1
            224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1
            64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2002:7f00:1:: fc00::1 fd12::1 fe80::1 ff02::1";
        let open = "1.0.0.0 9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0
            223.255.255.255 ::ffff:11.0.0.0 64:ff9b::11.0.0.0 2001:200::1 2a00::1";

        for (addresses, verdict) in [(closed, false), (open, true)] {
            for address in addresses.split_whitespace() {
                assert_eq!(guard("").admits(address.parse().unwrap()), verdict, "{address}");
            }
        }
    }

    #[test]
    fn the_operator_opens_only_the_networks_that_are_named() {
        let admits = |address: &str| guard("192.168.1.0/24, ::1").admits(address.parse().unwrap());

        assert!(admits("192.168.1.7") && admits("::ffff:192.168.1.7") && admits("::1"));
        assert!(!admits("192.168.2.7") && !admits("127.0.0.1"));
    }

    #[test]
    fn an_address_in_a_url_is_known_in_every_notation() {
        let hosts = "127.0.0.1:80 127.1 2130706433 0x7f.1 0177.0.0.1 127.0.0.1. %31%32%37.0.0.1
            １２７.0.0.1 0 [::1] [0:0:0:0:0:ffff:7f00:1] example.org@10.0.0.1";
        for host in hosts.split_whitespace() {
            assert_eq!(
                guard("").check(&format!("HTTP://{host}/")),
                Err(Refusal::Private),
                "{host}"
            );
        }
        for url in ["", "example.org", "file:///hook", "ftp://example.org", "http://"] {
            assert_eq!(guard("").check(url), Err(Refusal::NoWebUrl), "{url}");
        }
        assert!(guard("").check(" https://example.org/hook\n").is_ok());
    }

    #[test]
    fn a_name_leads_only_to_its_public_addresses() {
        let [private, public] = ["10.0.0.1:0", "11.0.0.1:0"].map(|text| text.parse().unwrap());

        assert_eq!(guard("").screen([private, public].into_iter()), Ok(vec![public]));
        assert_eq!(guard("").screen([private].into_iter()), Err(Refusal::Private));
    }
}
