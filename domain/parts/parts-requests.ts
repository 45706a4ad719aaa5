import { z } from 'zod';
import { mayUse } from '~/domain/access/services';
import { organizationsFor, type SignedInUser } from '~/domain/access/visitor';
import type { Inventory, OwnedMachine } from '~/domain/machines/inventory';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { LanguagePreference } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import { textKey, type Texts } from '~/domain/shared/texts';
import { placeIdOf } from '~/domain/tickets/places';
import type { TicketDesk, TicketOutcome } from '~/domain/tickets/ticket-desk';
import { invalid } from '~/domain/tickets/ticket-rules';
import { articleKey, type AssemblyStore } from './assembly';
import { MOST_LINES, MOST_PIECES } from './basket';
import { fittingAssemblies, numbersOf, type FittingAssembly, type FittingPart } from './fitting-parts';

export interface RequestLine {
  readonly articleNumber: string;
  readonly quantity: number;
}

/** Its ticket holds the same in words. */
export interface PartsRequest {
  readonly ticketId: string;
  readonly code: string;
  readonly organizationId: string;
  readonly at: Timestamp;
  readonly lines: readonly RequestLine[];
}

export interface RequestStore {
  /** The newest first. */
  of(machine: Pick<OwnedMachine, 'code' | 'organizationId'>): Promise<PartsRequest[]>;
  /** Keeps an earlier one of the same ticket. */
  add(request: PartsRequest): Promise<void>;
}

/** Each takes a machine that the inventory has given to its owner. */
export interface SpareParts {
  of(machine: OwnedMachine, wanted: LanguagePreference): Promise<FittingAssembly[]>;
  requests(machine: OwnedMachine): Promise<PartsRequest[]>;
  /** The form has `lines` as JSON, any `remark`, and a `key` that makes it safe to repeat. */
  ask(
    user: SignedInUser,
    code: string,
    form: Readonly<Record<string, string>>,
    wanted: LanguagePreference,
  ): Promise<TicketOutcome>;
}

interface Ports {
  readonly assemblyStore: Pick<AssemblyStore, 'ofModel'>;
  readonly requestStore: RequestStore;
  readonly inventory: Pick<Inventory, 'byCode'>;
  readonly ticketDesk: Pick<TicketDesk, 'open'>;
  readonly texts: Texts;
  readonly clock: Clock;
}

const sentLines = z
  .array(z.object({ articleNumber: z.string(), quantity: z.int().min(1).max(MOST_PIECES) }))
  .min(1)
  .max(MOST_LINES);

function readLines(json: string): RequestLine[] | undefined {
  try {
    return sentLines.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function partNumbered(assemblies: readonly FittingAssembly[], articleNumber: string): FittingPart | undefined {
  const isMeant = (number: string): boolean => articleKey(number) === articleKey(articleNumber);
  return assemblies.flatMap(({ parts }) => parts).find((part) => numbersOf(part).some(isMeant));
}

export function createSpareParts({
  assemblyStore,
  requestStore,
  inventory,
  ticketDesk,
  texts,
  clock,
}: Ports): SpareParts {
  const of: SpareParts['of'] = async ({ model, serialNumber }, wanted) =>
    fittingAssemblies(await assemblyStore.ofModel(model), serialNumber, wanted);

  return {
    of,
    requests: (machine) => requestStore.of(machine),
    async ask(user, code, { lines: json = '', remark = '', key }, wanted) {
      if (!mayUse(user, 'ticketing')) return fail({ kind: 'forbidden' });
      const machine = await inventory.byCode({ ...user, organizations: organizationsFor('ticketing', user) }, code);
      if (!machine) return fail({ kind: 'notFound' });
      const sent = readLines(json);
      if (!sent) return invalid({ lines: textKey('parts.errors.quantities') });
      const assemblies = await of(machine, wanted);
      const parts = sent.flatMap(({ articleNumber, quantity }) => {
        const part = partNumbered(assemblies, articleNumber);
        return part ? [{ ...part, quantity }] : [];
      });
      if (parts.length < sent.length) return invalid({ lines: textKey('parts.errors.unfit') });

      const list = parts.map(({ quantity, articleNumber, name }) => `${quantity} × ${articleNumber} · ${name}`);
      const lines = parts.map(({ articleNumber, quantity }) => ({ articleNumber, quantity }));
      const alongWith = (ticketId: string): Promise<void> =>
        requestStore.add({ ticketId, code, organizationId: machine.organizationId, at: timestamp(clock), lines });
      const form = {
        key,
        location: placeIdOf(machine),
        machine: code,
        type: 'spareParts',
        severity: 'question',
        subject: texts.translate(wanted.language, 'parts.subject'),
        description: `${list.join('\n')}\n\n${remark}`,
      };
      const opened = await ticketDesk.open(user, form, { alongWith });
      return !opened.ok && opened.error.kind === 'invalid' ? invalid({ remark: textKey('form.tooLong') }) : opened;
    },
  };
}
