//! The command line, from the start of the process to its end.

use super::{Survey, content::catalog_file};
use crate::support::{Database, ORIGIN, SECRET, revanche};

impl Survey<'_> {
    pub(super) async fn commands(&mut self) {
        let empty = Database::create(self.rig.database.cluster.clone(), "template0").await;
        self.time("revanche migrate, on an empty database", empty.migrate()).await;
        let mut node = self.time("revanche serve, until it listens", self.rig.another_node(&[])).await;
        node.stop().await;

        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, catalog_file("Topic", self.size.pairs)).unwrap();
        let (path, name) = (file.path().to_str().unwrap(), format!("Surveyor {}", self.size.pairs));
        for (what, arguments) in [
            ("migrate", &[][..]),
            ("migrate --check", &[]),
            ("doctor", &[]),
            ("account create", &[&*name]),
            ("account link", &[&name]),
            ("account grant", &[&name, "moderator"]),
            ("account revoke", &[&name, "moderator"]),
            ("account disable", &[&name]),
            ("account enable", &[&name]),
            ("catalog import --dry-run", &[path]),
            ("catalog import", &[path]),
            ("catalog import, the same file again", &[path]),
            ("catalog export", &[]),
        ] {
            let mut command = revanche();
            command.args(what.split(',').next().unwrap().split(' ')).args(arguments);
            command.env("DATABASE_URL", self.rig.database.url()).env("REVANCHE_SECRET", SECRET);
            command.env("PLAY_CORS_ORIGINS", ORIGIN).env("REVANCHE_PUBLIC_URL", ORIGIN);
            let output = self.time(&format!("revanche {what}"), async { command.output().await }).await.unwrap();
            // The doctor's last check finds that the made-up data breaks invariants.
            let ran_through = output.status.success() || String::from_utf8_lossy(&output.stdout).contains("invariant");
            assert!(ran_through, "{what}: {output:?}");
        }
    }
}
