import { mayChange, RULE_PARTS, type RulePart } from '~/domain/desk/rules/rule-book';
import type { DeskRules } from '~/domain/desk/rules/rules';
import { languageOptions } from '~/ui/features/identity/language-options.server';
import { readFields } from '~/ui/http/form-data.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer } from '~/ui/kit/reply';
import { deskPage, deskScopeOf, refusedInDialog, type DeskPage } from '../desk-scope.server';

export interface RulesData extends DeskPage {
  readonly rules: DeskRules;
  readonly changeable: readonly RulePart[];
  readonly colleagues: readonly Option[];
  /** The names of those that have a contract, by id. */
  readonly organizations: Readonly<Record<string, string>>;
  readonly languages: readonly Option[];
  /** The company's first. */
  readonly timeZones: readonly string[];
}

const TICKED_FIELDS = new Set(['memberIds', 'types']);

export async function loadRules(args: PageArguments): Promise<RulesData> {
  const scope = await deskScopeOf(args);
  const { desk, services, user, visit, t } = scope;
  const rules = await desk.rules();
  const bound = await services.directory.organizations.byIds(
    rules.contracts.flatMap(({ organizationIds }) => organizationIds),
  );
  const used = rules.teams.flatMap(({ calendar }) => calendar?.timeZone ?? []);
  return {
    ...(await deskPage(scope, t('staff.desk.rules.title'))),
    rules,
    changeable: RULE_PARTS.filter((part) => mayChange(user, part)),
    colleagues: (await desk.work.colleagues(user)).map(({ id, name }) => ({ value: id, label: name })),
    organizations: Object.fromEntries(bound.map(({ id, name }) => [id, name])),
    languages: languageOptions(visit),
    timeZones: [...new Set([services.siteSettings.company.timeZone, ...used, ...Intl.supportedValuesOf('timeZone')])],
  };
}

/** `week.monday` becomes a member of `week`. */
function nested(fields: URLSearchParams): object {
  function valueOf(name: string): unknown {
    if (TICKED_FIELDS.has(name)) return fields.getAll(name);
    const members = [...fields].flatMap(([key, value]) =>
      key.startsWith(`${name}.`) ? [[key.slice(name.length + 1), value]] : [],
    );
    return fields.get(name) ?? Object.fromEntries(members);
  }
  const names = new Set([...fields.keys()].map((key) => key.replace(/\..*/s, '')));
  return Object.fromEntries([...names].map((name) => [name, valueOf(name)]));
}

export async function changeRules(args: PageArguments): Promise<Answer> {
  const scope = await deskScopeOf(args);
  const fields = await readFields(args.request);
  const part = RULE_PARTS.find((known) => known === fields.get('part'));
  if (!part) return refusedInDialog(scope, { kind: 'notFound' });
  const outcome = await scope.desk.ruleBook.change(scope.user, {
    part,
    seen: Number(fields.get('version')),
    id: fields.get('id') || undefined,
    form: fields.get('intent') === 'remove' ? undefined : nested(fields),
  });
  return outcome.ok ? done(scope.t('staff.desk.rules.saved')) : refusedInDialog(scope, outcome.error);
}
