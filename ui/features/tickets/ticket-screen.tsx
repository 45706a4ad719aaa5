import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { TICKET_STATUSES } from '~/domain/tickets/ticket';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { SelectField, TextArea } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useField, type FormFailure } from '~/ui/kit/form-state';
import { PageHeader } from '~/ui/kit/page-header';
import { useHydrated } from '~/ui/kit/use-browser';
import { useFormat } from '~/ui/kit/use-format';
import { StatusBadge } from './badges';
import { Conversation, type Step } from './conversation';
import { draftKey, forgetIfSent, readDraft } from './draft';
import { DraftForm, type UnsentMessage } from './draft-form';
import { SENT_PARAMETER } from './sending';
import { StatusForm } from './status-form';
import { StrandedDraft } from './stranded-draft';
import { TicketFacts } from './ticket-facts';
import type { TicketData } from './ticket.server';
import { useOptions } from './use-options';

/** What the service desk adds. */
export interface TicketExtras {
  readonly notice?: ReactNode;
  readonly steps?: readonly Step[];
  readonly originalOf?: (mailKey: string) => string;
  readonly replyTools?: ReactNode;
  readonly composer?: (form: ReactNode) => ReactNode;
  /** Those whose failure the composer shows. */
  readonly ownIntents?: readonly string[];
  readonly asideStart?: ReactNode;
  readonly asideEnd?: ReactNode;
}

interface TicketProps extends TicketData {
  readonly failure?: FormFailure;
  readonly extras?: TicketExtras;
}

export function TicketScreen({ extras = {}, ...page }: TicketProps): ReactNode {
  const { frame, portalPath, ticket, contactChanges, drafting, replyStatus, reopenUntil, machineAt, contact, failure } =
    page;
  const { t } = useTranslation();
  const format = useFormat();
  const optionsOf = useOptions();
  const addresses = addressesIn(portalPath);
  const sentKey = useSearchParams()[0].get(SENT_PARAMETER);
  const storageKey = draftKey(drafting.userId, ticket.id);

  const unsent = useRef<UnsentMessage>(null);

  useEffect(() => forgetIfSent(sentKey), [sentKey]);

  const isClosed = ticket.status === 'closed';
  const messageIntent = replyStatus ? 'reply' : isClosed ? undefined : 'comment';
  const statusIntent = isClosed ? reopenUntil && !replyStatus && 'reopen' : 'close';
  const isHydrated = useHydrated();
  // A comment that someone else's closing cut off is offered as the note that reopens the ticket.
  const reopensWithDraft = useMemo(() => {
    const draft = isHydrated && statusIntent === 'reopen' ? readDraft(storageKey) : undefined;
    return draft !== undefined && draft.values.key !== sentKey;
  }, [isHydrated, statusIntent, storageKey, sentKey]);
  const failedIntent = failure?.values?.intent;
  const unsentText = [failure?.values?.unsentComment, failure?.values?.comment].filter(Boolean).join(' ');
  const isFailureHomeless = ![messageIntent, statusIntent, ...(extras.ownIntents ?? [])].includes(failedIntent);
  const { replyHours: hours } = contact;
  const receipt = hours === undefined ? t('tickets.thanks') : t('tickets.received', { hours });
  const { composer = (form) => form } = extras;

  return (
    <div key={`${ticket.id} ${sentKey}`} className="container page ticket-page">
      <PageHeader compact overline={frame.title} title={<bdi>{ticket.subject}</bdi>}>
        <StatusBadge status={ticket.status} />
      </PageHeader>
      {sentKey !== null && !failure && (
        <FlashMessage type="success">
          {ticket.entries.length === 0 && !replyStatus ? receipt : t('tickets.saved')}
        </FlashMessage>
      )}
      {failure && isFailureHomeless && (
        <FlashMessage type="error">
          {t(failure.message ?? 'form.invalid')} {unsentText && <q>{unsentText}</q>}
        </FlashMessage>
      )}
      <div className="portal-columns">
        <div className="stack">
          {extras.notice}
          <Conversation
            {...{ ticket, contactChanges, addresses }}
            otherSteps={extras.steps}
            originalOf={extras.originalOf}
          />
          {messageIntent ? (
            composer(
              <DraftForm
                {...drafting}
                unsent={unsent}
                storageKey={storageKey}
                startWith={(draft) => ({
                  status: replyStatus,
                  proposedStatus: replyStatus,
                  seen: String(ticket.entries.length),
                  ...draft,
                })}
                failure={failedIntent === messageIntent ? failure : undefined}
                submitLabel={t('tickets.sendComment')}
              >
                <input type="hidden" name="intent" value={messageIntent} />
                <TextArea name="comment" label={t(replyStatus ? 'tickets.fields.reply' : 'tickets.fields.comment')} />
                {extras.replyTools}
                {replyStatus && <WhatWasShown />}
                {replyStatus && (
                  <SelectField
                    name="status"
                    label={t('tickets.fields.status')}
                    options={optionsOf('statuses', TICKET_STATUSES)}
                  />
                )}
              </DraftForm>,
            )
          ) : (
            <FlashMessage link={reopenUntil ? undefined : { to: addresses.newTicket(), text: t('tickets.new') }}>
              {reopenUntil
                ? t('tickets.reopenUntil', { date: format.date(reopenUntil) })
                : t('tickets.errors.tooLateToReopen')}
            </FlashMessage>
          )}
          {!messageIntent && !statusIntent && <StrandedDraft {...{ storageKey, sentKey }} />}
          {reopensWithDraft && (
            <DraftForm
              {...drafting}
              storageKey={storageKey}
              startWith={(draft) => draft}
              failure={failedIntent === 'reopen' ? failure : undefined}
              submitLabel={t('tickets.reopen')}
            >
              <input type="hidden" name="intent" value="reopen" />
              <TextArea name="comment" label={t('tickets.fields.note')} optional />
            </DraftForm>
          )}
        </div>
        <div className="stack">
          {extras.asideStart}
          <TicketFacts {...{ ticket, machineAt }} />
          {statusIntent && !reopensWithDraft && (
            <StatusForm
              intent={statusIntent}
              freshKey={drafting.freshKey}
              unsent={unsent}
              failure={failedIntent === statusIntent ? failure : undefined}
            />
          )}
          {extras.asideEnd}
          {!replyStatus && <ContactPanel {...contact} />}
        </div>
      </div>
    </div>
  );
}

/** Travels with the draft, so that the server can tell a chosen status from one left standing, and warn of a newer message. */
function WhatWasShown(): ReactNode {
  return (
    <>
      <input type="hidden" name="proposedStatus" value={useField('proposedStatus').value ?? ''} />
      <input type="hidden" name="seen" value={useField('seen').value ?? ''} />
    </>
  );
}
