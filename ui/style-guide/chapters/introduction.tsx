import type { ReactNode } from 'react';
import { Card } from '~/ui/kit/card';
import { ChapterPage } from '../specimen';

const PARTS = [
  { path: 'colours', title: 'Colours', text: 'Near-black, white and one accent, in four themes.' },
  { path: 'typography', title: 'Typography', text: 'One family, a fluid scale, and figures that line up.' },
  { path: 'buttons', title: 'Buttons', text: 'One primary action a screen; the rest step back.' },
  { path: 'inputs', title: 'Inputs', text: 'Native controls, with errors beside them and in a summary.' },
  { path: 'components', title: 'Components', text: 'Messages, cards, tables, dialogs and states.' },
  { path: 'modules', title: 'Modules', text: 'The blocks that content pages are made of.' },
];

export function Introduction(): ReactNode {
  return (
    <ChapterPage
      title="Style guide"
      lead="The site's real components, in your brand's colours and fonts. What changes here changes everywhere."
    >
      <div className="card-grid">
        {PARTS.map(({ path, ...part }) => (
          <Card key={path} {...part} link={`/style-guide/${path}`} headingLevel={2} />
        ))}
      </div>
    </ChapterPage>
  );
}
