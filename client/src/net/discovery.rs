//! Finding the halls on the local network, by mDNS.

use std::collections::BTreeMap;
use std::env;
use std::net::SocketAddr;

use gridhall_protocol::printable;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent};

use super::address::Address;

pub const SERVICE: &str = "_gridhall._tcp.local.";
/// The TXT key under which a hall gives its computer's name.
pub const NAME_KEY: &str = "name";
const DISABLE_VARIABLE: &str = "GRIDHALL_NO_DISCOVERY";

/// Anyone on the network can announce anything.
const MOST_HALLS: usize = 64;
const MOST_NAME_CHARS: usize = 24;

/// Speaks mDNS on a thread of its own, until it is dropped.
pub struct Responder(pub ServiceDaemon);

impl Responder {
    /// `None` if discovery is turned off or cannot work here. Typing an address still does.
    pub fn start() -> Option<Self> {
        if env::var_os(DISABLE_VARIABLE).is_some_and(|value| !value.is_empty() && value != "0") {
            return None;
        }
        let responder = Self(ServiceDaemon::new().ok()?);
        responder.0.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4]).ok()?;
        Some(responder)
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FoundHall {
    /// Safe to print, and perhaps empty.
    pub name: String,
    pub address: Address,
}

pub(crate) struct HallFinder {
    events: Receiver<ServiceEvent>,
    /// By the name of each announcement.
    found: BTreeMap<String, FoundHall>,
    _responder: Responder,
}

impl HallFinder {
    pub fn start() -> Option<Self> {
        let responder = Responder::start()?;
        let events = responder.0.browse(SERVICE).ok()?;
        Some(Self { events, found: BTreeMap::new(), _responder: responder })
    }

    /// The halls that are known now. It never waits.
    pub fn halls(&mut self) -> Vec<FoundHall> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.found.len() < MOST_HALLS => {
                    self.found.extend(hall_of(&service).map(|hall| (service.fullname, hall)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.found.remove(&name)),
                _ => {}
            }
        }
        let mut halls: Vec<_> = self.found.values().cloned().collect();
        // A host that was killed and started again is announced twice for a while.
        halls.sort_by_cached_key(|hall| (hall.name.clone(), hall.address.to_string()));
        halls.dedup();
        halls
    }
}

fn hall_of(service: &ResolvedService) -> Option<FoundHall> {
    let addresses = service.get_addresses_v4().into_iter().filter(|ip| !ip.is_loopback());
    let ip = addresses.min_by_key(|ip| (ip.is_link_local(), *ip))?;
    let name = service.get_property_val_str(NAME_KEY).unwrap_or_default();
    let address = SocketAddr::from((ip, service.port)).into();
    Some(FoundHall { name: printable(name, MOST_NAME_CHARS), address })
}
