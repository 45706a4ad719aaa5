import type { ReactNode } from 'react';
import { ErrorScreen } from '~/ui/shell/error-screen';

export function ErrorPage(): ReactNode {
  return <ErrorScreen error={undefined} />;
}
