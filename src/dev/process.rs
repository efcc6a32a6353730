//! Runs PostgreSQL's programs so that they never run as root and never outlive this process.

use std::{
    fs::{File, OpenOptions, TryLockError},
    io::Write,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use nix::unistd::{User, geteuid};

const PATIENCE: Duration = Duration::from_secs(120);

/// The directory that PostgreSQL owns, and the account that it runs under.
pub struct Home {
    pub path: PathBuf,
    pub log: PathBuf,
    pub uid: u32,
    gid: u32,
}

impl Home {
    pub fn open(dir: &Path) -> anyhow::Result<Self> {
        let path = dir.join("postgres");
        super::make_private_directory(&path)?;
        if path.metadata()?.uid() == 0 {
            let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
            let user = user.context("PostgreSQL does not run as root, and there is no user postgres or nobody")?;
            chown(&path, Some(user.uid.as_raw()), Some(user.gid.as_raw())).context("it was made by root")?;
        }
        let owner = path.metadata()?;
        Ok(Self { path, log: dir.join("postgres.log"), uid: owner.uid(), gid: owner.gid() })
    }

    /// `name` in this directory, as PostgreSQL can reach it. Its account may be barred from a parent such as /root,
    /// so it goes by the descriptor that it inherits.
    pub fn inside(&self, name: &str) -> PathBuf {
        let by_descriptor = cfg!(target_os = "linux") && geteuid().is_root();
        if by_descriptor { Path::new("/proc/self/fd/9").join(name) } else { self.path.join(name) }
    }

    /// Waits until the last process of any earlier server has gone: each of them holds this lock.
    pub fn vacant(&self) -> anyhow::Result<File> {
        let directory = File::open(&self.path)?;
        wait_until("an earlier PostgreSQL to stop", || match directory.try_lock() {
            Ok(()) => Ok(true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(error)) => Err(error.into()),
        })?;
        Ok(directory)
    }

    pub fn spawn(&self, vacant: File, sockets: &Path, program: &Command) -> anyhow::Result<Process> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", include_str!("supervise.sh"), "revanche-postgres"]).arg(sockets);
        shell.arg(program.get_program()).args(program.get_args());
        // In a group of its own, so that Ctrl-C stops the node first and the database after it.
        shell.process_group(0).current_dir("/").env("LC_ALL", "C");
        shell
            .stdin(Stdio::piped())
            .stdout(vacant)
            .stderr(OpenOptions::new().append(true).create(true).open(&self.log)?);
        if geteuid().is_root() {
            shell.uid(self.uid).gid(self.gid);
        }
        let mut child = shell.spawn().context("cannot run /bin/sh")?;
        Ok(Process { lifeline: child.stdin.take().expect("standard input is piped"), child })
    }
}

pub struct Process {
    child: Child,
    lifeline: ChildStdin,
}

impl Process {
    pub fn has_ended(&mut self) -> anyhow::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn wait(mut self) -> std::io::Result<ExitStatus> {
        self.child.wait()
    }

    pub fn end(mut self, signal: &str) {
        // Either fails only if the program has ended already.
        let _ = writeln!(self.lifeline, "{signal}");
        let _ = self.child.wait();
    }
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> anyhow::Result<bool>) -> anyhow::Result<()> {
    let deadline = Instant::now() + PATIENCE;
    while !done()? {
        ensure!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}
