//! Wordpairs: the way into a room, what is done in one, and the landing data.

mod command;
mod entry;
mod invite;
mod landing;
mod play;
mod watch;

use crate::http::{Policy, Router};

pub fn routes(router: &mut Router) {
    router
        .with(Policy::WORDPAIRS)
        .get("/wordpairs/landing", landing::landing)
        .get("/wordpairs/rooms", landing::browse)
        .get("/wordpairs/invitation", entry::invitation)
        .post("/wordpairs/rooms", entry::create)
        .post("/wordpairs/join", entry::join)
        .post("/wordpairs/observe", entry::observe)
        .post("/wordpairs/quick-match", entry::quick_match)
        .get("/wordpairs/rooms/{id}", watch::view)
        .get("/wordpairs/rooms/{id}/events", watch::events)
        .post("/wordpairs/rooms/{id}/leave", play::leave)
        .post("/wordpairs/rooms/{id}/ready", play::ready)
        .post("/wordpairs/rooms/{id}/category", play::choose_category)
        .post("/wordpairs/rooms/{id}/answers", play::answer)
        .post("/wordpairs/rooms/{id}/reactions", play::react)
        .post("/wordpairs/rooms/{id}/rematch", play::play_again);
}
