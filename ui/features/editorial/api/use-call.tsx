import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import type { Result } from '~/domain/shared/result';
import type { TextName } from '~/domain/shared/texts';
import { FlashMessage } from '~/ui/kit/flash-message';
import { askServer, type Mishap } from '~/ui/staff/ask-server';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import type { OPERATIONS } from './operations.server';

type Operations = typeof OPERATIONS;
type Name = keyof Operations;

export type AnswerTo<One extends Name> = Awaited<ReturnType<Operations[One]['run']>> | Result<never, Mishap>;
export type Call = <One extends Name>(name: One, input: z.infer<Operations[One]['input']>) => Promise<AnswerTo<One>>;
export type Refusal = TextName<'staff.pages.refusals'>;

export function useCall(): Call {
  const root = useEditorAddress();
  return useCallback((name: Name, input: unknown) => askServer(`${root}/api/editing/${name}`, input), [root]) as Call;
}

export function RefusalNote({ refusal }: { readonly refusal?: Refusal }): ReactNode {
  const { t } = useTranslation();
  return refusal && <FlashMessage type="error">{t(`staff.pages.refusals.${refusal}`)}</FlashMessage>;
}

interface Attempt {
  readonly isBusy: boolean;
  /** Says why the last one failed. */
  readonly note: ReactNode;
  readonly attempt: <Value>(work: Promise<Result<Value, Refusal>>, then: (value: Value) => unknown) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ readonly isBusy?: true; readonly refusal?: Refusal }>({});
  return {
    isBusy: state.isBusy === true,
    note: <RefusalNote refusal={state.refusal} />,
    attempt(work, then) {
      setState({ isBusy: true });
      void work.then((outcome) => {
        setState({ refusal: outcome.ok ? undefined : outcome.error });
        if (outcome.ok) then(outcome.value);
      });
    },
  };
}
