import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Sites } from '~/domain/content/sites';
import type { Plate } from '~/domain/machines/serials';
import type { Outbox } from '~/domain/mail/mail';
import { HOUR } from '~/domain/shared/clock';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import { fieldErrorsOf, type FieldErrors } from '~/domain/shared/field-errors';
import type { Ids } from '~/domain/shared/ids';
import { LANGUAGES, type Language } from '~/domain/shared/language';
import type { Paged } from '~/domain/shared/paging';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import type { Transactions } from '~/domain/shared/transactions';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { urlAt } from '~/domain/sites/addresses/address';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { actorFor, type StaffStore } from '~/domain/staff/member';

export interface PaperRequest extends Plate {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly address: string;
  readonly language: Language;
  readonly askedOn: string;
  readonly dueOn: string;
  readonly sentOn?: string;
}

export interface PaperStore {
  byId(id: string): Promise<PaperRequest | undefined>;
  from(emails: readonly string[]): Promise<PaperRequest[]>;
  /** Open ones by what is due first, or sent ones from the newest. */
  list(areSent: boolean, page: number): Promise<Paged<PaperRequest>>;
  save(request: PaperRequest): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface PaperRequests {
  /** For anyone. `sender` is their network address. */
  ask(sender: string, plate: Plate, form: object): Promise<Result<PaperRequest, FieldErrors | 'tooOften'>>;
  list(actor: Actor, areSent: boolean, page: number): Promise<Result<Paged<PaperRequest>, 'forbidden'>>;
  settle(actor: Actor, id: string, how: 'sent' | 'discarded'): Promise<Result<void, 'forbidden' | 'notFound'>>;
}

interface Ports {
  readonly paperStore: PaperStore;
  readonly staffStore: Pick<StaffStore, 'all'>;
  readonly sites: Pick<Sites, 'network'>;
  readonly outbox: Outbox;
  readonly rateLimits: RateLimits;
  readonly transactions: Transactions;
  readonly write: Write;
  readonly ids: Ids;
  readonly today: () => string;
}

export const PAPER_SEGMENTS = ['documents', 'paper'];

const REQUESTS: RateLimit = { name: 'paper', attempts: 20, windowMs: HOUR };

const typed = (tidy: (text: string) => string, longest: number) =>
  z
    .string()
    .default('')
    .transform(tidy)
    .refine((text) => text !== '', { error: textKey('record.paper.needed') })
    .refine(({ length }) => length <= longest, { error: textKey('form.tooLong') });

const paperForm = z.object({
  name: typed(tidyLine, 200),
  address: typed(tidyParagraphs, 1000),
  email: typed(typedEmail, 254).refine(isEmailAddress, { error: textKey('form.invalid') }),
  language: z.enum(LANGUAGES, { error: textKey('form.choose') }),
});

export function createPaperRequests(ports: Ports): PaperRequests {
  const { paperStore, staffStore, sites, outbox, rateLimits, transactions, write, ids, today } = ports;

  return {
    async ask(sender, { model, serialNumber }, input) {
      const form = paperForm.safeParse(input);
      if (!form.success) return fail(fieldErrorsOf(form.error));
      if (!(await rateLimits.take(REQUESTS, sender))) return fail('tooOften');
      const asked = { ...form.data, model, serialNumber, askedOn: today() };
      const dueOn = Temporal.PlainDate.from(asked.askedOn).add({ months: 1 }).toString();
      const network = await sites.network();

      return transactions.atomically(async () => {
        const isRepeated = (earlier: PaperRequest): boolean =>
          Object.entries(asked).every(([key, value]) => Reflect.get(earlier, key) === value);
        const original = (await paperStore.from([asked.email])).find(isRepeated);
        if (original) return ok(original);
        const request = { ...asked, dueOn, id: ids.next() };
        await paperStore.save(request);
        for (const member of await staffStore.all()) {
          if (member.subject === undefined || !may(actorFor(member), 'manage-machines')) continue;
          const place = { site: network.main, locale: nearestLocale(network, network.main, member.language) };
          await outbox.post({
            to: [member.email],
            language: member.language,
            template: 'staff.documents.paper.mail',
            values: { machine: `${model} ${serialNumber}`, dueOn },
            link: urlAt(place, [EDITOR_SEGMENT, ...PAPER_SEGMENTS]),
          });
        }
        return ok(request);
      });
    },
    list: async (actor, areSent, page) =>
      may(actor, 'manage-machines') ? ok(await paperStore.list(areSent, page)) : fail('forbidden'),
    settle: (actor, id, how) =>
      write<void, 'notFound'>(actor, 'manage-machines', async (note) => {
        const request = await paperStore.byId(id);
        if (!request || request.sentOn) return fail('notFound');
        await (how === 'sent' ? paperStore.save({ ...request, sentOn: today() }) : paperStore.remove(id));
        note({ action: `paper-${how}`, subject: `${request.model} ${request.serialNumber}` });
        return ok();
      }),
  };
}
