import type { DecodedImage } from '../../bridge/protocol.js';
import type { ContentJob, Driver, DriverHost } from '../../session/driver.js';
import type { TextTexture, RibbonProtocol } from './messages.js';
import { avoidJob } from './page/avoid-job.js';
import { drawBlocksTexture } from './page/blocks-texture.js';
import { preload } from './page/preload.js';
import { drawTextTexture, textTextureHeight } from './page/text-texture.js';
import { ThreadController } from './page/thread-controller.js';
import { baseThickness } from './thickness.js';

type Host = DriverHost<RibbonProtocol>;

const MAX_SVG_MEGABYTES = 5;
/** Textures are often long strips, so assume that the longer side is up to this many band widths. */
const STRIP_ASPECT_RATIO = 8;

function svgJob(src: string): ContentJob<string> {
  return {
    key: [src],
    property: 'src',
    load: async (signal) => {
      const { loadFile } = await import('../../content/file.js');
      return (await loadFile(src, MAX_SVG_MEGABYTES, signal)).text();
    },
  };
}

function textureJob(host: Host): ContentJob<DecodedImage> {
  const { values, view } = host;
  const { texture, tile } = values;
  if (texture.toLowerCase() === 'blocks')
    return { key: [], property: 'texture', load: drawBlocksTexture };
  const tileLength = { auto: 0, path: view.width + view.height }[tile] ?? Number(tile);
  const longest = Math.max(tileLength, STRIP_ASPECT_RATIO * baseThickness(values, view, true));
  const side = host.textureSizeFor(longest);
  return {
    key: [texture, side],
    property: 'texture',
    load: async (signal) =>
      (await import('../../content/image.js')).loadImage(texture, side, signal),
  };
}

function textTextureJob(host: Host): ContentJob<TextTexture> {
  const { values, view, font } = host;
  const [[red, green, blue, alpha]] = host.colorsOf('textColor');
  const color = `color(srgb ${red} ${green} ${blue} / ${alpha})`;
  const height = textTextureHeight(baseThickness(values, view, true) * view.pixelRatio);
  return {
    key: [values.text, font, color, height],
    property: 'text',
    load: () => drawTextTexture(values.text, font, color, height),
  };
}

export function createDriver(host: Host): Driver<RibbonProtocol> {
  preload(host);
  const obstacles = avoidJob(host);
  const thread = new ThreadController(host);
  return {
    scrollLine: () => (thread.selector ? host.values.tipAt : undefined),
    notifications: { passed: (count) => thread.reportPassed(count) },
    content() {
      const { src, texture, text } = host.values;
      return {
        svg: src && svgJob(src),
        texture: texture && textureJob(host),
        textTexture: text.trim() !== '' && textTextureJob(host),
        obstacles: obstacles(),
        anchors: thread.job(),
      };
    },
  };
}
