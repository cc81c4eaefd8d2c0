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
import { isPress } from '../input-bindings.js';
import type { BreakoutProtocol, BreakoutReport } from '../messages.js';
import { STEP_SECONDS } from '../sim/constants.js';
import { Game, type GameListener } from '../sim/game.js';
import { GameRenderer } from './game-renderer.js';
import { InputController } from './input-controller.js';
import { LevelSource } from './level-source.js';
import { inspectGame } from './inspect-game.js';
import type { PageScenery } from './page-scenery.js';
import { PageNotifier } from './page-notifier.js';
import { drawDebugOverlay } from './debug-overlay.js';

type Name = Change<BreakoutProtocol>;

const STYLE_INPUTS: Name[] = [
  'bricks',
  'view',
  'camera',
  'rules',
  'colors',
  'floorColor',
  'ballColor',
  'paddleColor',
];
const RELAYOUT_INPUTS: Name[] = ['view', 'camera', 'paddleWidth', 'content.textMosaic'];
const NEW_GAME_INPUTS: Name[] = [
  'bricks',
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
    start: () => this.handle(() => this.start()),
    act: () => this.handle(() => this.game.act()),
    suspend: () => this.handle(() => this.game.suspend()),
    steer: (x, z) => this.handle(() => this.inputController.stick(this.game, x, z)),
    addPicture: (id, picture) => this.page?.addPicture(id, picture),
  };
  private game!: Game;
  private mosaicText?: string;
  /** Only with `bricks`. */
  private page?: PageScenery;
  private wasDormant = false;
  private size = '';
  private readonly gameRenderer = new GameRenderer();
  private readonly inputController = new InputController(this.gameRenderer.camera);
  private readonly source: LevelSource;
  private readonly notifier: PageNotifier;
  private readonly listener: GameListener = {
    emit: (simEvent, x, z, value) => {
      this.gameRenderer.onSimEvent(this.game.playfield, simEvent, x, z, value);
      this.notifier.notifySound(simEvent);
    },
    onGameEvent: (event) => {
      if (event === 'clear') this.gameRenderer.emitConfetti();
      this.notifier.notifyEvent(event, this.game);
    },
  };

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {
    this.source = new LevelSource(host);
    this.notifier = new PageNotifier(host);
  }

  get activity(): Activity {
    const { game } = this;
    if (this.isDormant) return 'idle';
    if (game.isAutoplaying) return 'ambient';
    const hasParticles = game.phase === 'over' && this.gameRenderer.isMoving;
    return game.isWaiting && !hasParticles ? 'idle' : 'interactive';
  }

  get errors(): InputError<BreakoutProtocol>[] {
    return this.page ? [] : this.source.errors;
  }

  /** A page game that has not been started, or has been left. */
  private get isDormant(): boolean {
    return !!this.page && !this.host.content.page;
  }

  /** Once the last shard has fallen, nothing of a finished page game stays over the page. */
  private get isHidden(): boolean {
    const hasEnded = this.game.phase === 'over' && !this.gameRenderer.isMoving;
    return this.isDormant || (!!this.page && hasEnded);
  }

  configure(changed: ReadonlySet<Name>): void | Promise<void> {
    const { gameRenderer } = this;
    const { ballSkin, paddleSkin } = this.host.content;
    const loading = [
      this.source.update(changed),
      changed.has('bricks') ? this.chooseScenery() : undefined,
      changed.has('content.ballSkin') ? gameRenderer.setSkin('balls', ballSkin) : undefined,
      changed.has('content.paddleSkin') ? gameRenderer.setSkin('paddle', paddleSkin) : undefined,
    ].filter((work) => work !== undefined);
    if (!loading.length) return this.apply(changed);
    return Promise.all(loading).then(() => this.apply(changed));
  }

  step(): void {
    const { game, gameRenderer, notifier } = this;
    if (game.phase === 'suspended' || game.phase === 'ready') return;
    const { playfield } = game;
    game.step();
    gameRenderer.step(game.playfield);
    notifier.notifyStatus(game);
    if (game.playfield !== playfield) notifier.notifyPlacement(gameRenderer, game);
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    if (!this.isHidden) this.gameRenderer.prepareFrame(frame, this.game.playfield, moving);
  }

  draw(frame: Frame): void {
    if (!this.isHidden) this.gameRenderer.draw(frame, this.game.playfield);
  }

  drawDebugOverlay(context: Context2D): void {
    drawDebugOverlay(context, this.gameRenderer.camera, this.game.playfield);
  }

  pointer(input: PointerInput): void {
    const { game } = this;
    const { x } = game.paddle;
    if (isPress(input)) return this.handle(() => this.inputController.pointer(game, input));
    this.inputController.pointer(game, input);
    if (game.paddle.x !== x) this.host.redraw();
  }

  key(input: KeyInput): void {
    this.handle(() => this.inputController.key(this.game, input));
  }

  reset(): void {
    const { host, gameRenderer } = this;
    const levels = this.page ? [this.page] : this.source.levels;
    gameRenderer.reset(host.settings.seed);
    this.game = new Game(host.settings, levels, gameRenderer.camera.foreshortening, this.listener);
    this.notifyPage();
  }

  inspect(): BreakoutReport {
    return inspectGame(this.game);
  }

  dispose(): void {
    this.gameRenderer.dispose();
  }

  private chooseScenery(): Promise<void> | undefined {
    const { host, gameRenderer } = this;
    if (!!host.settings.bricks === !!this.page) return undefined;
    if (this.page) return void gameRenderer.setScenery((this.page = undefined));
    return import('./page-scenery.js').then(({ PageScenery }) =>
      gameRenderer.setScenery((this.page = new PageScenery(host, gameRenderer))),
    );
  }

  private start(): void {
    if (this.isDormant) return;
    // Over a page, there is no canvas to click for this.
    if (this.page) this.game.takeOver();
    this.game.start();
  }

  private apply(changed: ReadonlySet<Name>): void {
    const { host, gameRenderer } = this;
    const { settings } = host;
    const text = host.content.textMosaic?.text;
    if (STYLE_INPUTS.some((name) => changed.has(name)))
      gameRenderer.applyStyle(settings, host.view);
    if (changed.has('content.page')) this.page?.layOut();
    const size = `${host.view.width} ${host.view.height}`;
    const isResized = size !== this.size;
    const isNewGame =
      text !== this.mosaicText ||
      this.isDormant !== this.wasDormant ||
      NEW_GAME_INPUTS.some((name) => changed.has(name));
    this.mosaicText = text;
    this.wasDormant = this.isDormant;
    this.size = size;
    if (isNewGame) return this.reset();

    // A font that loads late must not end a game, so only the next level uses it.
    const { game } = this;
    if (this.page && isResized) game.suspend();
    if (!this.page && changed.has('content.textMosaic')) game.levels = this.source.levels;
    if (changed.has('lives')) game.resetLives();
    game.setForeshortening(gameRenderer.camera.foreshortening);
    if (RELAYOUT_INPUTS.some((name) => changed.has(name))) game.relayout();
    this.notifyPage();
  }

  private handle(move: () => void): void {
    move();
    this.notifyPage();
    this.host.redraw();
  }

  private notifyPage(): void {
    this.notifier.notifyPlacement(this.gameRenderer, this.game);
    this.notifier.notifyStatus(this.game);
  }
}

export function createEffect(host: EffectHost<BreakoutProtocol>): Effect<BreakoutProtocol> {
  return new Breakout(host);
}
