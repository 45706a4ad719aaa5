import '~/ui/kit/filter-form.css';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Button } from '~/ui/kit/button';
import { TextField } from '~/ui/kit/fields';
import { useField } from '~/ui/kit/form-state';
import { useHydrated } from '~/ui/kit/use-browser';
import type { MachineChoices } from './machine-choices.server';

/** Decides which machines of a long inventory the form offers. Without scripts, its button posts the form. */
export function MachineSearch({ text, outcome }: NonNullable<MachineChoices['search']>): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const [query, setQuery] = useSearchParams();
  const field = useRef<HTMLInputElement>(null);
  const drafted = useField('find').value;

  function find(): void {
    setQuery(
      { ...Object.fromEntries(query), find: field.current?.value ?? '' },
      { replace: true, preventScrollReset: true },
    );
  }

  function findOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    find();
  }

  // A restored draft needs its search again, or its machine would not be on offer.
  const repeatDrafted = useEffectEvent(() => drafted && drafted.trim() !== text && find());
  useEffect(() => void repeatDrafted(), []);

  return (
    <div className="field">
      <div className="list-filters__search">
        <TextField
          ref={field}
          name="find"
          type="search"
          label={t('inventory.search')}
          defaultValue={drafted ?? text}
          autoComplete="off"
          onKeyDown={findOnEnter}
        />
        <Button
          type={isHydrated ? 'button' : 'submit'}
          name="intent"
          value="find"
          variant="secondary"
          aria-label={t('inventory.find')}
          onClick={find}
        >
          <Search size={20} />
        </Button>
      </div>
      <p className="field__hint" role="status">
        {t(outcome === 'none' ? 'inventory.none' : `tickets.machineSearch.${outcome ?? (text ? 'found' : 'hint')}`)}
      </p>
    </div>
  );
}
