import { largePhoto } from '../harness/large-content.js';

const SIXTY_FOUR_EMOJI = String.fromCodePoint(
  ...Array.from({ length: 64 }, (_, at) => 0x1f600 + at),
);
const MOST_STARS = '<fx-hyperspace stars="200000"></fx-hyperspace>';

export default {
  'with 200,000 stars, and reset()': () => ({ html: MOST_STARS, action: (tag) => tag.reset() }),

  'with 200,000 stars, resized under reduced motion': () => ({
    html: MOST_STARS,
    reducedMotion: true,
    action(tag) {
      tag.style.width = '70%';
      return tag.inspect();
    },
  }),

  'advanced by an hour': () => ({
    html: '<fx-hyperspace paused warp></fx-hyperspace>',
    action: (tag) => tag.advance(3600),
  }),

  'with 64 large emoji, changed to others': () => ({
    html: `<fx-hyperspace text="${SIXTY_FOUR_EMOJI}" star-size="200" stars="20"></fx-hyperspace>`,
    action(tag) {
      tag.text = String.fromCodePoint(...Array.from({ length: 64 }, (_, at) => 0x1f400 + at));
      return tag.inspect();
    },
  }),

  'forming a 12 MP photo with 200,000 stars': async (lab) => ({
    html: '<fx-hyperspace src="/photo.jpg" stars="200000" paused progress="1"></fx-hyperspace>',
    files: { '/photo.jpg': await largePhoto(lab) },
  }),

  'forming a page of text': () => ({
    html: `<fx-hyperspace gather="p" paused progress="1"><p>${'Stars form these words. '.repeat(250)}</p></fx-hyperspace>`,
  }),

  'with a 12 MP photo': async (lab) => ({
    html: '<fx-hyperspace texture="/photo.jpg" star-size="200" stars="20"></fx-hyperspace>',
    files: { '/photo.jpg': await largePhoto(lab) },
  }),
};
