import { Search } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST_QUERY, type SearchRecord } from '~/domain/search/search-api';
import { Button } from '~/ui/kit/button';
import { Suggestion } from './suggestion';
import { useSearchPath } from './use-search-path';
import { useSuggestions, type Suggestions } from './use-suggestions';
import './search-box.css';

interface SearchBoxProps {
  /** Names the landmark. */
  readonly label: string;
  readonly initialQuery?: string;
  readonly inputRef?: Ref<HTMLInputElement>;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** A plain search form that script turns into a combobox with a list of suggestions. */
export default function SearchBox({ label, initialQuery = '', inputRef }: SearchBoxProps): ReactNode {
  const { t } = useTranslation();
  const form = useRef<HTMLFormElement>(null);
  const searchPath = useSearchPath();
  const listId = useId();
  // What suggestions are wanted for; nothing while the list is closed.
  const [typed, setTyped] = useState('');
  const [activeUrl, setActiveUrl] = useState<string>();
  const suggestions = useSuggestions(typed);
  const { records } = suggestions;
  const active = records.findIndex(({ url }) => url === activeUrl);

  const suggestFor = (text: string): void => {
    setTyped(text.trim());
    setActiveUrl(undefined);
  };
  const choose = ({ url }: SearchRecord): void => {
    suggestFor('');
    location.assign(url);
  };

  // For what was typed while the island still slept.
  useEffect(() => {
    const field = form.current?.querySelector('input');
    if (field && field.value !== field.defaultValue) setTyped(field.value.trim());
  }, []);

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    // While Japanese or Chinese is being composed, these keys belong to the input method.
    if (event.nativeEvent.isComposing) return;
    const step = ARROW_STEPS[event.key];
    const chosen = records[active];
    // The field itself is one more stop in the round.
    const stops = records.length + 1;
    if (step && typed === '') suggestFor(event.currentTarget.value);
    else if (step) setActiveUrl(records[(active + step + stops) % stops]?.url);
    else if (event.key === 'Enter' && chosen) choose(chosen);
    else if (event.key === 'Escape' && records.length > 0) suggestFor('');
    else return;
    event.preventDefault();
  }

  return (
    <form ref={form} className="search-box" role="search" aria-label={label} action={searchPath}>
      <div className="search-box__field">
        <input
          ref={inputRef}
          name="q"
          role="combobox"
          aria-label={t('search.field')}
          aria-autocomplete="list"
          aria-controls={listId}
          aria-expanded={records.length > 0}
          aria-activedescendant={active === -1 ? undefined : `${listId}-${active}`}
          placeholder={t('search.placeholder')}
          defaultValue={initialQuery}
          maxLength={LONGEST_QUERY}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="search"
          onChange={(event) => suggestFor(event.target.value)}
          onKeyDown={press}
        />
        <Button type="submit" aria-label={t('search.submit')}>
          <Search /> <span>{t('search.submit')}</span>
        </Button>
      </div>
      <div
        id={listId}
        className="search-box__list"
        role="listbox"
        aria-label={t('search.suggestions')}
        hidden={records.length === 0}
      >
        {records.map((record, index) => (
          <Suggestion
            key={record.url}
            id={`${listId}-${index}`}
            record={record}
            isActive={index === active}
            onChoose={choose}
          />
        ))}
      </div>
      <SuggestionStatus {...suggestions} />
    </form>
  );
}

function SuggestionStatus({ records, status }: Suggestions): ReactNode {
  const { t } = useTranslation();
  const count = records.length;
  const messages = {
    idle: '',
    pending: count > 0 ? '' : t('common.loading'),
    success: count > 0 ? t('search.suggestionCount', { number: count }) : t('search.noSuggestions'),
    error: t('search.suggestionsFailed'),
  };
  return (
    <p role="status" className={count > 0 ? 'visually-hidden' : 'search-box__status muted small'}>
      {messages[status]}
    </p>
  );
}
