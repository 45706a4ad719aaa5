import { exportedPath } from '~/domain/documents/sheets/file-source';
import type { Merged, ModelSheet, SheetLine } from '~/domain/documents/sheets/model-sheet';
import { modelKey } from '~/domain/machines/machine';
import { overlap, serialsAsText } from '~/domain/machines/serials';
import { groupedBy } from '~/domain/shared/grouped-by';
import { inListOrder, type Language, type Localized } from '~/domain/shared/language';
import { tidyLine } from '~/domain/shared/typed-text';
import type { Problem } from '~/domain/transfer/import-report';
import {
  articleKey,
  inOrder,
  positionKey,
  unmarkedIn,
  type Assembly,
  type AssemblyStore,
  type Drawing,
  type Part,
} from './assembly';
import { replacementsOf, successorsAmong } from './fitting-parts';
import { partsColumnOf, partsHeadings } from './parts-columns';
import { readAssembly, type ReadAssembly, type ReadDrawing } from './read-parts';
import { storedAssembly } from './stored';

interface Ports {
  readonly assemblyStore: AssemblyStore;
  readonly readDrawing: ReadDrawing;
  readonly fallbackLanguage: Language;
  readonly checksumOf: (text: string) => string;
}

const ID_LENGTH = 16;

const subjectOf = ({ id }: Assembly): string => `assembly ${id}`;

/** A position keeps the marks that the file gives it, or else those that it had on this drawing, or else the drawing's own. */
function drawingAfter({ assembly, placed }: ReadAssembly, known: Drawing | undefined): Drawing | undefined {
  const drawing = assembly.drawing ?? known;
  if (!drawing) return undefined;
  const sources = [placed, known?.file.checksum === drawing.file.checksum ? known.marks : [], drawing.marks];
  const marks = [...new Set(assembly.parts.map(({ position }) => positionKey(position)))].flatMap(
    (position) =>
      sources.map((all) => all.filter((mark) => mark.position === position)).find(({ length }) => length > 0) ?? [],
  );
  return { ...drawing, marks: inOrder(marks) };
}

function replacementProblems({ assembly, lines }: ReadAssembly, replaced: readonly Part[]): Problem[] {
  return assembly.parts.flatMap((part, index) => {
    if (!part.replacedBy) return [];
    const alongside = replaced.filter(({ serials }) => overlap(serials, part.serials));
    const other = alongside.find(
      (one) =>
        articleKey(one.articleNumber) === articleKey(part.articleNumber) &&
        articleKey(one.replacedBy) !== articleKey(part.replacedBy),
    );
    const isCircle = !replacementsOf(part.articleNumber, successorsAmong(alongside));
    const cause = other
      ? `another row replaces this part by ${other.replacedBy}`
      : 'the replacements go round in a circle';
    return (other || isCircle ? lines[index]?.problem('Replaced by', cause) : undefined) ?? [];
  });
}

/** A file replaces each assembly that it lists, whole. */
function mergeAssemblies(read: readonly ReadAssembly[], stored: ReadonlyMap<string, Assembly>): Merged<Assembly> {
  const notices: Problem[] = [];
  const listed = new Map<string, Assembly>();
  for (const one of read) {
    const { assembly, lines } = one;
    const known = stored.get(subjectOf(assembly));
    const drawing = drawingAfter(one, known?.drawing);
    listed.set(subjectOf(assembly), { ...assembly, drawing });
    const remark = (column: string, cause: string, names: readonly string[]): void => {
      if (names.length > 0 && lines[0])
        notices.push(lines[0].problem(column, `${cause}: ${[...new Set(names)].join(', ')}`));
    };
    const numbers = new Set(assembly.parts.map(({ articleNumber }) => articleKey(articleNumber)));
    const dropped = known?.parts
      .map(({ articleNumber }) => articleNumber)
      .filter((number) => !numbers.has(articleKey(number)));
    remark('Assembly', 'the assembly loses the parts that the file lacks', dropped ?? []);
    remark(
      'Drawing',
      'these positions are not marked in the drawing; place them under Spare parts',
      unmarkedIn({ ...assembly, drawing }),
    );
  }
  const byModel = groupedBy(new Map([...stored, ...listed]).values(), ({ model }) => modelKey(model));
  const replacedIn = (model: string): Part[] =>
    (byModel.get(modelKey(model)) ?? []).flatMap(({ parts }) => parts.filter(({ replacedBy }) => replacedBy));
  return { listed, notices, errors: read.flatMap((one) => replacementProblems(one, replacedIn(one.assembly.model))) };
}

