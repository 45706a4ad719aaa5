import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HighlightRecord } from '~/domain/catalogue/import/records';
import type { Gap } from '~/domain/catalogue/office/completeness';
import { inLanguage, preferring } from '~/domain/shared/language';
import { Button } from '~/ui/kit/button';
import { OfficeSection } from '~/ui/staff/office-section';
import { patched, type SectionProps } from './editing';
import { imageRecordOf, ListTools, PickButton, PictureField, TranslatedField } from './editor-fields';

export function TextsSection({ item, language, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const field = (key: 'name' | Exclude<Gap, 'highlights'>, rows?: number, hint?: string): ReactNode => (
    <TranslatedField
      path={key}
      label={t(`staff.products.fields.${key}`)}
      texts={item[key]}
      onChange={(texts) => change({ [key]: texts })}
      {...{ language, rows, hint }}
    />
  );
  return (
    <OfficeSection title={t('staff.products.texts')}>
      {field('name')}
      {field('shortDescription', 2)}
      {field('longDescription', 7, t('staff.products.longHint'))}
      {item.kind === 'service' && field('benefits', 4, t('staff.products.pointsHint'))}
      {item.kind === 'service' && field('details', 4, t('staff.products.pointsHint'))}
    </OfficeSection>
  );
}

export function HighlightsSection({ item: { highlights }, language, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const add = (
    <PickButton
      kind="picture"
      label={t('staff.products.addHighlight')}
      onPick={(picked) =>
        change({
          highlights: [
            ...highlights,
            { name: {}, shortDescription: {}, longDescription: {}, image: imageRecordOf(picked) },
          ],
        })
      }
    />
  );
  return (
    <OfficeSection title={t('staff.products.fields.highlights')} actions={add}>
      {highlights.map((highlight, at) => {
        const name = inLanguage(highlight.name, preferring(language)) ?? String(at + 1);
        const patch = (part: Partial<HighlightRecord>): void => change({ highlights: patched(highlights, at, part) });
        return (
          <div key={at} className="product-office__part stack" role="group" aria-label={name}>
            <div className="product-office__head">
              <PictureField
                label={t('staff.products.picture')}
                image={highlight.image}
                onChange={(image) => patch({ image })}
              />
              <ListTools name={name} list={highlights} at={at} onChange={(list) => change({ highlights: list })} />
            </div>
            {(['name', 'shortDescription', 'longDescription'] as const).map((key) => (
              <TranslatedField
                key={key}
                path={`highlights.${at}.${key}`}
                label={t(`staff.products.fields.${key}`)}
                rows={key === 'name' ? undefined : 2}
                texts={highlight[key]}
                language={language}
                onChange={(texts) => patch({ [key]: texts })}
              />
            ))}
          </div>
        );
      })}
    </OfficeSection>
  );
}

export function VariantsSection({ item: { variants }, language, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const add = (): void =>
    change({ variants: [...variants, { id: `*${Date.now()}`, name: {}, imperialName: {}, values: {} }] });
  return (
    <OfficeSection
      title={t('staff.products.variants')}
      actions={
        <Button small variant="secondary" onClick={add}>
          <Plus /> {t('staff.products.addVariant')}
        </Button>
      }
    >
      {variants.map((variant, at) => (
        <div key={variant.id} className="product-office__line">
          {(['name', 'imperialName'] as const).map((key) => (
            <TranslatedField
              key={key}
              path={`variants.${at}.${key}`}
              label={t(`staff.products.variantFields.${key}`, { number: at + 1 })}
              texts={variant[key]}
              language={language}
              onChange={(texts) => change({ variants: patched(variants, at, { [key]: texts }) })}
            />
          ))}
          <ListTools
            name={t('staff.products.variantFields.name', { number: at + 1 })}
            list={variants}
            at={at}
            onChange={(list) => change({ variants: list })}
          />
        </div>
      ))}
    </OfficeSection>
  );
}
