import { setTimeout as pause } from 'node:timers/promises';
import type { Job } from './contributions';
import type { Dependencies } from './dependencies';

/** Resolves the returned function once the runs under way have ended. */
export function runJobs(
  jobs: readonly Job[],
  { logger, metrics }: Pick<Dependencies, 'logger' | 'metrics'>,
): () => Promise<void> {
  const stop = new AbortController();

  async function repeat(job: Job): Promise<void> {
    let wasFailing = false;
    while (!stop.signal.aborted) {
      try {
        await job.run();
        wasFailing = false;
      } catch (error) {
        if (!wasFailing) logger.error('A background job failed', { job: job.name, error });
        wasFailing = true;
      }
      metrics.countJob(job.name, wasFailing ? 'failed' : 'succeeded');
      await pause(job.everyMs, undefined, { signal: stop.signal, ref: false }).catch(() => undefined);
    }
  }

  const loops = jobs.map(repeat);
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}
