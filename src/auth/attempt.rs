//! A sign-in in progress. It lives in the browser's cookie, so any node can finish what another began.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use openidconnect::{CsrfToken, Nonce, PkceCodeVerifier};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The state and the nonce travel in addresses, and are hashes of a secret that does not. Whoever reads them there
/// cannot make a cookie to match, so the cookie needs no signature.
#[derive(Deserialize, Serialize)]
pub struct Attempt {
    secret: String,
    /// The browser can change it, so it is checked at each use.
    pub return_to: Option<String>,
}

impl Attempt {
    pub fn new(return_to: Option<String>) -> Self {
        Self { secret: super::random_credential(), return_to }
    }

    pub fn from_cookie(value: &str) -> Option<Self> {
        serde_urlencoded::from_str(value).ok()
    }

    pub fn to_cookie(&self) -> String {
        serde_urlencoded::to_string(self).expect("strings can be encoded")
    }

    pub fn state(&self) -> CsrfToken {
        CsrfToken::new(self.derive("state"))
    }

    pub fn nonce(&self) -> Nonce {
        Nonce::new(self.derive("nonce"))
    }

    pub fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(self.derive("verifier"))
    }

    fn derive(&self, purpose: &str) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(format!("{purpose}:{}", self.secret)))
    }
}
