//! A hall's address, as people type it.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use gridhall_games::typed;
use gridhall_protocol::{DEFAULT_PORT, Lang, printable, tr};
use tokio_tungstenite::tungstenite::http::Uri;

/// Read from `192.168.1.5`, `laptop:7878`, or a whole `http://` or `ws://` address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    host: String,
    port: u16,
    path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(Lang::En))]
pub struct BadAddress(String);

impl BadAddress {
    pub fn sentence(&self, lang: Lang) -> String {
        match self.0.as_str() {
            "" => tr!(lang, "link.no_address"),
            typed => tr!(lang, "link.bad_address", address = printable(typed, 40)),
        }
    }
}

impl Address {
    pub fn url(&self) -> String {
        let Self { host, port, path, .. } = self;
        format!("{}://{host}:{port}{path}/ws", if self.secure { "wss" } else { "ws" })
    }

    fn read(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "" => (false, DEFAULT_PORT),
            "ws" | "http" => (false, 80),
            "wss" | "https" => (true, 443),
            _ => return None,
        };
        let rest = rest.parse::<Ipv6Addr>().map_or(rest.to_owned(), |bare| format!("[{bare}]"));
        let uri: Uri = format!("ws://{rest}").parse().ok()?;
        let host = uri.host().filter(|host| !host.is_empty())?;
        let port = match uri.authority()?.as_str().strip_prefix(host)? {
            "" => usual_port,
            port => port.strip_prefix(':')?.parse().ok()?,
        };
        let path = uri.path().trim_end_matches('/');
        let path = path.strip_suffix("/ws").unwrap_or(path).to_owned();
        Some(Self { secure, host: host.to_ascii_lowercase(), port, path })
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        // A Chinese input method types its own full stop, which no normal form makes a dot.
        let plain: String = typed::plain(text).replace('。', ".").split_whitespace().collect();
        Self::read(&plain).ok_or_else(|| BadAddress(text.trim().to_owned()))
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let host =
            if socket.is_ipv6() { format!("[{}]", socket.ip()) } else { socket.ip().to_string() };
        Self { secure: false, host, port: socket.port(), path: String::new() }
    }
}

/// The shortest form that reads back as the same address.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { secure: true, .. } => f.write_str(&self.url()),
            Self { host, port: DEFAULT_PORT, path, .. } => write!(f, "{host}{path}"),
            Self { host, port, path, .. } => write!(f, "{host}:{port}{path}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, url) in [
            ("192.0.2.5", "ws://192.0.2.5:7878/ws"),
            (" １９２。０。２。５：９０００ ", "ws://192.0.2.5:9000/ws"),
            ("http://Laptop:7878/?code=1234", "ws://laptop:7878/ws"),
            ("ws://127.0.0.1:81/ws", "ws://127.0.0.1:81/ws"),
            ("https://school.example/7b/", "wss://school.example:443/7b/ws"),
            ("::1", "ws://[::1]:7878/ws"),
            ("[::1]:81", "ws://[::1]:81/ws"),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!(address.url(), url);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
        for typed in ["", "laptop:99999", "laptop:", "ftp://laptop", "me@laptop", "李雷", ":7878"]
        {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
