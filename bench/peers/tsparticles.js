import { tsParticles } from '@tsparticles/engine';
import { loadHyperspacePreset } from '@tsparticles/preset-hyperspace';

await loadHyperspacePreset(tsParticles);
for (const [index, element] of document.querySelectorAll('.box').entries()) {
  const options = { preset: 'hyperspace', fullScreen: { enable: false } };
  const count = Number(element.dataset.particles);
  // A steady number of particles that stay in the box, as those of a logo do.
  if (count) {
    Object.assign(options, {
      emitters: [],
      particles: {
        number: { value: count },
        size: { value: 1.5 },
        life: { count: 0, duration: { value: 0 } },
        move: { outModes: 'bounce' },
      },
    });
  }
  await tsParticles.load({ id: `field-${index}`, element, options });
}
