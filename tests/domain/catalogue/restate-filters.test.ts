import { describe, expect, it } from 'vitest';
import { withParameters } from '~/domain/catalogue/catalogue-query';
import { configurationsOf } from '~/domain/catalogue/configurations';
import { applyFilters } from '~/domain/catalogue/filters';
import { restateFilters } from '~/domain/catalogue/restate-filters';
import { otherSystem } from '~/domain/catalogue/units';
import type { MeasurementSystem } from '~/domain/sites/country';
import { aProduct, metric } from './examples';

const products = [
  ['0.05–2.5', '20', '1'],
  ['0.35–6', '40', '2'],
].map(([wire, force, power]) =>
  aProduct(`press-${force}`, {
    specifications: [
      metric('Wire', wire!, 'mm²'),
      metric('Force', force!, 'kN'),
      { name: 'Power', value: power!, unit: 'kW' },
    ],
  }),
);

function switched(query: string, system: MeasurementSystem): string {
  const items = products.map((product) => ({ configurations: configurationsOf(product, system) }));
  const { filters } = applyFilters(items, new URLSearchParams(query), ',');
  return withParameters(query, restateFilters(filters, products, otherSystem(system)));
}

describe('switching the measurement system', () => {
  it.each([
    ['Metric', '?from.wire-mm2=0.35&to.wire-mm2=6', '?from.wire-awg=10&to.wire-awg=22'],
    ['Imperial', '?from.wire-awg=10&to.wire-awg=22', '?from.wire-mm2=0.326&to.wire-mm2=5.26'],
    ['Metric', '?from.force-kn=30', '?from.force-lbf=6744'],
    ['Imperial', '?to.force-lbf=6744', '?to.force-kn=30'],
    ['Metric', '?from.power-kw=2', '?from.power-kw=2'],
    ['Metric', '?to.wire-mm2=240', '?to.wire-mm2=240'],
  ] as const)('from %s turns %s into %s', (system, query, restated) => {
    expect(switched(query, system)).toBe(restated);
  });
});
