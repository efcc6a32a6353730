//! Stops the transaction that makes a successor at its very last instant, with all of its work done and locks held.

use crate::support::{Database, eventually};

pub struct HeldCommit<'a>(&'a Database);

impl<'a> HeldCommit<'a> {
    pub async fn arm(database: &'a Database) -> Self {
        database
            .run(
                "create sequence test.verdict;
                 create function test.await_verdict() returns trigger language plpgsql security definer as $$
                 begin
                   while pg_sequence_last_value('test.verdict') is null loop
                     perform pg_sleep(0.005);
                   end loop;
                   assert pg_sequence_last_value('test.verdict') = 1, 'the write failed';
                   return null;
                 end $$;
                 create constraint trigger hold after insert on rematch.successors deferrable initially deferred
                 for each row execute function test.await_verdict()",
            )
            .await;
        Self(database)
    }

    pub async fn reached(&self) {
        wait_for_a_session(self.0, "wait_event = 'PgSleep'").await;
    }

    /// This commit and later ones go through.
    pub async fn release(&self) {
        self.0.run("select setval('test.verdict', 1)").await;
    }

    /// This commit and later ones fail.
    pub async fn fail(&self) {
        self.0.run("select setval('test.verdict', 2)").await;
    }
}

pub async fn wait_for_a_blocked_request(database: &Database) {
    wait_for_a_session(database, "wait_event_type = 'Lock' and query not like '%sweep%'").await;
}

async fn wait_for_a_session(database: &Database, condition: &str) {
    let sessions = format!("pg_stat_activity where datname = current_database() and {condition}");
    eventually(condition, async || database.count(&sessions).await > 0).await;
}
