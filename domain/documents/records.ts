import { may, type Actor } from '~/domain/access/actor';
import { mayUse } from '~/domain/access/services';
import { organizationsFor, type SignedInUser } from '~/domain/access/visitor';
import type { Inventory } from '~/domain/machines/inventory';
import type { Manual } from '~/domain/machines/machine';
import type { ManualSource } from '~/domain/machines/machine-store';
import { covers, isShapedLike, type Plate } from '~/domain/machines/serials';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { LanguagePreference } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { isServiceStaff } from '~/domain/tickets/ticket-rules';
import { isOpenTo, type Audience, type DocumentStore, type KeptFile } from './document';
import { bundleOf, languageRank, listingOf, seriesFor, type BundledFile, type ListedDocument } from './listing';

export interface Reader {
  readonly user?: SignedInUser;
  readonly staff?: Actor;
}

/** A machine's type plate, and what someone may read of it. */
export interface Pass {
  readonly plate: Plate;
  readonly audience: Audience;
}

export interface DocumentList {
  readonly documents: readonly ListedDocument[];
  /** Those that only an information service keeps. */
  readonly manuals: readonly Manual[];
  /** That service did not answer. */
  readonly isIncomplete: boolean;
}

export interface Records {
  isOwner(user: SignedInUser, code: string): Promise<boolean>;
  audienceOf(reader: Reader, code: string): Promise<Audience>;
  list(pass: Pass, wanted: LanguagePreference): Promise<DocumentList>;
  bundle(pass: Pass): Promise<BundledFile[]>;
  /** `passOf` is asked only for a document that is not public. */
  file(id: string, passOf: () => Promise<Partial<Pass>>): Promise<Result<KeptFile, 'notFound' | 'withdrawn'>>;
  /** How the model's serial numbers are written, if this one is not written so and would miss documents. */
  patternMissedBy(plate: Plate): Promise<string | undefined>;
  publicModels(): Promise<string[]>;
}

interface Ports {
  readonly documentStore: DocumentStore;
  readonly inventory: Pick<Inventory, 'byCode'>;
  readonly manuals: ManualSource;
}

const OWNERS_SERVICES = ['assetDatabase', 'ticketing'];

export function createRecords({ documentStore, inventory, manuals }: Ports): Records {
  const seriesOf = async ({ plate, audience }: Pass) => seriesFor(await documentStore.near(plate), plate, audience);

  async function isOwner(user: SignedInUser, code: string): Promise<boolean> {
    const services = OWNERS_SERVICES.filter((service) => mayUse(user, service));
    const organizations = services.flatMap((service) => organizationsFor(service, user));
    return organizations.length > 0 && (await inventory.byCode({ ...user, organizations }, code)) !== undefined;
  }

  return {
    isOwner,
    publicModels: () => documentStore.publicModels(),
    async audienceOf({ user, staff }, code) {
      if ((staff && may(staff, 'manage-machines')) || (user && isServiceStaff(user))) return 'staff';
      return user && (await isOwner(user, code)) ? 'customer' : 'public';
    },
    async list(pass, wanted) {
      const documents = listingOf(await seriesOf(pass), wanted);
      const remote = await manuals.manualsOf(pass.plate.model).catch((fault: unknown) => {
        if (fault instanceof ServiceUnavailable) return undefined;
        throw fault;
      });
      const isListed = (manual: Manual): boolean =>
        documents.some(({ title, language }) => title === manual.title && language === manual.language);
      return {
        documents,
        isIncomplete: remote === undefined,
        manuals: (remote ?? [])
          .filter((manual) => !isListed(manual))
          .toSorted((a, b) => languageRank(a.language, wanted) - languageRank(b.language, wanted)),
      };
    },
    bundle: async (pass) => bundleOf(await seriesOf(pass)),
    async file(id, passOf) {
      const document = await documentStore.byId(id);
      if (!document) return fail('notFound');
      if (isOpenTo(document, 'public')) return ok(document.file);
      const { plate, audience = 'public' } = await passOf();
      if (audience === 'staff' || (plate && isOpenTo(document, audience) && covers(document, plate)))
        return ok(document.file);
      return fail(document.audience === 'public' ? 'withdrawn' : 'notFound');
    },
    async patternMissedBy({ model, serialNumber }) {
      const ranges = (await documentStore.samplesOf(model)).flatMap(({ serials }) => serials);
      const isUnderstood = ranges.some((range) => isShapedLike(serialNumber, range));
      return isUnderstood ? undefined : ranges[0]?.from.replaceAll(/\d/g, '0');
    },
  };
}
