import { Plus } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { useTask, type DialogExit } from '~/ui/kit/use-task';
import { ExportLinks } from '~/ui/staff/export-links';
import { Aside } from '~/ui/staff/office-section';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { ProductLine, ProductsPage } from './product-list.server';
import { ProductOfficeScreen, ProductStatusBadge, useProductStatusOptions } from './product-parts';

type Task =
  | { readonly intent: 'create' }
  | { readonly intent: 'change' | 'remove'; readonly products: readonly ProductLine[] };

const LANGUAGES_NAMED = 6;

export function ProductsScreen(page: ProductsPage): ReactNode {
  const { list, query, categories, languages, isReadOnly } = page;
  const { t } = useTranslation();
  const root = `${useEditorAddress()}/products`;
  const statuses = useProductStatusOptions();
  const { task, start, exit, flash } = useTask<Task>();

  function gapsIn({ incompleteIn }: ProductLine): string {
    const codes = incompleteIn.slice(0, LANGUAGES_NAMED).join(' ').toUpperCase();
    return incompleteIn.length > LANGUAGES_NAMED ? `${codes} +${incompleteIn.length - LANGUAGES_NAMED}` : codes;
  }
  const columns: Column<ProductLine>[] = [
    {
      label: t('staff.office.name'),
      sort: 'name',
      cell: ({ slug, name, variants }) => (
        <>
          <Link to={`${root}/edit/${encodeURIComponent(slug)}`}>{name}</Link>
          <Aside>{variants > 0 && t('staff.products.variantCount', { count: variants })}</Aside>
        </>
      ),
    },
    { label: t('staff.products.categories'), cell: (product) => product.categories },
    { label: t('staff.products.status'), sort: 'status', cell: ({ status }) => <ProductStatusBadge status={status} /> },
    { label: t('staff.products.incompleteIn'), cell: gapsIn },
  ];
  const onTicked = (products: readonly ProductLine[]): ReactNode => (
    <>
      <Button small variant="secondary" onClick={() => start({ intent: 'change', products })}>
        {t('staff.products.changeTicked')}
      </Button>
      <Button small variant="secondary" onClick={() => start({ intent: 'remove', products })}>
        {t('staff.office.remove')}
      </Button>
    </>
  );
  const actions = (
    <>
      <ExportLinks path="imports/export/products" />
      <Button small onClick={() => start({ intent: 'create' })}>
        <Plus /> {t('staff.products.add')}
      </Button>
    </>
  );

  return (
    <ProductOfficeScreen {...{ isReadOnly, actions }}>
      {flash}
      <FilterForm
        label={t('staff.products.search')}
        values={{ text: query.text, category: query.category, status: query.status, incompleteIn: query.incompleteIn }}
      >
        {!isReadOnly && (
          <>
            <SelectField
              name="category"
              label={t('staff.products.category')}
              placeholder={t('staff.office.all')}
              options={categories}
            />
            <SelectField
              name="status"
              label={t('staff.products.status')}
              placeholder={t('staff.office.all')}
              options={statuses}
            />
            <SelectField
              name="incompleteIn"
              label={t('staff.products.incompleteIn')}
              placeholder="–"
              options={languages}
            />
          </>
        )}
      </FilterForm>
      <StaffList
        label={t('staff.products.title')}
        list={list}
        columns={isReadOnly ? [{ label: t('staff.office.name'), cell: ({ name }) => name }] : columns}
        idOf={({ slug }) => slug}
        order={query}
        empty={t('staff.frame.noMatch')}
        bulk={isReadOnly ? undefined : { nameOf: ({ name }) => name, actions: onTicked }}
      />
      {task?.intent === 'create' && (
        <FormDialog
          title={t('staff.products.add')}
          submitLabel={t('staff.products.createDraft')}
          hidden={{ intent: 'create' }}
          defaults={{ category: query.category }}
          {...exit}
        >
          <TextField name="name" label={t('staff.office.name')} autoComplete="off" />
          <SelectField
            name="category"
            label={t('staff.products.category')}
            placeholder={t('form.choose')}
            options={categories}
          />
          <TextField
            name="slug"
            optional
            label={t('staff.products.slug')}
            hint={t('staff.products.slugHint')}
            autoComplete="off"
          />
        </FormDialog>
      )}
      {task && task.intent !== 'create' && <TickedDialog {...page} {...task} {...exit} />}
    </ProductOfficeScreen>
  );
}

type TickedDialogProps = DialogExit & ProductsPage & Exclude<Task, { readonly intent: 'create' }>;

function TickedDialog({ intent, products, categories, specifications, onClose, onDone }: TickedDialogProps): ReactNode {
  const { t } = useTranslation();
  const statuses = useProductStatusOptions();
  const [specification, setSpecification] = useState('');
  const asItIs = t('staff.office.asItIs');
  const isRemoval = intent === 'remove';
  return (
    <FormDialog
      isDestructive={isRemoval}
      title={t(isRemoval ? 'staff.office.remove' : 'staff.products.changeTicked')}
      submitLabel={t(isRemoval ? 'staff.office.remove' : 'staff.frame.save')}
      hidden={{ intent }}
      {...{ onClose, onDone }}
    >
      <p className="muted small">{products.map(({ name }) => name).join(', ')}</p>
      {products.map(({ slug, version }) => (
        <Fragment key={slug}>
          <input type="hidden" name="product" value={slug} />
          <input type="hidden" name="version" value={version} />
        </Fragment>
      ))}
      {isRemoval ? (
        <p>{t('staff.products.removeHint')}</p>
      ) : (
        <>
          <SelectField name="status" label={t('staff.products.status')} placeholder={asItIs} options={statuses} />
          <SelectField
            name="addCategory"
            label={t('staff.products.addCategory')}
            placeholder={asItIs}
            options={categories}
          />
          <SelectField
            name="removeCategory"
            label={t('staff.products.removeCategory')}
            placeholder={asItIs}
            options={categories}
          />
          <SelectField
            name="specification"
            label={t('staff.products.setSpecification')}
            placeholder={asItIs}
            options={specifications}
            value={specification}
            onChange={({ target }) => setSpecification(target.value)}
          />
          {specification && (
            <TextField name="value" label={t('staff.products.value')} hint={t('staff.products.valueHint')} />
          )}
        </>
      )}
    </FormDialog>
  );
}
