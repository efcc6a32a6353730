//! `revanche dev`.

use std::{fs, path::Path};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{
    support::{Node, ORIGIN, chess::*, eventually, revanche},
    tools::Run,
};

fn dev(dir: &Path) -> Command {
    let mut command = revanche();
    command.args(["dev", "--listen", "127.0.0.1:0", "--cors-origins", ORIGIN, "--database-timeout-ms", "20000"]);
    command.arg("--data-dir").arg(dir);
    command
}

#[tokio::test]
async fn dev_keeps_its_games_and_its_secret_through_kill_9_of_either_process() {
    let dir = TempDir::new().unwrap();
    let pid_file = dir.path().join("postgres/data/postmaster.pid");
    let mut node = Node::spawn(dev(dir.path())).await;
    let game = Game::create(&node).await;
    Run::of(&mut dev(dir.path())).await.fails_with("another process is using it");

    node.kill().await;
    let mut node = Node::spawn(dev(dir.path())).await;
    game.connect(&node, White).await;

    let postmaster = fs::read_to_string(&pid_file).unwrap().lines().next().unwrap().parse().unwrap();
    kill(Pid::from_raw(postmaster), Signal::SIGKILL).unwrap();
    node.kill().await;
    let mut node = Node::spawn(dev(dir.path())).await;
    game.connect(&node, Black).await;

    assert!(node.stop().await.success());
    assert!(!pid_file.exists());
}

#[tokio::test]
async fn postgresql_does_not_outlive_a_killed_dev() {
    let dir = TempDir::new().unwrap();
    let pid_file = dir.path().join("postgres/data/postmaster.pid");
    let mut node = Node::spawn(dev(dir.path())).await;
    assert!(pid_file.exists());
    node.kill().await;
    eventually("PostgreSQL has stopped", async || !pid_file.exists()).await;
}

#[tokio::test]
async fn dev_says_when_postgresql_is_not_where_it_was_told() {
    let dir = TempDir::new().unwrap();
    Run::of(dev(dir.path()).env("REVANCHE_PG_BIN", dir.path())).await.fails_with("does not hold postgres and initdb");
}
