/** Who holds what the database does not, in words such as "the information service". */
export interface Keepers {
  readonly directory?: string;
  readonly tickets?: string;
  readonly enquiries?: string;
  readonly accounts?: string;
}

const noting = (keeper: string | undefined, note: (keeper: string) => string): string[] =>
  keeper ? [note(keeper)] : [];

/** A service answers for these only to a user who is signed in, and has no operation to erase them. */
export function beyondReach({ directory, tickets, accounts }: Keepers, failed: 'read' | 'erased'): string[] {
  const ask = `could not be ${failed} from here; ask whoever runs it.`;
  return [
    ...noting(directory, (keeper) => `The history of their access is held by ${keeper}, and ${ask}`),
    ...noting(tickets, (keeper) => `Any tickets, with their name and messages, are held by ${keeper}, and ${ask}`),
    ...noting(accounts, (keeper) => `Any sign-in account is held by ${keeper}, and ${ask}`),
  ];
}
