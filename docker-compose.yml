# Orrery's nodes, their Postgres and a proxy in front: `docker compose up`.
# Settings come from .env; see .env.example.
name: orrery

services:
  # The only service that publishes a port.
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "${ORRERY_PUBLISH:-127.0.0.1:8080}:8080"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    depends_on:
      - orrery

  orrery:
    build: .
    restart: unless-stopped
    deploy:
      replicas: ${ORRERY_NODES:-1}
    environment:
      DATABASE_URL: postgres://orrery@postgres/orrery
      # Outside the URL, the password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-orrery}
      # Only the proxy reaches a node, and it drops what a client writes in X-Forwarded-For.
      ORRERY_TRUSTED_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7 ${ORRERY_TRUSTED_PROXIES:-}
      # A name without a value is passed on only if it is set.
      ORRERY_PUBLIC_URL:
      ORRERY_ADMIN_PASSWORD:
      ORRERY_REGISTRATION:
      ORRERY_SMTP_URL:
      ORRERY_MAIL_FROM:
      ORRERY_WEBHOOK_NETWORKS:
      ORRERY_CORS_ORIGINS:
      ORRERY_RATE_LIMIT:
      ORRERY_REQUESTS_PER_MINUTE:
      ORRERY_GAMES_PER_USER:
      ORRERY_PLACES_PER_USER:
      ORRERY_TURN_WORKERS:
      ORRERY_TURN_SECONDS:
      ORRERY_CONNECTIONS:
      ORRERY_LOG:
      ORRERY_LOG_FORMAT:
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Enough for nine nodes with the default settings.
    command: ["postgres", "-c", "max_connections=300"]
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

configs:
  caddyfile:
    # Docker's DNS gives the address of each running node.
    content: |
      {
        admin off
        servers {
          trusted_proxies static ${ORRERY_TRUSTED_PROXIES:-}
        }
      }
      :8080 {
        reverse_proxy {
          dynamic a orrery 8080 {
            refresh 2s
          }
          lb_try_duration 10s
        }
      }

volumes:
  postgres:
