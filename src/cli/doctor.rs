//! `revanche doctor`.

use std::process::ExitCode;

use crate::{
    doctor,
    keys::Secrets,
    settings::{Database, Settings},
};

// What `serve` requires is optional here, so that its absence is one finding among the others.
#[derive(clap::Args)]
#[command(mut_arg("url", |url| url.required(false)), mut_arg("secret", |secret| secret.required(false)))]
pub struct Args {
    #[command(flatten)]
    database: Option<Database>,
    #[command(flatten)]
    secrets: Option<Secrets>,
    #[command(flatten)]
    settings: Settings,
}

pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    let report = doctor::examine(args.database.as_ref(), args.secrets.as_ref(), &args.settings).await;
    print!("{report}");
    Ok(if report.is_healthy() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
