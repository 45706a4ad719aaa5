/** Every refusal of a use case, with the status that it gets. The compiler asks for a new one here. */
const STATUSES = {
  // The request is malformed, or what was typed into a public or an account's form cannot be taken.
  faulty: 400,
  empty: 400,
  wrongLogin: 400,

  // Nobody is known.
  signedOut: 401,
  wrong: 401,
  'no-password': 401,

  // The actor may not.
  forbidden: 403,
  staffOnly: 403,
  employee: 403,
  notEnabled: 403,
  ownStanding: 403,

  // It is not there, or is someone else's.
  notFound: 404,
  'unknown-file': 404,

  // It does not fit how things stand.
  conflict: 409,
  'email-taken': 409,
  'read-only': 409,
  notPossible: 409,
  lastAdministrator: 409,
  newerMessage: 409,
  alreadyClosed: 409,
  notClosed: 409,
  tooLateToReopen: 409,
  'page-gone': 409,
  'address-taken': 409,
  'home-page': 409,
  parent: 409,
  'has-children': 409,
  'in-use': 409,
  'nothing-to-do': 409,
  'changed-since-review': 409,
  'unpublished-source': 409,
  'time-invalid': 409,
  'time-skipped': 409,
  'time-past': 409,

  // A link has run out.
  expired: 410,
  withdrawn: 410,

  // An upload is unfit.
  tooLarge: 413,
  wrongKind: 415,
  damaged: 415,

  // What someone who is signed in sent cannot be taken.
  invalid: 422,
  unknownPage: 422,
  noTarget: 422,
  nothingOpen: 422,
  severalLanguages: 422,

  // A limit is reached.
  'too-many-attempts': 429,
  tooManyInvitations: 429,
  tooOften: 429,

  // A service did not answer.
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

/** For `data`, `Response.json` and `new Response`. */
export function refusedWith<Code extends RefusalCode>(code: Code): { readonly status: (typeof STATUSES)[Code] } {
  return { status: STATUSES[code] };
}
