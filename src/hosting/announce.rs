//! Tells the local network, by mDNS, that there is a hall here. The join code is never told.

use std::net::SocketAddr;
use std::time::Duration;
use std::{env, fs};

use gridhall_client::discovery::{NAME_KEY, Responder, SERVICE};
use gridhall_protocol::printable;
use mdns_sd::{IfKind, ServiceInfo};

const WITHDRAW_TIMEOUT: Duration = Duration::from_millis(300);
/// At four bytes each, they still fit a TXT entry.
const MOST_NAME_CHARS: usize = 40;

/// Dropping it withdraws the announcement.
pub struct Announcement {
    responder: Responder,
    service: String,
}

/// `None` if nothing is announced, as for a hall that only this computer can reach.
pub fn start(listen: SocketAddr) -> Option<Announcement> {
    let ip = listen.ip();
    if ip.is_loopback() || (ip.is_ipv6() && !ip.is_unspecified()) {
        return None;
    }
    let responder = Responder::start()?;
    if !ip.is_unspecified() {
        responder.0.disable_interface(IfKind::All).ok()?;
        responder.0.enable_interface(ip).ok()?;
    }
    // School laptops are cloned from one image, name and all, so the name is only a label.
    let id = format!("gridhall-{:08x}", rand::random::<u32>());
    let label = [(NAME_KEY, printable(computer_name().trim(), MOST_NAME_CHARS))];
    let host = format!("{id}.local.");
    let info = ServiceInfo::new(SERVICE, &id, &host, (), listen.port(), &label[..]).ok()?;
    let service = info.get_fullname().to_owned();
    // The addresses follow the interfaces, so a cable can be plugged in later.
    responder.0.register(info.enable_addr_auto()).ok()?;
    Some(Announcement { responder, service })
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(withdrawn) = self.responder.0.unregister(&self.service) {
            withdrawn.recv_timeout(WITHDRAW_TIMEOUT).ok();
        }
    }
}

/// Windows has it in the environment, and Linux in a file. Elsewhere the address must do.
fn computer_name() -> String {
    env::var("COMPUTERNAME").or_else(|_| fs::read_to_string("/etc/hostname")).unwrap_or_default()
}
