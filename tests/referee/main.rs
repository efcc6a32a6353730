//! The referee against an independent one's answers, and against itself. No database is involved.

mod properties;
mod rules;
mod vectors;
