# One image for all seven services and the command line. From the repository's root:
#   docker build -f deploy/Dockerfile -t cairn .
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM ${NODE_IMAGE} AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=packages /app/node_modules node_modules
COPY package.json THIRD_PARTY_NOTICES.md ./
COPY assets assets
COPY config config
COPY --from=build /app/dist dist
RUN chmod +x dist/apps/cli/src/main.js \
  && ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/cairn \
  && install -d -o node -g node /data
ENV NODE_ENV=production CAIRN_DATA_DIR=/data CAIRN_HOST=0.0.0.0 CAIRN_AUTH=required CAIRN_HEALTH_PORT=4681
# "node", by number, since Kubernetes cannot tell from a name that it is not root.
USER 1000:1000
EXPOSE 4680 4681
ENTRYPOINT ["node", "/app/dist/apps/cli/src/main.js"]
CMD ["serve"]
