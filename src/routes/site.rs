//! The browser client, which `build.rs` builds and this module embeds and serves.

use hyper::{
    HeaderMap, Method, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};

use crate::{
    app::App,
    http::{self, Body, Response},
};

include!(concat!(env!("OUT_DIR"), "/client.rs"));

/// The first segments of the paths that the client has screens for.
const SCREENS: [&str; 6] = ["", "play", "live", "replay", "words", "moderate"];
/// Nothing inline, nothing from another host, and no framing.
const CONTENT_SECURITY_POLICY: &str =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// The compressed copies that the build leaves beside a file, smallest first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// Answers a request that no route of the API took, if it is for the client.
pub fn answer(app: &App, request: &hyper::Request<Incoming>) -> Option<Response> {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return None;
    }
    let path = request.uri().path().strip_prefix('/')?;
    match path.split('/').next()? {
        "assets" => asset(path, request.headers()),
        screen if SCREENS.contains(&screen) => page(app, StatusCode::OK),
        _ if accepts(request.headers(), header::ACCEPT, "text/html") => page(app, StatusCode::NOT_FOUND),
        _ => None,
    }
}

/// Every screen is the same small page. It is never cached, so a deploy takes effect at the next load.
fn page(app: &App, status: StatusCode) -> Option<Response> {
    let public_url = app.settings.public_url.as_ref().map(|url| url.origin().ascii_serialization()).unwrap_or_default();
    let html = String::from_utf8_lossy(&Client::get("index.html")?.data).replace("{public-url}", &public_url);
    let mut response = http::respond(status, "text/html; charset=utf-8", html);
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_SECURITY_POLICY));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    Some(response)
}

/// An asset's name holds a hash of its content, so it can be cached for good.
fn asset(path: &str, request: &HeaderMap) -> Option<Response> {
    let plain = Client::get(path)?;
    let response = hyper::Response::builder()
        .header(header::CONTENT_TYPE, plain.metadata.mimetype())
        .header(header::CACHE_CONTROL, "public, max-age=31536000, immutable")
        .header(header::VARY, "accept-encoding");
    let compressed = ENCODINGS
        .into_iter()
        .filter(|(encoding, _)| accepts(request, header::ACCEPT_ENCODING, encoding))
        .find_map(|(encoding, suffix)| Some((encoding, Client::get(&format!("{path}{suffix}"))?)));
    let (response, file) = match compressed {
        Some((encoding, file)) => (response.header(header::CONTENT_ENCODING, encoding), file),
        None => (response, plain),
    };
    response.body(Body::Whole(bytes::Bytes::from_owner(file.data))).ok()
}

fn accepts(request: &HeaderMap, name: header::HeaderName, wanted: &str) -> bool {
    let offers = request.get_all(name).iter().filter_map(|value| value.to_str().ok()).flat_map(|list| list.split(','));
    offers.map(|offer| offer.split(';').map(str::trim)).any(|mut parts| {
        parts.next().is_some_and(|offer| offer.eq_ignore_ascii_case(wanted))
            && !parts.any(|part| part.strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0)))
    })
}
