import type { RequestScope } from '~/ui/http/request.server';

export interface NewsroomShellData {
  readonly newsFeedKey: string;
}

export function newsroomShellData({ services }: RequestScope): NewsroomShellData {
  return { newsFeedKey: services.newsFeedKey };
}
