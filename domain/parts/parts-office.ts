import { z } from 'zod';
import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { fingerprint } from '~/domain/shared/fingerprint';
import { fail, ok, type Result } from '~/domain/shared/result';
import { inOrder, positionKey, type Assembly, type AssemblyStore } from './assembly';

type Refusal = 'forbidden' | 'notFound' | 'invalid' | 'conflict';

export interface PartsOffice {
  all(actor: Actor): Promise<Result<Assembly[], 'forbidden'>>;
  byId(actor: Actor, id: string): Promise<Result<Assembly, 'forbidden' | 'notFound'>>;
  /** Adds a mark to the drawing of that `checksum`. Without a place, it takes all of the position's away. */
  mark(actor: Actor, id: string, form: object): Promise<Result<void, Refusal>>;
  /** `seen` is its `versionOfAssembly`. */
  remove(actor: Actor, id: string, seen: string): Promise<Result<void, Refusal>>;
}

interface Ports {
  readonly assemblyStore: AssemblyStore;
  readonly write: Write;
}

const share = z.coerce.number().min(0).max(100).optional();
const markForm = z.object({ checksum: z.string(), position: z.string().min(1), x: share, y: share });

const nameOf = ({ model, name }: Assembly): string => `${model}, ${name}`;

export const versionOfAssembly = (assembly: Assembly): string => fingerprint(assembly);

export function createPartsOffice({ assemblyStore, write }: Ports): PartsOffice {
  return {
    all: async (actor) => (may(actor, 'manage-machines') ? ok(await assemblyStore.all()) : fail('forbidden')),
    async byId(actor, id) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const assembly = await assemblyStore.byId(id);
      return assembly ? ok(assembly) : fail('notFound');
    },
    mark: (actor, id, input) =>
      write<void, Refusal>(actor, 'manage-machines', async (note) => {
        const [form, assembly] = [markForm.safeParse(input), await assemblyStore.byId(id)];
        if (!assembly?.drawing) return fail('notFound');
        if (!form.success) return fail('invalid');
        const [{ checksum, position, x, y }, { drawing, parts }] = [
          form.data,
          { ...assembly, drawing: assembly.drawing },
        ];
        if (checksum !== drawing.file.checksum || !parts.some((part) => positionKey(part.position) === position))
          return fail('conflict');
        const marks =
          x === undefined || y === undefined
            ? drawing.marks.filter((mark) => mark.position !== position)
            : inOrder([...drawing.marks, { position, x, y }]);
        await assemblyStore.change([{ ...assembly, drawing: { ...drawing, marks } }]);
        note({ action: 'mark-part', subject: nameOf(assembly), detail: position });
        return ok();
      }),
    remove: (actor, id, seen) =>
      write<void, Refusal>(actor, 'manage-machines', async (note) => {
        const assembly = await assemblyStore.byId(id);
        if (!assembly) return fail('notFound');
        if (versionOfAssembly(assembly) !== seen) return fail('conflict');
        await assemblyStore.change([], [id]);
        note({ action: 'remove-assembly', subject: nameOf(assembly) });
        return ok();
      }),
  };
}
