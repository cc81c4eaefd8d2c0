import type { DecodedImage } from '../../../bridge/protocol.js';
import { errorMessage } from '../../../bridge/error-message.js';
import type { Change, EffectHost, InputError } from '../../../stage/effect.js';
import type { BreakoutProtocol } from '../messages.js';
import { BUILT_IN_LEVELS } from '../sim/built-in-levels.js';
import { parseLayout } from '../sim/layout-parser.js';
import { mosaicLevel, wallLevel, type Level } from '../sim/level.js';

type Changes = ReadonlySet<Change<BreakoutProtocol>>;

interface ParseResult {
  levels?: readonly Level[];
  error?: string;
}

function parseLayoutAttribute(layout: string): ParseResult {
  try {
    return layout ? { levels: [parseLayout(layout)] } : {};
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

/** A chunk that fails to load is not the file's fault, so that error is thrown and not returned. */
async function parseFile(file: DecodedImage | Blob): Promise<ParseResult> {
  const parsing =
    file instanceof Blob
      ? (await import('../sim/levelset-parser.js')).parseLevelset(await file.text())
      : (await import('./image-to-mosaic.js'))
          .imageToMosaic(file.bitmap)
          .then((mosaic) => [mosaicLevel(mosaic)]);
  return parsing.then(
    (levels) => ({ levels }),
    (error: unknown) => ({ error: errorMessage(error) }),
  );
}

/**
 * Provides the levels. If a source is invalid, it falls back to the next: `src`, `layout`, `text`,
 * the built-in levels.
 */
export class LevelSource {
  private file: ParseResult = {};
  private layout: ParseResult = {};

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {}

  get levels(): readonly Level[] {
    const { settings, content } = this.host;
    const own =
      this.file.levels ??
      this.layout.levels ??
      (content.textMosaic && [mosaicLevel(content.textMosaic)]);
    const wall = wallLevel(settings.rows, settings.columns);
    return own ?? (settings.rules === 'classic' ? [wall] : [wall, ...BUILT_IN_LEVELS]);
  }

  get errors(): InputError<BreakoutProtocol>[] {
    const { settings, content } = this.host;
    const { length } = this.levels;
    const errors: InputError<BreakoutProtocol>[] = [];
    if (this.file.error) errors.push({ input: 'content.file', reason: this.file.error });
    if (this.layout.error) errors.push({ input: 'layout', reason: this.layout.error });
    // Until the file has arrived, the number of levels is unknown.
    if (settings.level > length && (!settings.src || content.file))
      errors.push({ input: 'level', reason: `the last level is ${length}` });
    return errors;
  }

  /** Returns a promise only when there is a file to parse. */
  update(changed: Changes): Promise<void> | undefined {
    const { settings, content } = this.host;
    if (changed.has('layout')) this.layout = parseLayoutAttribute(settings.layout);
    if (!changed.has('content.file')) return undefined;
    this.file = {};
    return content.file && parseFile(content.file).then((result) => void (this.file = result));
  }
}
