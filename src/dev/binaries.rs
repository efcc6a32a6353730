//! Finds PostgreSQL's server programs, which most packagers keep off the PATH.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

const SUPPORTED_VERSIONS: [u32; 4] = [18, 17, 16, 15];

/// The directory of `postgres` and `initdb`: `REVANCHE_PG_BIN`, or else the first installation found.
pub fn postgres_binaries() -> anyhow::Result<PathBuf> {
    find(None)
}

/// Prefers the major `version` that made an existing data directory, since no other can open it.
pub(super) fn find(version: Option<u32>) -> anyhow::Result<PathBuf> {
    if let Some(chosen) = env::var_os("REVANCHE_PG_BIN").filter(|chosen| !chosen.is_empty()) {
        let chosen = std::path::absolute(chosen)?;
        ensure!(has_server(&chosen), "REVANCHE_PG_BIN: {} does not hold postgres and initdb", chosen.display());
        return Ok(chosen);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let conda = env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin"));
    (version.into_iter().flat_map(packaged))
        .chain(env::split_paths(&path).filter(|dir| dir.is_absolute()))
        .chain(conda)
        .chain(SUPPORTED_VERSIONS.into_iter().flat_map(packaged))
        .find(|dir| has_server(dir))
        // The PATH may hold links to just these two.
        .and_then(|dir| Some(dir.join("postgres").canonicalize().ok()?.parent()?.to_owned()))
        .context(
            "PostgreSQL 15 or later is not installed: run `apt install postgresql` or `brew install postgresql@18`, \
             or set REVANCHE_PG_BIN to the directory that holds initdb",
        )
}

fn packaged(version: u32) -> [PathBuf; 5] {
    [
        format!("/usr/lib/postgresql/{version}/bin"),
        format!("/usr/pgsql-{version}/bin"),
        format!("/opt/homebrew/opt/postgresql@{version}/bin"),
        format!("/usr/local/opt/postgresql@{version}/bin"),
        format!("/home/linuxbrew/.linuxbrew/opt/postgresql@{version}/bin"),
    ]
    .map(PathBuf::from)
}

fn has_server(dir: &Path) -> bool {
    dir.join("postgres").is_file() && dir.join("initdb").is_file()
}
