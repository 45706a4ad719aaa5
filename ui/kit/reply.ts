import type { ClientActionFunctionArgs, data, ShouldRevalidateFunctionArgs } from 'react-router';
import type { FieldErrors } from '~/domain/shared/field-errors';
import { unlessOffline } from './unless-offline';

export interface Notice {
  readonly text: string;
  readonly isWarning?: boolean;
}

export interface Problem {
  /** What failed. */
  readonly title: string;
  readonly reason?: string;
  readonly technicalDetails?: string;
  readonly link?: { readonly to: string; readonly text: string };
  /** Sending the form again cannot help. */
  readonly isFinal?: boolean;
  /** Another way on: a button that sends the form again with this field set. */
  readonly offer?: { readonly field: string; readonly text: string };
}

/** What the actions behind these screens' dialogs answer. It holds one of the four. */
export interface Reply {
  readonly notice?: Notice;
  readonly errors?: FieldErrors;
  readonly problem?: Problem;
  readonly isOffline?: boolean;
}

export type WithStatus<Value> = ReturnType<typeof data<Value>>;

export type Answer = WithStatus<Reply>;

/** The router keeps what it has after a failed action, but these two failures mean that what it has is stale. */
export function refreshAfterConflict({ actionStatus, defaultShouldRevalidate }: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === 404 || actionStatus === 409 || defaultShouldRevalidate;
}

export function sendOrKeepDialog({ serverAction }: ClientActionFunctionArgs): Promise<unknown> {
  return unlessOffline(serverAction, { isOffline: true } satisfies Reply);
}
