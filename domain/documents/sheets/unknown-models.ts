import { modelKey } from '~/domain/machines/machine';
import type { Plates } from '~/domain/machines/plates';
import { groupedBy } from '~/domain/shared/grouped-by';
import type { Problem } from '~/domain/transfer/import-report';
import type { SheetLine } from './model-sheet';

/** Of a site folder's rows. They stop no import: a folder seldom holds the machines, which may come after it. */
export async function unknownModelsIn(
  lines: readonly SheetLine[],
  brought: ReadonlySet<string>,
  plates: Pick<Plates, 'knownModels'>,
): Promise<Problem[]> {
  const byModel = groupedBy(lines, ({ coverage }) => modelKey(coverage.model));
  for (const name of brought) byModel.delete(modelKey(name));
  if (byModel.size === 0) return [];
  const spellingOf = await plates.knownModels();

  return [...byModel].flatMap(([key, [first, ...others]]) => {
    if (!first) return [];
    const { model } = first.coverage;
    const name = spellingOf(model);
    // A product is also found by its slug, which no machine's plate has.
    if (name !== undefined && modelKey(name) === key) return [];
    const outcome = `so no customer sees this row${others.length > 0 ? ` and ${others.length} more` : ''}`;
    return first.problem('Model', `no product or machine is of the model "${model}", ${outcome} yet`);
  });
}
