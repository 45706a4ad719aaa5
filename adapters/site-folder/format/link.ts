import { z } from 'zod';
import type { Link } from '~/domain/sites/addresses/link';
import { parseTarget, targetOf } from '~/domain/sites/addresses/link-target';
import { formatOf, shorthand } from './codecs';
import { flag, optionalText, text } from './values';

export const link = formatOf(shorthand('to', z.strictObject({ to: text, text: optionalText, newTab: flag })), {
  decode({ to, newTab, ...label }, refuse): Link {
    const target = parseTarget(to);
    if (!target.ok) return refuse(target.error);
    if (!newTab) return { ...target.value, ...label };
    return target.value.kind === 'page'
      ? { ...target.value, ...label, openInNewTab: true }
      : refuse('newTab is only for links that start with page:');
  },
  encode: (value) => ({ to: targetOf(value), text: value.text, newTab: value.kind === 'page' && !!value.openInNewTab }),
});
