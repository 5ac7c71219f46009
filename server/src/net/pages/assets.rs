//! What never changes while the program runs: the files of `web/`, and the sentences.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;
use gridhall_protocol::{Lang, catalogue};
use rust_embed::Embed;
use sha2::digest::Output;
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "web"]
struct WebFolder;

/// The folder's other files are for `tsc`.
const SERVED_ENDINGS: [&str; 4] = [".html", ".js", ".css", ".svg"];

pub fn routes() -> Router {
    let languages = [Lang::En, Lang::Zh].map(sentences);
    let assets = WebFolder::iter().filter_map(|name| file(&name)).chain(languages);
    assets.fold(Router::new(), |router, (address, asset)| {
        let asset = Arc::new(asset);
        router.route(&address, get(async move |request: HeaderMap| asset.respond(&request)))
    })
}

/// A page's address has no ending: `wall.html` is at `/wall`.
fn file(name: &str) -> Option<(String, Asset)> {
    let is_served = SERVED_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let file = WebFolder::get(name).filter(|_| is_served)?;
    let address = match name.trim_end_matches(".html") {
        "index" => "/".to_owned(),
        name => format!("/{name}"),
    };
    let (media_type, hash) = (file.metadata.mimetype(), file.metadata.sha256_hash());
    Some((address, Asset::new(media_type, hash, Bytes::from_owner(file.data.clone()))))
}

/// The whole catalogue, so that a page can use any sentence without a change to the host.
fn sentences(lang: Lang) -> (String, Asset) {
    let json = serde_json::json!(BTreeMap::from_iter(catalogue(lang))).to_string();
    let asset = Asset::new(super::JSON, Sha256::digest(&json).into(), json.into());
    (format!("/words/{}.json", lang.code()), asset)
}

struct Asset {
    content_type: String,
    /// With its quotes.
    etag: String,
    plain: Bytes,
    /// Made once, because a whole class asks for the same files at one moment.
    gzipped: OnceLock<Bytes>,
}

impl Asset {
    fn new(media_type: &str, hash: [u8; 32], plain: Bytes) -> Self {
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self {
            content_type: format!("{media_type}{charset}"),
            etag: format!("\"{:.16x}\"", Output::<Sha256>::from(hash)),
            plain,
            gzipped: OnceLock::new(),
        }
    }

    fn respond(&self, request: &HeaderMap) -> Response {
        // The tag is weak because both encodings have it.
        let caching =
            [(header::ETAG, format!("W/{}", self.etag)), (header::VARY, "accept-encoding".into())];
        if listed(request, header::IF_NONE_MATCH).any(|tag| tag.ends_with(&self.etag)) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let content_type = [(header::CONTENT_TYPE, self.content_type.as_str())];
        if listed(request, header::ACCEPT_ENCODING).any(allows_gzip) {
            let body = self.gzipped.get_or_init(|| gzip(&self.plain)).clone();
            (caching, content_type, [(header::CONTENT_ENCODING, "gzip")], body).into_response()
        } else {
            (caching, content_type, self.plain.clone()).into_response()
        }
    }
}

/// The items of a header that is a list.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// `gzip` and `gzip;q=0.5` allow it, and `gzip;q=0` does not.
fn allows_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.parse() == Ok(0.0));
    coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut gzipped = Vec::new();
    let mut encoder = GzEncoder::new(plain, Compression::default());
    encoder.read_to_end(&mut gzipped).expect("reading from memory does not fail");
    gzipped.into()
}
