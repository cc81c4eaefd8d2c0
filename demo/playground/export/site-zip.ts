import { strToU8, zipSync, type Zippable } from 'fflate';
import { formatSnippet, type MarkupElement } from '../../html-snippet.js';
import { appliedText } from '../design/design-state.js';
import { readAsDataUrl } from '../design/local-file.js';
import { isTrustedUrl } from '../design/share-link.js';
import type { TagDesign } from '../design/tag-design.js';
import { pageCss } from '../preview/page-css.js';
import { sampleCss } from '../samples/sample.js';
import { designMarkup } from './design-markup.js';
import { createPosterImage } from './poster.js';

/** The build lists the files of dist/cdn here. */
declare const LIBRARY_FILES: string[];

interface UserFile {
  attribute: string;
  name: string;
  contents: Blob;
}

const POSTER: MarkupElement = {
  name: 'img',
  attributes: Object.entries({ slot: 'poster', src: 'poster.png', alt: '' }),
};

const pageHtml = (tagName: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>My page</title>
<link rel="stylesheet" href="fx-elements/fx-elements.css">
<link rel="stylesheet" href="style.css">
<!-- On a site, this does the same: <script type="module" src="fx-elements/${tagName}.js"></script> -->
<script defer src="load.js"></script>
</head>
<body>
${body}
</body>
</html>
`;

const loaderScript = (tagName: string, hasFiles: boolean): string => `{
  const addScript = (src, type = '') =>
    document.head.append(Object.assign(document.createElement('script'), { src, type, async: false }));

  // A page that is opened from disk may load neither module scripts nor the files beside it.
  if (location.protocol === 'file:') {${hasFiles ? `\n    addScript('files-on-disk.js');` : ''}
    addScript('fx-elements/fx-elements.standalone.js');
  } else {
    addScript('fx-elements/${tagName}.js', 'module');
  }
}
`;

async function filesOnDiskScript(tagName: string, files: UserFile[]): Promise<string> {
  const lines = files.map(async ({ attribute, name, contents }) => {
    const [key, path, data] = [attribute, urlInZip(name), await readAsDataUrl(contents)];
    const selector = JSON.stringify(`${tagName}[${key}="${path}"]`);
    return `document.querySelector(${selector})?.setAttribute('${key}', ${JSON.stringify(data)});\n`;
  });
  return `// Copies of the files in files/, used only when the page is opened from disk.\n${(await Promise.all(lines)).join('')}`;
}

const urlInZip = (name: string): string => `files/${encodeURIComponent(name)}`;

/** A name that every file system and server takes, and that cannot choose a folder. */
const portableName = (name: string): string => name.replace(/^\.+|[^\p{L}\p{N}.]+/gu, '-');

async function fetchBlob(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response.blob();
}

/** The visitor's files, and those of the demo that the design names. A URL on another site stays one. */
async function collectUserFiles(design: TagDesign): Promise<UserFile[]> {
  const files: UserFile[] = [];
  for (const [attribute, value] of design.acceptedState.attributes) {
    const url = design.findAttribute(attribute)?.kind === 'url' && appliedText(value);
    if (!url) continue;
    const demoFileName = isTrustedUrl(url) && /^(?!\s*data:).*?([\w-]+\.\w+)\s*$/i.exec(url)?.[1];
    const givenName = value.fileName ?? demoFileName;
    if (!givenName) continue;
    const ownName = portableName(givenName);
    const isTaken = files.some(({ name }) => name.toLowerCase() === ownName.toLowerCase());
    const name = isTaken ? `${attribute}-${ownName}` : ownName;
    files.push({ attribute, name, contents: await fetchBlob(url) });
  }
  return files;
}

/** A page with the design, and all that it needs. Every URL in it is relative. */
export async function createSiteZip(design: TagDesign, isDark: boolean): Promise<Blob> {
  await design.settled();
  const { sample, metadata, tag } = design;
  const tagName = metadata.name;
  const files = await collectUserFiles(design);
  const markup = designMarkup(
    design,
    (name, { text }) => {
      const file = files.find(({ attribute }) => attribute === name);
      return file ? urlInZip(file.name) : text;
    },
    [POSTER],
  );
  const entries: Zippable = {
    'index.html': strToU8(pageHtml(tagName, formatSnippet(markup))),
    'style.css': strToU8(pageCss(tagName, isDark) + (sample ? sampleCss(sample, tagName) : '')),
    'load.js': strToU8(loaderScript(tagName, files.length > 0)),
  };
  if (files.length) entries['files-on-disk.js'] = strToU8(await filesOnDiskScript(tagName, files));
  const add = async (path: string, contents: Blob | Promise<Blob>): Promise<void> => {
    entries[path] = new Uint8Array(await (await contents).arrayBuffer());
  };
  await Promise.all([
    add('poster.png', createPosterImage(tag)),
    ...files.map(({ name, contents }) => add(`files/${name}`, contents)),
    ...LIBRARY_FILES.map((path) => add(`fx-elements/${path}`, fetchBlob(`dist/cdn/${path}`))),
  ]);
  return new Blob([zipSync(entries, { level: 1 })], { type: 'application/zip' });
}
