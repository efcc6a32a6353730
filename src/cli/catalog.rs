//! `revanche catalog`: Wordpairs content as CSV.

use std::{
    collections::HashMap,
    fs::File,
    io::{ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use futures_util::future::poll_fn;
use serde::Deserialize;
use tokio_postgres::{AsyncMessage, Client, types::Type};

use super::owner::Owner;
use crate::catalog;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    owner: Owner,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add and update pairs from a file, all or nothing. Pairs that it does not mention are left
    Import {
        /// CSV in UTF-8 with the columns category,prompt,answer,alternatives,hint1,hint2,hint3
        file: PathBuf,
        /// Report what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Print every playable pair as CSV
    Export,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Outcome {
    Done(Report),
    Refused { state: Problems },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    dry_run: bool,
    added: u64,
    changed: u64,
    unchanged: u64,
    unmentioned: u64,
    still_retired: u64,
    new_categories: Vec<String>,
}

#[derive(Deserialize)]
struct Problems {
    problems: Vec<Problem>,
}

#[derive(Deserialize)]
struct Problem {
    row: Option<u64>,
    message: String,
}

pub async fn run(Args { owner, command }: Args) -> anyhow::Result<ExitCode> {
    let client = connect_with_progress(owner).await?;
    match command {
        Command::Import { file, dry_run } => import(&client, &file, dry_run).await,
        Command::Export => export(&client).await,
    }
}

async fn import(client: &Client, path: &Path, dry_run: bool) -> anyhow::Result<ExitCode> {
    let mut file = Vec::new();
    File::open(path)
        .and_then(|open| open.take(catalog::MAX_BYTES as u64 + 1).read_to_end(&mut file))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let arguments = serde_json::to_string(&HashMap::from([("file", catalog::read(&file))]))?;
    let call = "select (content.import_catalog(file, $2)).body::text from json_to_record($1::json) as (file text[])";
    let rows = client.query_typed(call, &[(&arguments, Type::TEXT), (&dry_run, Type::BOOL)]).await;

    match serde_json::from_str(rows.context("the import failed")?[0].get(0))? {
        Outcome::Done(report) => {
            report.print();
            Ok(ExitCode::SUCCESS)
        }
        Outcome::Refused { state: Problems { problems } } => {
            for Problem { row, message } in &problems {
                eprintln!("{}{}: {message}", path.display(), row.map(|row| format!(", row {row}")).unwrap_or_default());
            }
            eprintln!("Nothing was imported.");
            Ok(ExitCode::FAILURE)
        }
    }
}

async fn export(client: &Client) -> anyhow::Result<ExitCode> {
    let rows = client.query_typed("select content.export_catalog()::text", &[]).await.context("the export failed")?;
    match std::io::stdout().write_all(&catalog::write(rows[0].get(0))?) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// An import is one call, so its progress comes as messages on the connection.
async fn connect_with_progress(owner: Owner) -> anyhow::Result<Client> {
    let target = owner.locate()?.0.direct()?;
    let (client, mut connection) =
        target.config().connect(target.tls()).await.context("cannot connect to the database")?;
    tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await {
            if let AsyncMessage::Notice(notice) = message {
                eprintln!("{}", notice.message());
            }
        }
    });
    let migrated = client.query_typed("select from pg_namespace where nspname = 'content'", &[]).await?;
    anyhow::ensure!(!migrated.is_empty(), "the database has no catalog yet; run `revanche migrate` first");
    Ok(client)
}

impl Report {
    fn print(&self) {
        let Self { added, changed, unchanged, unmentioned, still_retired, .. } = self;
        println!("{added} added, {changed} changed, {unchanged} unchanged; {unmentioned} not in the file were left.");
        if !self.new_categories.is_empty() {
            println!("New categories: {}", self.new_categories.join("; "));
        }
        if *still_retired > 0 {
            println!("{still_retired} of the file's pairs are retired, and stay so until a moderator restores them.");
        }
        if self.dry_run {
            println!("This was a dry run: nothing was changed.");
        }
    }
}
