import { lazy } from 'react';

export const BasketDialogs = lazy(async () => ({ default: (await import('./basket-dialogs')).BasketDialogs }));
