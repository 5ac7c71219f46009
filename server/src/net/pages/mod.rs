//! The pages for browsers, and all that they load. None of it knows the hall: that is `/ws`.

mod download;
mod files;
mod words;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use gridhall_protocol::Lang;
use qrcode::QrCode;
use qrcode::render::svg;

const JSON: &str = "application/json";
const SVG: &str = "image/svg+xml";
/// A QR code that holds more is too fine to scan across a room.
const LONGEST_ADDRESS: usize = 256;

/// Nothing inline runs, nothing is loaded from elsewhere, and no script can turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

const GUARDS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A page's address may hold the join code.
    (header::REFERRER_POLICY, "no-referrer"),
    // A browser asks each time, so it never mixes the scripts of two versions.
    (header::CACHE_CONTROL, "no-cache"),
];

pub fn routes() -> Router {
    let mut router = Router::new()
        .route("/wall/", get(without_slash))
        .route("/qr.svg", get(qr_code))
        .route("/download", get(download::program))
        .route("/download.json", get(download::description));
    for file in files::ALL {
        router = router.route(&file.address(), fixed(file.media_type(), file.text.into()));
    }
    for lang in [Lang::En, Lang::Zh] {
        let address = format!("/words/{}.json", lang.code());
        router = router.route(&address, fixed(JSON, words::used_by_scripts(lang).into()));
    }
    router.layer(map_response(guard))
}

async fn guard(mut response: Response) -> Response {
    response
        .headers_mut()
        .extend(GUARDS.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}

/// Serves what never changes, and nothing to a browser that has it already.
fn fixed(media_type: &'static str, body: Bytes) -> MethodRouter {
    let tag = format!("\"{:08x}-{:x}\"", crc32fast::hash(&body), body.len());
    get(async move |request: HeaderMap| {
        let held = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        let is_held = held.is_some_and(|tags| tags.contains(&tag));
        let tag = [(header::ETAG, tag)];
        if is_held {
            (StatusCode::NOT_MODIFIED, tag).into_response()
        } else {
            (tag, [(header::CONTENT_TYPE, media_type)], body).into_response()
        }
    })
}

/// The pages' addresses are relative, so the wall works only without the slash.
async fn without_slash(uri: Uri) -> Redirect {
    Redirect::temporary(&uri.query().map_or("../wall".into(), |query| format!("../wall?{query}")))
}

/// The whole query is the address to encode. Behind a proxy, only the page knows what that is.
async fn qr_code(uri: Uri) -> Response {
    let is_address = |text: &&str| {
        text.len() <= LONGEST_ADDRESS && ["http://", "https://"].iter().any(|s| text.starts_with(s))
    };
    match uri.query().filter(is_address).and_then(|address| QrCode::new(address).ok()) {
        Some(code) => {
            ([(header::CONTENT_TYPE, SVG)], code.render::<svg::Color>().build()).into_response()
        }
        None => {
            let advice =
                format!("put a web address of at most {LONGEST_ADDRESS} bytes after the ?\n");
            (StatusCode::BAD_REQUEST, advice).into_response()
        }
    }
}
