import type { FileSource, FoundFile } from '~/domain/documents/sheets/file-source';
import { codeIn, fileIn, type SheetLine } from '~/domain/documents/sheets/model-sheet';
import { overlap } from '~/domain/machines/serials';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import {
  articleKey,
  positionKey,
  type Assembly,
  type Drawing,
  type DrawingFacts,
  type Mark,
  type Part,
} from './assembly';
import { translationsIn } from './parts-columns';

/** Its marks are all the short texts of an SVG drawing. Says why a file is no drawing. */
export type ReadDrawing = (found: FoundFile) => Promise<Result<DrawingFacts, string>>;

export interface ReadAssembly {
  readonly assembly: Assembly;
  /** Its rows, in the order of its parts. */
  readonly lines: readonly SheetLine[];
  /** Those that the column Marks gives. */
  readonly placed: readonly Mark[];
}

interface Means {
  readonly findFile: FileSource;
  readonly readDrawing: ReadDrawing;
  readonly fallbackLanguage: Language;
}

function readYes(written: string): Result<boolean, string> {
  if (/^(?:y|yes|true|1|x|✓|ja|wahr|oui|s[iìí])$/i.test(written)) return ok(true);
  return /^(?:n|no|false|0|-|nein|falsch|non)$/i.test(written) ? ok(false) : fail(`"${written}" is neither yes nor no`);
}

function readMarks(written: string, position: string): Result<Mark[], string> {
  const pairs = written.split(';').map((pair) => /^\s*([\d.]+)\s+([\d.]+)\s*$/.exec(pair) ?? []);
  const marks = pairs.map(([, x, y]) => ({ position, x: Number(x), y: Number(y) }));
  const isInside = marks.every(({ x, y }) => x <= 100 && y <= 100);
  return isInside
    ? ok(marks)
    : fail(`"${written}" is no place in the drawing; write per cent from its left and top, as in 12.5 40`);
}

function partIn({ row, coverage }: SheetLine, fallbackLanguage: Language): Part {
  const [name, translations] = [tidyLine(row.text('Name')), translationsIn(row, 'Name')];
  if (Object.keys(translations).length === 0) row.requiredText('Name');
  const quantity = row.number('Quantity') ?? 1;
  if (quantity <= 0) row.report('Quantity', 'expected a quantity above 0');
  return {
    position: codeIn(row, 'Position'),
    articleNumber: codeIn(row, 'Article number', row.requiredText('Article number')),
    names: { ...translations, ...(name && { [fallbackLanguage]: name }) },
    quantity,
    isWearPart: row.parse('Wear part', readYes) ?? false,
    replacedBy: codeIn(row, 'Replaced by'),
    serials: coverage.serials,
  };
}

/** Any of its rows may name it. */
async function drawingIn(lines: readonly SheetLine[], { findFile, readDrawing }: Means): Promise<Drawing | undefined> {
  let first: FoundFile | undefined;
  let facts: DrawingFacts | undefined;
  for (const { row } of lines) {
    const found = await fileIn(row, 'Drawing', findFile);
    if (found && !first) [first, facts] = [found, row.accept('Drawing', await readDrawing(found))];
    else if (found && found.file.checksum !== first?.file.checksum)
      row.report(
        'Drawing',
        `the assembly has the drawing "${first?.file.fileName}" already; another needs an assembly of its own`,
      );
  }
  return first && facts && { ...facts, file: first.file };
}

/** `lines` are the rows of one assembly. */
export async function readAssembly(
  facts: Pick<Assembly, 'id' | 'model' | 'name'>,
  lines: readonly SheetLine[],
  means: Means,
): Promise<ReadAssembly> {
  const parts: Part[] = [];
  const placed = new Map<string, Mark[]>();
  for (const line of lines) {
    const part = partIn(line, means.fallbackLanguage);
    const position = positionKey(part.position);
    const isSame = (other: Part): boolean =>
      positionKey(other.position) === position && articleKey(other.articleNumber) === articleKey(part.articleNumber);
    if (parts.some((other) => isSame(other) && overlap(other.serials, part.serials)))
      line.row.report('Article number', 'an earlier row has this part at this position, for some of the same machines');
    parts.push(part);
    const marks = line.row.parse('Marks', (written) => readMarks(written, position));
    if (marks) placed.set(position, marks);
  }
  const translations = Object.fromEntries(lines.flatMap(({ row }) => Object.entries(translationsIn(row, 'Assembly'))));
  const assembly = { ...facts, translations, parts, drawing: await drawingIn(lines, means) };
  return { assembly, lines, placed: [...placed.values()].flat() };
}
