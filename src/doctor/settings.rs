//! What can be told from the settings alone.

use super::Report;
use crate::{keys::Secrets, settings::Settings};

const MAKE_A_SECRET: &str = "give every node the same output of `openssl rand -hex 32`";

pub fn examine(report: &mut Report, secrets: Option<&Secrets>, settings: &Settings) {
    match secrets.map(Secrets::keys) {
        None => report.fail("REVANCHE_SECRET is not set", MAKE_A_SECRET),
        Some(Err(error)) => report.fail(error, MAKE_A_SECRET),
        Some(Ok(_)) => report.ok("REVANCHE_SECRET is long enough"),
    }
    if settings.cors_origins.is_empty() {
        report.fail(
            "PLAY_CORS_ORIGINS is empty, so every rematch command and every browser's mutation is refused",
            "list the origins of your pages, this service's own included: https://play.example.com",
        );
    } else {
        report.ok("PLAY_CORS_ORIGINS names an origin");
    }
    public_url(report, settings);
}

fn public_url(report: &mut Report, settings: &Settings) {
    let Some(url) = &settings.public_url else {
        return report.warn(
            "REVANCHE_PUBLIC_URL is not set, and links and Secure cookies depend on it",
            "set it to the address at which people reach this service",
        );
    };
    let origin = url.origin().ascii_serialization();
    if settings.allows_origin(&origin) {
        report.ok(format!("the web client at {origin} may call the API"));
    } else {
        report.warn(format!("the web client at {origin} may not call the API"), "add that to PLAY_CORS_ORIGINS");
    }
    if url.scheme() != "https" {
        report.warn("seat tokens and cookies travel in plain text", "put a TLS proxy in front, and use an https URL");
    } else if settings.trusted_proxies.is_empty() {
        report.warn(
            "all clients behind the TLS proxy share one rate limit",
            "set REVANCHE_TRUSTED_PROXIES to the proxy's address or network",
        );
    }
}
