# Not built in CI. From the repository's root: docker build -f deploy/Dockerfile -t millwright .

FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/build build
COPY --from=build /app/demo demo
COPY --from=build /app/composition/cli/millwright.js composition/cli/
COPY --from=build /app/composition/starter composition/starter
RUN ln -s /app/composition/cli/millwright.js /usr/local/bin/millwright && install -d -o node -g node /data

USER node
ENV HOST=0.0.0.0 PORT=3000 SITE_DIR=/site DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["millwright"]
CMD ["serve"]
