import { PackageSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { pageNumber } from '~/domain/shared/paging';
import { Button } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Pagination } from '~/ui/kit/pagination';
import { Badge, EmptyState, Spinner } from '~/ui/kit/status';
import { Facts } from '~/ui/kit/table';
import { ChapterPage, Specimen } from '../specimen';

const TONES = ['neutral', 'success', 'warning', 'danger', 'info', 'accent'] as const;
const DIALOGS = ['modal', 'wide', 'panel'] as const;
const FACTS = [
  { label: 'Cross-section', value: '0.08 to 6 mm²' },
  { label: 'Feed rate', value: '4 m/s' },
];

export function Components(): ReactNode {
  const [query] = useSearchParams();
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]>();
  const [floatingCount, setFloatingCount] = useState(0);
  return (
    <ChapterPage title="Components" lead="The parts that screens share.">
      <Specimen title="Flash messages">
        <FlashMessage link={{ to: '/style-guide', text: 'Read more' }}>
          A new software version is available.
        </FlashMessage>
        <FlashMessage type="success" hideable>
          Your ticket has been sent.
        </FlashMessage>
        <FlashMessage type="error">The file could not be uploaded.</FlashMessage>
        <div>
          <Button variant="secondary" onClick={() => setFloatingCount(floatingCount + 1)}>
            Show a floating message
          </Button>
        </div>
        {floatingCount > 0 && (
          <FlashMessage key={floatingCount} type="success" floating>
            This message hides itself after seven seconds.
          </FlashMessage>
        )}
      </Specimen>
      <Specimen title="Badges">
        <div className="cluster">
          {TONES.map((tone) => (
            <Badge key={tone} tone={tone}>
              {tone}
            </Badge>
          ))}
        </div>
      </Specimen>
      <Specimen title="Dialogs">
        <div className="cluster">
          {DIALOGS.map((variant) => (
            <Button key={variant} variant="secondary" onClick={() => setDialog(variant)}>
              Open {variant}
            </Button>
          ))}
        </div>
        {dialog && (
          <Dialog title="Technical data" variant={dialog} onClose={() => setDialog(undefined)}>
            <Facts facts={FACTS} />
          </Dialog>
        )}
      </Specimen>
      <Specimen title="Facts and paging">
        <Facts facts={FACTS} />
        <Pagination page={Math.min(pageNumber(query.get('page')), 9)} pageCount={9} />
      </Specimen>
      <Specimen title="Empty and loading">
        <EmptyState icon={<PackageSearch />} title="No machine fits" text="Widen the range or remove a filter." />
        <Spinner />
      </Specimen>
    </ChapterPage>
  );
}
