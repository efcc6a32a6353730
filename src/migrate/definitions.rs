//! Functions and views, which are always their file's current text.

use std::collections::HashMap;

use anyhow::Context;
use tokio_postgres::{Client, GenericClient, Transaction, error::SqlState};

use super::{
    Change, has_table,
    sources::{Definition, Sources},
};
use crate::version::VERSION;

/// A function or view as the catalog has it.
struct Live {
    signature: String,
    hash: String,
    kind: String,
    /// Written by the current transaction.
    fresh: bool,
}

/// A definition as a release records it.
#[derive(Clone)]
struct Installed {
    signature: String,
    source_hash: String,
    installed_hash: String,
    batches: Option<String>,
}

/// The last release, and the entry points that running nodes of any release call.
#[derive(Default)]
struct Record {
    fingerprint: String,
    definitions: HashMap<String, Installed>,
    in_use: Vec<String>,
}

impl Installed {
    fn stands_in(&self, live: &[Live]) -> bool {
        live.iter().any(|object| object.signature == self.signature && object.hash == self.installed_hash)
    }
}

impl Record {
    async fn read(client: &impl GenericClient) -> anyhow::Result<Self> {
        let mut record = Self::default();
        if !has_table(client, "core.definitions").await? {
            return Ok(record);
        }
        for row in client.query(include_str!("../../db/install/recorded_definitions.sql"), &[]).await? {
            if row.get("in_use") {
                record.in_use.push(row.get("signature"));
            }
            if row.get("current") {
                record.fingerprint = row.get("fingerprint");
                let installed = Installed {
                    signature: row.get("signature"),
                    source_hash: row.get("source_hash"),
                    installed_hash: row.get("installed_hash"),
                    batches: row.get("batches"),
                };
                record.definitions.insert(row.get("name"), installed);
            }
        }
        Ok(record)
    }

    /// The recorded definition, if neither its file nor the database has changed since.
    fn unchanged(&self, definition: &Definition, live: &[Live]) -> Option<&Installed> {
        let installed = self.definitions.get(&definition.name)?;
        (installed.source_hash == definition.hash() && installed.stands_in(live)).then_some(installed)
    }

    fn is_stray<'a>(&self, object: &Live, mut wanted: impl Iterator<Item = &'a Installed>) -> bool {
        !self.in_use.contains(&object.signature) && !wanted.any(|installed| installed.signature == object.signature)
    }
}

pub async fn differences(client: &Client, sources: &Sources) -> anyhow::Result<Vec<Change>> {
    let (record, live) = (Record::read(client).await?, live(client, sources, None).await?);
    let changed_files = sources.definitions.iter().filter(|definition| record.unchanged(definition, &live).is_none());
    let wrappers = || record.definitions.iter().filter(|(_, installed)| installed.batches.is_some());
    let changed_wrappers = wrappers().filter(|(_, installed)| !installed.stands_in(&live));
    let changed = changed_files.map(|definition| &definition.name).chain(changed_wrappers.map(|(name, _)| name));

    let wanted = || {
        let files = sources.definitions.iter().filter_map(|definition| record.definitions.get(&definition.name));
        files.chain(wrappers().map(|(_, installed)| installed))
    };
    let strays = live.iter().filter(|object| record.is_stray(object, wanted()));

    let mut changes: Vec<_> = changed.cloned().map(Change::Install).collect();
    changes.extend(strays.map(|object| Change::Drop(object.signature.clone())));
    changes.extend((record.fingerprint != sources.fingerprint).then_some(Change::Release));
    Ok(changes)
}

pub async fn install(transaction: &Transaction<'_>, sources: &Sources) -> anyhow::Result<Vec<Change>> {
    // Bodies are checked when they first run, so the order of the files does not matter.
    transaction.batch_execute("set local check_function_bodies = off").await?;
    let record = Record::read(transaction).await?;
    let mut install = Install { transaction, sources, record, release: HashMap::new(), changes: Vec::new() };

    let (views, functions): (Vec<_>, Vec<_>) = sources.definitions.iter().partition(|definition| definition.is_view());
    install.define(functions).await?;
    install.define(&install.wrappers().await?).await?;
    install.drop_strays("function").await?;
    // Views come last, because dropping a function takes the views that call it along.
    install.define(views).await?;
    install.drop_strays("view").await?;

    if !install.changes.is_empty() || install.record.fingerprint != sources.fingerprint {
        install.record_release().await?;
    }
    let schemas = sources.schemas();
    transaction.execute("select core.grant_rights($1)", &[&schemas]).await?;
    Ok(install.changes)
}

