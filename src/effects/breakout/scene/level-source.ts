import type { DecodedImage } from '../../../bridge/protocol.js';
import { errorMessage } from '../../../bridge/error-message.js';
import type { Change, EffectHost } from '../../../stage/effect.js';
import type { BreakoutProtocol } from '../messages.js';
import { BUILT_IN_LEVELS } from '../sim/built-in-levels.js';
import { readLayout } from '../sim/layout.js';
import { mosaicLevel, wallLevel, type Level } from '../sim/level.js';

type Changes = ReadonlySet<Change<BreakoutProtocol>>;

/** The levels that a tag's attributes ask for. What is refused gives way to the next in rank. */
export class LevelSource {
  private fromFile?: readonly Level[];
  private fromLayout?: readonly Level[];

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {}

  get levels(): readonly Level[] {
    const { settings, content } = this.host;
    const own =
      this.fromFile ?? this.fromLayout ?? (content.lettering && [mosaicLevel(content.lettering)]);
    const wall = wallLevel(settings.rows, settings.columns);
    return own ?? (settings.rules === 'classic' ? [wall] : [wall, ...BUILT_IN_LEVELS]);
  }

  /** Returns a promise only where there is a file to read. */
  update(changed: Changes): Promise<void> | undefined {
    const { settings, content } = this.host;
    const { file } = content;
    if (changed.has('layout'))
      this.fromLayout = settings.layout
        ? this.attempt('layout', () => [readLayout(settings.layout)])
        : undefined;
    if (!changed.has('content.file')) return undefined;
    this.fromFile = undefined;
    return file && this.read(file);
  }

  private async read(file: DecodedImage | Blob): Promise<void> {
    if (file instanceof Blob) {
      const [{ readLevelset }, text] = await Promise.all([
        import('../sim/levelset.js'),
        file.text(),
      ]);
      this.fromFile = this.attempt('src', () => readLevelset(text));
    } else {
      const { tile } = await import('./tiling.js');
      this.fromFile = this.attempt('src', () => [mosaicLevel(tile(file.bitmap))]);
    }
  }

  private attempt(property: 'src' | 'layout', read: () => Level[]): Level[] | undefined {
    try {
      return read();
    } catch (error) {
      this.host.refuse(property, errorMessage(error));
      return undefined;
    }
  }
}
