import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CaseChange } from '~/domain/desk/case';
import type { StaffCase } from '~/domain/desk/staff-side';
import { Entry, Time, type Step } from '~/ui/features/tickets/conversation';
import type { DeskAddresses } from '../addresses';
import { usePriorityOptions } from '../marks';

/** The parts of a ticket's history that only the service staff sees. */
export function staffStepsOf(ticketId: string, { notes, changes }: StaffCase, addresses: DeskAddresses): Step[] {
  return [
    ...notes.map((note) => ({
      at: note.at,
      node: (
        <Entry
          key={note.key}
          className="case-note"
          entry={{ ...note, isFromStaff: false }}
          addressOf={(id) => addresses.noteFile(ticketId, id)}
          originalOf={addresses.original}
          mark={<NoteMark />}
        />
      ),
    })),
    ...changes.map((change, index) => ({ at: change.at, node: <Change key={index} {...change} /> })),
  ];
}

function NoteMark(): ReactNode {
  return (
    <span className="overline">
      <Lock size={12} /> {useTranslation().t('staff.desk.note.name')}
    </span>
  );
}

function Change({ at, author, field, value }: CaseChange): ReactNode {
  const { t } = useTranslation();
  const priority = usePriorityOptions().find((option) => field === 'priority' && option.value === value);
  return (
    <li className="case-change">
      <p className="conversation__author muted">
        {t(`staff.desk.changes.${field}`, {
          author: author.name,
          value: priority?.label ?? (value || t('staff.desk.nobody')),
        })}
        <Time at={at} />
      </p>
    </li>
  );
}
