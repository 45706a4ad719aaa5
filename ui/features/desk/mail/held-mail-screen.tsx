import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArrivedMail } from '~/domain/desk/mail/incoming-mail';
import { Button, buttonClass, ButtonLink } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Pagination } from '~/ui/kit/pagination';
import { Badge, EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { deskAddressesIn } from '../addresses';
import { DeskFrame } from '../desk-frame';
import type { HeldMailData } from './held-mail.server';

export function HeldMailScreen(page: HeldMailData): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { mails, portalPath } = page;
  const addresses = deskAddressesIn(portalPath);
  const { task, start, exit, flash } = useTask<{ readonly intent: 'add' | 'dismiss'; readonly mail: ArrivedMail }>();

  return (
    <DeskFrame page={page}>
      {flash}
      {mails.total === 0 ? (
        <EmptyState icon={<MailCheck />} title={t('staff.desk.mail.none')} text={t('staff.desk.mail.lead')} />
      ) : (
        <p className="muted small">{t('staff.desk.mail.lead')}</p>
      )}
      {mails.items.map((mail) => (
        <article key={mail.key} className="box stack held-mail">
          <div>
            <h2>
              <bdi>{mail.subject || t('staff.desk.mail.noSubject')}</bdi>
            </h2>
            <p className="cluster small muted">
              {[mail.from, format.dateTime(mail.at)].filter(Boolean).join(' · ')}
              {mail.heldFor && (
                <Badge tone="warning">{t(`staff.desk.mail.reasons.${mail.heldFor}`, { id: mail.ticketId })}</Badge>
              )}
            </p>
          </div>
          <p
            className="held-mail__text small"
            dir="auto"
            tabIndex={0}
            role="region"
            aria-label={mail.subject || mail.key}
          >
            {mail.text}
          </p>
          {mail.fileNames.length > 0 && (
            <p className="small muted">
              {t('tickets.attachments')}: {mail.fileNames.join(t('common.listSeparator'))}
            </p>
          )}
          <div className="cluster">
            <ButtonLink small to={addresses.phoned({ mail: mail.key })}>
              {t('staff.desk.mail.accept')}
            </ButtonLink>
            <Button small variant="secondary" onClick={() => start({ intent: 'add', mail })}>
              {t('staff.desk.mail.add')}
            </Button>
            <a className={buttonClass({ variant: 'quiet', small: true })} href={addresses.original(mail.key)}>
              {t('staff.desk.mail.original')}
            </a>
            <Button small variant="quiet" onClick={() => start({ intent: 'dismiss', mail })}>
              {t('staff.desk.mail.dismiss')}
            </Button>
          </div>
        </article>
      ))}
      <Pagination page={mails.page} pageCount={mails.pageCount} />
      {task && (
        <FormDialog
          {...exit}
          title={t(`staff.desk.mail.${task.intent}`)}
          submitLabel={t(`staff.desk.mail.${task.intent}`)}
          isDestructive={task.intent === 'dismiss'}
          hidden={{ intent: task.intent, key: task.mail.key }}
          defaults={{ ticket: task.mail.ticketId }}
        >
          {task.intent === 'dismiss' ? (
            <p>{t('staff.desk.mail.dismissText')}</p>
          ) : (
            <TextField
              name="ticket"
              label={t('staff.desk.mail.ticket')}
              hint={t('staff.desk.mail.addHint')}
              inputMode="numeric"
            />
          )}
        </FormDialog>
      )}
    </DeskFrame>
  );
}
