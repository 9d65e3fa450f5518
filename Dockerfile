# Debian, not Alpine: the sentence encoder's runtime needs glibc.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# Git fetches taste packages.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/examples /app/examples
COPY --from=build /app/deploy /app/deploy
RUN ln -s /app/dist/bot/cli.js /usr/local/bin/continuum \
  && install -d -o node -g node /shop /models /backups

USER node
ENV NODE_ENV=production HF_HOME=/models
# The shop's files, its database and its secrets are all here.
WORKDIR /shop
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["node", "/app/deploy/health.mjs"]
CMD ["continuum", "serve"]
