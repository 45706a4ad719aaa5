import type { Actor } from '~/domain/access/actor';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { languagesOf, mapLocalized, type Localized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { isSameRecord } from '~/domain/transfer/imports/plan-lines';
import {
  SPECIFICATION_VISIBILITIES,
  specificationIdsOf,
  termId,
  type ItemRecord,
  type SpecificationRecord,
  type Values,
} from '../import/records';
import { labelOfSpecification, nameOfRecord } from '../import/shown-records';
import { markedAsSpecification, meansSpecification, readSpecificationHeading } from '../import/specification-columns';
import { writeValue } from '../import/specification-values';
import {
  complaining,
  hindranceFor,
  saveVersions,
  writeCatalogue,
  type CataloguePorts,
  type CatalogueRefusal,
  type Complaining,
} from './catalogue-writing';
import { readTypedValue, tidyTexts } from './judge-item';
import type { CatalogueHead } from './product-shelf';

export interface SpecificationDetails {
  readonly name: Localized<string>;
  readonly unit: string;
  readonly visibility: (typeof SPECIFICATION_VISIBILITIES)[number];
  /** Counted from 0. Without it, it stays where it is, or goes last. */
  readonly place?: number;
}

export interface KeptSpecification extends Omit<SpecificationDetails, 'place'> {
  readonly id: string;
  readonly label: string;
  /** Stands for it as it is now. */
  readonly seen: string;
}

/** The names of the products that have a different value for each of two specifications. */
export interface Contradiction {
  readonly differing: readonly string[];
}

type Target = Pick<KeptSpecification, 'id' | 'seen'>;
type Changed<More = never> = Promise<Result<void, CatalogueRefusal | Complaining | More>>;

export interface SpecificationDesk {
  /** In the order in which visitors see them. */
  list(actor: Actor): Promise<Result<KeptSpecification[], CatalogueRefusal>>;
  save(actor: Actor, details: SpecificationDetails, target?: Target): Changed;
  /** To a place counted from 0. */
  move(actor: Actor, id: string, place: number): Changed;
  /** The values of `from` become those of `into`, which is internal if either was. */
  merge(actor: Actor, from: Target, into: string): Changed<Contradiction>;
  /** Only one without values. */
  remove(actor: Actor, target: Target): Changed;
}

const LONGEST_NAME = 200;

const partsOf = (item: ItemRecord): readonly { readonly values: Values }[] => [item, ...item.variants];

function withMerged(item: ItemRecord, from: string, into: string): ItemRecord {
  const merged = ({ [from]: moved, ...others }: Values): Values =>
    moved === undefined ? others : { ...others, [into]: moved };
  return {
    ...item,
    values: merged(item.values),
    variants: item.variants.map((one) => ({ ...one, values: merged(one.values) })),
  };
}

export function createSpecificationDesk(ports: CataloguePorts): SpecificationDesk {
  const { productShelf, catalogueStore, fallbackLanguage } = ports;

  function kept(specification: SpecificationRecord, { terms }: CatalogueHead): KeptSpecification {
    const { id, name: own, unit = '', visibility = 'public' } = specification;
    const name = { ...terms.find((term) => term.id === termId(own))?.name, [fallbackLanguage]: own };
    return {
      id,
      name,
      unit,
      visibility,
      label: labelOfSpecification(specification),
      seen: canonicalJson([name, unit, visibility]),
    };
  }

  const itemsWith = async (id: string): Promise<ItemRecord[]> =>
    (await catalogueStore.load()).items.filter((item) => specificationIdsOf(item).includes(id));

  async function valuesFit(specification: SpecificationRecord, head: CatalogueHead): Promise<boolean> {
    const { id, unit } = specification;
    const values = (await itemsWith(id)).flatMap(partsOf).flatMap((part) => part.values[id] ?? []);
    return values.every((value) =>
      isSameRecord(readTypedValue(writeValue(value, unit), specification, head), ok(value)),
    );
  }

  return {
    async list(actor) {
      const hindrance = hindranceFor(actor, ports);
      if (hindrance) return fail(hindrance);
      const head = await catalogueStore.head();
      return ok(head.specifications.map((one) => kept(one, head)));
    },

    save: (actor, details, target) =>
      writeCatalogue<void, CatalogueRefusal | Complaining>(actor, ports, async (head, note) => {
        const old = head.specifications.find(({ id }) => id === target?.id);
        if (target && (!old || kept(old, head).seen !== target.seen)) return fail('conflict');
        const names = tidyTexts({ ...(old && kept(old, head).name), ...mapLocalized(details.name, tidyLine) });
        const nameField = `name.${fallbackLanguage}`;
        const name = names[fallbackLanguage];
        if (name === undefined) return complaining(nameField, 'staff.products.errors.name');
        const written = readSpecificationHeading(
          markedAsSpecification(labelOfSpecification({ name, unit: tidyLine(details.unit) })),
        );
        if (!written.ok || Object.values(names).some((text) => text.length > LONGEST_NAME))
          return complaining(nameField, 'form.tooLong');
        const others = head.specifications.filter((one) => one !== old);
        if (others.some((one) => meansSpecification(written.value, one)))
          return complaining(nameField, 'staff.products.errors.specificationTaken');

        let id = old?.id ?? written.value.id;
        while (others.some((one) => one.id === id)) id += "'";
        const specification = {
          ...written.value,
          id,
          ...(details.visibility !== 'public' && { visibility: details.visibility }),
        };
        if (old && old.unit !== specification.unit && !(await valuesFit(specification, head)))
          return complaining('unit', 'staff.products.errors.unit');

        const term = { id: termId(specification.name), name: { ...names, [fallbackLanguage]: specification.name } };
        const known = head.terms.find((one) => one.id === term.id);
        // Specifications of one name share their translations, so one that newly takes the name only adds to them.
        const joined = termId(old?.name ?? '') === term.id ? term : { ...term, name: { ...known?.name, ...term.name } };
        await productShelf.saveHead({
          ...head,
          specifications: others.toSpliced(
            Math.max(0, details.place ?? (old ? head.specifications.indexOf(old) : others.length)),
            0,
            specification,
          ),
          terms: known
            ? head.terms.map((one) => (one === known ? joined : one))
            : [...head.terms, ...(languagesOf(names).length > 1 ? [term] : [])],
        });
        note({
          action: old ? 'change-specification' : 'add-specification',
          subject: labelOfSpecification(specification),
          detail: details.visibility,
        });
        return ok();
      }),

    move: (actor, id, place) =>
      writeCatalogue<void, 'notFound'>(actor, ports, async (head, note) => {
        const moved = head.specifications.find((one) => one.id === id);
        if (!moved) return fail('notFound');
        await productShelf.saveHead({
          ...head,
          specifications: head.specifications.filter((one) => one !== moved).toSpliced(Math.max(0, place), 0, moved),
        });
        note({ action: 'move-specification', subject: labelOfSpecification(moved) });
        return ok();
      }),

    merge: (actor, { id: fromId, seen }, intoId) =>
      writeCatalogue<void, CatalogueRefusal | Complaining | Contradiction>(actor, ports, async (head, note) => {
        const [from, into] = [fromId, intoId].map((id) => head.specifications.find((one) => one.id === id));
        if (!from) return fail('notFound');
        if (kept(from, head).seen !== seen) return fail('conflict');
        if (!into || into === from || into.unit !== from.unit)
          return complaining('into', 'staff.products.errors.merge');
        const items = await itemsWith(fromId);
        const differs = (values: Values): boolean =>
          fromId in values && intoId in values && values[fromId] !== values[intoId];
        const differing = items
          // A variant also has the values of its product.
          .filter((item) => partsOf(item).some(({ values }) => differs({ ...item.values, ...values })))
          .map((item) => nameOfRecord(item, fallbackLanguage));
        if (differing.length > 0) return fail({ differing });

        const joined = from.visibility === 'internal' ? { ...into, visibility: from.visibility } : into;
        await saveVersions(
          actor,
          ports,
          items.map((before) => ({ before, after: withMerged(before, fromId, intoId) })),
        );
        await productShelf.saveHead({
          ...head,
          specifications: head.specifications.filter((one) => one !== from).map((one) => (one === into ? joined : one)),
        });
        note({
          action: 'merge-specifications',
          subject: labelOfSpecification(from),
          detail: labelOfSpecification(into),
        });
        return ok();
      }),

    remove: (actor, { id, seen }) =>
      writeCatalogue<void, CatalogueRefusal>(actor, ports, async (head, note) => {
        const gone = head.specifications.find((one) => one.id === id);
        if (!gone) return fail('notFound');
        if (kept(gone, head).seen !== seen) return fail('conflict');
        if ((await itemsWith(id)).length > 0) return fail('in-use');
        await productShelf.saveHead({ ...head, specifications: head.specifications.filter((one) => one !== gone) });
        note({ action: 'remove-specification', subject: labelOfSpecification(gone) });
        return ok();
      }),
  };
}
