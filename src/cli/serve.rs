//! `revanche serve`.

use std::{net::SocketAddr, process::ExitCode};

use crate::{
    keys::Secrets,
    node,
    settings::{Database, Settings},
};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on
    #[arg(long, env = "REVANCHE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    secrets: Secrets,
    #[command(flatten)]
    settings: Settings,
}

pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    tracing_subscriber::fmt().json().with_env_filter(super::log_filter()).with_writer(std::io::stderr).init();
    let keys = args.secrets.keys()?;
    node::run(crate::http::bind(args.listen)?, &args.database, keys, args.settings).await?;
    Ok(ExitCode::SUCCESS)
}
