# Untested: no Docker engine was at hand where this was written.
#
#   for name in OWNER_PASSWORD NODE_PASSWORD REVANCHE_SECRET; do echo "$name=$(openssl rand -hex 32)"; done >.env
#   docker compose up
services:
  database:
    image: postgres:18
    environment:
      POSTGRES_DB: revanche
      POSTGRES_PASSWORD: ${OWNER_PASSWORD:?}
    configs:
      - source: roles
        target: /docker-entrypoint-initdb.d/roles.sql
    volumes:
      - data:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the image opens only after its first-run scripts.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 1s
      retries: 60
    restart: unless-stopped

  migrate:
    build: .
    command: migrate
    environment:
      DATABASE_URL: postgres://postgres:${OWNER_PASSWORD}@database/revanche
    depends_on:
      database: { condition: service_healthy }

  node:
    build: .
    environment:
      DATABASE_URL: postgres://revanche_node:${NODE_PASSWORD}@database/revanche
      REVANCHE_SECRET: ${REVANCHE_SECRET:?}
      REVANCHE_PUBLIC_URL: ${REVANCHE_PUBLIC_URL:-http://localhost:8080}
      PLAY_CORS_ORIGINS: ${REVANCHE_PUBLIC_URL:-http://localhost:8080}
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      migrate: { condition: service_completed_successfully }
    restart: unless-stopped

configs:
  roles:
    content: |
      create role revanche_app;
      create role revanche_node login password '${NODE_PASSWORD:?}' in role revanche_app;

volumes:
  data:
