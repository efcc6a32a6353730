//! What an operator can set. Each setting is a flag and an environment variable.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use anyhow::{Context, ensure};
use clap::value_parser;
use ipnet::IpNet;
use url::Url;

use crate::{
    auth::ProviderSettings,
    db::{Target, open_session},
};

/// Where the database is.
#[derive(clap::Args, Clone)]
pub struct Database {
    /// The PostgreSQL database
    #[arg(long = "database-url", env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    url: String,
    /// The same database without a pooler, if DATABASE_URL names a transaction pooler
    #[arg(long = "database-direct-url", env = "DATABASE_DIRECT_URL", value_name = "URL", hide_env_values = true)]
    direct_url: Option<String>,
}

impl Database {
    pub fn at(url: String) -> Self {
        Self { url, direct_url: None }
    }

    pub fn is_behind_pooler(&self) -> bool {
        self.direct_url.is_some()
    }

    /// Where requests go.
    pub fn pooled(&self) -> anyhow::Result<Target> {
        Target::parse(&self.url)
    }

    /// Where work goes that needs a session of its own: locks, `LISTEN` and migrations.
    pub fn direct(&self) -> anyhow::Result<Target> {
        Target::parse(self.direct_url.as_ref().unwrap_or(&self.url))
    }

    pub async fn connect(&self) -> anyhow::Result<tokio_postgres::Client> {
        open_session(&self.direct()?).await
    }
}

/// How a node serves.
#[derive(clap::Args, Clone)]
pub struct Settings {
    /// The origins whose pages may call the API, separated by commas
    #[arg(long, env = "PLAY_CORS_ORIGINS", value_name = "ORIGINS", default_value = "", hide_default_value = true)]
    pub cors_origins: List<Origin>,
    /// The address at which people reach this service
    #[arg(long, env = "REVANCHE_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<Url>,
    /// Where browsers go once signed in, if not to the public URL
    #[arg(long, env = "REVANCHE_FRONTEND_URL", value_name = "URL")]
    pub frontend_url: Option<Url>,
    #[command(flatten)]
    pub provider: ProviderSettings,
    /// The proxies whose X-Forwarded-For counts: addresses or networks, separated by commas
    #[arg(
        long,
        env = "REVANCHE_TRUSTED_PROXIES",
        value_name = "NETWORKS",
        default_value = "",
        hide_default_value = true
    )]
    pub trusted_proxies: List<Network>,
    /// Rematch and continuation reads a minute, for each address and each participant
    #[arg(long, env = "REVANCHE_READS_PER_MINUTE", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub reads_per_minute: u32,
    /// Rematch commands a minute, for each address and each participant
    #[arg(long, env = "REVANCHE_MUTATIONS_PER_MINUTE", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    pub mutations_per_minute: u32,
    /// Multiplies every other rate limit, and the number of keys that the limiter tracks
    #[arg(long, env = "REVANCHE_LIMIT_FACTOR", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub limit_factor: u32,
    /// Open connections, sockets and streams included, beyond which new ones wait
    #[arg(long, env = "REVANCHE_MAX_CONNECTIONS", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// Requests that may wait for the database, beyond which the answer is 503
    #[arg(long, env = "REVANCHE_MAX_PENDING", default_value_t = 4096, value_parser = value_parser!(u32).range(1..))]
    pub max_pending: u32,
    /// Requests that may go to the database as one call; 1 turns batching off
    #[arg(long, env = "REVANCHE_MAX_BATCH", default_value_t = 64, value_parser = value_parser!(u32).range(1..=64))]
    pub max_batch: u32,
    /// Database connections for requests; a node opens one more for its lease
    #[arg(long, env = "REVANCHE_POOL_SIZE", default_value_t = 12, value_parser = value_parser!(u32).range(2..))]
    pub pool_size: u32,
    /// How long the database may take over a call before the answer is 503
    #[arg(long, env = "REVANCHE_DATABASE_TIMEOUT_MS", default_value_t = 1800, value_parser = value_parser!(u64).range(100..))]
    pub database_timeout_ms: u64,
    /// A private address at which to serve Prometheus metrics, under /metrics
    #[arg(long, env = "REVANCHE_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<SocketAddr>,
}

impl Settings {
    pub fn allows_origin(&self, origin: &str) -> bool {
        self.cors_origins.iter().any(|allowed| allowed.0 == origin)
    }

    pub fn trusts_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.0.contains(&address.to_canonical()))
    }
}

/// Values separated by commas. Spaces and empty places do not count.
#[derive(Clone)]
pub struct List<T>(Vec<T>);

impl<T> List<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, value: T) {
        self.0.push(value);
    }
}

impl<T: FromStr> FromStr for List<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(T::from_str)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// An origin as a browser writes it.
#[derive(Clone)]
pub struct Origin(pub String);

impl FromStr for Origin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let advice = || format!("{text:?} is not an origin such as https://play.example.com");
        let url = Url::parse(text).with_context(advice)?;
        ensure!(matches!(url.scheme(), "http" | "https") && url.path() == "/" && !text.contains('*'), advice());
        Ok(Self(url.origin().ascii_serialization()))
    }
}

/// A network, or a single address.
#[derive(Clone)]
pub struct Network(IpNet);

impl FromStr for Network {
    type Err = ipnet::AddrParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse()).map(Self)
    }
}
