/** Adds the families Boxes and Slab. Boxes has every character, so no installed font stands in. */
export async function loadTestFonts() {
  for (const [family, file] of Object.entries({ Boxes: 'boxes.ttf', Slab: 'slab.otf' })) {
    const face = new FontFace(family, `url(/test/fixtures/${file})`, { weight: '1 1000' });
    document.fonts.add(await face.load());
  }
}
