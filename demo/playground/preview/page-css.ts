/** The page around a design, in the preview and in a download. A tag that is alone fills the window. */
export function pageCss(tagName: string, isDark: boolean): string {
  const theme = isDark
    ? 'color-scheme: dark; background: #0e0e16; color: #fff'
    : 'color-scheme: light; background: #fff; color: #000';
  return `html { ${theme} }
body { margin: 0 }
body > ${tagName} { display: block; width: 100%; height: 100vh }
`;
}
