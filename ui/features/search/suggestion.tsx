import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromMarkup } from '~/domain/search/marked-text';
import type { SearchRecord } from '~/domain/search/search-api';
import { writtenIn } from '~/ui/kit/written-in';
import { Marked } from './marked';
import { TypeIcon } from './type-icon';

interface SuggestionProps {
  readonly id: string;
  readonly record: SearchRecord;
  readonly isActive: boolean;
  readonly onChoose: (record: SearchRecord) => void;
}

export function Suggestion({ id, record, isActive, onChoose }: SuggestionProps): ReactNode {
  const { t } = useTranslation();
  const { title, description, type, language, thumbnailUrl } = record;
  const option = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isActive) option.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the combobox keeps the focus and handles the keys
    <div
      ref={option}
      id={id}
      className="suggestion"
      role="option"
      tabIndex={-1}
      aria-selected={isActive}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onChoose(record)}
    >
      <span className="search-thumbnail">
        {thumbnailUrl ? <img src={thumbnailUrl} alt="" /> : <TypeIcon type={type} />}
      </span>
      <span className="suggestion__text" {...writtenIn(language)}>
        <strong>{title}</strong>
        <span className="muted small">
          <Marked text={fromMarkup(description)} />
        </span>
      </span>
      <span className="suggestion__type muted">{t(`search.type.${type}`)}</span>
    </div>
  );
}
