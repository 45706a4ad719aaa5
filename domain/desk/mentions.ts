import type { Contact } from '~/domain/directory/address-book';
import { fold } from '~/domain/shared/fold';

const WORD_GOES_ON = /^(?:[\p{L}\p{N}@]|[.-][\p{L}\p{N}])/u;

/** Those whom the text names after an @: by name, by email, or by a first name that only one of them has. */
export function mentionedIn(text: string, colleagues: readonly Contact[]): Contact[] {
  const firstNameOf = ({ name }: Contact): string => fold(name).split(' ', 1)[0] ?? '';
  const mentions = fold(text)
    .split(/(?<![\p{L}\p{N}])@/u)
    .slice(1);
  const isMentioned = (name: string): boolean =>
    name !== '' &&
    mentions.some((mention) => mention.startsWith(name) && !WORD_GOES_ON.test(mention.slice(name.length)));

  return colleagues.filter((one) => {
    const hasNamesake = colleagues.some((other) => other !== one && firstNameOf(other) === firstNameOf(one));
    return [fold(one.name), fold(one.email), hasNamesake ? '' : firstNameOf(one)].some(isMentioned);
  });
}
