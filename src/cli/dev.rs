//! `revanche dev`.

use std::{io::IsTerminal, net::SocketAddr, path::PathBuf, process::ExitCode};

use crate::{
    dev::{self, Cluster},
    keys::Keys,
    migrate, node,
    settings::{Database, Settings},
};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on
    #[arg(long, env = "REVANCHE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Where the database and the secret are kept
    #[arg(long, env = "REVANCHE_DATA_DIR", value_name = "DIR", default_value = ".revanche")]
    data_dir: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

pub async fn run(Args { listen, data_dir, mut settings }: Args) -> anyhow::Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_env_filter(super::log_filter()).with_writer(std::io::stderr);
    log.with_ansi(std::io::stderr().is_terminal()).init();

    let listener = crate::http::bind(listen)?;
    let address = listener.local_addr()?;
    for host in [address.to_string(), format!("localhost:{}", address.port()), format!("127.0.0.1:{}", address.port())]
    {
        settings.cors_origins.push(format!("http://{host}").parse()?);
    }
    settings.public_url.get_or_insert(format!("http://{address}").parse()?);

    let cluster = Cluster::start(&data_dir)?;
    let server = Database::at(cluster.url("postgres")).connect().await?;
    if server.query_opt("select from pg_database where datname = 'revanche'", &[]).await?.is_none() {
        server.batch_execute("create database revanche").await?;
    }
    drop(server);

    let database = Database::at(cluster.url("revanche"));
    migrate::apply(&mut database.connect().await?).await?;
    node::run(listener, &database, Keys::new(&[&dev::secret(&data_dir)?])?, settings).await?;
    Ok(ExitCode::SUCCESS)
}
