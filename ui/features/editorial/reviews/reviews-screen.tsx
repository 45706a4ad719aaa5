import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedRequest } from '~/domain/editorial/reviews/page-reviews';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useAddresses } from '../addresses';
import type { ReviewsPage } from './reviews.server';

export function ReviewsScreen({ list, languageNames }: ReviewsPage): ReactNode {
  const { t } = useTranslation();
  const [addresses, format] = [useAddresses(), useFormat()];
  const columns: Column<ListedRequest>[] = [
    {
      label: t('staff.reviews.page'),
      cell: ({ pageId, languages, title }) => <Link to={addresses.page(pageId, languages[0])}>{title}</Link>,
    },
    {
      label: t('editor.publishing.languages'),
      cell: ({ languages }) => languages.map((one) => languageNames[one] ?? one).join(', '),
    },
    { label: t('staff.reviews.writer'), cell: ({ writer }) => writer },
    { label: t('staff.reviews.since'), cell: ({ at, returned }) => format.dateTime(returned?.at ?? at) },
    { label: t('staff.reviews.comment'), cell: ({ comment, returned }) => returned?.comment ?? comment },
    {
      label: t('staff.reviews.state'),
      cell: ({ returned }) => (
        <Badge tone={returned ? 'warning' : 'info'}>
          {t(returned ? 'staff.reviews.returned' : 'staff.reviews.waiting')}
        </Badge>
      ),
    },
  ];
  return (
    <StaffScreen title={t('staff.reviews.title')} lead={t('staff.reviews.lead')}>
      <StaffList
        label={t('staff.reviews.title')}
        {...{ list, columns }}
        idOf={({ pageId, languages }) => `${pageId} ${languages.join()}`}
        empty={t('staff.reviews.empty')}
      />
    </StaffScreen>
  );
}
