// Every machine may have a declaration of its own, so none of these tries each document.
import { modelKey } from '~/domain/machines/machine';
import { countingKey, isAmong, overlap, type Plate } from '~/domain/machines/serials';
import { groupedBy } from '~/domain/shared/grouped-by';
import { seriesOf, type MachineDocument } from './document';

const RANGED = '';

function keysOf({ serials }: MachineDocument): string[] {
  const isList = serials.length > 0 && serials.every(({ to }) => to === undefined);
  return isList ? [...new Set(serials.map(({ from }) => countingKey(from)))] : [RANGED];
}

function indexOf(
  documents: readonly MachineDocument[],
  groupOf: (document: MachineDocument) => string,
): (group: string, keys: readonly string[]) => MachineDocument[] {
  const places = documents.flatMap((document) => keysOf(document).map((key) => ({ key, document })));
  const index = groupedBy(places, ({ key, document }) => `${groupOf(document)} ${key}`);
  return (group, keys) => [
    ...new Set([RANGED, ...keys].flatMap((key) => index.get(`${group} ${key}`) ?? []).map(({ document }) => document)),
  ];
}

export function byPlate(documents: readonly MachineDocument[]): (plate: Plate) => MachineDocument[] {
  const find = indexOf(documents, ({ model }) => modelKey(model));
  return ({ model, serialNumber }) =>
    find(modelKey(model), [countingKey(serialNumber)]).filter(({ serials }) => isAmong(serials, serialNumber));
}

/** Finds the other revisions of a document that stand, and are for some of the same machines. */
export function rivalsAmong(all: readonly MachineDocument[]): (document: MachineDocument) => MachineDocument[] {
  const standing = all.filter(({ withdrawnFor }) => withdrawnFor === undefined);
  const [find, bySeries] = [indexOf(standing, seriesOf), groupedBy(standing, seriesOf)];
  return (document) => {
    const [series, keys] = [seriesOf(document), keysOf(document)];
    const near = keys.includes(RANGED) ? (bySeries.get(series) ?? []) : find(series, keys);
    return near.filter(({ id, serials }) => id !== document.id && overlap(serials, document.serials));
  };
}
