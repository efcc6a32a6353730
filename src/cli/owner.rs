//! How an operator's command finds its database: by `DATABASE_URL`, or else in a running `revanche dev`.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::Context;
use url::Url;

use crate::settings::Database;

const ADDRESSES: &str = "addresses.json";

#[derive(clap::Args)]
pub struct Owner {
    /// The PostgreSQL database, as its owner
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true, global = true)]
    database_url: Option<String>,
    /// Without DATABASE_URL: the data directory of a running `revanche dev`
    #[arg(long, env = "REVANCHE_DATA_DIR", value_name = "DIR", default_value = ".revanche", global = true)]
    data_dir: PathBuf,
}

impl Owner {
    /// Also gives the public URL, if the database is that of `revanche dev`.
    pub async fn connect(self) -> anyhow::Result<(tokio_postgres::Client, Option<Url>)> {
        let (database, public_url) = self.locate()?;
        Ok((database.connect().await?, public_url))
    }

    pub fn locate(self) -> anyhow::Result<(Database, Option<Url>)> {
        let (database_url, public_url) = match self.database_url {
            Some(url) => (url, None),
            None => find_dev(&self.data_dir).with_context(|| {
                format!("DATABASE_URL is not set, and no `revanche dev` is running in {}", self.data_dir.display())
            })?,
        };
        Ok((Database::at(database_url), public_url))
    }
}

/// Leaves word of where `revanche dev` and its database are.
pub fn announce_dev(data_dir: &Path, database_url: &str, public_url: Option<&Url>) -> anyhow::Result<()> {
    Ok(fs::write(data_dir.join(ADDRESSES), serde_json::to_vec(&(database_url, public_url))?)?)
}

fn find_dev(data_dir: &Path) -> Option<(String, Option<Url>)> {
    // The cluster holds this lock while it runs. The addresses outlive it.
    File::open(data_dir.join("lock")).ok()?.try_lock_shared().err()?;
    serde_json::from_slice(&fs::read(data_dir.join(ADDRESSES)).ok()?).ok()
}
