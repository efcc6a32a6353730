//! Each kind of work that `api.sweep` does. It happens in a transaction that the node's own sweeps cannot see.

use super::Survey;

/// What to make, for each `n`; how far the clock then leaps; and a table that shows how much is left to do.
const SWEEPS: [(&str, &str, &str, &str); 7] = [
    ("rated games that are abandoned", "bench.begin_game(n, n + 1, true)", "1 hour", "core.deadlines"),
    ("offers that expire", "bench.offer(n)", "1 min", "core.deadlines"),
    ("seeks that are abandoned", "bench.seek(n)", "1 min", "core.deadlines"),
    ("challenges that expire", "bench.challenge(n)", "1 hour", "core.deadlines"),
    ("rooms that are abandoned", "bench.open_room(n)", "1 hour", "core.deadlines"),
    ("games after an outage", "bench.interrupt(n)", "1 hour", "core.deadlines"),
    ("receipts past their retention", "bench.receipt(n)", "1 min", "core.receipts where actor = core.nil()"),
];

impl Survey<'_> {
    pub(super) async fn sweeps(&mut self) {
        let (rig, due) = (self.rig, self.size.due);
        rig.settle().await;
        let node = self.value("select id from core.live_nodes()").await;
        let sweep = format!("do $$ begin while api.sweep({node}) > 0 loop end loop; end $$");
        self.time("A sweep with nothing to do", rig.run(&sweep)).await;

        for (what, make, leap, left) in SWEEPS {
            rig.run(&format!("begin; select {make} from generate_series(16000, 16000 + {due} - 1) n")).await;
            assert_eq!(rig.count(left).await, due, "{what}");
            rig.run(&format!("select bench.set_clock_ahead($$interval '{leap}'$$)")).await;
            self.time(&format!("A sweep of 10 or 1,000 {what}"), rig.run(&sweep)).await;
            assert_eq!(rig.count(left).await, 0, "{what}");
            rig.run("rollback").await;
        }
    }
}
