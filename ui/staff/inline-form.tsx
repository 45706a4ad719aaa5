import { useMemo, type ReactNode } from 'react';
import { useFetcher } from 'react-router';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormFields } from '~/ui/kit/form';
import type { FormValues } from '~/ui/kit/form-state';
import type { Reply } from '~/ui/kit/reply';
import { OFFLINE_FAILURE } from '~/ui/kit/unless-offline';

interface InlineFormProps {
  readonly submitLabel: string;
  readonly hidden: Readonly<Record<string, string>>;
  readonly defaults?: FormValues;
  readonly children?: ReactNode;
}

/** A form that stands in the screen, where `FormDialog` would be in the way. A new `key` empties it. */
export function InlineForm({ submitLabel, hidden, defaults, children }: InlineFormProps): ReactNode {
  const fetcher = useFetcher<Reply>();
  const { notice, errors, problem, isOffline } = fetcher.data ?? {};
  const failure = useMemo(() => (isOffline ? OFFLINE_FAILURE.failure : errors && { errors }), [errors, isOffline]);
  const isBusy = fetcher.state !== 'idle';
  return (
    <fetcher.Form method="post" noValidate>
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <FormFields {...{ failure, defaults }}>
        {problem && <FlashMessage type="error">{problem.title}</FlashMessage>}
        {children}
        <Button small type="submit" busy={isBusy}>
          {submitLabel}
        </Button>
      </FormFields>
      {notice?.text && !isBusy && (
        <FlashMessage type="success" floating>
          {notice.text}
        </FlashMessage>
      )}
    </fetcher.Form>
  );
}
