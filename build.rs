//! Builds the browser client for `src/routes/site.rs` to embed. All of it happens in a copy under `OUT_DIR`, because a
//! build must leave its source tree as it found it.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{self, Command},
};

/// What the client is built from, besides `LOCK_FILE`.
const SOURCES: [&str; 7] = [
    "openapi",
    "web/index.html",
    "web/package.json",
    "web/scripts",
    "web/src",
    "web/tsconfig.json",
    "web/vite.config.ts",
];
const LOCK_FILE: &str = "web/package-lock.json";
const WITHOUT_CLIENT: &str = "`--no-default-features` builds the API alone, without Node.js";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=REVANCHE_COMMIT={}", commit().unwrap_or_else(|| "unknown commit".into()));
    if env::var_os("CARGO_FEATURE_WEB").is_some()
        && let Err(error) = build_client(&PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")))
    {
        eprintln!("Cannot build the browser client: {error}\n{WITHOUT_CLIENT}.");
        process::exit(1);
    }
}

/// The commit being built. A debug build names none, so that committing does not make it stale.
fn commit() -> Option<String> {
    println!("cargo::rerun-if-env-changed=REVANCHE_COMMIT");
    if let Some(given) = env::var("REVANCHE_COMMIT").ok().filter(|given| !given.is_empty()) {
        return Some(given);
    } else if env::var("PROFILE").ok()? == "debug" {
        return Some("debug build".into());
    } else if let Ok(packaged) = fs::read_to_string(".cargo_vcs_info.json") {
        return packaged.split('"').skip_while(|field| *field != "sha1").nth(2).map(Into::into);
    }
    let git = Command::new("git").args(["--git-dir=.git", "rev-parse", "HEAD", "--git-path", "logs/HEAD"]).output();
    let found = String::from_utf8(git.ok().filter(|git| git.status.success())?.stdout).ok()?;
    let (commit, history) = found.trim().split_once('\n')?;
    println!("cargo::rerun-if-changed={history}");
    Some(commit.into())
}

fn build_client(out: &Path) -> io::Result<()> {
    let web = out.join("web");
    for source in SOURCES.into_iter().chain([LOCK_FILE]) {
        println!("cargo::rerun-if-changed={source}");
        let copy = out.join(source);
        if copy.is_dir() {
            fs::remove_dir_all(&copy)?;
        }
        copy_tree(Path::new(source), &copy)?;
    }
    install_packages(&web)?;
    npm(&web, &["run", "build"])?;
    fs::write(
        out.join("client.rs"),
        format!("#[derive(rust_embed::Embed)] #[folder = {:?}] struct Client;", web.join("dist")),
    )
}

fn copy_tree(source: &Path, copy: &Path) -> io::Result<()> {
    if source.is_dir() {
        return source.read_dir()?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy_tree(&source.join(&name), &copy.join(&name))
        });
    }
    fs::create_dir_all(copy.parent().expect("the copy is under OUT_DIR"))?;
    fs::write(copy, fs::read(source)?)
}

/// Needs the network only when the lock file has changed.
fn install_packages(web: &Path) -> io::Result<()> {
    let wanted = fs::read(LOCK_FILE)?;
    let record = web.join("node_modules/.installed-from");
    if fs::read(&record).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    npm(
        web,
        &["ci", "--omit=dev", "--ignore-scripts", "--engine-strict", "--no-audit", "--no-fund", "--prefer-offline"],
    )?;
    fs::write(record, wanted)
}

fn npm(web: &Path, arguments: &[&str]) -> io::Result<()> {
    // Cargo reads a build script's standard output as instructions.
    match Command::new("npm").args(arguments).current_dir(web).stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("`npm {}` failed with {status}.", arguments.join(" ")))),
        Err(cause) => Err(io::Error::other(format!("npm did not start ({cause}). Install Node.js 20.19 or later."))),
    }
}
