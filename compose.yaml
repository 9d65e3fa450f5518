# A shop on a Linux server of its own, with HTTPS. See docs/going-live.md.
name: continuum

x-service: &service
  restart: unless-stopped
  # The set-up page answers on loopback alone, which a published port would not reach.
  network_mode: host
  logging:
    driver: local

x-continuum: &continuum
  <<: *service
  build: .
  init: true
  env_file:
    - path: .env
      required: false

services:
  bot:
    <<: *continuum
    environment:
      HOST: 127.0.0.1
      PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=your.domain in a file named .env}
      SETUP_PORT: 3970
    volumes:
      - shop:/shop
      - models:/models
    stop_grace_period: 15s

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      PORT: ${PORT:-3978}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  backup:
    <<: *continuum
    command: [sh, /app/deploy/nightly-backup.sh, /backups]
    environment:
      TZ: ${TZ:-Asia/Bangkok}
    healthcheck:
      disable: true
    volumes:
      - shop:/shop
      - backups:/backups

volumes:
  shop:
  models:
  certificates:
  backups:
