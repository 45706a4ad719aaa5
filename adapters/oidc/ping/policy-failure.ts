import { z } from 'zod';
import { POLICY_REQUIREMENTS, type PolicyRequirement, type PolicyViolation } from '~/domain/identity/policy';

const requirementSchema = z.object({
  policyRequirement: z.enum(POLICY_REQUIREMENTS).catch('UNKNOWN_POLICY'),
  params: z.record(z.string(), z.unknown()).optional(),
});

const failureSchema = z.object({
  detail: z.object({
    failedPolicyRequirements: z
      .array(z.object({ property: z.string(), policyRequirements: z.array(z.preprocess(unquoted, requirementSchema)) }))
      .min(1),
  }),
});

/** The parameter that each message names. */
const PARAMETERS: Partial<Record<PolicyRequirement, string>> = {
  AT_LEAST_X_CAPITAL_LETTERS: 'numCaps',
  AT_LEAST_X_NUMBERS: 'numNums',
  CANNOT_CONTAIN_CHARACTERS: 'forbiddenChars',
  MAX_LENGTH: 'maxLength',
  MIN_LENGTH: 'minLength',
};

/** Journeys deliver each requirement as JSON within a string. */
function unquoted(requirement: unknown): unknown {
  if (typeof requirement !== 'string') return requirement;
  try {
    return JSON.parse(requirement);
  } catch {
    return { policyRequirement: requirement };
  }
}

/** The violations by Ping's property name. Nothing if the body is a plain refusal, which has the same status. */
export function readPolicyFailure(body: unknown): Map<string, PolicyViolation[]> | undefined {
  const failures = failureSchema.safeParse(body).data?.detail.failedPolicyRequirements;
  if (!failures) return undefined;
  const byProperty = new Map<string, PolicyViolation[]>();
  for (const { property, policyRequirements } of failures) {
    const name = property.replace(/^\//, '');
    byProperty.set(name, [...(byProperty.get(name) ?? []), ...policyRequirements.map(violationOf)]);
  }
  return byProperty;
}

function violationOf({
  policyRequirement: requirement,
  params = {},
}: z.output<typeof requirementSchema>): PolicyViolation {
  const value = [params[PARAMETERS[requirement] ?? '']]
    .flat()
    .filter((part) => ['string', 'number'].includes(typeof part));
  return value.length > 0 ? { requirement, value: value.join(' ') } : { requirement };
}
