const LABELS = ['Go', 'Branding', 'Motion design', 'Websites', 'Print', 'Illustration', 'Apps'];

/** The markup of so many links that look like pills. */
export const badges = (count) =>
  Array.from({ length: count }, (_, index) => {
    const style = `padding: 10px 18px; border-radius: 30px; font: bold 18px sans-serif; color: #111; background: hsl(${index * 47} 90% 72%)`;
    return `<a slot="jelly" href="#${index}" style="${style}">${LABELS[index % LABELS.length]}</a>`;
  }).join('');
