import { countingKey, serialsAsText } from '~/domain/machines/serials';
import { groupedBy } from '~/domain/shared/grouped-by';
import type { Problem } from '~/domain/transfer/import-report';
import { nameOf, oldestFirst, type MachineDocument } from '../document';
import { rivalsAmong } from '../lookups';
import type { Merged, SheetLine } from './model-sheet';

export interface DocumentLine extends Pick<SheetLine, 'problem'> {
  readonly document: MachineDocument;
  /** The row says when it was published, and so where it belongs among the revisions. */
  readonly isDated: boolean;
}

export const subjectOf = ({ id }: MachineDocument): string => `document ${id}`;

/** Rows that name one file for several ranges are one document. */
function joined([first, ...others]: readonly DocumentLine[], errors: Problem[]): DocumentLine[] {
  if (!first) return [];
  for (const { document, problem } of others) {
    if (document.audience !== first.document.audience)
      errors.push(problem('Audience', `an earlier row gives this document to "${first.document.audience}"`));
  }
  const lists = [first, ...others].map(({ document }) => document.serials);
  const ranges = new Map(lists.flat().map((range) => [serialsAsText([range]), range]));
  const serials = lists.some(({ length }) => length === 0) ? [] : [...ranges.values()];
  return [{ ...first, document: { ...first.document, serials } }];
}

/** 05/2023 sorts after 01/2024, and so does May 2023. */
const ENDS_WITH_YEAR = /(?:[\d\p{L}][./-]|\p{L}{3}\.? )(?:19|20)\d\d$/u;

const sortsBefore = (one: MachineDocument, other: MachineDocument): boolean =>
  countingKey(one.revision) < countingKey(other.revision);

/** Why a new revision cannot stand beside one that is for some of the same machines. */
function clashOf({ document, isDated, problem }: DocumentLine, rival: MachineDocument, isListed: boolean): Problem[] {
  const { revision } = document;
  if (revision !== '' && revision === rival.revision)
    return [
      problem(
        'Revision',
        `revision ${revision} has another file already, and is never overwritten; name a new revision`,
      ),
    ];
  if (isDated) return [];
  if (revision === rival.revision && isListed)
    return [problem('Title', 'two rows have this title and language for the same machines; give each its revision')];
  const isDoubtful =
    ENDS_WITH_YEAR.test(revision) || (sortsBefore(document, rival) && (!isListed || oldestFirst(rival, document) < 0));
  const doubt = ENDS_WITH_YEAR.test(revision) ? 'its name does not tell whether it follows' : 'it sorts before';
  const cause = `${doubt} revision ${rival.revision}; say which is the newer in the column Published`;
  return isDoubtful ? [problem('Revision', cause)] : [];
}

/** A stored revision's day may be only that of its import, and so later than its successor's true one. */
function overtaken({ document, problem }: DocumentLine, rival: MachineDocument, givenDay?: string): Problem[] {
  const { publishedOn } = rival;
  const isBehind = sortsBefore(rival, document) && document.publishedOn < publishedOn;
  if (!isBehind || givenDay === publishedOn || ENDS_WITH_YEAR.test(document.revision)) return [];
  const remedy = 'give a day from then on, or list it with that day if it is the newer';
  return [
    problem(
      'Published',
      `${nameOf(rival)} counts as published on ${publishedOn}, and would stay the current one; ${remedy}`,
    ),
  ];
}

/** Adds what is new. Of a stored revision, only the serial numbers and the audience can change. */
export function mergeDocuments(
  rows: readonly DocumentLine[],
  stored: ReadonlyMap<string, MachineDocument>,
): Merged<MachineDocument> {
  const [errors, notices]: [Problem[], Problem[]] = [[], []];
  const lines = [...groupedBy(rows, ({ document }) => document.id).values()].flatMap((same) => joined(same, errors));
  let sequence = [...stored.values()].reduce((most, document) => Math.max(most, document.sequence), 0);
  const listed = new Map(
    lines.map(({ document }) => {
      const known = stored.get(subjectOf(document));
      const { serials, audience } = document;
      return [subjectOf(document), known ? { ...known, serials, audience } : { ...document, sequence: ++sequence }];
    }),
  );
  const rivalsOf = rivalsAmong([...new Map([...stored, ...listed]).values()]);
  const givenDays = new Map(
    lines.filter(({ isDated }) => isDated).map(({ document }) => [document.id, document.publishedOn]),
  );

  for (const line of lines) {
    const key = subjectOf(line.document);
    const [known, document = line.document] = [stored.get(key), listed.get(key)];
    if (known?.withdrawnFor) {
      notices.push(line.problem('File', `this revision is withdrawn, and stays so: ${known.withdrawnFor}`));
      listed.set(key, known);
      continue;
    }
    const rivals = rivalsOf(document);
    const isListed = (rival: MachineDocument): boolean => listed.has(subjectOf(rival));
    if (!known) {
      errors.push(...rivals.flatMap((rival) => clashOf(line, rival, isListed(rival))).slice(0, 1));
      const twin = rivals.find(({ file }) => file.checksum === document.file.checksum);
      if (twin) notices.push(line.problem('File', `revision ${twin.revision} has the very same file`));
      errors.push(...rivals.flatMap((rival) => overtaken(line, rival, givenDays.get(rival.id))).slice(0, 1));
      continue;
    }
    if (line.isDated && line.document.publishedOn !== known.publishedOn)
      notices.push(line.problem('Published', `this revision keeps its day, ${known.publishedOn}`));
    if (serialsAsText(known.serials) !== serialsAsText(document.serials) || known.audience !== document.audience) {
      const was = `${serialsAsText(known.serials) || 'all machines'}, ${known.audience}`;
      notices.push(line.problem('Title', `this changes whom a published revision is for; it was: ${was}`));
      const isSameName = (rival: MachineDocument): boolean =>
        rival.revision !== '' && rival.revision === known.revision;
      errors.push(...rivals.filter(isSameName).flatMap((rival) => clashOf(line, rival, true)));
    }
    // A row without a revision says which file is current, also when it goes back to an earlier one.
    const isBehind = (rival: MachineDocument): boolean =>
      !rival.revision && !isListed(rival) && oldestFirst(known, rival) < 0;
    if (!known.revision && !line.isDated && rivals.some(isBehind))
      listed.set(key, { ...document, publishedOn: line.document.publishedOn, sequence: ++sequence });
  }
  return { listed, errors, notices };
}
