import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClassificationPage } from '~/domain/catalogue/classification-page';
import { FlashMessage } from '~/ui/kit/flash-message';
import { PageHeader } from '~/ui/kit/page-header';
import { Picture } from '~/ui/kit/picture';
import { EmptyState } from '~/ui/kit/status';
import { writtenIn } from '~/ui/kit/written-in';
import { ClassificationTiles } from './classification-links';
import { Listing } from './listing';
import './classification-screen.css';

interface ClassificationScreenProps {
  readonly page: ClassificationPage;
  readonly notice?: string;
}

export function ClassificationScreen({ page, notice }: ClassificationScreenProps): ReactNode {
  const { t } = useTranslation();
  const { kind, classification, children, trail } = page;
  const isOverview = trail.length === 0;
  const overline = trail.at(-2)?.name ?? t(`catalogue.${kind}.title`);

  return (
    <div className="container page">
      {notice && <FlashMessage>{notice}</FlashMessage>}
      <div className="classification-head" {...writtenIn(page.language)}>
        <PageHeader
          overline={!isOverview && overline}
          title={classification?.name ?? t(`catalogue.${kind}.title`)}
          lead={classification ? classification.description : t(`catalogue.${kind}.lead`)}
        />
        {classification?.image && (
          <Picture image={{ ...classification.image, alt: '' }} preset="classificationLarge" sizes="24rem" />
        )}
      </div>
      {children.length > 0 && <ClassificationTiles classifications={children} />}
      {page.unfilteredTotal > 0 && <Listing page={page} />}
      {page.unfilteredTotal === 0 && children.length === 0 && <EmptyState title={t('catalogue.nothingHere')} />}
    </div>
  );
}
