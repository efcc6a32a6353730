//! What `revanche dev` needs to run with no configuration: a private PostgreSQL and a secret.

mod binaries;
mod cluster;
mod lan;
mod process;

use std::{
    fs::{self, DirBuilder, OpenOptions},
    io::Write,
    os::unix::fs::{DirBuilderExt, OpenOptionsExt},
    path::Path,
};

use anyhow::Context;
pub use binaries::postgres_binaries;
pub use cluster::Cluster;
pub use lan::lan_addresses;

/// The secret kept in `dir`, which is made on first use and readable only by its owner.
pub fn secret(dir: &Path) -> anyhow::Result<String> {
    let path = dir.join("secret");
    let read_or_make = || -> std::io::Result<String> {
        make_private_directory(dir)?;
        let mut file = OpenOptions::new().append(true).create(true).mode(0o600).open(&path)?;
        file.lock()?;
        if file.metadata()?.len() == 0 {
            file.write_all(hex::encode(rand::random::<[u8; 32]>()).as_bytes())?;
            file.sync_all()?;
        }
        Ok(fs::read_to_string(&path)?.trim().to_owned())
    };
    read_or_make().with_context(|| format!("cannot use {}", path.display()))
}

fn make_private_directory(dir: &Path) -> std::io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(dir)
}
