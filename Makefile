# Each target first installs what it needs and is missing: see scripts/setup.
export PATH := $(CURDIR)/.tools/node/bin:$(CURDIR)/.tools/python/bin:$(PATH):/usr/sbin

.PHONY: run test test-postgres lint docs bench chaos fuzz release

# The service on http://127.0.0.1:8080, with a private PostgreSQL. For flags: make run ARGS='--listen 0.0.0.0:8080'
run:
	@scripts/setup run
	cargo run --locked --release -- dev $(ARGS)

test:
	@scripts/setup test
	cargo test --locked
	npm --prefix web test

# The Rust tests on another PostgreSQL. conda-forge has neither pg_cron nor plpgsql_check.
POSTGRES ?= 18
test-postgres:
	scripts/with-postgres $(POSTGRES) cargo test --locked $(ARGS) -- $(ONLY) --skip extensions::

# plpgsql_check needs a database, so it runs among the tests.
lint:
	@scripts/setup lint
	cargo fmt --check
	sqruff lint --parsing-errors db
	npm --prefix web run lint
	npm --prefix web run typecheck
	cargo clippy --locked --all-targets -- -D warnings

# Rewrites docs/database.md from the comments in db/.
docs:
	@scripts/setup run
	WRITE_DOCS=1 cargo test --locked --test ops reference

bench:
	@scripts/setup run
	cargo bench --locked --bench referee --bench service -- $(ARGS)

CHAOS_FAULTS ?= 1000
chaos:
	@scripts/setup run
	CHAOS_FAULTS=$(CHAOS_FAULTS) cargo test --locked --test chaos -- --nocapture

FUZZ_CASES ?= 20000
fuzz:
	@scripts/setup fuzz
	FUZZ_CASES=$(FUZZ_CASES) FUZZ_SEED=$${FUZZ_SEED:-$$(date +%s)} cargo test --locked --test ops fuzz:: -- --nocapture
	scripts/fuzz-api

release:
	@scripts/setup build
	scripts/release
