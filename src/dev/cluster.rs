//! A private PostgreSQL cluster in a directory of its own.

use std::{
    fs::{self, File},
    os::unix::{
        ffi::OsStrExt,
        fs::{MetadataExt, lchown},
    },
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, bail, ensure};
use parking_lot::Mutex;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sha2::{Digest, Sha256};

use super::{
    binaries, make_private_directory,
    process::{Home, Process, wait_until},
};

const NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_');
const DEFAULT_PORT: &str = "5432";
// Lines of postmaster.pid, counted from 0.
const SOCKET_DIRECTORY_LINE: usize = 4;
const STATUS_LINE: usize = 7;

/// A running PostgreSQL that only this user can reach. It stops when this is dropped or this process dies.
pub struct Cluster {
    home: Home,
    binaries: PathBuf,
    sockets: PathBuf,
    port: String,
    settings: Vec<String>,
    server: Mutex<Option<Process>>,
    _sole_user: File,
}

impl Cluster {
    /// Starts the cluster kept in `dir`, making it on first use, and blocks until it takes connections.
    pub fn start(dir: &Path) -> anyhow::Result<Self> {
        Self::start_with(dir, &[])
    }

    /// As [`Cluster::start`], with server settings that override the defaults.
    pub fn start_with(dir: &Path, settings: &[(&str, &str)]) -> anyhow::Result<Self> {
        let cluster = Self::open(dir, settings).with_context(|| format!("cannot use {}", dir.display()))?;
        if !cluster.data_directory().exists() {
            cluster.initialize()?;
        }
        cluster.restart()?;
        Ok(cluster)
    }

    /// The URL of `database` for the superuser, `postgres`.
    pub fn url(&self, database: &str) -> String {
        self.url_as("postgres", database)
    }

    /// The URL of `database` for any role: whoever can reach the socket is trusted.
    pub fn url_as(&self, role: &str, database: &str) -> String {
        let host = self.sockets.to_string_lossy().replace('/', "%2F");
        let [role, database] = [role, database].map(|name| utf8_percent_encode(name, NAME));
        format!("postgres://{role}@{host}:{}/{database}", self.port)
    }

    pub fn data_directory(&self) -> PathBuf {
        self.home.path.join("data")
    }

    pub fn socket_directory(&self) -> &Path {
        &self.sockets
    }

    /// Ends every session and writes a checkpoint.
    pub fn stop(&self) {
        self.end("INT");
    }

    /// Stops at once, so that the next start has to recover from the write-ahead log.
    pub fn crash(&self) {
        self.end("QUIT");
    }

    /// Starts the server again, at the same URL, after stopping it if it runs.
    pub fn restart(&self) -> anyhow::Result<()> {
        self.stop();
        let vacant = self.home.vacant()?;
        self.prepare_sockets()?;
        let mut postgres = Command::new(self.binaries.join("postgres"));
        postgres.arg("-D").arg(self.home.inside("data")).arg("-k").arg(&self.sockets).args(["-p", &self.port]);
        postgres.args(["-c", "listen_addresses="]).args(self.settings.iter().flat_map(|setting| ["-c", setting]));
        let mut server = self.home.spawn(vacant, &self.sockets, &postgres)?;
        wait_until("PostgreSQL to start", || {
            ensure!(!server.has_ended()?, self.failure("PostgreSQL did not start"));
            Ok(matches!(self.pid_file_line(STATUS_LINE).as_deref(), Some("ready" | "standby")))
        })?;
        *self.server.lock() = Some(server);
        Ok(())
    }

    fn open(dir: &Path, settings: &[(&str, &str)]) -> anyhow::Result<Self> {
        make_private_directory(dir)?;
        let dir = dir.canonicalize()?;
        let sole_user = File::create(dir.join("lock"))?;
        ensure!(sole_user.try_lock().is_ok(), "another process is using it; stop that, or choose another directory");
        let home = Home::open(&dir)?;
        let version = fs::read_to_string(home.path.join("data/PG_VERSION")).ok();
        // A socket's path holds about 100 bytes, so it cannot be under `dir`.
        let sockets = format!("/tmp/revanche-{}", hex::encode(&Sha256::digest(dir.as_os_str().as_bytes())[..8]));
        Ok(Self {
            home,
            binaries: binaries::find(version.and_then(|version| version.trim().parse().ok()))?,
            sockets: sockets.into(),
            port: settings.iter().find(|(name, _)| *name == "port").map_or(DEFAULT_PORT, |(_, port)| port).to_owned(),
            settings: settings.iter().map(|(name, value)| format!("{name}={value}")).collect(),
            server: Mutex::new(None),
            _sole_user: sole_user,
        })
    }

    /// Makes the data under another name first, so that an interrupted first start leaves nothing half made.
    fn initialize(&self) -> anyhow::Result<()> {
        let vacant = self.home.vacant()?;
        let draft = self.home.path.join("draft");
        if draft.exists() {
            fs::remove_dir_all(&draft)?;
        }
        let mut initdb = Command::new(self.binaries.join("initdb"));
        initdb.arg("-D").arg(self.home.inside("draft"));
        initdb.args(["--username=postgres", "--encoding=UTF8", "--locale=C", "--no-instructions"]);
        initdb.args(["--auth-local=trust", "--auth-host=scram-sha-256"]);
        if !self.home.spawn(vacant, &self.sockets, &initdb)?.wait()?.success() {
            bail!(self.failure("initdb failed"));
        }
        fs::rename(draft, self.data_directory())?;
        Ok(File::open(&self.home.path)?.sync_all()?)
    }

    /// Also clears the lock files of a killed server, whose process id may be in use again.
    fn prepare_sockets(&self) -> anyhow::Result<()> {
        if self.pid_file_line(SOCKET_DIRECTORY_LINE).is_some_and(|line| self.sockets == Path::new(&line)) {
            fs::remove_file(self.data_directory().join("postmaster.pid"))?;
        }
        if let Ok(leftover) = self.sockets.symlink_metadata() {
            let ours = [self.home.uid, nix::unistd::geteuid().as_raw()].contains(&leftover.uid());
            ensure!(ours, "{} belongs to another user", self.sockets.display());
            fs::remove_dir_all(&self.sockets)?;
        }
        nix::unistd::mkdir(&self.sockets, nix::sys::stat::Mode::S_IRWXU)?;
        Ok(lchown(&self.sockets, Some(self.home.uid), None)?)
    }

    fn pid_file_line(&self, line: usize) -> Option<String> {
        let text = fs::read_to_string(self.data_directory().join("postmaster.pid")).ok()?;
        Some(text.lines().nth(line)?.trim().to_owned())
    }

    fn failure(&self, what: &str) -> String {
        let log = String::from_utf8_lossy(&fs::read(&self.home.log).unwrap_or_default()).into_owned();
        let lines: Vec<_> = log.lines().collect();
        format!("{what}; {} ends:\n{}", self.home.log.display(), lines[lines.len().saturating_sub(6)..].join("\n"))
    }

    fn end(&self, signal: &str) {
        if let Some(server) = self.server.lock().take() {
            server.end(signal);
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.stop();
    }
}
