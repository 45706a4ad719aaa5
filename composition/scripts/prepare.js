// npm runs this twice when it installs from a Git address: after installing the clone, and before packing it.
import { isCurrent, TYPES_STAMP } from './workspace.js';

// The types are written last, and every build removes them.
if (!isCurrent(TYPES_STAMP)) {
  await import('./build.js');
  await import('./declarations.js');
}
