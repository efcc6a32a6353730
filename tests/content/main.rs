//! Wordpairs content: the catalog, its files, and moderation.

mod audit;
mod catalog;
mod desk;
mod drawing;
mod files;
mod folding;
mod import;
mod moderation;
mod starter;
mod submissions;
#[path = "../support/mod.rs"]
mod support;
