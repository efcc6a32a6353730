//! A multiplayer game server whose rules live in PostgreSQL.
