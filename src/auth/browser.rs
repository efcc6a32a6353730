//! What a browser is told while it signs in and out: where to go, and which cookies to keep.

use cookie::{Cookie, SameSite, time::Duration};
use hyper::{
    StatusCode,
    header::{LOCATION, SET_COOKIE},
};
use url::Url;

use crate::{
    http::{Request, Response, respond},
    settings::Settings,
};

/// An address must fit in the cookie that carries it past the provider, where each byte may take three.
const RETURN_TO_BYTES: usize = 1024;

pub struct Browser<'a> {
    settings: &'a Settings,
    over_https: bool,
}

impl<'a> Browser<'a> {
    pub fn of(request: &Request, settings: &'a Settings) -> Self {
        // Anybody may send this header: all that it can do is keep their own cookie from plain HTTP.
        let over_https = settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
            || request.header("x-forwarded-proto") == Some("https");
        Self { settings, over_https }
    }

    pub fn set_cookie(&self, response: &mut Response, name: &str, value: &str, seconds: i64) {
        let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax);
        let cookie = cookie.secure(self.over_https).max_age(Duration::seconds(seconds));
        response.headers_mut().extend(cookie.to_string().parse().map(|cookie| (SET_COOKIE, cookie)));
    }

    pub fn clear_cookie(&self, response: &mut Response, name: &str) {
        self.set_cookie(response, name, "", 0);
    }

    pub fn home(&self) -> &'a str {
        self.frontend().map_or("/", Url::as_str)
    }

    /// The address that `return_to` names, if it is on the frontend or at an allowed origin.
    pub fn destination(&self, return_to: &str) -> Option<Url> {
        let frontend = self.frontend().filter(|_| return_to.len() <= RETURN_TO_BYTES)?;
        let url = frontend.join(return_to).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
        let origin = url.origin();
        (origin == frontend.origin() || self.settings.allows_origin(&origin.ascii_serialization())).then_some(url)
    }

    /// These routes are navigated to, so a refusal is a page. `reason` is our own text, never the request's.
    pub fn failure(&self, status: StatusCode, reason: &str) -> Response {
        let page = include_str!("failed.html").replace("{reason}", reason).replace("{home}", self.home());
        respond(status, "text/html; charset=utf-8", page)
    }

    fn frontend(&self) -> Option<&'a Url> {
        self.settings.frontend_url.as_ref().or(self.settings.public_url.as_ref())
    }
}

pub fn redirect(location: &str) -> Response {
    let mut response = Response::default();
    *response.status_mut() = StatusCode::SEE_OTHER;
    response.headers_mut().extend(location.parse().map(|location| (LOCATION, location)));
    response
}
