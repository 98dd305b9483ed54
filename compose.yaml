# A hosted installation. docs/hosting.md says what goes in .env.
x-app: &app
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 60s
  env_file: .env
  environment:
    EDITASSIST_DATABASE_URL: postgres://editassist:${POSTGRES_PASSWORD:?Set it in .env}@database/editassist
    EDITASSIST_REDIS_URL: redis://redis/0
    EDITASSIST_SECRET_KEY: ${EDITASSIST_SECRET_KEY:?Set it in .env}
  volumes: [home:/data]
  depends_on:
    setup: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  setup:
    <<: *app
    command: [setup]
    restart: "no"
    depends_on:
      database: { condition: service_healthy }
  web:
    <<: *app
    ports: ["127.0.0.1:8000:8000"] # for the proxy that provides HTTPS
  network-worker:
    <<: *app
    command: [worker, --queue, network]
  model-worker:
    <<: *app
    command: [worker, --queue, model]
  gpu-worker:
    <<: *app
    command: [worker, --queue, model]
    profiles: [gpu]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: editassist
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, editassist]
      interval: 3s
      retries: 20
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing that the database does not

volumes:
  home:
  database:
