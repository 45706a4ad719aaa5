import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { unstable_usePrompt as usePrompt, useBeforeUnload, useRevalidator } from 'react-router';
import type { ItemRecord } from '~/domain/catalogue/import/records';
import type { ProductFailure } from '~/domain/catalogue/office/product-editing';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { Language } from '~/domain/shared/language';
import { askServer, type Mishap } from '~/ui/staff/ask-server';
import { useEditorAddress } from '~/ui/staff/use-editor-address';

type Failure = ProductFailure | Mishap | 'invalid';

export interface ProductSaving {
  readonly item: ItemRecord;
  readonly isDirty: boolean;
  readonly isBusy: boolean;
  /** Why the last saving or preview was refused. */
  readonly failure?: Failure;
  readonly setItem: (item: ItemRecord) => void;
  readonly dismiss: () => void;
  /** After a clash, with the side that was chosen and what is stored now. */
  readonly save: (item?: ItemRecord, base?: ItemRecord) => Promise<void>;
  readonly preview: (language: Language) => Promise<ProductPage | undefined>;
}

/** A product as it is being typed, which nothing but its author's word throws away. */
export function useProductSaving(opened: ItemRecord): ProductSaving {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const address = `${useEditorAddress()}/api/products`;
  const [base, setBase] = useState(opened);
  const [item, setItem] = useState(opened);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const isDirty = canonicalJson(item) !== canonicalJson(base);

  usePrompt({ when: isDirty, message: t('staff.products.leaveUnsaved') });
  useBeforeUnload((event) => isDirty && event.preventDefault());

  async function ask<Value>(input: object): Promise<Value | undefined> {
    setBusy(true);
    const answer = await askServer<Value, Failure>(address, input);
    setBusy(false);
    setFailure(answer.ok ? undefined : answer.error);
    return answer.ok ? answer.value : undefined;
  }

  return {
    item,
    isDirty,
    isBusy,
    failure,
    setItem,
    dismiss: () => setFailure(undefined),
    preview: (previewIn) => ask({ item, previewIn }),
    async save(sent = item, from = base) {
      setBase(from);
      setItem(sent);
      const saved = await ask<ItemRecord>({ base: from, item: sent });
      if (!saved) return;
      setBase(saved);
      setItem(saved);
      void revalidate();
    },
  };
}
