# Not run in CI. One instance on PostgreSQL, with its files in a volume, for a proxy on the same host.
# SITE_DIR=/path/to/site POSTGRES_PASSWORD=letters-and-digits docker compose -f deploy/compose.yaml up -d
name: millwright

services:
  millwright:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    stop_grace_period: 20s
    depends_on:
      postgres: { condition: service_healthy }
    # The site's secrets, which only their owner may read, and so not the container's user.
    env_file: ${SITE_DIR:?the absolute path of your site folder}/.env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      SITE_DIR: /site
      DATA_DIR: /data
      DATABASE_URL: postgres://millwright:${POSTGRES_PASSWORD:?a password for the database}@postgres/millwright
      # A proxy on the host arrives from this network's gateway.
      TRUSTED_PROXIES: 172.30.0.1
    ports: ['127.0.0.1:3000:3000']
    volumes: ['${SITE_DIR}:/site:ro', '/dev/null:/site/.env:ro', 'files:/data']

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: millwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U millwright
      interval: 5s
    volumes: ['database:/var/lib/postgresql/data']

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24 }]

volumes:
  database:
  files:
