import { useState, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';

interface Download {
  readonly isBusy: boolean;
  readonly complaint?: string;
  /** For a submit button whose `formAction` answers with a file. */
  readonly start: (event: MouseEvent<HTMLButtonElement>) => void;
}

/** Fetches the file itself, because a browser's own download would not tell the screen that the states have changed. */
export function useDownload(): Download {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const [state, setState] = useState<Omit<Download, 'start'>>({ isBusy: false });

  async function download(address: string, body: FormData): Promise<string | undefined> {
    const response = await fetch(address, { method: 'POST', body });
    if (response.status === 422) return response.text();
    if (response.ok) await save(response);
    await revalidate();
    return response.ok ? undefined : t('translation.export.failed');
  }

  function start(event: MouseEvent<HTMLButtonElement>): void {
    const { form, formAction } = event.currentTarget;
    if (!form) return;
    event.preventDefault();
    setState({ isBusy: true });
    void download(formAction, new FormData(form))
      .catch(() => t('translation.export.failed'))
      .then((complaint) => setState({ isBusy: false, complaint }));
  }
  return { ...state, start };
}

async function save(response: Response): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  URL.revokeObjectURL(link.href);
}
