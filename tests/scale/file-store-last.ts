import { BaseSequencer, type TestSpecification } from 'vitest/node';

const usesS3 = ({ moduleId }: TestSpecification) => Number(/tests\/scale\/|media-file-store/.test(moduleId));

/** SeaweedFS holds uploads back for some twenty seconds after its start, which the other suites can use. */
export class FileStoreLast extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((one, other) => usesS3(one) - usesS3(other));
  }
}
