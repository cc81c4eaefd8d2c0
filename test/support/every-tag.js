/** What each tag needs so that it keeps moving with nobody at the controls. */
export const RESTLESS = {
  ribbon: '',
  hyperspace: '',
  coaster: '',
  // It would come to rest in a few seconds.
  softbody: 'speed="0.05"',
  breakout: 'autoplay',
};

export const NAMES = Object.keys(RESTLESS);

export const markup = (name, attributes = '', content = '') =>
  `<fx-${name} ${attributes}>${content}</fx-${name}>`;
