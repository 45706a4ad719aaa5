import type { Language } from '~/domain/shared/language';
import { isMachineCode, modelKey, type Machine } from './machine';
import type { MachineStore } from './machine-store';
import type { Models } from './models';
import type { Plate } from './serials';

/** The plate behind every code that was ever given out. It is never removed, so a label outlasts its machine's record. */
export interface PlateStore {
  byCode(code: string): Promise<Plate | undefined>;
  all(): Promise<(Plate & { readonly code: string })[]>;
  models(): Promise<string[]>;
  remember(machines: readonly Machine[]): Promise<void>;
}

export interface Plates {
  /** For anyone who scans a label. */
  behind(code: string): Promise<Plate | undefined>;
  /** Copies the plates of a store that is not the database. */
  catchUp(): Promise<void>;
  /** Gives the usual spelling of a model that the catalogue or a machine has. */
  knownModels(): Promise<(model: string) => string | undefined>;
}

interface Ports {
  readonly plateStore: PlateStore;
  readonly machineStore: Pick<MachineStore, 'modelBehind' | 'all'>;
  readonly models: Pick<Models, 'catalogueIn'>;
  readonly fallbackLanguage: Language;
}

/** An embedded machine store notes its plates as it writes. */
export function createPlates(
  { plateStore, machineStore, models, fallbackLanguage }: Ports,
  isEmbedded: boolean,
): Plates {
  let running: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    if (isEmbedded) return;
    running ??= machineStore
      .all()
      .then((machines) => plateStore.remember(machines))
      .finally(() => (running = undefined));
    await running;
  }

  return {
    catchUp,
    async behind(code) {
      if (!isMachineCode(code)) return undefined;
      const known = await plateStore.byCode(code);
      if (known || (await machineStore.modelBehind(code)) === undefined) return known;
      await catchUp();
      return plateStore.byCode(code);
    },
    async knownModels() {
      const ofMachines = new Map((await plateStore.models()).map((model) => [modelKey(model), model]));
      const productOf = await models.catalogueIn(fallbackLanguage);
      return (model) => ofMachines.get(modelKey(model)) ?? productOf(model)?.name;
    },
  };
}
