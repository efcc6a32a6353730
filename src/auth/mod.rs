//! The browser's side of signing in: the identity provider, cookies and redirects. Sessions live in the database.

mod attempt;
pub mod browser;
mod provider;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

pub use self::{
    attempt::Attempt,
    provider::{Failure, Provider, ProviderSettings, Subject},
};

/// The value of a session's cookie or of a one-time link.
pub fn random_credential() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}
