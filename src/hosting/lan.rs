//! This computer's addresses, read from its interfaces: there may be no internet to dial out to.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Parts of the names of interfaces that no student's PC is on.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "tun",
    "tap",
    "vpn",
    "tailscale",
];

/// Where other computers can reach a hall that listens on `listen`, the likeliest first.
pub fn addresses(listen: SocketAddr) -> Vec<SocketAddr> {
    if !listen.ip().is_unspecified() {
        return Vec::from_iter((!listen.ip().is_loopback()).then_some(listen));
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let found = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            Some((interface.name.clone(), ip, interface.is_oper_up()))
        }
        _ => None,
    });
    ranked(found.collect()).into_iter().map(|ip| SocketAddr::from((ip, listen.port()))).collect()
}

/// Takes each interface's name, its address, and whether it is up.
fn ranked(mut interfaces: Vec<(String, Ipv4Addr, bool)>) -> Vec<Ipv4Addr> {
    interfaces.sort_by_key(|(name, ip, is_up)| {
        let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
        // A computer gives itself the first address of a network that it made up for its guests.
        (!is_up, is_virtual, ip.is_link_local(), !ip.is_private(), ip.octets()[3] == 1)
    });
    interfaces.into_iter().map(|(_, ip, _)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classrooms_network_comes_before_virtual_ones() {
        let interfaces = [
            ("vEthernet (WSL)", "172.20.0.5", true),
            ("eth1", "192.168.9.9", false),
            ("Ethernet 2", "192.168.56.1", true),
            ("eth0", "169.254.3.4", true),
            ("WLAN", "10.1.2.3", true),
        ];
        let ranked =
            ranked(interfaces.map(|(name, ip, up)| (name.into(), ip.parse().unwrap(), up)).into());
        let ranked: Vec<_> = ranked.iter().map(ToString::to_string).collect();
        assert_eq!(
            ranked,
            ["10.1.2.3", "192.168.56.1", "169.254.3.4", "172.20.0.5", "192.168.9.9"]
        );
    }
}
