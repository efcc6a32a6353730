//! Stands between the nodes and PostgreSQL, and can swallow the answer to a command that has committed.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream, UnixStream},
};

/// ReadyForQuery outside a transaction: PostgreSQL sends it after the commit.
const COMMITTED: &[u8] = b"Z\0\0\0\x05I";
/// Arguments that only commands have.
const COMMANDS: [&[u8]; 2] = [b"\"digests\"", b"\"fen_after\""];

#[derive(Default)]
pub struct Relay {
    /// While it is set, the next command's connection is cut.
    pub armed: AtomicBool,
    pub cuts: AtomicU64,
}

impl Relay {
    /// Returns the port on which it listens.
    pub async fn start(self: Arc<Self>, postgres: PathBuf) -> u16 {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                tokio::spawn(self.clone().carry(node, postgres.clone()));
            }
        });
        port
    }

    async fn carry(self: Arc<Self>, mut node: TcpStream, postgres: PathBuf) -> std::io::Result<()> {
        node.set_nodelay(true)?;
        let mut postgres = UnixStream::connect(postgres).await?;
        let (mut up, mut down, mut doomed) = (Vec::with_capacity(1 << 16), Vec::with_capacity(1 << 16), false);
        loop {
            let read = tokio::select! {
                read = node.read_buf(&mut up) => read?,
                read = postgres.read_buf(&mut down) => read?,
            };
            if read == 0 {
                return Ok(());
            }
            doomed = doomed || self.armed.load(SeqCst) && is_command(&up) && self.armed.swap(false, SeqCst);
            postgres.write_all(&up).await?;
            up.clear();
            if !doomed {
                node.write_all(&down).await?;
                down.clear();
            } else if down.ends_with(COMMITTED) {
                self.cuts.fetch_add(1, SeqCst);
                return Ok(());
            }
        }
    }
}

fn is_command(sent: &[u8]) -> bool {
    COMMANDS.iter().any(|mark| sent.windows(mark.len()).any(|window| window == *mark))
}
