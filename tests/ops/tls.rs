//! `sslmode` and its companions, against a server with real certificates.

use revanche::db::Target;
use tokio::process::Command;

use crate::{
    flows::play_a_rematch,
    support::Node,
    tools::{Run, Server, free_port},
};

/// Two authorities, and from the first a server's certificate for `localhost` and a client's for `node`.
const MAKE_CERTIFICATES: &str = r#"
    make() { name=$1; shift; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$name" \
        -keyout "$name.key" -out "$name.crt" "$@"; }
    issue() { make "$@" -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE; }
    make ca && make other -addext subjectAltName=DNS:localhost &&
    issue server -addext subjectAltName=DNS:localhost && issue node"#;

#[derive(Debug, PartialEq)]
enum Link {
    Plain,
    Encrypted,
    Refused,
}

async fn link(url: &str) -> Link {
    let Ok(client) = Target::parse(url).unwrap().connect().await else { return Link::Refused };
    let encrypted = client.query_one("select ssl from pg_stat_ssl where pid = pg_backend_pid()", &[]).await;
    if encrypted.unwrap().get(0) { Link::Encrypted } else { Link::Plain }
}

#[tokio::test]
async fn each_sslmode_means_what_it_means_to_libpq() {
    let port = free_port();
    let server = Server::start(&[("listen_addresses", "127.0.0.1"), ("port", &port), ("fsync", "off")]);
    let database = server.database().await;
    let data = server.cluster.data_directory();
    database.run("alter role node password 'p@ss/word?'").await;
    Run::of(Command::new("sh").args(["-c", MAKE_CERTIFICATES]).current_dir(&data)).await.ok();
    server.adopt_files().await;
    let url = |host: &str, query: &str| {
        let query = query.replace('$', &format!("{}/", data.display()));
        format!("postgres://node:p%40ss%2Fword%3F@{host}:{port}/{}?{query}", database.name)
    };
    let restart_with = async |settings: &[&str]| {
        for setting in settings {
            database.run(&format!("alter system set {setting}")).await;
        }
        server.cluster.restart().unwrap();
    };

    assert_eq!(link(&url("localhost", "")).await, Link::Plain);
    assert_eq!(link(&url("localhost", "sslmode=require")).await, Link::Refused);

    restart_with(&["ssl = on", "ssl_ca_file = 'ca.crt'"]).await;
    for (host, query, expected) in [
        ("localhost", "sslmode=disable", Link::Plain),
        ("localhost", "", Link::Encrypted),
        ("127.0.0.1", "sslmode=require&channel_binding=require", Link::Encrypted),
        ("127.0.0.1", "sslmode=require&sslrootcert=$ca.crt", Link::Encrypted),
        ("127.0.0.1", "sslmode=require&sslrootcert=$other.crt", Link::Refused),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=$ca.crt", Link::Encrypted),
        ("localhost", "sslmode=verify-ca&sslrootcert=$other.crt", Link::Refused),
        ("localhost", "sslmode=verify-full&sslrootcert=$ca.crt", Link::Encrypted),
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=$ca.crt", Link::Refused),
        ("localhost", "sslrootcert=system", Link::Refused),
    ] {
        assert_eq!(link(&url(host, query)).await, expected, "{host}?{query}");
    }

    let mutual = url("localhost", "sslmode=verify-full&sslrootcert=$ca.crt&sslcert=$node.crt&sslkey=$node.key");
    let node = Node::start_with(&database, &[("DATABASE_URL", &mutual)]).await;
    play_a_rematch(&node).await;
    let sessions = "pg_stat_activity join pg_stat_ssl using (pid) where usename = 'node'";
    assert!(database.count(&format!("{sessions} and client_dn = '/CN=node'")).await >= 2);
    assert_eq!(database.count(&format!("{sessions} and not ssl")).await, 0);
    drop(node);

    restart_with(&["ssl_cert_file = 'other.crt'", "ssl_key_file = 'other.key'"]).await;
    assert_eq!(link(&url("localhost", "sslmode=verify-full&sslrootcert=$other.crt")).await, Link::Encrypted);
    assert_eq!(link(&url("localhost", "sslmode=verify-full&sslrootcert=$ca.crt")).await, Link::Refused);
}
