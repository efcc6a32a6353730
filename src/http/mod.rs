//! HTTP on hyper: connections, routing, guards, and encoding.

mod address;
mod limiter;
mod occupancy;
mod policy;
mod request;
mod response;
mod router;
mod server;

pub use self::{
    limiter::{Limit, Limiter},
    occupancy::{Occupancy, Occupant},
    policy::{Dialect, Policy},
    request::{ACCOUNT_COOKIE, GUEST_COOKIE, Request, canonical_uuid},
    response::{Body, Response, json, respond},
    router::Router,
    server::{Place, bind, serve},
};
