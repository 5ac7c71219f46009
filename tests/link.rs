//! The terminal client, with something between it and the hall: TLS, a dead link, another version.

#![cfg(unix)]

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use crate::support::keys::ENTER;
use crate::support::{CODE, Host, Terminal};
use serde_json::json;
use tokio::io::copy_bidirectional;
use tokio::runtime::Runtime;
use tokio::sync::Notify;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;

/// Passes each connection on a new loopback port to `carry`, with one of its own to the hall.
fn relay<Carrying: Future<Output = ()> + Send + 'static>(
    host: &Host,
    carry: impl Fn(tokio::net::TcpStream, tokio::net::TcpStream) -> Carrying + Send + 'static,
) -> (Runtime, u16) {
    let (runtime, hall) = (Runtime::new().unwrap(), host.address.clone());
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let port = listener.local_addr().unwrap().port();
    runtime.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let hall = tokio::net::TcpStream::connect(&hall).await.unwrap();
            tokio::spawn(carry(client, hall));
        }
    });
    (runtime, port)
}

#[test]
fn a_link_that_goes_silent_is_noticed_and_replaced() {
    let (host, cut) = (Host::start(), Arc::new(Notify::new()));
    let cut_signal = cut.clone();
    let (_relay, port) = relay(&host, move |mut client, mut hall| {
        let cut = cut.clone();
        async move {
            tokio::select! {
                biased;
                // Both sockets stay open, so neither end is told.
                () = cut.notified() => std::future::pending().await,
                _ = copy_bidirectional(&mut client, &mut hall) => {}
            }
        }
    });
    let mut ben = host.player("Ben");
    let room = ben.create(json!({"gomoku": {"black": "open", "white": "me"}}));
    let ada =
        Terminal::run(&["join", &format!("127.0.0.1:{port}"), "--name", "Ada", "--code", CODE]);
    ada.click_on("vs Ben");
    ada.wait_for("Your move");
    ada.press(&format!("h8{ENTER}"));
    ada.wait_for("Ben to move");

    cut_signal.notify_waiters();
    ben.see(&room, |view| view["moves"][0] == "h8");
    ben.does("place", &room, json!({"at": "i9"}));
    ada.wait_for("Your move");
    ada.press(&format!("h9{ENTER}"));
    assert_eq!(ben.see(&room, |view| view["moves"][2] == "h9")["moves"], json!(["h8", "i9", "h9"]));
}

#[test]
fn over_tls_a_trusted_certificate_connects_and_another_is_named() {
    let host = Host::start();
    let [real, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let (chain, key) = (vec![real.cert.der().clone()], real.signing_key.serialize_der());
    #[expect(deprecated, reason = "it takes ring, as the client does, which builds with only cc")]
    let config = ServerConfig::builder().with_no_client_auth();
    let tls = TlsAcceptor::from(Arc::new(
        config.with_single_cert(chain, key.try_into().unwrap()).unwrap(),
    ));
    let (_relay, port) = relay(&host, move |client, mut hall| {
        let handshake = tls.accept(client);
        async move {
            if let Ok(mut client) = handshake.await {
                copy_bidirectional(&mut client, &mut hall).await.ok();
            }
        }
    });
    for (trusted, outcome) in [(real.cert, "Lobby"), (other.cert, "Cannot connect safely")] {
        let home = Arc::new(tempfile::tempdir().unwrap());
        let file = home.path().join("trusted.pem");
        std::fs::write(&file, trusted.pem()).unwrap();
        let join = ["join", &format!("https://127.0.0.1:{port}"), "--name", "Ada", "--code", CODE];
        Terminal::run_in(home, &join, &[("SSL_CERT_FILE", file.to_str().unwrap())])
            .wait_for(outcome);
    }
}

#[test]
fn a_client_of_another_bincode_number_plays_through_json() {
    let (host, relay) = (Host::start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = relay.local_addr().unwrap().to_string();
    let ada = Terminal::run(&["join", &address, "--name", "Ada", "--code", CODE]);
    let (mut client, mut hall) =
        (relay.accept().unwrap().0, TcpStream::connect(&host.address).unwrap());
    let head = |stream: &mut TcpStream| {
        let mut bytes = [0; 2048];
        let count = stream.read(&mut bytes).unwrap();
        String::from_utf8(bytes[..count].to_vec()).unwrap()
    };
    hall.write_all(
        head(&mut client).replace("gridhall.bincode.", "gridhall.bincode.99").as_bytes(),
    )
    .unwrap();
    let agreement = head(&mut hall);
    assert!(agreement.contains("gridhall.v1.json"), "{agreement}");
    client.write_all(agreement.as_bytes()).unwrap();
    for (mut from, mut to) in
        [(client.try_clone().unwrap(), hall.try_clone().unwrap()), (hall, client)]
    {
        std::thread::spawn(move || std::io::copy(&mut from, &mut to));
    }
    ada.click_on("Play the AI");
    ada.click_on("[ Start ]");
    ada.wait_for("Your move");
    ada.press(&format!("h8{ENTER}"));
    ada.wait_for("1. h8  ▸");
}
