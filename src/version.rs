//! Which build this is.

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Set by `build.rs`.
pub const COMMIT: &str = env!("REVANCHE_COMMIT");
pub const DESCRIPTION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("REVANCHE_COMMIT"), ")");
