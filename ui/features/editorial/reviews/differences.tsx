import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditorField } from '~/domain/editorial/fields/editor-fields';
import type { Difference } from '~/domain/editorial/versions/differences';
import { Badge } from '~/ui/kit/status';
import { useLabels } from '../fields/use-labels';
import { useWords } from '../fields/use-words';
import { fieldsOfPart } from './page-fields';
import { wordChanges } from './word-changes';
import './reviews.css';

const TONES = { added: 'success', removed: 'danger', changed: 'warning', moved: 'info' } as const;

function WordChanges({ before, after }: { readonly before: string; readonly after: string }): ReactNode {
  return wordChanges(before, after).map((stretch, index) =>
    typeof stretch === 'string' ? (
      stretch
    ) : (
      <span key={index}>
        {stretch.removed && <del>{stretch.removed}</del>}
        {stretch.added && <ins>{stretch.added}</ins>}
      </span>
    ),
  );
}

export function Differences({ differences }: { readonly differences: readonly Difference[] }): ReactNode {
  const { t } = useTranslation();
  const [labels, words] = [useLabels(), useWords()];
  if (differences.length === 0) return <p className="muted small">{t('staff.reviews.differences.none')}</p>;

  return (
    <ul className="differences">
      {differences.map(({ part, kind, key, before, after }, index) => {
        const fields = fieldsOfPart(part);
        const field: EditorField = (key === undefined ? undefined : fields[key]) ?? { kind: 'group', fields };
        const [was, is] = [words.of(field, before), words.of(field, after)];
        const place = [
          part !== 'heading' && part !== 'settings' && labels.label('blocks', part),
          key !== undefined && labels.label('labels', field.name ?? key),
        ];
        return (
          <li key={index}>
            <p className="cluster">
              <Badge tone={TONES[kind]}>{t(`staff.reviews.differences.${kind}`)}</Badge>
              <strong>{place.filter(Boolean).join(' · ')}</strong>
            </p>
            <p dir="auto">
              {kind === 'moved' && words.summaryOf(fields, after)}
              {kind === 'changed' && was === is && t('staff.reviews.differences.looks')}
              {was !== is && <WordChanges before={was} after={is} />}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
