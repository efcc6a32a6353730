//! A player's invitation to a room. It is signed, not stored: the server adds it to views and verifies it on return.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    db::{Reply, with_field},
    error::{Error, Result},
    keys::Keys,
};

const PURPOSE: &str = "wordpairs invite";

pub struct Invite {
    pub room_id: Uuid,
    pub inviter_id: Uuid,
}

impl Invite {
    pub fn verify(keys: &Keys, token: &str) -> Result<Self> {
        let verified = || {
            let (ids, signature) = token.split_once('.')?;
            let ids = BASE64_URL_SAFE_NO_PAD.decode(ids).ok().filter(|ids| keys.verify(PURPOSE, &[ids], signature))?;
            let (room, inviter) = ids.split_at_checked(size_of::<Uuid>())?;
            Some(Self { room_id: Uuid::from_slice(room).ok()?, inviter_id: Uuid::from_slice(inviter).ok()? })
        };
        verified().ok_or(Error::NotFound)
    }

    fn sign(&self, keys: &Keys) -> String {
        let ids = [*self.room_id.as_bytes(), *self.inviter_id.as_bytes()];
        let ids = ids.as_flattened();
        format!("{}.{}", BASE64_URL_SAFE_NO_PAD.encode(ids), keys.sign(PURPOSE, &[ids]))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    room_id: Uuid,
    you: Viewer,
}

#[derive(Deserialize)]
struct Viewer {
    id: Uuid,
    role: String,
}

impl View {
    fn invite(&self, keys: &Keys) -> Option<String> {
        (self.you.role == "player").then(|| Invite { room_id: self.room_id, inviter_id: self.you.id }.sign(keys))
    }
}

/// Gives a player's view, or the `state` of their refusal, its `invite`.
pub fn add_to_view(keys: &Keys, mut reply: Reply) -> Result<Reply> {
    if !reply.is_success() {
        return reply.edit(|state| {
            if let Some(invite) = View::deserialize(&*state).ok().and_then(|view| view.invite(keys)) {
                state["invite"] = invite.into();
            }
        });
    }
    if let Some(invite) = reply.parse::<View>()?.invite(keys) {
        reply.body = with_field(&reply.body, "invite", &format!("\"{invite}\""));
    }
    Ok(reply)
}
