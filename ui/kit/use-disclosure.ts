import { useState } from 'react';
import { useLocation } from 'react-router';

export interface Disclosure {
  readonly isOpen: boolean;
  readonly open: () => void;
  readonly close: () => void;
}

/** The state of a panel or a modal, which closes when the visitor goes to another page. */
export function useDisclosure(): Disclosure {
  const { pathname } = useLocation();
  const [openAt, setOpenAt] = useState<string>();
  if (openAt !== undefined && openAt !== pathname) setOpenAt(undefined);
  return { isOpen: openAt === pathname, open: () => setOpenAt(pathname), close: () => setOpenAt(undefined) };
}
