import type { Installation } from '~/composition/installation';
import { OPERATOR, type Actor } from '~/domain/access/actor';
import type { ImportCommand } from '~/domain/transfer/imports/import-desk';
import type { ColumnMapping, ImportChoices, LineGroup } from '~/domain/transfer/imports/import-run';

/** Takes a file through the screens' use cases, and works off the background's tasks after each step. */
export async function dropFile(
  { get }: Installation,
  kind: string,
  content: string | Uint8Array,
  actor: Actor = OPERATOR,
) {
  const desk = get('importDesk');
  const bytes = typeof content === 'string' ? Buffer.from(content.trim().replaceAll(/^ +/gm, '')) : content;
  const started = await desk.start(actor, kind, { name: 'dropped', bytes });
  if (!started.ok) throw new Error(started.error);
  await get('importQueue').work();
  const run = async () => (await get('importRuns').byId(started.value))!;

  async function act(command: ImportCommand) {
    const outcome = await desk.act(actor, await run(), command);
    if (!outcome.ok) throw new Error(outcome.error);
    await get('importQueue').work();
    return run();
  }
  const preview = async (columns: ColumnMapping = {}, reading: Pick<ImportChoices, 'decimalMark' | 'dateOrder'> = {}) =>
    act({ intent: 'preview', ...reading, columns: { ...(await run()).choices.columns, ...columns } });
  const apply = (published: string[] = []) => act({ intent: 'apply', published });

  return {
    run,
    act,
    preview,
    apply,
    lines: (group: LineGroup) => get('importRuns').allLines(started.value, group),
    importAll: async () => apply([...(await preview()).newSpecifications]),
    undo: (discardsEdits = false) => act({ intent: 'reviewUndo' }).then(() => act({ intent: 'undo', discardsEdits })),
  };
}
