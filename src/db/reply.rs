//! What an entry point answers.

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Error, Result};

/// A `core.reply`. Most go to the client as they are.
#[derive(Clone)]
pub struct Reply {
    pub status: StatusCode,
    /// JSON, or empty.
    pub body: String,
}

impl Reply {
    pub(super) fn new(status: i32, body: String) -> Result<Self> {
        let status = u16::try_from(status).ok().and_then(|status| StatusCode::from_u16(status).ok());
        Ok(Self { status: status.ok_or_else(|| Error::internal("an entry point returned no HTTP status"))?, body })
    }

    pub fn is_success(&self) -> bool {
        self.status.is_success()
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        // serde's own message could quote the document.
        serde_json::from_str(&self.body)
            .map_err(|_| Error::internal(format_args!("a reply is no {}", std::any::type_name::<T>())))
    }

    /// Changes the document, or the `state` of a refusal that has one, usually to add a credential.
    pub fn edit(mut self, change: impl FnOnce(&mut Value)) -> Result<Self> {
        let mut document: Value = self.parse()?;
        if let Some(state) = if self.is_success() { Some(&mut document) } else { document.get_mut("state") } {
            change(state);
            self.body = serde_json::to_string(&document).map_err(Error::internal)?;
        }
        Ok(self)
    }
}

/// Appends to the text of a JSON object that is not empty, so that a large one is never parsed to be sent.
pub fn with_field(object: &str, name: &str, json: &str) -> String {
    [object.strip_suffix('}').unwrap_or(object), ",\"", name, "\":", json, "}"].concat()
}
