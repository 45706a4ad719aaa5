import { may, type Actor } from '../../access/actor';
import type { DownloadFile } from '../../content/files/download-file';
import { filesBySlug } from '../../content/import/import-entries';
import type { Sites } from '../../content/sites';
import { fold } from '../../shared/fold';
import { inLanguage, preferring, type Language } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import { siteById } from '../../sites/network';
import { parentIdsOf } from '../neighbourhood';
import type { PublishingStore } from '../publishing-store';
import { titleIn, type PageOutline, type PageOutlines } from '../tree/page-outlines';
import { visibleOutlines } from '../tree/visible-outlines';
import { barredAmong, type BarringPorts } from './barred-files';
import type { SearchedSource } from './editor-fields';

export interface Choice {
  readonly value: string;
  readonly label: string;
  /** What tells it from a namesake. */
  readonly hint?: string;
}

type Found = Promise<Result<Choice[], 'forbidden'>>;

/** What a form picks by name and stores by id. */
export interface Choices {
  find(actor: Actor, source: SearchedSource, text: string, language: Language): Found;
  /** Leaves out what is gone. */
  named(actor: Actor, source: SearchedSource, values: readonly string[], language: Language): Found;
}

interface Product {
  readonly slug: string;
  readonly name: string;
  readonly kind: string;
}

interface Ports extends BarringPorts {
  readonly sites: Pick<Sites, 'network' | 'tree'>;
  readonly pageOutlines: PageOutlines;
  readonly publishingStore: Pick<PublishingStore, 'records'>;
  readonly products: {
    productReferences(language: Language): Promise<readonly Product[]>;
    productsBySlugs(slugs: readonly string[], language: Language): Promise<readonly Product[]>;
  };
}

const MOST_CHOICES = 30;

const ofProduct = ({ slug, name }: Product): Choice => ({ value: slug, label: name });

export function createChoices(ports: Ports): Choices {
  const { sites, pageOutlines, publishingStore, products } = ports;

  async function ofPages(actor: Actor, found: readonly PageOutline[], language: Language): Promise<Choice[]> {
    const pages = await visibleOutlines(actor, found, sites);
    const parents = await visibleOutlines(actor, await pageOutlines.byIds(pages.flatMap(parentIdsOf)), sites);
    const network = await sites.network();
    return pages.map((page) => {
      const parent = parents.find(({ id }) => parentIdsOf(page).includes(id));
      const site = siteById(network, page.facts.siteId);
      const places = [site?.isMain === false && site.name, parent && titleIn(parent, language)];
      return { value: page.id, label: titleIn(page, language), hint: places.filter(Boolean).join(' › ') };
    });
  }

  async function filesFor(actor: Actor): Promise<DownloadFile[]> {
    const { files } = await publishingStore.records();
    const barred = await barredAmong(files, actor, ports);
    return files.filter(({ slug }) => !barred.has(slug));
  }

  function ofFiles(files: readonly DownloadFile[], language: Language): Choice[] {
    return [...filesBySlug(files)].map(([value, versions]) => {
      const file = inLanguage(versions, preferring(language));
      return { value, label: file?.name ?? value, hint: file?.fileName };
    });
  }

  return {
    async find(actor, source, text, language) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      if (source === 'page') {
        const { items } = await pageOutlines.find({ text, page: 1, pageSize: MOST_CHOICES });
        return ok(
          await ofPages(
            actor,
            items.filter(({ facts }) => facts.kind !== 'system'),
            language,
          ),
        );
      }
      const all =
        source === 'file'
          ? ofFiles(await filesFor(actor), language)
          : (await products.productReferences(language)).filter(({ kind }) => kind === source).map(ofProduct);
      const words = fold(text).split(' ');
      const fits = ({ label, value }: Choice): boolean =>
        words.every((word) => fold(`${label} ${value}`).includes(word));
      return ok(all.filter(fits).slice(0, MOST_CHOICES));
    },

    async named(actor, source, values, language) {
      if (!may(actor, 'edit-content')) return fail('forbidden');
      if (source === 'page') return ok(await ofPages(actor, await pageOutlines.byIds(values), language));
      if (source === 'file')
        return ok(ofFiles(await filesFor(actor), language).filter(({ value }) => values.includes(value)));
      return ok((await products.productsBySlugs(values, language)).map(ofProduct));
    },
  };
}
