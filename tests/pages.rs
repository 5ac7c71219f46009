//! What the host serves to browsers, over plain HTTP. `tests/browser` runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use crate::support::{CODE, Host, PATIENCE};
use gridhall_protocol::{Lang, catalogue, translate};
use serde_json::Value;

const FIRST_LOAD_BYTES: usize = 150 << 10;

struct Response {
    status: u16,
    headers: BTreeMap<String, String>,
    body: Vec<u8>,
}

impl Response {
    fn text(&self) -> &str {
        assert_eq!(self.status, 200);
        str::from_utf8(&self.body).unwrap()
    }
}

fn get(host: &Host, path: &str) -> Response {
    get_with(host, path, "")
}

fn get_with(host: &Host, path: &str, headers: &str) -> Response {
    let mut stream = TcpStream::connect(&host.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let address = &host.address;
    write!(stream, "GET {path} HTTP/1.1\r\nhost: {address}\r\nconnection: close\r\n{headers}\r\n")
        .unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let body = bytes.split_off(bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4);
    let head = String::from_utf8(bytes).unwrap();
    let headers = head.lines().filter_map(|line| line.split_once(": "));
    let headers = headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), headers, body }
}

/// The scripts and styles in `server/web`, by their addresses.
fn sources() -> BTreeMap<String, String> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("server/web");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(&web).filter(|path| path.is_dir()).flat_map(|folder| entries(&folder));
    let source = |file: &Path| {
        let address = format!("/{}", file.strip_prefix(&web).unwrap().display());
        (address.replace('\\', "/"), fs::read_to_string(file).unwrap())
    };
    files.map(|file| source(&file)).collect()
}

/// What follows each `opening` in the text, up to the next quote.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Fetches these, and all that they link to or import at once.
fn load(host: &Host, addresses: &[&str]) -> BTreeMap<String, usize> {
    let mut wanted: Vec<_> = addresses.iter().map(ToString::to_string).collect();
    let mut sizes = BTreeMap::new();
    while let Some(address) = wanted.pop() {
        let response = get(host, &address);
        if sizes.insert(address.clone(), response.body.len()).is_some() {
            continue;
        }
        let folder = address.rsplit_once('/').unwrap().0;
        for opening in [" href=\"", " src=\"", " from \"."] {
            wanted.extend(quoted_after(response.text(), opening).map(|link| match opening {
                " from \"." => link.strip_prefix('.').map_or(format!("{folder}{link}"), Into::into),
                _ => format!("/{link}"),
            }));
        }
    }
    sizes
}

#[test]
fn every_file_is_served_under_a_strict_policy() {
    let host = Host::start();
    for (address, source) in sources() {
        let response = get(&host, &address);
        assert_eq!(response.status, 200, "{address} is not in server/src/net/pages/files.rs");
        assert!(response.text() == source, "{address} differs from its file");
        let kind = if address.ends_with(".css") { "text/css" } else { "text/javascript" };
        assert!(response.headers["content-type"].starts_with(kind), "{address}");
    }
    for page in ["/", "/wall", "/?code=1234"] {
        let response = get(&host, page);
        let policy = &response.headers["content-security-policy"];
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(response.headers["x-content-type-options"], "nosniff");
        assert!(response.text().starts_with("<!doctype html>") && !response.text().contains(CODE));
    }
    for stray in ["/wire.d.ts", "/lib/../../Cargo.toml", "/words/fr.json"] {
        assert_eq!(get(&host, stray).status, 404, "{stray}");
    }
    assert_eq!(get(&host, "/wall/?code=1234").headers["location"], "../wall?code=1234");
}

#[test]
fn the_first_load_is_small_even_with_a_game() {
    let host = Host::start();
    for (page, game) in [("/", "/gomoku/screen.js"), ("/wall", "/gomoku/wall.js")] {
        for words in ["/words/en.json", "/words/zh.json"] {
            let sizes = load(&host, &[page, game, words]);
            assert!(sizes.contains_key("/lib/link.js") && sizes.contains_key("/style/base.css"));
            let total: usize = sizes.values().sum();
            println!("{page} {words}: {total} bytes");
            assert!(total < FIRST_LOAD_BYTES, "{total} bytes: {sizes:#?}");
        }
    }
}

#[test]
fn a_browser_is_not_sent_what_it_has() {
    let host = Host::start();
    let tag = &get(&host, "/lib/dom.js").headers["etag"];
    let condition = format!("if-none-match: {tag}\r\n");
    let again = get_with(&host, "/lib/dom.js", &condition);
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(get_with(&host, "/lib/link.js", &condition).status, 200);
}

#[test]
fn the_scripts_and_the_catalogue_have_the_same_keys() {
    let sources = sources();
    let scripts = sources.iter().filter(|(address, _)| address.ends_with(".js"));
    let is_key = |text: &&str| {
        let is_word = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_lowercase())
                && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
        };
        let is_name = [".json", ".svg"].iter().any(|end| text.ends_with(end));
        text.contains('.') && text.split('.').all(is_word) && !is_name
    };
    let keys: BTreeSet<_> = scripts.flat_map(|(_, text)| text.split('"')).filter(is_key).collect();
    assert!(keys.contains("game.play_ai"));

    let host = Host::start();
    for lang in [Lang::En, Lang::Zh] {
        let served = get(&host, &format!("/words/{}.json", lang.code()));
        let served: BTreeMap<String, String> = serde_json::from_str(served.text()).unwrap();
        let missing: Vec<_> = keys.iter().filter(|&&key| !served.contains_key(key)).collect();
        assert!(missing.is_empty(), "{lang:?} lacks {missing:?}");
        assert_eq!(served["gomoku.result.five"], translate(lang, "gomoku.result.five", &[]));
        let is_spare = |key: &str| key != "web.no_download" && !served.contains_key(key);
        let own = catalogue(lang).map(|(key, _)| key).filter(|key| key.starts_with("web."));
        let spare: Vec<_> = own.filter(|key| is_spare(key)).collect();
        assert!(spare.is_empty(), "no script uses {spare:?}");
    }
}

#[test]
fn the_download_is_the_running_program_with_its_system_named() {
    let host = Host::start();
    let program = fs::read(env!("CARGO_BIN_EXE_gridhall")).unwrap();
    let download = get(&host, "/download");
    assert!(download.body == program);
    assert!(download.headers["content-disposition"].starts_with("attachment; filename=gridhall"));
    let about: Value = serde_json::from_str(get(&host, "/download.json").text()).unwrap();
    assert_eq!(about["bytes"], program.len());
    assert!(about["system"].as_str().unwrap().to_lowercase().starts_with(std::env::consts::OS));
}

#[test]
fn a_qr_code_is_made_of_a_web_address_and_nothing_else() {
    let host = Host::start();
    let code = |query: &str| get(&host, &format!("/qr.svg?{query}"));
    let [one, other] = ["1234", "1235"].map(|n| code(&format!("http://hall.test:7878/?code={n}")));
    assert!(one.text().contains("<svg") && one.body != other.body);
    for query in ["", "hello", &format!("http://{}", "a".repeat(250))] {
        assert_eq!(code(query).status, 400, "{query}");
    }
}
