//! Why the node itself refuses a request. The rules' own refusals come from the database as replies.

use std::borrow::Cow;

use tokio_postgres::error::SqlState;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone)]
pub enum Error {
    /// Says what is wrong with the request.
    Invalid(Cow<'static, str>),
    Unauthenticated,
    NotParticipant,
    /// The origin or the CSRF header is missing or not allowed.
    UntrustedOrigin,
    NotFound,
    MethodNotAllowed,
    TooLarge,
    TooSlow,
    RateLimited,
    /// The database is away or the node is overloaded. A command may have committed.
    Unavailable,
    /// The database is out of space, memory or connections.
    Exhausted,
    /// A fault of ours, which has been logged.
    Internal,
}

impl Error {
    pub fn invalid(message: impl Into<Cow<'static, str>>) -> Self {
        Self::Invalid(message.into())
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }

    /// Classes are in the appendix "PostgreSQL Error Codes".
    pub fn from_sqlstate(state: &SqlState, message: &str) -> Self {
        let sqlstate = state.code();
        let error = match sqlstate.get(..2) {
            Some("53") => Self::Exhausted,
            Some("08" | "25" | "40" | "55" | "57" | "58") => Self::Unavailable,
            _ => return Self::internal(format_args!("{message} ({sqlstate})")),
        };
        tracing::warn!(sqlstate, cause = message, "the database refused a call");
        error
    }
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        error.as_db_error().map_or(Self::Unavailable, |error| Self::from_sqlstate(error.code(), error.message()))
    }
}

impl From<deadpool_postgres::PoolError> for Error {
    fn from(error: deadpool_postgres::PoolError) -> Self {
        match error {
            deadpool_postgres::PoolError::Backend(error) => error.into(),
            _ => Self::Unavailable,
        }
    }
}
