import type { MeasurementSystem } from '~/domain/sites/country';
import { GAUGE_UNIT, mapFigures, withoutFractions, writeGauge, type RewriteFigure } from './figures';

interface UnitPair {
  readonly units: Readonly<Record<MeasurementSystem, string>>;
  readonly to: Readonly<Record<MeasurementSystem, RewriteFigure>>;
  /** Values that the conversion would falsify. */
  readonly notForValues?: RegExp;
  /** English names of specifications in which the unit means something else. */
  readonly notForNames?: RegExp;
}

/** Three significant digits, but every digit of a whole number. */
function rounded(figure: number): string {
  return String(Math.abs(figure) >= 100 ? Math.round(figure) : Number(figure.toPrecision(3)));
}

function linear(metric: string, imperial: string, factor: number, offset = 0): UnitPair {
  return {
    units: { Metric: metric, Imperial: imperial },
    to: {
      Imperial: (figure, isTolerance) => rounded(figure * factor + (isTolerance ? 0 : offset)),
      Metric: (figure, isTolerance) => rounded((figure - (isTolerance ? 0 : offset)) / factor),
    },
  };
}

// ASTM B258: gauge 36 is 0.127 mm across, and 39 gauges make a diameter 92 times as large.
const GAUGE_36_MM = 0.127;
const LARGEST_GAUGE = -3;

/** The nearest size in trade, which above gauge 2 is an even one: 6 mm² is sold as AWG 10. */
function gaugeOf(squareMillimetres: number): string | undefined {
  const diameter = 2 * Math.sqrt(squareMillimetres / Math.PI);
  const exact = 36 - (39 * Math.log(diameter / GAUGE_36_MM)) / Math.log(92);
  const gauge = exact > 2 ? 2 * Math.round(exact / 2) : Math.round(exact);
  return Number.isFinite(gauge) && gauge >= LARGEST_GAUGE ? writeGauge(gauge) : undefined;
}

function crossSectionOf(gauge: number): string {
  return rounded((Math.PI / 4) * (GAUGE_36_MM * 92 ** ((36 - gauge) / 39)) ** 2);
}

const FEET_PER_METRE = 1 / 0.3048;
const POUNDS_FORCE_PER_NEWTON = 0.224_809;

/** Where two pairs share a unit, the first converts it. */
const UNIT_PAIRS: readonly UnitPair[] = [
  {
    units: { Metric: 'mm²', Imperial: GAUGE_UNIT },
    to: { Imperial: gaugeOf, Metric: crossSectionOf },
    // Gauges run backwards and are not linear, and the 2 of `2 × 0.5` counts cores.
    notForValues: /[<>≤≥±+×x]/,
  },
  linear('mm', 'in', 1 / 25.4),
  linear('cm', 'in', 1 / 2.54),
  linear('m', 'ft', FEET_PER_METRE),
  linear('mm/s', 'in/s', 1 / 25.4),
  linear('mm/min', 'in/min', 1 / 25.4),
  linear('m/s', 'ft/s', FEET_PER_METRE),
  linear('m/min', 'ft/min', FEET_PER_METRE),
  linear('kg', 'lb', 2.204_623),
  { ...linear('g', 'oz', 0.035_274), notForNames: /accelerat|shock|vibrat|force/i },
  linear('N', 'lbf', POUNDS_FORCE_PER_NEWTON),
  linear('kN', 'lbf', 1000 * POUNDS_FORCE_PER_NEWTON),
  linear('Nm', 'lbf·ft', 0.737_562),
  linear('bar', 'psi', 14.503_774),
  { ...linear('°C', '°F', 1.8, 32), notForNames: /\brise|differen|increase|drift|delta|Δ|resolution/i },
  linear('l', 'gal', 0.264_172),
  linear('l/min', 'ft³/min', 0.035_315),
];

export interface Measure {
  readonly value: string;
  readonly unit?: string;
}

export function otherSystem(system: MeasurementSystem): MeasurementSystem {
  return system === 'Metric' ? 'Imperial' : 'Metric';
}

function hasUnit({ units }: UnitPair, unit: string | undefined, system: MeasurementSystem): boolean {
  return units[system].normalize('NFKC') === unit?.normalize('NFKC');
}

function pairOf(unit: string | undefined, system: MeasurementSystem): UnitPair | undefined {
  return UNIT_PAIRS.find((pair) => hasUnit(pair, unit, system));
}

/** Into one given unit, where several would do: pounds-force become newtons or kilonewtons. */
export function convertFigure(
  figure: number,
  { from, to }: { readonly from?: string; readonly to?: string },
  target: MeasurementSystem,
): string | undefined {
  const pair = UNIT_PAIRS.find((one) => hasUnit(one, from, otherSystem(target)) && hasUnit(one, to, target));
  return pair?.to[target](figure);
}

export function isKnownUnit(unit: string | undefined, system: MeasurementSystem): boolean {
  return pairOf(unit, system) !== undefined;
}

/** Nothing for an unknown unit, or a value that has no counterpart. */
export function convert({ value, unit }: Measure, target: MeasurementSystem, name = ''): Measure | undefined {
  const pair = pairOf(unit, otherSystem(target));
  if (!pair || pair.notForValues?.test(value) || pair.notForNames?.test(name)) return undefined;
  const hasFractions = target === 'Metric' && pair.units.Imperial !== GAUGE_UNIT;
  const converted = mapFigures(hasFractions ? withoutFractions(value) : value, pair.to[target]);
  return converted === undefined ? undefined : { value: converted, unit: pair.units[target] };
}
