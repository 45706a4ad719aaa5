/** Tells the server to look for a member of staff behind the session, and caches to stand aside. It proves nothing. */
export const STAFF_COOKIE = 'millwright_editor';
