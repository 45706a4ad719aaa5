import type { ChangeEvent, ReactNode } from 'react';
import { useFetcher } from 'react-router';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure } from '~/ui/kit/form-state';

interface ChangeFormProps {
  readonly intent: string;
  /** Sends itself as soon as a field changes. */
  readonly isInstant?: boolean;
  readonly children: ReactNode;
}

/** A small form beside a ticket, which leaves the rest of the page alone. */
export function ChangeForm({ intent, isInstant, children }: ChangeFormProps): ReactNode {
  const fetcher = useFetcher<FormFailure | null>();
  const send = ({ currentTarget }: ChangeEvent<HTMLFormElement>): void => currentTarget.requestSubmit();
  return (
    <fetcher.Form method="post" noValidate onChange={isInstant ? send : undefined} aria-busy={fetcher.state !== 'idle'}>
      <input type="hidden" name="intent" value={intent} />
      <FormFields failure={fetcher.data ?? undefined}>{children}</FormFields>
    </fetcher.Form>
  );
}
