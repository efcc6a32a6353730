//! What every room command has in common: an actor, an id, and a view for an answer.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use uuid::Uuid;

use super::invite;
use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::Request,
};

pub struct Command {
    pub session: Uuid,
    id: Uuid,
    expected_version: Option<i32>,
}

/// The fields of a command that has none of its own.
#[derive(Deserialize)]
pub struct Nothing {}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body<T> {
    command_id: Uuid,
    expected_version: Option<i32>,
    #[serde(flatten)]
    fields: T,
}

impl Command {
    pub async fn read<T: DeserializeOwned>(request: &mut Request) -> Result<(Self, T)> {
        let session = request.session().ok_or(Error::Unauthenticated)?;
        let Body { command_id, expected_version, fields } = request.json().await?;
        Ok((Self { session, id: command_id, expected_version }, fields))
    }

    /// The digest is of the arguments, not the body, so a retry may order or space its JSON differently.
    pub async fn send(self, app: &App, entry_point: &str, lane: Uuid, mut arguments: Value) -> Result<Reply> {
        arguments["expected_version"] = self.expected_version.into();
        arguments["digests"] = app.keys.digests(&(entry_point, &arguments)).into();
        arguments["session"] = self.session.to_string().into();
        arguments["command_id"] = self.id.to_string().into();
        invite::add_to_view(&app.keys, app.db.command(entry_point, lane, arguments).await?)
    }

    pub async fn send_to_room(
        self,
        app: &App,
        entry_point: &str,
        room_id: Uuid,
        mut arguments: Value,
    ) -> Result<Reply> {
        arguments["room_id"] = room_id.to_string().into();
        self.send(app, entry_point, room_id, arguments).await
    }
}

pub fn require_length(what: &str, text: &str, most: usize) -> Result<()> {
    match text.chars().count() {
        length if (1..=most).contains(&length) => Ok(()),
        _ => Err(Error::invalid(format!("{what} has 1 to {most} characters."))),
    }
}
