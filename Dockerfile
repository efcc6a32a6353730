# Untested: no Docker engine was at hand where this was written.
# docker build --build-arg REVANCHE_COMMIT=$(git rev-parse HEAD) --tag revanche .
FROM node:22-bookworm-slim AS node

FROM rust:1.95-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
ARG REVANCHE_COMMIT
RUN cargo build --locked --release

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/target/release/revanche /usr/local/bin/
USER 65534:65534
ENV REVANCHE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=5s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["revanche"]
CMD ["serve"]
