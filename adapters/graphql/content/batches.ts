/** What is left for variables of the smallest plan's 10 KB, beside a query that takes a list. */
const BATCH_BYTES = 6000;

/** Asks for distinct values in as few requests as the size limit allows. One that fits no request names no entry. */
export async function inBatches<Found>(
  values: readonly string[],
  read: (batch: string[]) => Promise<readonly Found[]>,
): Promise<Found[]> {
  const batches: string[][] = [];
  let room = 0;
  for (const value of new Set(values)) {
    const bytes = Buffer.byteLength(`${JSON.stringify(value)},`);
    if (bytes > BATCH_BYTES) continue;
    if (bytes > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(value);
    room -= bytes;
  }
  return (await Promise.all(batches.map(read))).flat();
}
