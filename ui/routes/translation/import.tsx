import type { ReactNode } from 'react';
import { ImportScreen } from '~/ui/features/translation/import-screen';
import { loadImport, receiveTranslations, type ImportAnswer } from '~/ui/features/translation/import.server';
import type { LanguageNames } from '~/ui/features/translation/language-names.server';
import { OFFLINE_FAILURE, unlessOffline, type Sending } from '~/ui/kit/unless-offline';
import type { Route } from './+types/import';

export function loader(args: Route.LoaderArgs): LanguageNames {
  return loadImport(args);
}

export async function action(args: Route.ActionArgs): ReturnType<typeof receiveTranslations> {
  return receiveTranslations(args);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Sending<ImportAnswer> {
  return unlessOffline<ImportAnswer>(serverAction, OFFLINE_FAILURE);
}

export default function ImportTranslations({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ImportScreen names={loaderData} answer={actionData} />;
}
