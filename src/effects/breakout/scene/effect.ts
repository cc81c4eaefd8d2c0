import type { Context2D } from '../../../bridge/context-2d.js';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import type { Extent } from '../../../geometry/extent.js';
import type {
  Activity,
  Change,
  Effect,
  EffectHost,
  Frame,
  FrameInfo,
  InputError,
} from '../../../stage/effect.js';
import { isPress } from '../input.js';
import type { BreakoutProtocol, BreakoutReport } from '../messages.js';
import { STEP_SECONDS } from '../sim/field.js';
import { Game, type Audience } from '../sim/game.js';
import { Artist } from './artist.js';
import { Controls } from './controls.js';
import { LevelSource } from './level-source.js';
import { reportOn } from './report.js';
import { Reporter } from './reporter.js';
import { drawDebugOverlay } from './debug-overlay.js';

type Name = Change<BreakoutProtocol>;

const LOOK: Name[] = [
  'view',
  'camera',
  'rules',
  'colors',
  'floorColor',
  'ballColor',
  'paddleColor',
];
const LAYOUT: Name[] = ['view', 'camera', 'paddleWidth', 'content.lettering'];
const NEW_GAME: Name[] = [
  'content.file',
  'layout',
  'rows',
  'columns',
  'level',
  'rules',
  'seed',
  'autoplay',
];

class Breakout implements Effect<BreakoutProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands: BreakoutProtocol['commands'] = {
    start: () => this.handle(() => this.game.start()),
    act: () => this.handle(() => this.game.act()),
    suspend: () => this.handle(() => this.game.suspend()),
    steer: (x, z) => this.handle(() => this.controls.stick(this.game, x, z)),
  };
  private game!: Game;
  private spelledText?: string;
  private readonly artist = new Artist();
  private readonly controls = new Controls(this.artist.framing);
  private readonly source: LevelSource;
  private readonly reporter: Reporter;
  private readonly audience: Audience = {
    announce: (happening, x, z, value) => {
      this.artist.show(this.game.rally, happening, x, z, value);
      this.reporter.tellSound(happening);
    },
    tell: (event) => {
      if (event === 'clear') this.artist.celebrate(this.game.rally);
      this.reporter.tellEvent(event, this.game);
    },
  };

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {
    this.source = new LevelSource(host);
    this.reporter = new Reporter(host);
  }

  get activity(): Activity {
    const { game } = this;
    if (game.isDemo) return 'ambient';
    const isRunningOut = game.phase === 'over' && this.artist.isMoving;
    return game.isWaiting && !isRunningOut ? 'idle' : 'interactive';
  }

  get errors(): InputError<BreakoutProtocol>[] {
    return this.source.errors;
  }

  configure(changed: ReadonlySet<Name>): void | Promise<void> {
    const reading = this.source.update(changed);
    return reading ? reading.then(() => this.apply(changed)) : this.apply(changed);
  }

  step(): void {
    const { game, artist, reporter } = this;
    if (game.phase === 'suspended' || game.phase === 'ready') return;
    const { rally } = game;
    game.step();
    artist.step(game.rally);
    reporter.tellStatus(game);
    if (game.rally !== rally) reporter.tellPlacement(artist, game);
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    this.artist.pose(frame, this.game.rally, moving);
  }

  draw(frame: Frame): void {
    this.artist.draw(frame, this.game.rally);
  }

  drawDebugOverlay(pen: Context2D): void {
    drawDebugOverlay(pen, this.artist.framing, this.game.rally);
  }

  pointer(input: PointerInput): void {
    const { game } = this;
    const { x } = game.paddle;
    if (isPress(input)) return this.handle(() => this.controls.pointer(game, input));
    this.controls.pointer(game, input);
    if (game.paddle.x !== x) this.host.redraw();
  }

  key(input: KeyInput): void {
    this.handle(() => this.controls.key(this.game, input));
  }

  reset(): void {
    const { host, artist } = this;
    const { levels } = this.source;
    artist.reset(host.settings.seed);
    this.game = new Game(host.settings, levels, artist.framing.foreshortening, this.audience);
    this.report();
  }

  inspect(): BreakoutReport {
    return reportOn(this.game);
  }

  dispose(): void {
    this.artist.dispose();
  }

  private apply(changed: ReadonlySet<Name>): void {
    const { host, artist } = this;
    const { settings } = host;
    const text = host.content.lettering?.text;
    if (LOOK.some((name) => changed.has(name))) artist.restyle(settings, host.view);
    const isNewGame = text !== this.spelledText || NEW_GAME.some((name) => changed.has(name));
    this.spelledText = text;
    if (isNewGame) return this.reset();

    // A font that loads late must not end a game, so only the next level uses it.
    const { game } = this;
    if (changed.has('content.lettering')) game.levels = this.source.levels;
    if (changed.has('lives')) game.resetLives();
    game.setForeshortening(artist.framing.foreshortening);
    if (LAYOUT.some((name) => changed.has(name))) game.refresh();
    this.report();
  }

  private handle(move: () => void): void {
    move();
    this.report();
    this.host.redraw();
  }

  private report(): void {
    this.reporter.tellPlacement(this.artist, this.game);
    this.reporter.tellStatus(this.game);
  }
}

export function createEffect(host: EffectHost<BreakoutProtocol>): Effect<BreakoutProtocol> {
  return new Breakout(host);
}
