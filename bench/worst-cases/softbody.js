export default {
  'with 200 bodies, reduced motion': () => ({
    html: '<fx-softbody count="200"></fx-softbody>',
    reducedMotion: true,
    action: (tag) => tag.reset(),
  }),
};
