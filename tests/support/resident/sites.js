const { createApp } = await import(new URL('../../../build/server/index.js', import.meta.url).href);
const apps = new Map();

export async function start(environment) {
  const app = await createApp({ environment });
  apps.set(environment.PORT, app);
  await app.listen();
}

export async function stop({ PORT }) {
  const app = apps.get(PORT);
  apps.delete(PORT);
  await app?.close();
}
