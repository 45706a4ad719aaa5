import { ExternalLink, EyeOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fingerprint } from '~/domain/shared/fingerprint';
import { IconButton } from '~/ui/kit/button';
import { EmptyState } from '~/ui/kit/status';
import { ScaledFrame } from '../workspace/scaled-frame';
import { SCREENS } from '../workspace/screens';
import { useFrameClicks } from '../workspace/use-frame-clicks';
import { markBlock, morphInto, pickBlock, revealMarked, styleMarks } from './preview-document';
import type { WrittenPage } from './use-draft';

interface LivePreviewProps {
  readonly page: WrittenPage;
  readonly activeId?: string;
  readonly onPick: (blockId: string) => void;
}

export function LivePreview({ page, activeId, onPick }: LivePreviewProps): ReactNode {
  const { t } = useTranslation();
  const [width, setWidth] = useState<number>(SCREENS[0].width);
  const path = page.previewPath;
  return (
    <section className="preview page-editor__preview" aria-label={t('editor.preview.title')}>
      <div className="page-editor__screens compact-icons">
        <span className="muted" dir="ltr">
          {path && decodeURI(path.replace(/\?.*/, ''))}
        </span>
        {SCREENS.map(({ name, width: one, Icon }) => (
          <IconButton
            key={name}
            label={t(`editor.preview.${name}`)}
            aria-pressed={one === width}
            onClick={() => setWidth(one)}
          >
            <Icon />
          </IconButton>
        ))}
        {path && (
          <a
            className="icon-button"
            href={path}
            target="_blank"
            rel="noreferrer"
            aria-label={t('editor.preview.newTab')}
            title={t('editor.preview.newTab')}
          >
            <ExternalLink />
          </a>
        )}
      </div>
      {path ? (
        <DraftFrame {...{ page, path, width, activeId, onPick }} />
      ) : (
        <EmptyState icon={<EyeOff />} title={t('staff.pages.noPreview')} />
      )}
    </section>
  );
}

function DraftFrame({
  page,
  path,
  width,
  activeId,
  onPick,
}: LivePreviewProps & { readonly path: string; readonly width: number }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [first] = useState({ path, version: page.version });
  const [shown, setShown] = useState<Document>();
  const fetching = useRef({ isBusy: false, version: first.version });

  const mark = useEffectEvent(() => {
    if (!shown) return;
    const wasMarked = shown.querySelector('[data-edited]')?.id === activeId;
    markBlock(shown, activeId);
    if (!wasMarked) revealMarked(shown);
  });
  const latest = useEffectEvent(() => ({ page, path }));
  useFrameClicks(frame, (event) => pickBlock(event, onPick), { capture: true });

  useEffect(() => {
    const element = frame.current;
    function adopt(): void {
      const loaded = element?.contentDocument;
      if (loaded?.readyState !== 'complete' || !loaded.querySelector('.shell')) return;
      styleMarks(loaded);
      setShown(loaded);
    }
    adopt();
    element?.addEventListener('load', adopt);
    return () => element?.removeEventListener('load', adopt);
  }, []);

  useEffect(() => mark(), [shown, activeId]);

  // One request at a time and none given up, or steady typing on a slow line would never show.
  useEffect(() => {
    const state = fetching.current;
    async function catchUp(into: Document): Promise<void> {
      state.isBusy = true;
      while (state.version !== latest().page.version) {
        const now = latest();
        const html = await fetch(now.path).then(
          (response) => (response.ok ? response.text() : ''),
          () => '',
        );
        const marked = into.querySelector('[data-edited]')?.id;
        if (!morphInto(into, html, fingerprint(JSON.stringify(now.page.copy).match(/"url":"[^"]*"/g)))) break;
        state.version = now.page.version;
        markBlock(into, marked);
        mark();
      }
      state.isBusy = false;
    }
    if (shown && !state.isBusy) void catchUp(shown);
  }, [shown, page]);

  return <ScaledFrame frame={frame} path={first.path} width={width} />;
}