export function createPartsSheet(ports: Ports): ModelSheet<Assembly> {
  const { assemblyStore, fallbackLanguage, checksumOf } = ports;

  function factsOf({ row, coverage: { model } }: SheetLine): Pick<Assembly, 'id' | 'model' | 'name'> {
    const name = tidyLine(row.requiredText('Assembly'));
    return { model, name, id: checksumOf(JSON.stringify([modelKey(model), name.toLowerCase()])).slice(0, ID_LENGTH) };
  }

  function cellsOf({ model, name, translations, drawing }: Assembly, part: Part): Record<string, string | undefined> {
    const suffixed = (heading: string, texts: Localized<string>): Record<string, string> =>
      Object.fromEntries(Object.entries(texts).map(([language, text]) => [`${heading} (${language})`, text]));
    const marks = drawing?.marks.filter(({ position }) => position === positionKey(part.position));
    return {
      ...suffixed('Assembly', translations),
      ...suffixed('Name', part.names),
      Model: model,
      'Serial numbers': serialsAsText(part.serials),
      Assembly: name,
      Drawing: drawing && exportedPath(drawing.file),
      Position: part.position,
      'Article number': part.articleNumber,
      Name: part.names[fallbackLanguage],
      // With three decimals it could be read as thousands.
      Quantity: String(part.quantity).replace(/\.\d{3}$/, '$&0'),
      'Wear part': part.isWearPart ? 'yes' : '',
      'Replaced by': part.replacedBy,
      Marks: marks?.map(({ x, y }) => `${x} ${y}`).join('; '),
    };
  }

  return {
    name: 'parts',
    form: {
      keyOf: (heading) => partsColumnOf(heading, fallbackLanguage),
      required: [['Model'], ['Assembly'], ['Article number']],
      identifying: ['Serial numbers', 'Position', 'Replaced by'],
    },
    stored: storedAssembly,
    isPrunable: true,
    async read(lines, findFile) {
      const read: ReadAssembly[] = [];
      const named = lines.map((line) => ({ line, facts: factsOf(line) }));
      for (const group of groupedBy(named, ({ facts }) => facts.id).values()) {
        const own = group.map(({ line }) => line);
        if (group[0]) read.push(await readAssembly(group[0].facts, own, { ...ports, findFile }));
      }
      return (stored) => mergeAssemblies(read, stored);
    },
    records: async () => new Map((await assemblyStore.all()).map((assembly) => [subjectOf(assembly), assembly])),
    store: (changes) =>
      assemblyStore.change(
        changes.flatMap(({ after }) => after ?? []),
        changes.flatMap(({ before }) => before?.id ?? []),
      ),
    show({ model, name, translations, drawing, parts }) {
      const rows = parts.map((part) => [
        [part.position, part.articleNumber, serialsAsText(part.serials)].filter(Boolean).join(' · '),
        [`${part.quantity} ×`, ...Object.values(part.names), part.isWearPart && 'wear part', part.replacedBy]
          .filter(Boolean)
          .join(' · '),
      ]);
      const cells = { Assembly: Object.values(translations).join(' · '), Drawing: drawing?.file.fileName ?? '' };
      return { name: `${model}, ${name}`, cells: { ...cells, ...Object.fromEntries(rows) } };
    },
    write(assemblies) {
      const texts = assemblies.flatMap(({ translations, parts }) => [translations, ...parts.map(({ names }) => names)]);
      const header = partsHeadings(inListOrder(texts.flatMap(Object.keys)), fallbackLanguage);
      const rows = assemblies.flatMap((assembly) => assembly.parts.map((part) => cellsOf(assembly, part)));
      return {
        rows: [header, ...rows.map((cells) => header.map((heading) => cells[heading] ?? ''))],
        files: assemblies.flatMap(({ drawing }) => drawing?.file ?? []),
      };
    },
  };
}
