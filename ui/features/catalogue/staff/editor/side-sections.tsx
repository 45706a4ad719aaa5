import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { statusOf } from '~/domain/catalogue/office/completeness';
import { inLanguage, preferring, type Localized } from '~/domain/shared/language';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { askServer } from '~/ui/staff/ask-server';
import { OfficeSection } from '~/ui/staff/office-section';
import { TYPING_PAUSE_MS, useAnswer } from '~/ui/staff/use-answer';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { FoundProduct, ProductEditorPage } from '../product-editor.server';
import { useProductStatusOptions } from '../product-parts';
import type { SectionProps } from './editing';
import { ChosenList } from './editor-fields';

const OFFERED_AT_ONCE = 6;

export function StatusSection(props: SectionProps): ReactNode {
  const { item, change } = props;
  const { t } = useTranslation();
  const status = statusOf(item);
  return (
    <OfficeSection title={t('staff.products.offer')}>
      <SelectField
        name="status"
        label={t('staff.products.status')}
        hint={t(`staff.products.statusHints.${status}`)}
        options={useProductStatusOptions()}
        value={status}
        onChange={({ target }) =>
          change({ status: (['draft', 'discontinued'] as const).find((one) => one === target.value) })
        }
      />
      {status === 'discontinued' && (
        <ProductChoice
          {...props}
          name="successor"
          slugs={item.successor ? [item.successor] : []}
          onChange={(slugs) => change({ successor: slugs.at(-1) })}
        />
      )}
      <TextField
        name="brand"
        optional
        label={t('staff.products.brand')}
        value={item.brand ?? ''}
        onChange={({ target }) => change({ brand: target.value || undefined })}
      />
      <CountryChoice {...props} />
    </OfficeSection>
  );
}

function CountryChoice({ page: { countries: all }, item: { countries }, change }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const [mode, setMode] = useState(countries.length > 0 && countries.length <= all.length / 2 ? 'only' : 'except');
  const codes = all.map(({ value }) => value);
  const without = (some: readonly string[]): string[] =>
    some.length === 0 ? [] : codes.filter((code) => !some.includes(code));
  const named = mode === 'only' ? countries : without(countries);
  const choose = (some: readonly string[], how = mode): void =>
    change({ countries: how === 'only' ? some : without(some) });
  return (
    <div className="stack product-office__choice">
      <SelectField
        name="countries"
        label={t('staff.products.countries')}
        options={(['except', 'only'] as const).map((value) => ({
          value,
          label: t(`staff.products.countryModes.${value}`),
        }))}
        value={mode}
        onChange={({ target }) => {
          setMode(target.value);
          choose(named, target.value);
        }}
      />
      <ChosenList
        values={named}
        nameOf={(code) => all.find(({ value }) => value === code)?.label ?? code}
        onChange={choose}
      />
      <SelectField
        name="addCountry"
        label={t('staff.products.addCountry')}
        placeholder={t('form.choose')}
        options={all.filter(({ value }) => !named.includes(value))}
        value=""
        onChange={({ target }) => choose([...named, target.value])}
      />
    </div>
  );
}

export function CategoriesSection({
  page: { categories },
  item: { classifications },
  change,
}: SectionProps): ReactNode {
  const { t } = useTranslation();
  return (
    <OfficeSection title={t('staff.products.categories')}>
      <ChosenList
        values={classifications}
        nameOf={(slug) => categories.find(({ value }) => value === slug)?.label ?? slug}
        onChange={(slugs) => change({ classifications: slugs })}
      />
      <SelectField
        name="classifications"
        label={t('staff.products.addCategory')}
        hint={t('staff.products.categoryHint')}
        placeholder={t('form.choose')}
        options={categories.filter(({ value }) => !classifications.includes(value))}
        value=""
        onChange={({ target }) => change({ classifications: [...classifications, target.value] })}
      />
    </OfficeSection>
  );
}

export function RelationsSection(props: SectionProps): ReactNode {
  const { t } = useTranslation();
  return (
    <OfficeSection title={t('staff.products.goesWith')}>
      {(['related', 'components', 'services'] as const).map((name) => (
        <ProductChoice
          key={name}
          {...props}
          name={name}
          slugs={props.item[name]}
          onChange={(slugs) => props.change({ [name]: slugs })}
        />
      ))}
    </OfficeSection>
  );
}

interface ProductChoiceProps extends SectionProps {
  readonly name: 'related' | 'components' | 'services' | 'successor';
  readonly slugs: readonly string[];
  readonly onChange: (slugs: readonly string[]) => void;
}

function ProductChoice({ page, item, language, name, slugs, onChange }: ProductChoiceProps): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<ProductEditorPage['names']>({});
  const address = `${useEditorAddress()}/api/products?${new URLSearchParams({ text, kind: name === 'services' ? 'service' : '' }).toString()}`;
  const found = useAnswer(
    address,
    async () => (text ? askServer<readonly FoundProduct[]>(address) : undefined),
    TYPING_PAUSE_MS,
  );
  const offered = (text && found?.ok ? found.value : [])
    .filter(({ slug }) => slug !== item.slug && !slugs.includes(slug))
    .slice(0, OFFERED_AT_ONCE);
  const said = (names: Localized<string> = {}): string | undefined => inLanguage(names, preferring(language));

  function pick(product: FoundProduct): void {
    setPicked({ ...picked, [product.slug]: product.name });
    setText('');
    onChange([...slugs, product.slug]);
  }

  return (
    <div className="stack product-office__choice">
      <TextField
        name={name}
        type="search"
        autoComplete="off"
        label={t(`staff.products.relations.${name}`)}
        placeholder={t('staff.products.findByName')}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {text && (
        <div className="cluster" role="status">
          {offered.map((product) => (
            <Button key={product.slug} small variant="secondary" onClick={() => pick(product)}>
              <Plus /> {said(product.name)}
            </Button>
          ))}
          {found && offered.length === 0 && <span className="muted small">{t('staff.frame.noMatch')}</span>}
        </div>
      )}
      <ChosenList
        values={slugs}
        nameOf={(slug) => said(picked[slug] ?? page.names[slug]) ?? slug}
        onChange={onChange}
      />
    </div>
  );
}
