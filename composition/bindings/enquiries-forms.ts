import { createFormsPart } from '~/adapters/site-folder/forms/forms-part';
import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import { formDeclaration } from '~/domain/enquiries/forms/declaration';
import { MOST_MEGABYTES } from '~/domain/enquiries/forms/fields';
import { createFormEditing, type FormEditing } from '~/domain/enquiries/forms/form-editing';
import { createFormProducts, type FormProducts } from '~/domain/enquiries/forms/form-products';
import { createForms, type Forms, type FormStore } from '~/domain/enquiries/forms/forms';
import { createShowForm, type ShowForm } from '~/domain/enquiries/forms/shown-form';
import { unknownFormsIn } from '~/domain/enquiries/recipients';
import { ENGLISH } from '~/domain/shared/language';
import { MEGABYTE } from '~/domain/shared/sizes';
import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { shippedTexts } from '~/ui/i18n/shipped-texts.server';
import { standardForms } from '../shipped/standard-forms';
import { from, type Area } from '../wiring';

export interface EnquiriesFormsDependencies {
  formStore: FormStore;
  forms: Forms;
  formEditing: FormEditing;
  formProducts: FormProducts;
  showForm: ShowForm;
}

declare module '../dependencies' {
  interface Dependencies extends EnquiriesFormsDependencies {}
}

/** Far more than a form takes: the excess is read and dropped, so that the form can come back with what was typed. */
const LARGEST_POST_BYTES = 5 * MOST_MEGABYTES * MEGABYTE;

export const enquiriesFormsArea: Area<EnquiriesFormsDependencies> = {
  provides: {
    formStore: from(['database'], ({ database }) => createSqlList(database, 'forms', formDeclaration)),
    forms: from(['formStore', 'dataCache'], ({ formStore, dataCache }) => {
      const { all } = createForms(formStore, standardForms());
      return { all: () => dataCache.remember('content', 'forms', all) };
    }),
    formEditing: from(['formStore', 'write', 'contentEvents'], (ports) =>
      createFormEditing(ports, (key) => Object.hasOwn(shippedTexts(ENGLISH), key)),
    ),
    formProducts: from(['products', 'logger'], createFormProducts),
    showForm: from(['forms', 'formProducts', 'texts'], createShowForm),
  },
  siteFolderParts: from(['formEditing', 'formStore', 'recordLedger'], (ports) => [createFormsPart(ports)]),
  startTasks: from(['settings', 'forms', 'logger'], ({ settings, forms, logger }) => [
    async () => {
      for (const cause of unknownFormsIn(settings.enquiries.recipients, await forms.all())) logger.warn(cause);
    },
  ]),
  bodyLimits: from([], () => [
    { path: new RegExp(`/${ENQUIRY_SEGMENT}/[^/]+(?:/send)?$`), bytes: LARGEST_POST_BYTES, isForUploads: true },
  ]),
};
