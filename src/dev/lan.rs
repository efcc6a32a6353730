//! The addresses at which other devices on the local network can reach this machine.

use std::net::Ipv4Addr;

use nix::{ifaddrs::getifaddrs, net::if_::InterfaceFlags};

/// This machine's IPv4 addresses on connected networks, the likeliest to be the Wi-Fi first.
pub fn lan_addresses() -> nix::Result<Vec<Ipv4Addr>> {
    let connected = getifaddrs()?.filter(|interface| interface.flags.contains(InterfaceFlags::IFF_RUNNING));
    Ok(likeliest_first(connected.filter_map(|interface| Some(interface.address?.as_sockaddr_in()?.ip()))))
}

/// Home routers hand out 192.168/16 and offices 10/8, while 172.16/12 is usually a container bridge.
fn likeliest_first(addresses: impl Iterator<Item = Ipv4Addr>) -> Vec<Ipv4Addr> {
    let mut reachable: Vec<_> =
        addresses.filter(|address| !address.is_loopback() && !address.is_link_local()).collect();
    reachable.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    });
    reachable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_a_container_bridge_and_loopback_is_left_out() {
        let (bridge, wifi) = (Ipv4Addr::new(172, 17, 0, 1), Ipv4Addr::new(192, 168, 1, 20));
        assert_eq!(likeliest_first([Ipv4Addr::LOCALHOST, bridge, wifi].into_iter()), [wifi, bridge]);
    }
}
