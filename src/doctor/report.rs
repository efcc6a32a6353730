//! Findings, as the operator reads them.

use std::fmt::{self, Display};

#[derive(Default)]
pub struct Report {
    lines: Vec<String>,
    warnings: usize,
    failures: usize,
}

impl Report {
    pub fn is_healthy(&self) -> bool {
        self.failures == 0
    }

    pub(super) fn ok(&mut self, finding: impl Display) {
        self.lines.push(format!("ok    {finding}"));
    }

    /// The service runs like this, but less safely or less well than it could.
    pub(super) fn warn(&mut self, finding: impl Display, remedy: impl Display) {
        self.warnings += 1;
        self.lines.push(format!("warn  {finding}\n      To mend: {remedy}"));
    }

    /// The service does not run like this, or breaks a promise.
    pub(super) fn fail(&mut self, finding: impl Display, remedy: impl Display) {
        self.failures += 1;
        self.lines.push(format!("FAIL  {finding}\n      To mend: {remedy}"));
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))?;
        writeln!(f, "\nFailures: {}. Warnings: {}.", self.failures, self.warnings)
    }
}
