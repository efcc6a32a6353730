//! `revanche dev`.

use std::{
    io::IsTerminal,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::builder::ArgPredicate;
use url::Host;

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
    #[arg(default_value_if("lan", ArgPredicate::IsPresent, "0.0.0.0:8080"))]
    listen: SocketAddr,
    /// Let phones on this network join: listen on every interface, and put this machine's address, or HOST, in invitations
    #[arg(long, value_name = "HOST", value_parser = Host::parse)]
    lan: Option<Option<Host>>,
    /// Where the database and the secret are kept
    #[arg(long, env = "REVANCHE_DATA_DIR", value_name = "DIR", default_value = ".revanche")]
    data_dir: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

pub async fn run(Args { listen, lan, data_dir, mut settings }: Args) -> anyhow::Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_env_filter(super::log_filter()).with_writer(std::io::stderr);
    log.with_ansi(std::io::stderr().is_terminal()).init();

    let listener = crate::http::bind(listen)?;
    welcome_browsers(&mut settings, listener.local_addr()?, lan)?;

    let cluster = Cluster::start(&data_dir)?;
    let server = Database::at(cluster.url("postgres")).connect().await?;
    if server.query_opt("select from pg_database where datname = 'revanche'", &[]).await?.is_none() {
        server.batch_execute("create database revanche").await?;
    }
    drop(server);

    let database = Database::at(cluster.url("revanche"));
    migrate::apply(&mut database.connect().await?).await?;
    super::owner::announce_dev(&data_dir, &cluster.url("revanche"), settings.public_url.as_ref())?;
    node::run(listener, &database, Keys::new(&[&dev::secret(&data_dir)?])?, settings).await?;
    Ok(ExitCode::SUCCESS)
}

/// Allows each origin at which a browser may find this server, and makes the first of them the public one.
fn welcome_browsers(settings: &mut Settings, bound: SocketAddr, lan: Option<Option<Host>>) -> anyhow::Result<()> {
    let mut hosts = Vec::new();
    if let Some(named) = lan {
        let addresses = dev::lan_addresses()?.into_iter().filter(|ip| bound.ip().is_unspecified() || bound.ip() == *ip);
        hosts.extend(named.into_iter().chain(addresses.map(Host::Ipv4)));
        let host = hosts.first().context("--lan found no network; join one, leave out --listen, or name a HOST")?;
        println!("Phones on this network can open http://{host}:{}", bound.port());
    }
    hosts.extend(match bound.ip() {
        ip if ip.is_unspecified() => None,
        IpAddr::V4(ip) => Some(Host::Ipv4(ip)),
        IpAddr::V6(ip) => Some(Host::Ipv6(ip)),
    });
    hosts.extend([Host::Ipv4(Ipv4Addr::LOCALHOST), Host::Domain("localhost".into())]);
    for host in hosts {
        let origin = format!("http://{host}:{}", bound.port());
        settings.cors_origins.push(origin.parse()?);
        settings.public_url.get_or_insert(origin.parse()?);
    }
    Ok(())
}
