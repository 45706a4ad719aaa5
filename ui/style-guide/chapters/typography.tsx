import type { ReactNode } from 'react';
import { Prose } from '~/ui/kit/rich-text';
import { useFormat } from '~/ui/kit/use-format';
import { SAMPLE_TEXT } from '../samples';
import { ChapterPage, Specimen } from '../specimen';

const SIZES = ['4xl', '3xl', '2xl', 'xl', 'lg', 'md', 'sm', 'xs'];

export function Typography(): ReactNode {
  const format = useFormat();
  return (
    <ChapterPage title="Typography" lead="Sizes grow with the screen. Lines stay short enough to read.">
      <Specimen title="Scale">
        {SIZES.map((size) => (
          <p
            key={size}
            style={{ fontSize: `var(--text-${size})`, lineHeight: 1.1, fontWeight: 600, letterSpacing: '-0.02em' }}
          >
            Cut to length <code className="muted small">--text-{size}</code>
          </p>
        ))}
      </Specimen>
      <Specimen title="Roles">
        <p className="overline">Overline</p>
        <p className="lead">A lead says in one or two sentences what the page is about.</p>
        <p className="muted small">Small, muted text carries notes and dates.</p>
        <p className="figures">
          {format.number(5_133_333.25)} · {format.date('2026-03-14')} · {format.fileSize(1_572_864)}
        </p>
      </Specimen>
      <Specimen title="Running text">
        <Prose text={SAMPLE_TEXT} />
      </Specimen>
    </ChapterPage>
  );
}
