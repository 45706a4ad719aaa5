/** So many lines fit a ticket's description. */
export const MOST_LINES = 50;
export const MOST_PIECES = 9999;

export const PARTS_SEGMENT = 'parts';
