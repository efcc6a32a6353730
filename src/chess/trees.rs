//! Legal-turn trees as JSON, built once for each roll.

use std::sync::Arc;

use bytes::Bytes;
use quick_cache::{Weighter, sync::Cache};
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::{
    db::with_field,
    error::{Error, Result},
    referee::Position,
};

/// A larger tree is left out of a frame or a state, and the client asks for it.
const INLINE_TURNS: usize = 1000;
const INLINE_CACHE_BYTES: u64 = 4 << 20;
/// The largest known tree takes 2 MB.
const WHOLE_CACHE_BYTES: u64 = 32 << 20;

pub struct Trees {
    inline: Cache<String, Arc<str>, Size>,
    whole: Cache<String, Bytes, Size>,
    /// Whole trees are public and costly, so they get one core at most.
    builder: Semaphore,
}

#[derive(Clone)]
struct Size;

impl<T: std::ops::Deref<Target: AsRef<[u8]>>> Weighter<String, T> for Size {
    fn weight(&self, dfen: &String, tree: &T) -> u64 {
        (dfen.len() + (**tree).as_ref().len()) as u64
    }
}

impl Default for Trees {
    fn default() -> Self {
        Self {
            inline: Cache::with_weighter(1024, INLINE_CACHE_BYTES, Size),
            // So few expected items make for one shard, which then has room for the largest tree.
            whole: Cache::with_weighter(32, WHOLE_CACHE_BYTES, Size),
            builder: Semaphore::new(1),
        }
    }
}

#[derive(Deserialize)]
struct Positioned<'a> {
    dfen: &'a str,
}

impl Trees {
    /// Adds `legalMoves` to an object that has a `dfen`: null if no roll is pending or the tree is large.
    pub fn with_inline(&self, object: &str) -> Result<String> {
        let Some(dfen) = rolled_dfen(object)? else { return Ok(with_field(object, "legalMoves", "null")) };
        let build = || Ok::<_, Error>(position(dfen)?.inline_tree(INLINE_TURNS).as_deref().unwrap_or("null").into());
        Ok(with_field(object, "legalMoves", &self.inline.get_or_insert_with(dfen, build)?))
    }

    /// Adds the whole tree, which is built off the I/O threads. It comes in parts, so that no response copies it.
    pub async fn with_whole(&self, object: &str) -> Result<Vec<Bytes>> {
        let Some(dfen) = rolled_dfen(object)? else { return Ok(vec![with_field(object, "legalMoves", "{}").into()]) };
        let build = async {
            let (position, _turn) = (position(dfen)?, self.builder.acquire().await);
            tokio::task::spawn_blocking(move || position.legal_turns().to_json().into()).await.map_err(Error::internal)
        };
        let mut before = Bytes::from(with_field(object, "legalMoves", ""));
        let after = before.split_off(before.len() - 1);
        Ok(vec![before, self.whole.get_or_insert_async(dfen, build).await?, after])
    }
}

pub fn position(dfen: &str) -> Result<Position> {
    dfen.parse().map_err(Error::internal)
}

/// The seventh field of a DFEN is its pending roll.
fn rolled_dfen(object: &str) -> Result<Option<&str>> {
    let Positioned { dfen } = serde_json::from_str(object).map_err(Error::internal)?;
    Ok(dfen.split(' ').nth(6).map(|_| dfen))
}
