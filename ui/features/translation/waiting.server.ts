import { may } from '~/domain/access/actor';
import type { WaitingSource } from '~/ui/staff/waiting';

export const waitingTranslations: WaitingSource = async ({ services, actor, t }) => {
  if (!may(actor, 'translate')) return [];
  const targets = (await services.translationRounds.describe()).flatMap(({ targetLanguages }) => targetLanguages);
  const count = targets.filter(({ status }) => status === 'outdated').length;
  return [{ text: t('staff.start.outdated', { count }), count, path: 'translations?status=outdated' }];
};
