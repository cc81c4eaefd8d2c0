import { loadFile } from '../../content/file.js';
import { loadImage } from '../../content/image.js';
import type { DecodedImage } from '../../bridge/protocol.js';
import type { ContentJob, Driver, DriverHost } from '../../session/driver.js';
import type { Lettering, RibbonProtocol } from './messages.js';
import { drawBlocks } from './page/blocks.js';
import { drawLettering, letteringHeight } from './page/lettering.js';
import { fullThickness } from './thickness.js';

type Host = DriverHost<RibbonProtocol>;

const MAX_SVG_MEGABYTES = 5;
/** Textures are often strips, so their longer side is taken to be up to this many band widths. */
const STRIP_ASPECT_RATIO = 8;

function svgJob(src: string): ContentJob<string> {
  return {
    key: [src],
    property: 'src',
    load: async (signal) => (await loadFile(src, MAX_SVG_MEGABYTES, signal)).text(),
  };
}

function textureJob(host: Host): ContentJob<DecodedImage> {
  const { values, view } = host;
  const { texture, tile } = values;
  if (texture.toLowerCase() === 'blocks') return { key: [], property: 'texture', load: drawBlocks };
  const tileLength = { auto: 0, path: view.width + view.height }[tile] ?? Number(tile);
  const longest = Math.max(tileLength, STRIP_ASPECT_RATIO * fullThickness(values, view, true));
  const side = host.textureSizeFor(longest);
  return {
    key: [texture, side],
    property: 'texture',
    load: (signal) => loadImage(texture, side, signal),
  };
}

function letteringJob(host: Host): ContentJob<Lettering> {
  const { values, view, font } = host;
  const [[red, green, blue, alpha]] = host.colorsOf('textColor');
  const color = `color(srgb ${red} ${green} ${blue} / ${alpha})`;
  const height = letteringHeight(fullThickness(values, view, true) * view.pixelRatio);
  return {
    key: [values.text, font, color, height],
    property: 'text',
    load: () => drawLettering(values.text, font, color, height),
  };
}

export function createDriver(host: Host): Driver<RibbonProtocol> {
  return {
    content() {
      const { src, texture, text } = host.values;
      return {
        svg: src && svgJob(src),
        texture: texture && textureJob(host),
        lettering: text.trim() !== '' && letteringJob(host),
      };
    },
  };
}
