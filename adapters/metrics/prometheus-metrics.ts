import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';

export interface Metrics {
  /** A request that was answered from memory, without waiting for anything. */
  countCacheHit(): void;
  countRequest(method: string, status: number, seconds: number): void;
  countJob(name: string, outcome: 'succeeded' | 'failed'): void;
  /** In Prometheus's text format. */
  report(): Promise<string>;
}

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

export function createPrometheusMetrics({ watchProcess }: { readonly watchProcess: boolean }): Metrics {
  const registry = new Registry();
  const registers = [registry];
  if (watchProcess) collectDefaultMetrics({ register: registry });

  // A plain number, handed over only when asked for: hits are too many and too quick to pay for more.
  let newHits = 0;
  const hits = new Counter({
    name: 'millwright_page_cache_hits_total',
    help: 'Requests answered from the page cache.',
    registers,
  });
  const requests = new Histogram({
    name: 'millwright_http_request_duration_seconds',
    help: 'Time to answer every other request.',
    labelNames: ['method', 'status'],
    registers,
  });
  const jobs = new Counter({
    name: 'millwright_job_runs_total',
    help: 'Runs of background jobs.',
    labelNames: ['name', 'outcome'],
    registers,
  });

  return {
    countCacheHit() {
      newHits++;
    },
    countRequest: (method, status, seconds) => requests.observe({ method, status }, seconds),
    countJob: (name, outcome) => jobs.inc({ name, outcome }),
    report() {
      hits.inc(newHits);
      newHits = 0;
      return registry.metrics();
    },
  };
}
