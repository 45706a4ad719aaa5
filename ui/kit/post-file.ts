export interface UploadAnswer {
  /** 0 if none came. */
  readonly status: number;
  /** Null unless it is JSON. */
  readonly body: unknown;
}

/** Posts a file as the body, and its name as `name`. By XMLHttpRequest, because `fetch` tells nothing of an upload's progress. */
export function postFile(
  address: string,
  file: File,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<UploadAnswer> {
  const url = new URL(address, location.href);
  url.searchParams.set('name', file.name);
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open('POST', url);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / (total || 1)));
    request.addEventListener('loadend', () => resolve({ status: request.status, body: request.response }));
    signal?.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
