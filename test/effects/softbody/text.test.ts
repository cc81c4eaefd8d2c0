import { expect } from '@open-wc/testing';
import { mount } from '../../support/tags.js';
import { bodiesOf, boundsOf, jelly } from './jelly-tag.js';

const boxesOf = async (tag) => (await bodiesOf(tag)).map(boundsOf);

describe('the split of jelly text', () => {
  it('is by letter, by word or not at all, and by word where letters join', async () => {
    const tag = await jelly('anchored');
    for (const [text, split, count] of [
      ['II III', 'auto', 5],
      ['II III', 'word', 2],
      ['II\nIII I', 'none', 1],
      ['سلام II عالم', 'auto', 4],
      ['سلام', 'letter', 4],
    ]) {
      Object.assign(tag, { text, split });
      expect(await bodiesOf(tag), `${text}, ${split}`).to.have.length(count);
    }
  });

  it('sets the text anew when it changes', async () => {
    const tag = await jelly('text="II\nII" size="60"');
    await tag.advance(5);
    tag.split = 'word';
    await tag.advance(5);
    const [upper, lower] = await boxesOf(tag);
    expect(upper.bottom).to.be.below(lower.top);
  });

  it('puts right-to-left words in the order of the page', async () => {
    const boxes = await boxesOf(await jelly('anchored size="40" split="word" text="II سلام عالم"'));
    expect(boxes[0].x).to.be.below(boxes[2].x);
    expect(boxes[2].x).to.be.below(boxes[1].x);
  });

  it('takes a text of the greatest length as one body', async () => {
    const tag = await jelly(`split="none" text="${'I '.repeat(1000)}"`);
    expect(await bodiesOf(tag)).to.have.length(1);
    expect(tag.errors).to.deep.equal([]);
  });
});

describe('loose jelly text', () => {
  const restsAsSet = async (tag, start) => {
    await tag.advance(10);
    const rest = await boxesOf(tag);
    const fall = rest[0].bottom - start[0].bottom;
    expect(fall).to.be.above(20);
    rest.forEach(({ x, bottom }, i) => {
      expect(x).to.be.closeTo(start[i].x, 5);
      expect(bottom - fall, `letter ${i}`).to.be.closeTo(start[i].bottom, 2);
    });
  };

  it('keeps an apostrophe up, a descender down and two lines apart, also after a kick', async () => {
    const tag = await mount(
      `<fx-softbody paused text="Let's\nplay" size="60" style="width: 400px; height: 300px; font-family: sans-serif"></fx-softbody>`,
    );
    const start = await boxesOf(tag);
    expect(start[3].bottom).to.be.below(start[2].bottom - 15);
    expect(start[5].bottom).to.be.above(start[6].bottom + 5);
    await restsAsSet(tag, start);
    tag.kick();
    await restsAsSet(tag, start);
  });

  it('rests near the middle of its box, and hardly sags', async () => {
    const tag = await jelly('text="III" size="60"');
    const [start] = await boxesOf(tag);
    await tag.advance(10);
    const [rest] = await boxesOf(tag);
    expect(rest.y).to.be.within(150, 175);
    expect(rest.bottom - rest.top).to.be.closeTo(start.bottom - start.top, 1);
  });

  it('keeps its lines apart on an obstacle', async () => {
    const shelf =
      '<p style="position: absolute; inset: 170px 0 110px; margin: 0; background: gray"></p>';
    const tag = await jelly('obstacles="p" split="word" size="70" text="III\nIII"', shelf);
    await tag.advance(10);
    const [upper, lower] = await boxesOf(tag);
    expect(lower.bottom).to.be.closeTo(170, 3);
    expect(upper.bottom).to.be.below(lower.top + 3);
  });

  it("is not copied by a preset's count, but by the page's", async () => {
    const tag = await jelly('preset="gummies" text="IIIIIIIII"');
    expect(await bodiesOf(tag)).to.have.length(9);
    tag.count = 2;
    expect(await bodiesOf(tag)).to.have.length(18);
    expect(tag.errors).to.deep.equal([]);
  });
});
