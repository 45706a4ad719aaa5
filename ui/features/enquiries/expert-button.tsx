import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SideButton } from '~/ui/frame/side-button';
import { useExpertOpener } from './expert-link';
import { usePageTopic } from './use-page-topic';

export function ExpertButton(): ReactNode {
  const { t } = useTranslation();
  const opener = useExpertOpener(usePageTopic());
  return <SideButton label={t('enquiries.expert.title')} icon={<MessageSquareText />} {...opener} />;
}
