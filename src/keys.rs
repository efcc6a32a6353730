//! Credentials and digests, derived from the operator's secret so that the database holds none.

use anyhow::ensure;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use sha2::{Digest, Sha256};
use uuid::Uuid;

const MIN_SECRET_BYTES: usize = 32;
const TOKEN_BYTES: usize = 24;
const DIGEST_BYTES: usize = 16;

#[derive(clap::Args, Clone)]
pub struct Secrets {
    /// At least 32 random bytes, the same on every node
    #[arg(long, env = "REVANCHE_SECRET", hide_env_values = true)]
    secret: String,
    /// A second secret that is accepted but signs nothing, for a rotation
    #[arg(long, env = "REVANCHE_PREVIOUS_SECRET", hide_env_values = true)]
    previous_secret: Option<String>,
}

impl Secrets {
    pub fn keys(&self) -> anyhow::Result<Keys> {
        match self.previous_secret.as_deref() {
            None | Some("") => Keys::new(&[&self.secret]),
            Some(previous) => Keys::new(&[&self.secret, previous]),
        }
    }
}

/// The first key signs, and every key verifies.
pub struct Keys(Vec<Hmac<Sha256>>);

impl Keys {
    pub fn new(secrets: &[&str]) -> anyhow::Result<Self> {
        let key = |secret: &&str| {
            ensure!(
                secret.len() >= MIN_SECRET_BYTES,
                "REVANCHE_SECRET needs {MIN_SECRET_BYTES} bytes or more; `openssl rand -hex 32` makes one"
            );
            Ok(Hmac::new_from_slice(secret.as_bytes())?)
        };
        secrets.iter().map(key).collect::<anyhow::Result<_>>().map(Self)
    }

    /// A URL-safe token for one purpose and subject, such as a seat of a game.
    pub fn sign(&self, purpose: &str, subject: &[&[u8]]) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(&mac(&self.0[0], purpose, subject).finalize().into_bytes()[..TOKEN_BYTES])
    }

    pub fn verify(&self, purpose: &str, subject: &[&[u8]], token: &str) -> bool {
        BASE64_URL_SAFE_NO_PAD.decode(token).is_ok_and(|tag| {
            tag.len() == TOKEN_BYTES
                && self.0.iter().any(|key| mac(key, purpose, subject).verify_truncated_left(&tag).is_ok())
        })
    }

    /// The `digests` argument of a command: what its receipt knows of the request, once for each key.
    pub fn digests(&self, request: &impl Serialize) -> Vec<String> {
        let request = serde_json::to_vec(request).expect("a request is plain data");
        let digest = |key| mac(key, "receipt", &[&request]).finalize().into_bytes();
        self.0.iter().map(|key| format!("\\x{}", hex::encode(&digest(key)[..DIGEST_BYTES]))).collect()
    }
}

/// Each part is preceded by its length, so that no two subjects share a message.
fn mac(key: &Hmac<Sha256>, purpose: &str, subject: &[&[u8]]) -> Hmac<Sha256> {
    let parts = std::iter::once(purpose.as_bytes()).chain(subject.iter().copied());
    parts.fold(key.clone(), |mac, part| mac.chain_update((part.len() as u64).to_be_bytes()).chain_update(part))
}

/// What the database knows a random credential by, such as a session cookie: the first half of its SHA-256.
pub fn stored_id(credential: &str) -> Uuid {
    Uuid::from_slice(&Sha256::digest(credential)[..16]).expect("a UUID has 16 bytes")
}
