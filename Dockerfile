FROM node:20-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# Node builds the web client.
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --package orrery && cp target/release/orrery /orrery

FROM debian:bookworm-slim
# Postgres is for running without DATABASE_URL, and curl for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl postgresql \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 --user-group --create-home --home-dir /var/lib/orrery orrery
COPY --from=build /orrery /usr/local/bin/orrery
COPY LICENSE-APACHE LICENSE-MIT NOTICE.md /usr/share/doc/orrery/
USER orrery
WORKDIR /var/lib/orrery
ENV ORRERY_LISTEN=0.0.0.0:8080 ORRERY_DATA_DIR=/var/lib/orrery
VOLUME /var/lib/orrery
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["orrery"]
