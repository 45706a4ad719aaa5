/** Readable by script, so that a cached page can show who is signed in without asking. It proves nothing. */
export const INITIALS_COOKIE = 'millwright_initials';
