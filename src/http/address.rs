//! Whose request it is, as far as limits are concerned.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use hyper::HeaderMap;

use crate::settings::Settings;

/// The nearest hop that is not a trusted proxy. Anything to its left in `X-Forwarded-For` is the client's own claim.
pub fn of_client(settings: &Settings, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(parse_hop);
    let mut client = peer;
    while settings.trusts_proxy(client) {
        let Some(hop) = hops.next() else { break };
        client = hop;
    }
    of_subscriber(client)
}

/// One IPv6 subscriber has a whole /64, so that counts as one address.
pub fn of_subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into()
        }
        address => address,
    }
}

/// Some proxies append the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}
