//! The `revanche` command.

mod account;
mod catalog;
mod dev;
mod doctor;
mod migrate;
mod owner;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "revanche", version = crate::version::DESCRIPTION, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a private PostgreSQL, migrate it and serve, with no configuration
    Dev(dev::Args),
    /// Bring the database up to date
    Migrate(migrate::Args),
    /// Run one node
    Serve(serve::Args),
    /// Make accounts and sign-in links, and manage roles
    Account(account::Args),
    /// Check the settings, the database, its roles and the sweeps, and say how to mend each finding
    Doctor(doctor::Args),
    /// Import and export the pairs that Wordpairs is played with
    Catalog(catalog::Args),
}

/// Runs the command that the process's arguments name.
pub async fn run() -> anyhow::Result<ExitCode> {
    match Cli::parse().command {
        Command::Account(args) => account::run(args).await,
        Command::Catalog(args) => catalog::run(args).await,
        Command::Dev(args) => dev::run(args).await,
        Command::Doctor(args) => doctor::run(args).await,
        Command::Migrate(args) => migrate::run(args).await,
        Command::Serve(args) => serve::run(args).await,
    }
}

fn log_filter() -> tracing_subscriber::EnvFilter {
    // The socket and database libraries print frames and parameters below `info`, and those can hold credentials.
    let asked = std::env::var("RUST_LOG").unwrap_or_else(|_| "info".into());
    format!("{asked},tungstenite=warn,tokio_tungstenite=warn,tokio_postgres=warn,refinery_core=warn").into()
}
