//! The provider in `server.js`, and a user's visit to it.

use std::{collections::HashMap, fs::File, path::Path, process::Stdio};

use cookie::Cookie;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use url::Url;

use crate::{
    kept,
    support::{Answer, Database, Node},
};

const DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/accounts/provider");
/// Nothing connects here: a test takes the provider's redirect to whichever node it likes, as a load balancer would.
pub const PUBLIC_URL: &str = "https://api.example.com";
pub const CLIENT_SECRET: &str = "the-client-secret";

pub struct Provider {
    pub issuer: String,
    process: Child,
}

/// A browser on its way back from the provider.
pub struct Return {
    /// The callback's path and query.
    pub path: String,
    pub cookie: String,
}

impl Provider {
    pub async fn start() -> Self {
        install();
        let mut node = Command::new("node");
        node.current_dir(DIRECTORY).args(["server.js", &format!("{PUBLIC_URL}/auth/callback")]);
        let mut process = node.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let issuer = lines.next_line().await.unwrap().expect("the provider starts");
        Self { issuer, process }
    }

    pub async fn stop(&mut self) {
        self.process.kill().await.unwrap();
    }

    /// A node that is this provider's confidential client, unless `settings` says otherwise.
    pub async fn node(&self, database: &Database, settings: &[(&str, &str)]) -> Node {
        let client = [("REVANCHE_OIDC_CLIENT_ID", "confidential"), ("REVANCHE_OIDC_CLIENT_SECRET", CLIENT_SECRET)];
        Node::start_with(database, &[&self.settings()[..], &client, settings].concat()).await
    }

    pub fn settings(&self) -> [(&str, &str); 2] {
        [("REVANCHE_OIDC_ISSUER", &self.issuer), ("REVANCHE_PUBLIC_URL", PUBLIC_URL)]
    }

    pub async fn sign_in(&self, node: &Node, subject: &str) -> Answer {
        self.visit(&node.get("/auth/login").await, subject).await.to(node).await
    }

    /// Follows the answer of `/auth/login` through the provider's pages, as `subject`.
    pub async fn visit(&self, login: &Answer, subject: &str) -> Return {
        let http = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap();
        let mut url: Url = login.header("location").expect("a redirect to the provider").parse().unwrap();
        let mut jar = HashMap::new();
        while url.origin().ascii_serialization() == self.issuer {
            if url.path().starts_with("/interaction/") {
                url.query_pairs_mut().append_pair("subject", subject);
            }
            let cookies: Vec<String> = jar.values().cloned().collect();
            let page = http.get(url.clone()).header("cookie", cookies.join("; ")).send().await.unwrap();
            for line in page.headers().get_all("set-cookie") {
                let cookie = Cookie::parse(line.to_str().unwrap()).unwrap();
                jar.insert(cookie.name().to_owned(), cookie.stripped().to_string());
            }
            assert!(page.status().is_redirection(), "the provider refused: {}", page.text().await.unwrap());
            url = url.join(page.headers()["location"].to_str().unwrap()).unwrap();
        }
        let path = url.as_str().strip_prefix(PUBLIC_URL).expect("a redirect to the public URL").into();
        Return { path, cookie: kept(login, "revanche_sign_in") }
    }
}

impl Return {
    pub async fn to(&self, node: &Node) -> Answer {
        node.get(&self.path).cookie(&self.cookie).await
    }

    pub fn parameter(&self, name: &str) -> String {
        let mut parameters = url::form_urlencoded::parse(self.path.split_once('?').unwrap().1.as_bytes());
        parameters.find(|(key, _)| key == name).unwrap().1.into()
    }
}

/// `npm ci`, unless it has run since the lock file changed.
fn install() {
    let directory = Path::new(DIRECTORY);
    let turn = File::open(directory.join("package.json")).unwrap();
    turn.lock().unwrap();
    let changed = |name| directory.join(name).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        let mut npm = std::process::Command::new("npm");
        let installed = npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).current_dir(directory).status();
        assert!(installed.expect("these tests need Node.js and npm").success(), "npm ci failed");
    }
}
