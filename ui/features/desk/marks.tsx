import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PRIORITIES, type Priority } from '~/domain/desk/rules/rules';
import type { Due } from '~/domain/desk/views';
import type { Option } from '~/ui/kit/fields';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';

export function usePriorityOptions(): Option[] {
  const { t } = useTranslation();
  return PRIORITIES.map((value) => ({ value, label: t(`staff.desk.priorities.${value}`) }));
}

export function PriorityMark({ priority }: { readonly priority: Priority }): ReactNode {
  const text = useTranslation().t(`staff.desk.priorities.${priority}`);
  return priority === 'urgent' || priority === 'high' ? (
    <Badge tone={priority === 'urgent' ? 'danger' : 'warning'}>{text}</Badge>
  ) : (
    text
  );
}

export function DueMark({ at, state }: Due): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="due-mark">
      <time dateTime={at}>{useFormat().dateTime(at)}</time>
      {state !== 'ahead' && <Badge tone={state === 'overdue' ? 'danger' : 'warning'}>{t(`staff.desk.${state}`)}</Badge>}
    </span>
  );
}
