//! `revanche migrate`.

use std::process::ExitCode;

use crate::{migrate, settings::Database};

#[derive(clap::Args)]
pub struct Args {
    /// Change nothing: list what differs from this binary, and exit 1 if anything does
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut client = args.database.connect().await?;
    let changes = if args.check { migrate::check(&client).await? } else { migrate::apply(&mut client).await? };
    for change in &changes {
        println!("{change}");
    }
    if args.check && !changes.is_empty() {
        println!("The database differs from this binary. Run `revanche migrate`.");
        return Ok(ExitCode::FAILURE);
    }
    if !args.check {
        println!("{}", migrate::schedule_sweeps(&client, &args.database.direct()?).await);
    }
    println!("The database is up to date.");
    Ok(ExitCode::SUCCESS)
}
