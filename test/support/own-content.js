/** Each tag with the content that authors most often give it. */
export const WITH_OWN_CONTENT = {
  ribbon: '<fx-ribbon><h1>Launch day</h1></fx-ribbon>',
  hyperspace: `<fx-hyperspace gather="h1"><h1 style="opacity: 0; font-size: 12vw">Orbit</h1></fx-hyperspace>`,
  coaster: `<fx-coaster preset="studio"><p slot="stop">We open.</p><p slot="sign">2020</p></fx-coaster>`,
  softbody: `<fx-softbody><a slot="jelly" href="/work" style="padding: 1em 2em; border-radius: 2em; background: gold">Work</a></fx-softbody>`,
  breakout: '<fx-breakout text="404"></fx-breakout>',
};
