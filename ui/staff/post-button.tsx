import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import { Button, IconButton } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { Reply } from '~/ui/kit/reply';

interface PostButtonProps {
  readonly fields: Readonly<Record<string, string>>;
  /** Makes it a button with only an icon. */
  readonly label?: string;
  readonly children: ReactNode;
}

/** For a step that needs no dialog. Its result shows in the screen, and a refusal floats above it. */
export function PostButton({ fields, label, children }: PostButtonProps): ReactNode {
  const { t } = useTranslation();
  const { submit, state, data: reply } = useFetcher<Reply>();
  const post = (): void => void submit(fields, { method: 'post' });
  return (
    <>
      {label ? (
        <IconButton label={label} onClick={post}>
          {children}
        </IconButton>
      ) : (
        <Button small variant="secondary" busy={state !== 'idle'} onClick={post}>
          {children}
        </Button>
      )}
      {state === 'idle' && (reply?.problem || reply?.isOffline) && (
        <FlashMessage type="error" floating>
          {reply.problem?.title ?? t('form.offline')}
        </FlashMessage>
      )}
    </>
  );
}
