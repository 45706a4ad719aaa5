import type { ServerBuild } from 'react-router';
import type { ModuleRunner } from 'vite/module-runner';
import type { App, createApp } from '../app';

export interface CurrentApp {
  /** The app as the source and the settings are now. */
  get(): Promise<App>;
  markStale(): void;
}

/** Makes the app anew, one at a time, whenever Vite has reloaded its code. */
export function followSource(runner: ModuleRunner): CurrentApp {
  let running: { readonly app: App; readonly madeBy: typeof createApp } | undefined;
  let isStale = false;
  let queue: Promise<unknown> = Promise.resolve();

  async function refresh(): Promise<App> {
    const source = await runner.import<{ createApp: typeof createApp }>('/composition/app.ts');
    if (running?.madeBy === source.createApp && !isStale) return running.app;

    const previous = running;
    running = undefined;
    isStale = false;
    await previous?.app.close();
    const app = await source.createApp({
      loadPages: () => runner.import<ServerBuild>('virtual:react-router/server-build'),
    });
    running = { app, madeBy: source.createApp };
    return app;
  }

  return {
    get() {
      const app = queue.then(refresh);
      queue = app.catch(() => undefined);
      return app;
    },
    markStale() {
      isStale = true;
    },
  };
}
