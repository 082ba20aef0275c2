# Orrery and its Postgres: `docker compose up`. Settings come from .env; see .env.example.
name: orrery

services:
  orrery:
    build: .
    restart: unless-stopped
    ports:
      - "${ORRERY_PUBLISH:-127.0.0.1:8080}:8080"
    environment:
      DATABASE_URL: postgres://orrery@postgres/orrery
      # Outside the URL, the password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-orrery}
      # A name without a value is passed on only if it is set.
      ORRERY_ADMIN_PASSWORD:
      ORRERY_RATE_LIMIT:
      ORRERY_TURN_WORKERS:
      ORRERY_TURN_SECONDS:
      ORRERY_CONNECTIONS:
      ORRERY_LOG:
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port: only the services in this file reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: orrery
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-orrery}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first starts a temporary server that has only a socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "orrery"]
      interval: 2s
      retries: 30

volumes:
  postgres:
