//! A multiplayer game server whose rules live in PostgreSQL.
//!
//! The functions under `db/` hold the rules. This crate authenticates a request, limits its rate, calls one of them,
//! and encodes the result. `docs/architecture.md` shows how the parts fit.

mod app;
mod auth;
mod catalog;
mod chess;
pub mod cli;
pub mod db;
pub mod dev;
mod doctor;
mod error;
mod http;
pub mod keys;
mod metrics;
mod migrate;
mod node;
pub mod openapi;
mod push;
pub mod referee;
mod routes;
mod settings;
mod version;

pub use chess::Seat;
