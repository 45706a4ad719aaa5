import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Directory } from '~/domain/directory/directory-port';
import type { MachineStore } from '~/domain/machines/machine-store';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { nameOf, type DocumentQuery, type DocumentStore, type MachineDocument } from './document';
import { gapsAmong, type Gap } from './gaps';

export interface OwnedGap extends Gap {
  readonly organizationName: string;
}

type Refusal = 'forbidden' | 'notFound' | 'invalid' | 'nothing-to-do';

export interface DocumentOffice {
  search(actor: Actor, query: DocumentQuery): Promise<Result<Paged<MachineDocument>, 'forbidden'>>;
  gaps(actor: Actor): Promise<Result<OwnedGap[], 'forbidden'>>;
  /** It stays stored, and no import brings it back. The revision before it is then the current one. */
  withdraw(actor: Actor, id: string, reason: string): Promise<Result<void, Refusal>>;
  restore(actor: Actor, id: string): Promise<Result<void, Refusal>>;
}

interface Ports {
  readonly documentStore: DocumentStore;
  readonly machineStore: Pick<MachineStore, 'all'>;
  readonly directory: Pick<Directory, 'organizations'>;
  readonly write: Write;
}

const LONGEST_REASON = 500;

export function createDocumentOffice({ documentStore, machineStore, directory, write }: Ports): DocumentOffice {
  const setWithdrawn = (actor: Actor, id: string, withdrawnFor?: string): Promise<Result<void, Refusal>> =>
    write<void, Refusal>(actor, 'manage-machines', async (note) => {
      if (withdrawnFor === '' || (withdrawnFor ?? '').length > LONGEST_REASON) return fail('invalid');
      const document = await documentStore.byId(id);
      if (!document) return fail('notFound');
      if (Boolean(document.withdrawnFor) === Boolean(withdrawnFor)) return fail('nothing-to-do');
      await documentStore.change([{ ...document, withdrawnFor }]);
      const action = withdrawnFor ? 'withdraw-document' : 'restore-document';
      note({ action, subject: nameOf(document), detail: withdrawnFor });
      return ok();
    });

  return {
    withdraw: (actor, id, reason) => setWithdrawn(actor, id, tidyLine(reason)),
    restore: (actor, id) => setWithdrawn(actor, id),
    search: async (actor, query) =>
      may(actor, 'manage-machines') ? ok(await documentStore.search(query)) : fail('forbidden'),
    async gaps(actor) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const organizations = await directory.organizations.within('all');
      const names = new Map(organizations.map(({ id, name }) => [id, name]));
      const countries = new Map(organizations.map(({ id, country }) => [id, country]));
      const gaps = gapsAmong(await machineStore.all(), countries, await documentStore.all());
      const { compare } = new Intl.Collator('en', { numeric: true });
      return ok(
        gaps
          .map((gap) => ({ ...gap, organizationName: names.get(gap.machine.organizationId) ?? '' }))
          .toSorted(
            ({ machine: a }, { machine: b }) => compare(a.model, b.model) || compare(a.serialNumber, b.serialNumber),
          ),
      );
    },
  };
}
