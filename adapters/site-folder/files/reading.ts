import { lineAt } from '~/adapters/text/decode-text';
import type { ContentRules } from '~/domain/content/import/snapshot';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { Problem } from '~/domain/transfer/import-report';
import { confineTo, type ConfinedFolder } from './confined-folder';
import { folderText } from './folder-text';

const MOST_TEXT_BYTES = 2 * MEGABYTE;

export type Place = Pick<Problem, 'file' | 'line'>;

/** One pass over a site folder. It goes on past a problem, so that the author hears of all of them at once. */
export interface Reading {
  readonly folder: ConfinedFolder;
  /** Gives nothing, so that a reader can report and give up in one statement. */
  report(problem: Problem): undefined;
  problems(): Problem[];
  list(path: string): Promise<string[]>;
  text(file: string): Promise<string | undefined>;
  /** The first line that holds these words, in each text that was read. */
  placesOf(mention: string): Place[];
}

export interface ContentReading extends Reading, ContentRules {}

export function startReading(directory: string): Reading {
  const folder = confineTo(directory);
  const problems = new Map<string, Problem>();
  const texts = new Map<string, string>();
  const report = (problem: Problem): undefined =>
    void problems.set(JSON.stringify([problem.file, problem.line, problem.cause]), problem);

  return {
    folder,
    report,
    problems: () =>
      [...problems.values()].toSorted((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0)),
    async list(path) {
      const names = await folder.list(path);
      if (!names.ok) report({ file: path || directory, cause: names.error });
      return names.ok ? names.value : [];
    },
    async text(file) {
      const bytes = await folder.read(file, MOST_TEXT_BYTES);
      if (!bytes.ok) return report({ file, cause: bytes.error });
      const text = folderText(bytes.value);
      if (!text.ok) return report({ file, ...text.error });
      texts.set(file, text.value);
      return text.value;
    },
    placesOf(mention) {
      const escaped = mention.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
      const pattern = new RegExp(String.raw`(?<![\w-])${escaped}(?![\w-])`, 'i');
      return [...texts].flatMap(([file, text]) => {
        const offset = text.search(pattern);
        return offset < 0 ? [] : [{ file, line: lineAt(text, offset) }];
      });
    },
  };
}
