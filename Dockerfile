FROM node:22-bookworm-slim AS base
ENV NEXT_TELEMETRY_DISABLED=1 CHECKPOINT_DISABLE=1
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf .next/cache scripts

FROM base
COPY --from=build /app ./
RUN ln -s /app/bin/implicata /usr/local/bin/implicata \
  && install -d -o node -g node /data .next/cache
ENV NODE_ENV=production IMPLICATA_DATA_DIR=/data
USER node
EXPOSE 3000
ENTRYPOINT ["implicata"]
CMD ["serve", "--host", "0.0.0.0"]
