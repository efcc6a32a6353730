//! Push is pulled: a hint wakes a subscriber, which then reads what is new from the database. Nothing is queued for
//! a subscriber, so a slow one costs no memory and a missed hint loses nothing.

mod hub;
mod sse;

pub use self::{
    hub::{Hub, Subscription},
    sse::{Event, Pulled, REFRESH, Source, document, document_every, stream},
};
