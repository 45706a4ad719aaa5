import { sql, type Kysely } from 'kysely';
import { batchesOf } from '../columns';
import { holds } from '../folding';
import type { TicketTables } from './tables';

type Db = Kysely<TicketTables>;

/** Chinese and Japanese have no spaces, so a long run is kept as overlapping pieces of twice this length. */
const LONGEST_PART = 30;
/** A part of more words than this narrows nothing. */
const MOST_WORDS = 500;

/** Of folded text: its runs of letters and its runs of digits, whatever hyphens they have. */
const runsIn = (text: string): string[] => text.replaceAll('-', '').match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

function wordsIn(text: string): string[] {
  const pieces = runsIn(text).flatMap((run) => {
    const letters = Array.from(run);
    const count = Math.max(1, Math.ceil(letters.length / LONGEST_PART) - 1);
    return Array.from({ length: count }, (_, index) =>
      letters.slice(index * LONGEST_PART, (index + 2) * LONGEST_PART).join(''),
    );
  });
  // In one order, so that two writers cannot wait for each other.
  return [...new Set(pieces)].toSorted();
}

/** Lets a search find a ticket without reading every one. */
export async function addWords(db: Db, ticketId: string, foldedText: string): Promise<void> {
  for (const words of batchesOf(wordsIn(foldedText))) {
    await db
      .insertInto('ticket_vocabulary')
      .values(words.map((word) => ({ word })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db
      .insertInto('ticket_words')
      .values(words.map((word) => ({ word, ticket_id: ticketId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Leaves no trace of the words that the ticket has lost. */
export async function replaceWords(db: Db, ticketId: string, before: string, after: string): Promise<void> {
  const kept = new Set(wordsIn(after));
  for (const lost of batchesOf(wordsIn(before).filter((word) => !kept.has(word)))) {
    await db.deleteFrom('ticket_words').where('ticket_id', '=', ticketId).where('word', 'in', lost).execute();
    await db
      .deleteFrom('ticket_vocabulary')
      .where('word', 'in', lost)
      .where((eb) =>
        eb.not(
          eb.exists(
            eb.selectFrom('ticket_words').select('word').whereRef('ticket_words.word', '=', 'ticket_vocabulary.word'),
          ),
        ),
      )
      .execute();
  }
  await addWords(db, ticketId, after);
}

export interface Lead {
  /** A ticket that holds the searched word has one of these. */
  readonly words: readonly string[];
  /** Every ticket that has one of them holds it. */
  readonly isProof: boolean;
}

/** Nothing if the tickets must be read to tell. */
export async function leadFor(db: Db, foldedWord: string): Promise<Lead | undefined> {
  const [longest] = runsIn(foldedWord).toSorted((a, b) => b.length - a.length);
  if (longest === undefined) return undefined;
  const part = Array.from(longest).slice(0, LONGEST_PART).join('');
  const rows = await db
    .selectFrom('ticket_vocabulary')
    .select('word')
    .where(holds(sql.ref('word'), part))
    .limit(MOST_WORDS + 1)
    .execute();
  return rows.length > MOST_WORDS ? undefined : { words: rows.map(({ word }) => word), isProof: part === foldedWord };
}
