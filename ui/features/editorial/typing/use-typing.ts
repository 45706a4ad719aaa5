import { useEffect, useState, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { readStored, storedKeys, writeStored } from '~/ui/kit/browser-storage';
import { useActor } from '~/ui/staff/use-actor';
import {
  createTypingSession,
  type Opened,
  type TypingPorts,
  type TypingSession,
  type TypingState,
  type Unsaved,
} from './typing-session';

export type Typing<Copy, Stored, Refusal> = TypingState<Copy, Stored, Refusal> & {
  readonly session: TypingSession<Copy, Stored, Refusal>;
};

/** Unfinished typing need not fit its fields. The server judges those when it is saved. */
function readUnsaved<Copy>(key: string): Unsaved<Copy> | undefined {
  const copy = z.custom<Copy>((value) => value instanceof Object);
  try {
    return z
      .object({ base: copy, mine: copy, attempts: z.optional(z.array(copy)) })
      .parse(JSON.parse(readStored(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** `subject` names what is edited. What is not saved waits in the browser for the same person to open it again. */
export function useTyping<Copy, Stored extends Opened<Copy>, Refusal>(
  subject: readonly string[],
  opened: Stored,
  ports: Omit<TypingPorts<Copy, Stored, Refusal>, 'keep'>,
): Typing<Copy, Stored, Refusal> {
  const prefix = `millwright-typing:${JSON.stringify([useActor().staffId, ...subject])}`;
  // A key for each tab, so that one with nothing to keep does not clear another's.
  const [ownKey] = useState(() => prefix + Math.random());
  const [session] = useState(() =>
    createTypingSession(opened, {
      ...ports,
      keep: (unsaved) => writeStored(ownKey, unsaved ? JSON.stringify(unsaved) : null),
    }),
  );

  useEffect(() => {
    for (const key of storedKeys(prefix).filter((one) => one !== ownKey)) {
      if (session.state().clashes.length > 0) break;
      const left = readUnsaved<Copy>(key);
      if (left) session.recover(left);
      writeStored(key, null);
    }
  }, [session, prefix, ownKey]);

  return { ...useSyncExternalStore(session.subscribe, session.state, session.state), session };
}
