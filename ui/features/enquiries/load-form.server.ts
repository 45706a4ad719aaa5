import { SUBSCRIBE_FORM } from '~/domain/enquiries/addresses';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import type { RequestScope } from '~/ui/http/request.server';
import { subscribeForm } from './subscribe-form';

export async function loadForm(name: string, { services, visit, t }: RequestScope): Promise<ShownForm | undefined> {
  return name === SUBSCRIBE_FORM ? subscribeForm(t) : services.showForm(name, visit.locale);
}
