//! Where the database is and how to reach it, read from a libpq URL.

mod tls;

use std::{fmt, time::Duration};

use anyhow::{Context, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::{
    Client, Config,
    config::{Host, SslMode, TargetSessionAttrs},
};
use tokio_postgres_rustls::MakeRustlsConnect;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// A host that vanishes without closing its connections is given up after about this long.
const SILENCE: Duration = Duration::from_secs(10);
const KEEPALIVE_PROBES: u32 = 4;

/// The writable server among the hosts of a connection URL.
#[derive(Clone)]
pub struct Target {
    config: Config,
    tls: MakeRustlsConnect,
}

impl Target {
    /// Reads a `postgres://` URL and the certificates that it names. No error quotes the password.
    pub fn parse(url: &str) -> anyhow::Result<Self> {
        ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "a database URL looks like postgres://user:password@host:5432/database"
        );
        // The rest of such a password would be taken for a host name, and then appear in errors.
        ensure!(url.matches('@').count() <= 1, "write an @ in the database URL's user or password as %40");

        let (url, options) = take_tls_options(url)?;
        let mut config: Config = url.parse().context("the database URL is invalid")?;
        ensure!(
            !config.get_hosts().is_empty() || !config.get_hostaddrs().is_empty(),
            "the database URL names no host (for a socket, add ?host=/var/run/postgresql)"
        );
        // As in libpq, a Unix socket never uses TLS.
        let local = matches!(config.get_hosts(), [Host::Unix(_)]);
        let (mode, tls) = if local { tls::Options::disabled() } else { options }.resolve()?;
        config.ssl_mode(mode).target_session_attrs(TargetSessionAttrs::ReadWrite);
        fill_defaults(&mut config);
        Ok(Self { config, tls })
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn tls(&self) -> MakeRustlsConnect {
        self.tls.clone()
    }

    /// Another database on the same server.
    pub fn with_database(&self, name: &str) -> Self {
        let mut other = self.clone();
        other.config.dbname(name);
        other
    }

    /// Whether traffic may cross a network in plain text.
    pub fn may_be_plain_text(&self) -> bool {
        let remote = |host: &Host| match host {
            Host::Tcp(name) => name != "localhost" && !name.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback()),
            Host::Unix(_) => false,
        };
        self.config.get_ssl_mode() != SslMode::Require && self.config.get_hosts().iter().any(remote)
    }

    /// Opens one connection, which ends when the client is dropped.
    pub async fn connect(&self) -> Result<Client, tokio_postgres::Error> {
        let (client, connection) = self.config.connect(self.tls()).await?;
        tokio::spawn(async move {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "a database connection ended");
            }
        });
        Ok(client)
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `Config` leaves the password out.
        self.config.fmt(f)
    }
}

/// Splits off the parameters that tokio-postgres does not know, or knows only in part.
fn take_tls_options(url: &str) -> anyhow::Result<(String, tls::Options)> {
    let mut options = tls::Options::from_environment();
    // A password may hold a question mark.
    let host_start = url.find('@').unwrap_or(0);
    let Some(mark) = url[host_start..].find('?').map(|at| host_start + at) else {
        return Ok((url.to_owned(), options));
    };
    let mut others = Vec::new();
    for parameter in url[mark + 1..].split('&').filter(|parameter| !parameter.is_empty()) {
        match parameter.split_once('=').and_then(|(name, value)| Some((options.named(name)?, value))) {
            Some((option, value)) => *option = Some(percent_decode_str(value).decode_utf8()?.into_owned()),
            None => others.push(parameter),
        }
    }
    Ok((format!("{}?{}", &url[..mark], others.join("&")), options))
}

fn fill_defaults(config: &mut Config) {
    if config.get_application_name().is_none() {
        config.application_name("revanche");
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_TIMEOUT);
    }
    if config.get_tcp_user_timeout().is_none() {
        config.tcp_user_timeout(SILENCE);
    }
    let probe_interval = SILENCE / (KEEPALIVE_PROBES + 1);
    if config.get_keepalives_idle() == Config::new().get_keepalives_idle() {
        config.keepalives_idle(probe_interval);
    }
    if config.get_keepalives_interval().is_none() {
        config.keepalives_interval(probe_interval);
    }
    if config.get_keepalives_retries().is_none() {
        config.keepalives_retries(KEEPALIVE_PROBES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_hosts_are_searched_for_the_writable_one() {
        let target = Target::parse("postgres://me@one:5433,two/games?sslmode=require&connect_timeout=7").unwrap();
        let config = target.config();
        assert_eq!(config.get_hosts(), [Host::Tcp("one".into()), Host::Tcp("two".into())]);
        assert_eq!(config.get_ports(), [5433, 5432]);
        assert_eq!(config.get_target_session_attrs(), TargetSessionAttrs::ReadWrite);
        assert_eq!(config.get_ssl_mode(), SslMode::Require);
        assert_eq!(config.get_connect_timeout(), Some(&Duration::from_secs(7)));
    }

    #[test]
    fn a_password_may_hold_a_question_mark() {
        let target = Target::parse("postgres://me:a?sslmode=b@db/games?sslmode=disable").unwrap();
        assert_eq!(target.config().get_password(), Some(b"a?sslmode=b".as_slice()));
        assert_eq!(target.config().get_ssl_mode(), SslMode::Disable);
    }

    #[test]
    fn neither_an_error_nor_debug_output_shows_the_password() {
        for url in [
            "postgres://me:hunter2@db/games",
            "postgres://me:hunter2@db:port/games",
            "postgres://me:hunter2@db/games?sslmode=sometimes",
            "postgres://me:x@hunter2@db/games",
            "postgres://db/games?password=hunter2&colour=red",
            "postgres://me:hunter2/games",
            "mysql://me:hunter2@db/games",
        ] {
            assert!(!format!("{:?}", Target::parse(url)).contains("hunter2"), "{url}");
        }
    }

    #[test]
    fn system_roots_are_refused_without_a_host_name_check() {
        let error = Target::parse("postgres://db/games?sslmode=require&sslrootcert=system").unwrap_err();
        assert!(error.to_string().contains("verify-full"), "{error}");
    }
}
