/** What each tag needs so that it keeps moving with nobody at the controls. */
export const KEEP_MOVING_ATTRIBUTES = {
  ribbon: '',
  hyperspace: '',
  coaster: '',
  // It would come to rest in a few seconds.
  softbody: 'speed="0.05"',
  breakout: 'autoplay',
};

export const EFFECT_NAMES = Object.keys(KEEP_MOVING_ATTRIBUTES);

/** The effect for tests of code that all tags share. It starts fastest, and never comes to rest. */
export const SAMPLE_EFFECT = 'hyperspace';

export const tagHtml = (name, attributes = '', content = '') =>
  `<fx-${name} ${attributes}>${content}</fx-${name}>`;
