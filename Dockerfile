FROM node:22-bookworm-slim AS base
ENV NEXT_TELEMETRY_DISABLED=1 CHECKPOINT_DISABLE=1
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --no-audit --no-fund
COPY . .
RUN npm run build \
  && npm prune --omit=dev --no-audit --no-fund \
  && rm -rf .next/cache

FROM base
COPY --from=build /app ./
# bin/implicata brings a checkout's build up to date. The image is built already, so it runs the CLI itself.
RUN printf '#!/bin/sh\nexec node /app/dist/main.js "$@"\n' > /usr/local/bin/implicata \
  && chmod +x /usr/local/bin/implicata \
  && install -d -o node -g node /data .next/cache
ENV NODE_ENV=production IMPLICATA_ROOT=/app IMPLICATA_DATA_DIR=/data
USER node
EXPOSE 3000
ENTRYPOINT ["implicata"]
CMD ["serve", "--host", "0.0.0.0"]
