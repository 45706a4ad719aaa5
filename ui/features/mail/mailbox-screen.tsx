import { Inbox, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import type { ReceivedMail } from '~/domain/mail/mailbox';
import { useDocumentData } from '~/ui/frame/document-data';
import { Logo } from '~/ui/frame/logo';
import { Button, buttonClass } from '~/ui/kit/button';
import { TextArea, TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useRegularReload } from '~/ui/kit/use-regular-reload';
import { writtenIn } from '~/ui/kit/written-in';
import './mailbox-screen.css';

const REFRESH_MS = 2000;

export function MailboxScreen({ mails }: { readonly mails: readonly ReceivedMail[] }): ReactNode {
  const { t } = useTranslation();
  const { homePath } = useDocumentData();
  useRegularReload(REFRESH_MS);

  return (
    <main className="container page mailbox">
      <a href={homePath}>
        <Logo />
      </a>
      <PageHeader title={t('mailbox.title')} lead={t('mailbox.lead')} compact>
        <a className={buttonClass({ variant: 'secondary', small: true })} href="/demo/mail">
          <RefreshCw />
          {t('mailbox.refresh')}
        </a>
      </PageHeader>
      {mails.length === 0 && <EmptyState icon={<Inbox />} title={t('mailbox.empty')} />}
      <div className="stack">
        {mails.map((mail) => (
          <Letter key={mail.id} mail={mail} />
        ))}
      </div>
    </main>
  );
}

function Letter({
  mail: { id, thread, subject, to, receivedAt, text, language, link, unsubscribeLink, choiceLinks = [] },
}: {
  readonly mail: ReceivedMail;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <article className="box stack">
      <div>
        <h2 {...writtenIn(language)}>{subject}</h2>
        <p className="muted small">
          {t('mailbox.to', { recipients: to.join(', ') })} · {format.dateTime(receivedAt)}
        </p>
      </div>
      <p className="mailbox__text small" {...writtenIn(language)}>
        {text.split(/(\n)/).map((line, index) =>
          [link, unsubscribeLink, ...choiceLinks].includes(line) ? (
            <a key={index} href={line}>
              {line}
            </a>
          ) : (
            line
          ),
        )}
      </p>
      {thread && <AnswerForm mailId={id} />}
    </article>
  );
}

function AnswerForm({ mailId }: { readonly mailId: string }): ReactNode {
  const { t } = useTranslation();
  const fetcher = useFetcher<'added' | 'held'>();
  return (
    <details>
      <summary>{t('mailbox.answer')}</summary>
      <fetcher.Form method="post" encType="multipart/form-data" className="stack">
        <input type="hidden" name="id" value={mailId} />
        <TextArea name="text" label={t('tickets.fields.reply')} rows={3} />
        <TextField name="file" type="file" label={t('tickets.attachments')} optional />
        <Button type="submit" variant="secondary" busy={fetcher.state === 'submitting'}>
          {t('tickets.sendComment')}
        </Button>
        {fetcher.data && (
          <FlashMessage type={fetcher.data === 'added' ? 'success' : 'warning'}>
            {t(fetcher.data === 'added' ? 'tickets.saved' : 'mailbox.held')}
          </FlashMessage>
        )}
      </fetcher.Form>
    </details>
  );
}
