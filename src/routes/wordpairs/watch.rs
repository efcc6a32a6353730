//! How members follow a room: by its view, or by its events.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{json, value::RawValue};
use uuid::Uuid;

use super::invite;
use crate::{
    app::App,
    error::{Error, Result},
    http::{Request, Response},
    push::{self, Event, Pulled, REFRESH, Source, Subscription},
};

pub async fn view(app: Arc<App>, request: Request) -> Result<Response> {
    let (session, room_id) = (request.session().ok_or(Error::Unauthenticated)?, request.id());
    let stays_for = if request.wants_events() { REFRESH.as_secs() } else { 0 };
    let read = move |app: Arc<App>| async move {
        let arguments = json!({ "session": session, "room_id": room_id, "stays_for": stays_for });
        invite::add_to_view(&app.keys, app.db.read("get_room", room_id, arguments).await?)
    };
    push::document(app, request, [room_id, session], read).await
}

pub async fn events(app: Arc<App>, request: Request) -> Result<Response> {
    let (session, room_id) = (request.session().ok_or(Error::Unauthenticated)?, request.id());
    let seen = request.header("last-event-id").filter(|id| !id.is_empty()).map(str::parse).transpose();
    let seen = seen.map_err(|_| Error::invalid("Last-Event-ID must be the id of an event."))?;
    let subscription = Subscription::new(&app, request.address, [room_id, session])?;
    push::stream(subscription, REFRESH, RoomEvents { app, session, room_id, seen }).await
}

struct RoomEvents {
    app: Arc<App>,
    session: Uuid,
    room_id: Uuid,
    seen: Option<u32>,
}

#[derive(Deserialize)]
struct News<'a> {
    #[serde(borrow)]
    events: Vec<&'a RawValue>,
    seen: u32,
    more: bool,
}

#[derive(Deserialize)]
struct Numbered {
    sequence: u32,
}

impl Source for RoomEvents {
    async fn pull(&mut self) -> Result<Pulled> {
        let arguments = json!({
            "session": self.session, "room_id": self.room_id, "seen": self.seen, "stays_for": REFRESH.as_secs(),
        });
        let reply = self.app.db.read("get_room_events", self.room_id, arguments).await?;
        if !reply.is_success() {
            return Ok(Pulled::Refused(reply));
        }
        let news: News = reply.parse()?;
        let events = news.events.into_iter().map(numbered).collect::<Result<_>>()?;
        self.seen = Some(news.seen);
        Ok(if news.more { Pulled::Page(events) } else { Pulled::Events(events) })
    }
}

fn numbered(event: &RawValue) -> Result<Event> {
    let Numbered { sequence } = Numbered::deserialize(event).map_err(Error::internal)?;
    Ok(Event { id: Some(sequence.to_string()), name: None, data: event.get().into() })
}
