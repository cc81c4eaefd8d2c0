export default {
  'with 200,000 stars': () => ({
    html: '<fx-hyperspace stars="200000"></fx-hyperspace>',
    action: (tag) => tag.reset(),
  }),
};
