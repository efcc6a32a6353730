//! A multiplayer game server whose rules live in PostgreSQL.

pub mod db;
pub mod dev;
pub mod referee;
