/** A field's value that leaves each ticket as it is. An empty one takes the assignee away. */
export const UNCHANGED = 'unchanged';
