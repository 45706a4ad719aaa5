import { serialsAsText } from '~/domain/machines/serials';
import type { Language } from '~/domain/shared/language';
import { readLanguage } from '~/domain/shared/language-schema';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { looseKey } from '~/domain/transfer/spreadsheets/cells';
import { headings } from '~/domain/transfer/spreadsheets/table';
import {
  AUDIENCES,
  DOCUMENT_KINDS,
  idOf,
  nameOf,
  oldestFirst,
  type DocumentKind,
  type DocumentStore,
  type MachineDocument,
} from '../document';
import { storedDocument } from '../stored';
import { exportedPath, type FileSource } from './file-source';
import { mergeDocuments, subjectOf, type DocumentLine } from './merge-documents';
import { codeIn, COVERAGE_COLUMNS, fileIn, type ModelSheet, type SheetLine } from './model-sheet';

const COLUMNS = {
  ...COVERAGE_COLUMNS,
  Kind: ['Type'],
  Title: ['Name'],
  Language: [],
  Revision: ['Rev', 'Version'],
  File: ['Document', 'Path'],
  Audience: [],
  Published: ['Published on', 'Date'],
};

export const DOCUMENT_HEADINGS = Object.keys(COLUMNS);

/** The first of each is what an export writes. */
const KIND_NAMES: Readonly<Record<DocumentKind, readonly [string, ...string[]]>> = {
  instructions: ['instructions', 'operating instructions', 'instructions for use'],
  declaration: ['declaration', 'declaration of conformity', 'EU declaration of conformity'],
  manual: ['manual'],
  wiringDiagram: ['wiring diagram', 'circuit diagram'],
  dataSheet: ['data sheet'],
  software: ['software', 'firmware'],
  other: ['other'],
};

function readKind(written: string): Result<DocumentKind, string> {
  const kind = DOCUMENT_KINDS.find((one) => KIND_NAMES[one].some((name) => looseKey(name) === looseKey(written)));
  return kind
    ? ok(kind)
    : fail(`"${written}" is none of: ${DOCUMENT_KINDS.map((one) => KIND_NAMES[one][0]).join(', ')}`);
}

function cellsOf(document: MachineDocument): string[] {
  const { model, serials, kind, title, language, revision, file, audience, publishedOn } = document;
  const path = exportedPath(file);
  return [model, serialsAsText(serials), KIND_NAMES[kind][0], title, language, revision, path, audience, publishedOn];
}

/** An undo would else open a wrong document again, or let the next import bring it back. */
const stillWithdrawn = (stored?: MachineDocument): MachineDocument | undefined =>
  stored?.withdrawnFor ? stored : undefined;

interface Ports {
  readonly documentStore: DocumentStore;
  readonly fallbackLanguage: Language;
  readonly checksumOf: (text: string) => string;
  readonly today: () => string;
}

/** A sheet of `manuals` needs no kind, and its documents are public. */
export function createDocumentSheet(ports: Ports, name: 'documents' | 'manuals'): ModelSheet<MachineDocument> {
  const { documentStore, fallbackLanguage, checksumOf, today } = ports;
  const areManuals = name === 'manuals';

  async function readLine(line: SheetLine, findFile: FileSource): Promise<DocumentLine[]> {
    const { row, coverage } = line;
    const kind = areManuals ? 'manual' : row.requiredText('Kind') && row.parse('Kind', readKind);
    const facts = {
      ...coverage,
      title: tidyLine(row.requiredText('Title')),
      language: row.parse('Language', readLanguage) ?? fallbackLanguage,
      revision: codeIn(row, 'Revision'),
      audience: row.choice('Audience', AUDIENCES) ?? (areManuals ? 'public' : 'customer'),
    };
    const givenDay = row.date('Published');
    if (givenDay !== undefined && givenDay > today()) row.report('Published', `${givenDay} is still to come`);
    const found = row.requiredText('File') && (await fileIn(row, 'File', findFile));
    if (!kind || !found) return [];
    const document = { ...facts, kind, file: found.file, publishedOn: givenDay ?? today() };
    const id = idOf(document, checksumOf);
    return [{ problem: line.problem, isDated: givenDay !== undefined, document: { ...document, id, sequence: 0 } }];
  }

  return {
    name,
    form: {
      keyOf: headings<string>(COLUMNS),
      required: [['Model'], ...(areManuals ? [] : [['Kind']]), ['Title'], ['File']],
      identifying: ['Serial numbers', 'Language', 'Revision', 'Audience'],
    },
    stored: storedDocument,
    isPrunable: false,
    async read(lines, findFile) {
      const read: DocumentLine[] = [];
      for (const line of lines) read.push(...(await readLine(line, findFile)));
      return (stored) => mergeDocuments(read, stored);
    },
    records: async () => new Map((await documentStore.all()).map((document) => [subjectOf(document), document])),
    store(changes) {
      const outcomes = changes.map(({ before, after }) => ({ before, after: stillWithdrawn(before) ?? after }));
      return documentStore.change(
        outcomes.flatMap(({ after }) => after ?? []),
        outcomes.flatMap(({ before, after }) => (before && !after ? before.id : [])),
      );
    },
    show(document) {
      const cells = cellsOf(document);
      const shown = Object.fromEntries(DOCUMENT_HEADINGS.map((heading, index) => [heading, cells[index] ?? '']));
      return { name: nameOf(document), cells: { ...shown, File: document.file.fileName } };
    },
    write(all) {
      const documents = all.filter(({ withdrawnFor }) => withdrawnFor === undefined).toSorted(oldestFirst);
      return { rows: [DOCUMENT_HEADINGS, ...documents.map(cellsOf)], files: documents.map(({ file }) => file) };
    },
  };
}
