import { nextTask } from '../../bridge/yield.js';
import { isDark, isDarkColor } from '../../element/dark-color.js';
import { FxPassEvent } from '../../element/events.js';
import type { ContentJobs, Driver, DriverHost } from '../../session/driver.js';
import { FxLapEvent } from './events.js';
import type { CoasterProtocol } from './messages.js';
import { Hud } from './page/hud.js';
import { hasSlotted, preload } from './page/preload.js';
import type { SignPictures } from './page/sign-pictures.js';
import type { Story } from './page/story.js';

type Jobs = ContentJobs<CoasterProtocol>;

const MAX_FILE_MEGABYTES = 10;
const LOGO_PIXELS = 512;
const LOOK_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

function fileJobs({ src, texture }: DriverHost<CoasterProtocol>['values']): Jobs {
  return {
    file: src && {
      key: [src],
      property: 'src',
      load: async (signal) =>
        (await import('../../content/file.js')).loadFile(src, MAX_FILE_MEGABYTES, signal),
    },
    logo: texture && {
      key: [texture],
      property: 'texture',
      load: async (signal) =>
        (await import('../../content/image.js')).loadImage(texture, LOGO_PIXELS, signal),
    },
  };
}

function hasDarkTextOnDarkSky(host: DriverHost<CoasterProtocol>): boolean {
  const { scenery } = host.values;
  const sky = host.colorsOf('skyColor').at(0);
  const hasSky = scenery !== 'none' && scenery !== 'plinth';
  const isDarkSky = hasSky && (sky?.[3] ? isDark(sky) : scenery === 'night');
  return isDarkSky && isDarkColor(getComputedStyle(host.element).color);
}

export function createDriver(host: DriverHost<CoasterProtocol>): Driver<CoasterProtocol> {
  const { element, signal } = host;
  preload(host);
  const hud = new Hud(host);
  let story: Story | undefined;
  let signPictures: SignPictures | undefined;

  /** The first frame waits for this job, and so for the story's own jobs, which it starts. */
  function storyCodeJob(): Jobs['storyCode'] {
    const hasSigns = hasSlotted(element, 'sign');
    const load = async (): Promise<undefined> => {
      const [{ Story }, signs] = await Promise.all([
        import('./page/story.js'),
        hasSigns ? import('./page/sign-pictures.js') : undefined,
      ]);
      if (signal.aborted) return;
      signPictures ??= signs && new signs.SignPictures(host);
      story ??= new Story(host, () => signPictures);
      host.refresh();
      await nextTask();
    };
    const value = hasSigns ? 'sign' : 'stop';
    return (
      (hasSigns || hasSlotted(element, 'stop')) && { key: [value], property: 'slot', value, load }
    );
  }

  return {
    content: () => ({ ...fileJobs(host.values), storyCode: storyCodeJob(), ...story?.jobs() }),
    update() {
      host.states.toggle('light-text', hasDarkTextOnDarkSky(host));
      hud.render();
      story?.update();
    },
    keys: () => LOOK_KEYS,
    notifications: {
      lap: (lap) => element.dispatchEvent(new FxLapEvent(lap)),
      readout: (readout) => hud.showReadout(readout),
      legend: (legend) => hud.showLegend(legend),
      stop: (index) => story?.show(index),
      pass({ index, forward }) {
        const item = story?.items[index];
        if (item) element.dispatchEvent(new FxPassEvent(item, forward));
      },
    },
  };
}
