export const STAFF = { writer: 'writer@example.net', publisher: 'publisher@example.net', owner: 'owner@example.net' };
