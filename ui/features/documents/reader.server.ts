import type { SignedInUser } from '~/domain/access/visitor';
import type { Audience } from '~/domain/documents/document';
import type { Plate } from '~/domain/machines/serials';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { tidyLine } from '~/domain/shared/typed-text';
import type { RequestScope } from '~/ui/http/request.server';

const LONGEST_TYPED = 100;

/** The public documents and the hotline must depend on no service. */
export function orWhileDown<Value>(asking: Promise<Value>, fallback: Value): Promise<Value> {
  return asking.catch((fault: unknown) => {
    if (fault instanceof ServiceUnavailable) return fallback;
    throw fault;
  });
}

export async function readerOf(
  { services, visitor }: RequestScope,
  code: string,
): Promise<{ readonly user?: SignedInUser; readonly audience: Audience }> {
  const user = await orWhileDown(visitor.user(), undefined);
  return {
    user,
    audience: await orWhileDown(services.records.audienceOf({ user, staff: visitor.staff }, code), 'public'),
  };
}

export function typedPlateIn({ searchParams }: URL): Plate {
  const typed = (name: string): string => tidyLine((searchParams.get(name) ?? '').slice(0, LONGEST_TYPED));
  return { model: typed('model'), serialNumber: typed('serial') };
}
