import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useLocation, useNavigation } from 'react-router';
import { MEGABYTE } from '~/domain/shared/sizes';
import { LARGEST_UPLOAD_BYTES } from '~/domain/translation/translation-files';
import { PageTitle } from '~/ui/frame/frame-head';
import { Button, ButtonLink } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { ImportAnswer, ImportReview } from './import.server';
import type { LanguageNames } from './language-names.server';
import { PageReview } from './page-review';

const LIMIT = `${LARGEST_UPLOAD_BYTES / MEGABYTE} MB`;

interface ImportScreenProps {
  readonly names: LanguageNames;
  readonly answer?: ImportAnswer;
}

export function ImportScreen({ names, answer: { review, failure } = {} }: ImportScreenProps): ReactNode {
  const { t } = useTranslation();
  const title = t('translation.import.title');
  return (
    <div className="container page">
      <PageTitle title={title} />
      <PageHeader title={title} lead={!review && t('translation.import.lead')} compact />
      {review ? <Decision review={review} /> : <UploadForm failure={failure} />}
      {review?.pages.map((page, index) => (
        <PageReview key={index} page={page} languageName={names[page.language]} isDone={!review.held} />
      ))}
    </div>
  );
}

function UploadForm({ failure }: { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const isSending = useNavigation().state === 'submitting';

  function refuseLargeFiles({ target }: ChangeEvent<HTMLInputElement>): void {
    const bytes = [...(target.files ?? [])].reduce((sum, { size }) => sum + size, 0);
    target.setCustomValidity(bytes > LARGEST_UPLOAD_BYTES ? t('translation.refusals.tooLarge', { detail: LIMIT }) : '');
  }

  return (
    <Form method="post" encType="multipart/form-data" className="box measure">
      <FormFields failure={failure}>
        <TextField
          type="file"
          name="files"
          label={t('translation.import.files')}
          hint={t('translation.import.hint', { limit: LIMIT })}
          onChange={refuseLargeFiles}
          multiple
        />
        <div>
          <Button type="submit" busy={isSending}>
            {t('translation.import.preview')}
          </Button>
        </div>
      </FormFields>
    </Form>
  );
}

function Decision({ review: { counts, held } }: { readonly review: ImportReview }): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const isSending = useNavigation().state === 'submitting';
  const overview = `${useEditorAddress()}/translations`;
  const hasTranslations = counts.created + counts.updated + counts.unchanged > 0;
  const notice = held ? (hasTranslations ? 'previewed' : 'nothing') : 'done';

  return (
    <Form method="post" className="stack">
      <FlashMessage type={held ? 'info' : 'success'}>
        <strong>{t(`translation.import.${notice}`)}</strong> {t('translation.import.counts', counts)}
      </FlashMessage>
      {held?.map(({ name, content }, index) => (
        <span key={index} hidden>
          <input type="hidden" name="heldName" value={name} />
          <input type="hidden" name="heldContent" value={content} />
        </span>
      ))}
      <div className="cluster">
        {held && hasTranslations && (
          <Button type="submit" name="intent" value="import" busy={isSending}>
            {t('translation.import.confirm')}
          </Button>
        )}
        <ButtonLink to={pathname + search} variant="secondary">
          {t('translation.import.another')}
        </ButtonLink>
        <ButtonLink to={overview} variant="quiet">
          {t('translation.overview.showAll')}
        </ButtonLink>
      </div>
    </Form>
  );
}
