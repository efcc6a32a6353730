//! The private PostgreSQL of `revanche dev`.

use std::{fs, os::unix::fs::PermissionsExt};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use revanche::{
    db::Target,
    dev::{self, Cluster},
};
use tempfile::TempDir;
use tokio_postgres::Client;

async fn connect(cluster: &Cluster) -> Client {
    Target::parse(&cluster.url("postgres")).unwrap().connect().await.unwrap()
}

async fn text(cluster: &Cluster, query: &str) -> String {
    connect(cluster).await.query_one(query, &[]).await.unwrap().get(0)
}

#[tokio::test]
async fn a_cluster_under_a_long_private_path_keeps_its_data_through_every_kind_of_stop() {
    let private = TempDir::new().unwrap();
    fs::set_permissions(&private, fs::Permissions::from_mode(0o700)).unwrap();
    let dir = private.path().join("it's a long name ".repeat(10));
    let cluster = Cluster::start(&dir).unwrap();
    connect(&cluster).await.batch_execute("create table kept as select 'é' as word").await.unwrap();
    assert_eq!(text(&cluster, "show listen_addresses").await, "");
    assert_eq!(text(&cluster, "show server_encoding").await, "UTF8");

    cluster.crash();
    cluster.restart().unwrap();
    assert_eq!(text(&cluster, "table kept").await, "é");

    let pid_file = fs::read_to_string(cluster.data_directory().join("postmaster.pid")).unwrap();
    kill(Pid::from_raw(pid_file.lines().next().unwrap().parse().unwrap()), Signal::SIGKILL).unwrap();
    drop(cluster);
    let cluster = Cluster::start_with(&dir, &[("work_mem", "7MB")]).unwrap();
    assert_eq!(text(&cluster, "table kept").await, "é");
    assert_eq!(text(&cluster, "show work_mem").await, "7MB");

    let sockets = cluster.socket_directory().to_owned();
    drop(cluster);
    assert!(!sockets.exists());
}

#[test]
fn a_directory_has_one_user_at_a_time_and_a_failed_start_says_why() {
    let dir = TempDir::new().unwrap();
    let refusal = |settings| format!("{:#}", Cluster::start_with(dir.path(), settings).err().unwrap());
    assert!(refusal(&[("work_mem", "plenty")]).contains("plenty"));
    let _first = Cluster::start(dir.path()).unwrap();
    assert!(refusal(&[]).contains("another process is using it"));
}

#[test]
fn the_secret_is_made_once_and_only_its_owner_reads_it() {
    let dir = TempDir::new().unwrap();
    let secret = dev::secret(dir.path()).unwrap();
    assert_eq!(secret.len(), 64);
    assert_eq!(dev::secret(dir.path()).unwrap(), secret);
    assert_ne!(dev::secret(&dir.path().join("other")).unwrap(), secret);
    assert_eq!(fs::metadata(dir.path().join("secret")).unwrap().permissions().mode() & 0o777, 0o600);
}
