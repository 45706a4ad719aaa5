import { Pencil, Plus, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import type { ClassificationRecord } from '~/domain/catalogue/import/records';
import type { CategoryPath } from '~/domain/catalogue/office/category-paths';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { pageOf } from '~/domain/shared/paging';
import { Button, IconButton } from '~/ui/kit/button';
import { SelectField, TextArea } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { useTask, type DialogExit } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { PictureField } from './editor/editor-fields';
import { NameFields } from './name-fields';
import { ProductOfficeScreen } from './product-parts';
import type { CategoriesPage } from './vocabulary.server';

type Task =
  | { readonly intent: 'save'; readonly category?: CategoryPath }
  | { readonly intent: 'remove'; readonly category: CategoryPath };

const labelOf = ({ names }: CategoryPath): string => names.join(' › ');

export function CategoriesScreen({ categories, languages }: CategoriesPage): ReactNode {
  const { t } = useTranslation();
  const root = `${useEditorAddress()}/products`;
  const { task, start, exit, flash } = useTask<Task>();
  const columns: Column<CategoryPath>[] = [
    {
      label: t('staff.office.name'),
      cell: (one) => <Link to={`${root}?category=${encodeURIComponent(one.key)}`}>{labelOf(one)}</Link>,
    },
    { label: t('staff.products.tree'), cell: ({ record }) => t(`catalogue.${record.kind}.title`) },
    {
      label: t('staff.products.incompleteIn'),
      cell: ({ record }) =>
        languages.flatMap(({ value }) => (record.name[value] ? [] : [value.toUpperCase()])).join(' '),
    },
    {
      label: t('staff.frame.actions'),
      cell: (category) => (
        <div className="product-office__tools">
          <IconButton
            label={t('staff.frame.edit', { name: labelOf(category) })}
            onClick={() => start({ intent: 'save', category })}
          >
            <Pencil size={16} />
          </IconButton>
          <IconButton
            label={t('staff.frame.remove', { name: labelOf(category) })}
            onClick={() => start({ intent: 'remove', category })}
          >
            <Trash2 size={16} />
          </IconButton>
        </div>
      ),
    },
  ];
  return (
    <ProductOfficeScreen
      actions={
        <Button small onClick={() => start({ intent: 'save' })}>
          <Plus /> {t('staff.products.newCategory')}
        </Button>
      }
    >
      {flash}
      <StaffList
        label={t('staff.products.categories')}
        list={pageOf(categories, 1, categories.length || 1)}
        columns={columns}
        idOf={({ key }) => key}
        empty={t('staff.frame.noMatch')}
      />
      {task?.intent === 'save' && (
        <CategoryDialog record={task.category?.record} {...{ categories, languages }} {...exit} />
      )}
      {task?.intent === 'remove' && (
        <FormDialog
          isDestructive
          title={t('staff.frame.remove', { name: labelOf(task.category) })}
          submitLabel={t('staff.office.remove')}
          hidden={{ intent: 'remove', key: task.category.key, seen: canonicalJson(task.category.record) }}
          {...exit}
        >
          <p>{t('staff.products.onlyUnused')}</p>
        </FormDialog>
      )}
    </ProductOfficeScreen>
  );
}

function CategoryDialog({
  record,
  categories,
  languages,
  ...exit
}: DialogExit & CategoriesPage & { readonly record?: ClassificationRecord }): ReactNode {
  const { t } = useTranslation();
  const [image, setImage] = useState(record?.image);
  const parents = (record ? [record.kind] : (['product', 'service'] as const)).flatMap((kind) => [
    { value: `${kind}/`, label: t(`catalogue.${kind}.title`) },
    ...categories
      .filter(
        (one) => one.record.kind === kind && one.record.slug !== ROOT_SLUGS[kind] && one.record.slug !== record?.slug,
      )
      .map((one) => ({ value: one.key, label: `${t(`catalogue.${kind}.title`)} › ${labelOf(one)}` })),
  ]);
  return (
    <FormDialog
      variant="panel"
      title={t(record ? 'staff.products.category' : 'staff.products.newCategory')}
      submitLabel={t('staff.frame.save')}
      hidden={{ image: image?.url ?? '', ...(record && { seen: canonicalJson(record) }) }}
      defaults={{ parent: record && `${record.kind}/${record.parentSlug ?? ''}` }}
      {...exit}
    >
      <SelectField name="parent" label={t('staff.products.parent')} options={parents} />
      <PictureField label={t('staff.products.picture')} image={image} onChange={setImage} />
      {languages.map((language, index) => (
        <Fragment key={language.value}>
          <NameFields languages={[language]} name={record?.name} optional={index > 0} />
          <TextArea
            name={`description.${language.value}`}
            rows={2}
            optional
            lang={language.value}
            label={`${t('staff.products.fields.shortDescription')}: ${language.label}`}
            defaultValue={record?.description[language.value]}
          />
        </Fragment>
      ))}
    </FormDialog>
  );
}
