//! The guards that a request passes before its handler, and the words in which it is refused.

use hyper::StatusCode;
use serde_json::json;

use super::{Limit, Request, Response};
use crate::{
    app::App,
    error::{Error, Result},
};

#[derive(Clone, Copy)]
pub struct Policy {
    pub dialect: Dialect,
    /// Whether a mutation needs an `Origin` and the CSRF header. One from an unlisted origin is always refused.
    pub csrf: bool,
    pub reads: Limit,
    pub mutations: Limit,
}

impl Policy {
    pub const API: Self =
        Self { dialect: Dialect::Plain, csrf: true, reads: Limit::READS, mutations: Limit::MUTATIONS };
    /// For the routes whose existing Dice Chess clients do not send the CSRF header.
    pub const NO_CSRF: Self = Self { csrf: false, ..Self::API };
    pub const GAMES: Self = Self { dialect: Dialect::Game, ..Self::NO_CSRF };
    pub const WORDPAIRS: Self = Self { dialect: Dialect::Wordpairs, ..Self::API };
    pub const REMATCH: Self =
        Self { dialect: Dialect::Rematch, csrf: true, reads: Limit::RematchReads, mutations: Limit::RematchMutations };
    /// For what never reaches the database.
    pub const STATIC: Self = Self { reads: Limit::None, ..Self::API };

    /// The order of these checks is part of the rematch contract.
    pub(super) fn admit(&self, app: &App, request: &mut Request) -> Result<()> {
        let is_mutation = !request.method().is_safe();
        let limit = if is_mutation { self.mutations } else { self.reads };
        app.limiter.spend_for_address(limit, request.address)?;
        request.parse_id()?;
        if is_mutation {
            request.refuse_foreign_origin(&app.settings)?;
            if self.csrf && (request.header("origin").is_none() || request.header("x-dicechess-csrf") != Some("1")) {
                return Err(Error::UntrustedOrigin);
            }
        }
        // A guest's cookie means nothing to a rematch, whose routes add the limit by seat token themselves.
        let session = if self.dialect == Dialect::Rematch { request.account_session() } else { request.session() };
        session.map_or(Ok(()), |session| app.limiter.spend_for_identity(limit, session))
    }
}

/// The family of error codes that a route's clients know.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Plain,
    Game,
    Rematch,
    Wordpairs,
}

impl Dialect {
    pub(super) fn of_unknown(path: &str) -> Self {
        if path.starts_with("/wordpairs/") { Self::Wordpairs } else { Self::Plain }
    }

    pub fn refusal(self, error: &Error) -> Response {
        let (status, code, wordpairs_code, message) = describe(error);
        let (status, body) = match (self, error) {
            (Self::Wordpairs, _) => (status, json!({ "code": wordpairs_code, "message": message })),
            (Self::Rematch, Error::NotFound) => (status, json!({ "code": "game_not_found" })),
            // The contract has no other codes: it does not tell a bad origin from a stranger, or a fault from an outage.
            (Self::Rematch, Error::UntrustedOrigin) => return self.refusal(&Error::NotParticipant),
            (Self::Rematch, Error::Internal) => return self.refusal(&Error::Unavailable),
            (Self::Rematch, _) => (status, json!({ "code": code })),
            (Self::Game, Error::NotFound) => (status, json!({ "code": "game_not_found", "message": message })),
            (Self::Game | Self::Plain, _) => (status, json!({ "code": code, "message": message })),
        };
        super::json(StatusCode::from_u16(status).expect("the table holds statuses"), &json!({ "error": body }))
    }
}

#[rustfmt::skip]
fn describe(error: &Error) -> (u16, &'static str, &'static str, &str) {
    match error {
        Error::Invalid(message) => (400, "invalid_request", "VALIDATION_ERROR", message),
        Error::Unauthenticated => (401, "authentication_required", "NOT_AUTHENTICATED", "Sign in first."),
        Error::NotParticipant => (403, "not_participant", "NOT_AUTHORIZED", "This credential gives no access here."),
        Error::UntrustedOrigin => (403, "forbidden", "NOT_AUTHORIZED", "This needs an allowed Origin and X-DiceChess-CSRF: 1."),
        Error::NotFound => (404, "not_found", "NOT_FOUND", "There is nothing at this address."),
        Error::MethodNotAllowed => (405, "method_not_allowed", "VALIDATION_ERROR", "This address takes another method."),
        Error::TooSlow => (408, "request_timeout", "VALIDATION_ERROR", "The request body took too long to arrive."),
        Error::TooLarge => (413, "payload_too_large", "VALIDATION_ERROR", "The request body is too large."),
        Error::RateLimited => (429, "rate_limited", "RATE_LIMITED", "Too many requests. Wait a minute."),
        Error::Internal => (500, "internal_error", "INTERNAL_ERROR", "Something went wrong on our side."),
        Error::Unavailable => (503, "temporarily_unavailable", "TEMPORARY_UNAVAILABLE", "The service is away. Try again."),
        Error::Exhausted => (503, "temporarily_unavailable", "SERVICE_LIMIT", "The service is full. Try again."),
    }
}
