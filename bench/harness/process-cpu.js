import { readdirSync, readFileSync } from 'node:fs';

/** Linux reports CPU time in hundredths of a second. */
const TICK_MS = 10;

function readProcess(id) {
  try {
    // The fields after the command's name, which may hold spaces and brackets.
    const fields = readFileSync(`/proc/${id}/stat`, 'utf8')
      .split(') ')
      .at(-1)
      .split(' ')
      .map(Number);
    return [{ id: Number(id), parent: fields[1], cpuMs: (fields[11] + fields[12]) * TICK_MS }];
  } catch {
    // It has just ended.
    return [];
  }
}

/** The CPU time so far of a process and its descendants, for a browser that does not report it. */
export function processTreeCpuMs(rootId) {
  const all = readdirSync('/proc').filter(Number).flatMap(readProcess);
  const total = (id) =>
    all.reduce(
      (sum, one) => sum + (one.id === id ? one.cpuMs : one.parent === id ? total(one.id) : 0),
      0,
    );
  return total(rootId);
}