struct Install<'a> {
    transaction: &'a Transaction<'a>,
    sources: &'a Sources,
    record: Record,
    /// The definitions of the release being installed, by name.
    release: HashMap<String, Installed>,
    changes: Vec<Change>,
}

impl Install<'_> {
    async fn define(&mut self, definitions: impl IntoIterator<Item = &Definition>) -> anyhow::Result<()> {
        let live = live(self.transaction, self.sources, None).await?;
        for definition in definitions {
            let installed = match self.record.unchanged(definition, &live) {
                Some(installed) => installed.clone(),
                None => {
                    self.changes.push(Change::Install(definition.name.clone()));
                    self.replace(definition).await.with_context(|| format!("cannot install {}", definition.name))?
                }
            };
            self.release.insert(definition.name.clone(), installed);
        }
        Ok(())
    }

    async fn replace(&self, definition: &Definition) -> anyhow::Result<Installed> {
        let namesakes = async || live(self.transaction, self.sources, Some(&definition.name)).await;
        let kind = if definition.is_view() { "view" } else { "function" };
        let comment_on = |name| format!("\ncomment on {kind} {name}");
        let (create, comment) =
            definition.source.split_once(&comment_on(&definition.name)).context("it has no comment")?;

        // Replacing in place keeps calls in flight safe, but cannot change a result or rename an argument.
        self.transaction.batch_execute("savepoint in_place").await?;
        match self.transaction.batch_execute(create).await {
            Err(error)
                if error
                    .code()
                    .is_some_and(|state| state.code() == "42P13" || *state == SqlState::INVALID_TABLE_DEFINITION) =>
            {
                self.transaction.batch_execute("rollback to in_place").await?;
                for object in namesakes().await? {
                    self.drop(&object).await?;
                }
                self.transaction.batch_execute(create).await?;
            }
            created => created?,
        }
        self.transaction.batch_execute("release in_place").await?;

        let object =
            namesakes().await?.into_iter().find(|object| object.fresh).context("its file defines another name")?;
        // The file names the function without its arguments, which is ambiguous while an old signature stands.
        self.transaction.batch_execute(&(comment_on(&object.signature) + comment)).await?;
        let (source_hash, batches) = (definition.hash(), definition.batches.clone());
        Ok(Installed { signature: object.signature, installed_hash: object.hash, source_hash, batches })
    }

    async fn wrappers(&self) -> anyhow::Result<Vec<Definition>> {
        let signatures: Vec<_> = self.release.values().map(|installed| &installed.signature).collect();
        let rows = self.transaction.query(include_str!("../../db/install/batch_wrappers.sql"), &[&signatures]).await?;
        Ok(rows.iter().map(|row| Definition { name: row.get(0), source: row.get(1), batches: row.get(2) }).collect())
    }

    async fn drop_strays(&mut self, kind: &str) -> anyhow::Result<()> {
        for object in live(self.transaction, self.sources, None).await? {
            if object.kind == kind && self.record.is_stray(&object, self.release.values()) {
                self.drop(&object).await?;
                self.changes.push(Change::Drop(object.signature));
            }
        }
        Ok(())
    }

    async fn drop(&self, Live { kind, signature, .. }: &Live) -> anyhow::Result<()> {
        Ok(self.transaction.batch_execute(&format!("drop {kind} if exists {signature} cascade")).await?)
    }

    async fn record_release(&mut self) -> anyhow::Result<()> {
        let insert = "insert into core.releases (version, fingerprint) values ($1, $2) returning id";
        let id: i32 = self.transaction.query_one(insert, &[&VERSION, &self.sources.fingerprint]).await?.get(0);
        let insert = self.transaction.prepare("insert into core.definitions values ($1, $2, $3, $4, $5, $6)").await?;
        for (name, Installed { signature, source_hash, installed_hash, batches }) in &self.release {
            self.transaction.execute(&insert, &[&id, name, signature, source_hash, installed_hash, batches]).await?;
        }
        self.changes.push(Change::Release);
        Ok(())
    }
}

async fn live(client: &impl GenericClient, sources: &Sources, name: Option<&str>) -> anyhow::Result<Vec<Live>> {
    let rows =
        client.query(include_str!("../../db/install/live_definitions.sql"), &[&sources.schemas(), &name]).await?;
    let live = |row: &tokio_postgres::Row| Live {
        signature: row.get("signature"),
        hash: row.get("hash"),
        kind: row.get("kind"),
        fresh: row.get("fresh"),
    };
    Ok(rows.iter().map(live).collect())
}
