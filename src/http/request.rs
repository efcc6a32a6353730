//! A request, as handlers read it.

use std::{net::IpAddr, time::Duration};

use bytes::Bytes;
use cookie::Cookie;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::{
    Method,
    body::{Body, Incoming},
    header::COOKIE,
};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::Place;
use crate::{
    error::{Error, Result},
    keys::stored_id,
    settings::Settings,
};

pub const ACCOUNT_COOKIE: &str = "revanche_session";
pub const GUEST_COOKIE: &str = "revanche_guest";

const JSON_BYTES: usize = 16 * 1024;
/// A body gets this long, and another second for each 256 KiB that its route allows.
const BODY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Request {
    inner: hyper::Request<Incoming>,
    parameters: Vec<(String, String)>,
    id: Uuid,
    /// The client's address as limits count it: for IPv6, its /64.
    pub address: IpAddr,
    pub place: Place,
}

impl Request {
    pub(super) fn new(
        inner: hyper::Request<Incoming>,
        parameters: Vec<(String, String)>,
        address: IpAddr,
        place: Place,
    ) -> Self {
        Self { inner, parameters, id: Uuid::nil(), address, place }
    }

    pub(super) fn parse_id(&mut self) -> Result<()> {
        if let Some(id) = self.parameter("id") {
            self.id = canonical_uuid(id).ok_or(Error::NotFound)?;
        }
        Ok(())
    }

    pub fn method(&self) -> &Method {
        self.inner.method()
    }

    /// The path's `{id}`.
    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_str(self.inner.uri().query().unwrap_or_default())
            .map_err(|error| Error::invalid(format!("The query string is not valid: {error}.")))
    }

    /// A value that is not ASCII reads as empty, which is present and matches nothing.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.inner.headers().get(name).map(|value| value.to_str().unwrap_or_default())
    }

    pub fn cookie(&self, name: &str) -> Option<String> {
        self.inner.headers().get_all(COOKIE).iter().find_map(|line| {
            let mut cookies = Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())).flatten();
            cookies
                .find(|cookie| cookie.name() == name && !cookie.value().is_empty())
                .map(|cookie| cookie.value().into())
        })
    }

    /// The session that the account cookie claims. The database decides whether it is valid.
    pub fn account_session(&self) -> Option<Uuid> {
        self.cookie(ACCOUNT_COOKIE).as_deref().map(stored_id)
    }

    /// The account's session, or else the guest's.
    pub fn session(&self) -> Option<Uuid> {
        self.account_session().or_else(|| self.cookie(GUEST_COOKIE).as_deref().map(stored_id))
    }

    pub fn refuse_foreign_origin(&self, settings: &Settings) -> Result<()> {
        let allowed = self.header("origin").is_none_or(|origin| settings.allows_origin(origin));
        if allowed { Ok(()) } else { Err(Error::UntrustedOrigin) }
    }

    pub fn wants_events(&self) -> bool {
        self.header("accept").is_some_and(|accepted| accepted.contains("text/event-stream"))
    }

    pub fn declares_json(&self) -> bool {
        let media_type = self.header("content-type").and_then(|value| value.split(';').next());
        media_type.is_some_and(|media_type| media_type.trim().eq_ignore_ascii_case("application/json"))
    }

    /// The body as a JSON object of up to 16 KiB.
    pub async fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.json_within(JSON_BYTES).await
    }

    pub async fn json_within<T: DeserializeOwned>(&mut self, limit: usize) -> Result<T> {
        let body = self.bytes(limit).await?;
        // serde would also fill a struct from an array.
        if !body.trim_ascii_start().starts_with(b"{") {
            return Err(Error::invalid("The body must be a JSON object."));
        }
        serde_json::from_slice(&body).map_err(|error| Error::invalid(format!("The body is not valid: {error}.")))
    }

    pub async fn bytes(&mut self, limit: usize) -> Result<Bytes> {
        let body = self.inner.body_mut();
        if body.size_hint().lower() > limit as u64 {
            return Err(Error::TooLarge);
        }
        let patience = BODY_TIMEOUT + Duration::from_secs((limit / (256 * 1024)) as u64);
        match tokio::time::timeout(patience, Limited::new(body, limit).collect()).await {
            Ok(Ok(body)) => Ok(body.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Error::TooLarge),
            Ok(Err(_)) => Err(Error::invalid("The body was cut short.")),
            Err(_) => Err(Error::TooSlow),
        }
    }

    /// For a protocol upgrade.
    pub fn inner_mut(&mut self) -> &mut hyper::Request<Incoming> {
        &mut self.inner
    }
}

/// Only the form with hyphens, 8-4-4-4-12.
pub fn canonical_uuid(text: &str) -> Option<Uuid> {
    text.parse::<uuid::fmt::Hyphenated>().ok().map(Uuid::from)
}
