//! The SQL that this binary carries.

use std::collections::BTreeSet;

use anyhow::Context;
use refinery::Migration;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "db"]
struct Files;

pub struct Sources {
    pub migrations: Vec<Migration>,
    pub definitions: Vec<Definition>,
    /// Changes with any migration or definition.
    pub fingerprint: String,
}

/// The statement that creates a function or a view, with its comment.
pub struct Definition {
    /// Qualified by its schema.
    pub name: String,
    pub source: String,
    /// For a generated batch wrapper, its entry point.
    pub batches: Option<String>,
}

impl Definition {
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.source))
    }

    pub fn is_view(&self) -> bool {
        self.source.lines().any(|line| line.starts_with("create or replace view"))
    }
}

impl Sources {
    pub fn embedded() -> anyhow::Result<Self> {
        Self::read(|path| Some(Files::get(path)?.data.into_owned()))
    }

    fn read(contents: impl Fn(&str) -> Option<Vec<u8>>) -> anyhow::Result<Self> {
        let (mut migrations, mut definitions, mut fingerprint) = (Vec::new(), Vec::new(), Sha256::new());
        for path in Files::iter().collect::<BTreeSet<_>>() {
            let Some(stem) = path.strip_suffix(".sql") else { continue };
            let file = contents(&path).with_context(|| format!("cannot read db/{path}"))?;
            // A checkout with other line ends holds the same SQL.
            let source = std::str::from_utf8(&file)?.replace("\r\n", "\n");
            fingerprint.update(&source);
            match stem.split_once('/') {
                Some(("migrations", name)) => migrations.push(Migration::unapplied(name, &source)?),
                Some(("functions", name)) => {
                    definitions.push(Definition { name: name.replace('/', "."), source, batches: None });
                }
                _ => {}
            }
        }
        migrations.sort();
        Ok(Self { migrations, definitions, fingerprint: hex::encode(fingerprint.finalize()) })
    }

    /// The schemas in which every function and view is ours.
    pub fn schemas(&self) -> Vec<&str> {
        let schemas = self.definitions.iter().filter_map(|definition| definition.name.split('.').next());
        schemas.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_line_ends_change_no_checksum_and_an_edit_changes_each() {
        let checksums = |from: &str, to: &str| {
            let edited = |path: &str| Some(String::from_utf8_lossy(&Files::get(path)?.data).replace(from, to).into());
            let sources = Sources::read(edited).unwrap();
            [sources.migrations[0].checksum().to_string(), sources.definitions[0].hash(), sources.fingerprint]
        };
        let original = checksums("\n", "\n");
        assert_eq!(checksums("\n", "\r\n"), original);
        assert!(checksums("\n", " \n").iter().all(|checksum| !original.contains(checksum)));
    }
}
