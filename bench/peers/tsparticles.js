import { tsParticles } from '@tsparticles/engine';
import { loadHyperspacePreset } from '@tsparticles/preset-hyperspace';

await loadHyperspacePreset(tsParticles);
for (const [index, element] of document.querySelectorAll('.box').entries()) {
  const options = { preset: 'hyperspace', fullScreen: { enable: false } };
  await tsParticles.load({ id: `field-${index}`, element, options });
}
