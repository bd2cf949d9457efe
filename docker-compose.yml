# Make the two secrets once, and keep them: stored API keys cannot be read without IMPLICATA_SECRET.
#
#   printf 'POSTGRES_PASSWORD=%s\nIMPLICATA_SECRET=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 32)" > .env
#   docker compose up --detach --wait
#   docker compose logs web        # shows the one-time link that creates the owner
#
# For more workers, add --scale worker=3. To serve other machines, put a TLS proxy in front and set
# IMPLICATA_PUBLIC_URL to its address.
name: implicata

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    # The password goes apart from the URL, where some characters would need escaping.
    DATABASE_URL: postgres://implicata@postgres:5432/implicata
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env. Make one with `openssl rand -hex 24`}
    IMPLICATA_SECRET: ${IMPLICATA_SECRET:?Put IMPLICATA_SECRET in .env. Make one with `openssl rand -hex 32`}
    IMPLICATA_PUBLIC_URL: ${IMPLICATA_PUBLIC_URL:-http://localhost:${PORT:-3000}}
    IMPLICATA_OIDC_ISSUER: ${IMPLICATA_OIDC_ISSUER:-}
    IMPLICATA_OIDC_CLIENT_ID: ${IMPLICATA_OIDC_CLIENT_ID:-}
    IMPLICATA_OIDC_CLIENT_SECRET: ${IMPLICATA_OIDC_CLIENT_SECRET:-}
    IMPLICATA_OIDC_NAME: ${IMPLICATA_OIDC_NAME:-}
  # A model server on the host is at http://host.docker.internal:PORT/v1.
  extra_hosts:
    - host.docker.internal:host-gateway
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: implicata
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during the first set-up answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=implicata]
      interval: 5s
      retries: 12

  web:
    <<: *app
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports:
      - ${IMPLICATA_BIND:-127.0.0.1}:${PORT:-3000}:3000
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *app
    command: [worker, --heartbeat, /tmp/heartbeat]
    healthcheck:
      test: [CMD-SHELL, "find /tmp/heartbeat -mmin -1 | grep -q ."]
      interval: 10s
      start_period: 60s

volumes:
  postgres:
