import { ExternalLink, Eye, History } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { gapsOf } from '~/domain/catalogue/office/completeness';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { ENGLISH, inLanguage, preferring, type Language } from '~/domain/shared/language';
import type { TextName } from '~/domain/shared/texts';
import { Button, buttonClass } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormFields } from '~/ui/kit/form';
import { Link } from '~/ui/kit/link';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { ProductEditorPage } from '../product-editor.server';
import type { SectionProps } from './editing';
import { ProductClashDialog, ProductPreviewDialog, ProductVersionsDialog } from './editor-dialogs';
import { DocumentsSection, PicturesSection } from './media-sections';
import { CategoriesSection, RelationsSection, StatusSection } from './side-sections';
import { HighlightsSection, TextsSection, VariantsSection } from './text-sections';
import { useProductSaving } from './use-product-saving';
import { ValuesSection } from './values-section';

export function ProductEditorScreen(page: ProductEditorPage): ReactNode {
  const { t } = useTranslation();
  const { item, isDirty, isBusy, failure, setItem, dismiss, save, preview } = useProductSaving(page.item);
  const [language, setLanguage] = useState(page.languages[0]?.value ?? ENGLISH);
  const [shown, setShown] = useState<ProductPage | 'versions'>();
  const complaints = useMemo(
    () => (typeof failure === 'object' && 'complaints' in failure ? { errors: failure.complaints } : undefined),
    [failure],
  );
  const clash = typeof failure === 'object' && 'clash' in failure ? failure.clash : undefined;
  const section: SectionProps = { page, item, language, change: (change) => setItem({ ...item, ...change }) };
  const gaps = gapsOf(item, language).map((gap) => t(`staff.products.fields.${gap}`));
  const close = (): void => setShown(undefined);

  const actions = (
    <>
      {page.publicAddress && (
        <a
          href={page.publicAddress}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ small: true, variant: 'secondary' })}
        >
          <ExternalLink /> {t('staff.products.onSite')}
        </a>
      )}
      <Button small variant="secondary" onClick={() => setShown('versions')}>
        <History /> {t('staff.products.versions')}
      </Button>
    </>
  );

  return (
    <StaffScreen
      title={inLanguage(page.item.name, preferring(language)) ?? item.slug}
      overline={<Link to={`${useEditorAddress()}/products`}>{t('staff.products.title')}</Link>}
      actions={actions}
    >
      <div className="product-office__bar cluster">
        <select
          className="control"
          aria-label={t('staff.products.language')}
          value={language}
          onChange={({ target }) => setLanguage(target.value as Language)}
        >
          {page.languages.map(({ value, label }) => (
            <option key={value} value={value}>
              {gapsOf(item, value).length > 0 ? t('staff.products.incomplete', { language: label }) : label}
            </option>
          ))}
        </select>
        <p role="status" className="muted small">
          {t(isDirty ? 'staff.products.unsaved' : 'staff.products.allSaved')}
        </p>
        <Button small variant="secondary" onClick={() => void preview(language).then(setShown)}>
          <Eye /> {t('staff.products.preview')}
        </Button>
        <Button small busy={isBusy} onClick={() => void save()}>
          {t(item.status === 'draft' ? 'staff.frame.save' : 'staff.products.publish')}
        </Button>
        {typeof failure === 'string' && (
          <FlashMessage type="error">{t(`staff.products.mishaps.${mishapOf(failure)}`)}</FlashMessage>
        )}
      </div>
      {/* What was typed during a saving would be replaced by its answer. */}
      <div inert={isBusy}>
        <FormFields failure={complaints}>
          {gaps.length > 0 && <FlashMessage>{t('staff.products.lacks', { fields: gaps.join(', ') })}</FlashMessage>}
          <div className="office-columns">
            <div className="stack">
              <TextsSection {...section} />
              <PicturesSection {...section} />
              <VariantsSection {...section} />
            </div>
            <div className="stack">
              <StatusSection {...section} />
              <CategoriesSection {...section} />
              <RelationsSection {...section} />
            </div>
          </div>
          <ValuesSection {...section} />
          <DocumentsSection {...section} />
          <HighlightsSection {...section} />
        </FormFields>
      </div>
      {clash && (
        <ProductClashDialog clash={clash} onClose={dismiss} onChoose={(chosen) => void save(chosen, clash.stored)} />
      )}
      {typeof shown === 'object' && <ProductPreviewDialog page={shown} onClose={close} />}
      {shown === 'versions' && (
        <ProductVersionsDialog
          versions={page.versions}
          onClose={close}
          onRestore={(earlier) => {
            setItem(earlier);
            close();
          }}
        />
      )}
    </StaffScreen>
  );
}

function mishapOf(code: string): TextName<'staff.products.mishaps'> {
  return (['offline', 'signedOut', 'notFound'] as const).find((known) => known === code) ?? 'failed';
}
