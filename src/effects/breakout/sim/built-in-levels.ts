import { parseLayout } from './layout-parser.js';
import type { Level } from './level.js';

/** Each is the left half of a symmetric level, and each brings in one new idea. */
const LEFT_HALVES = [
  // A pyramid with explosive bricks inside.
  '.......a/......aa/.....aaa/....aaa*/...aaaaa/..aaa*aa/.aaaaaaa/aaaaaaaa',
  // A heart whose top takes two hits.
  '....bb../...bddb./...bFddb/...dFddd/...ddddd/...dddd*/....dddd/....eeee/.....eee/......ff/.......f',
  // Chains of explosive bricks.
  'aaaaaaaa/a******a/aaaaaaaa/......../bbbbbbbb/aaa*****/aaaaaaaa',
  // A space invader.
  '...g..../....g.../...ggggg/..gghhhh/.ggh**hh/.ghhhhhh/.i.iibbb/.i.i..../....jj..',
  // Pillars to get behind.
  'aaaaaaaa/aa*aaaa*/......../b.b.b.b./a.a.a.a./a.a.a.a./a.a.a.a./#...#...',
  // A gem that heals.
  '.......y/......yk/.....ykj/....ykji/...ykji*/....ykji/.....ykj/......yk/.......y',
  // A garden that grows back.
  '..d...../.d!d...k/..d...k!/..g....k/..g.f..g/.ggf!f.g/..g.f.gg/..g.g..g/bbbbbbbb',
  // Fireworks.
  '..d....f/.d*d..f*/d*v*df*v/.d*d..f*/..d.h..f/...h*h../k.h*v*h./*k.h*h.j/k...h.j*/.......j',
  // A castle with an open gate.
  '.c.c...c/.ccc..cc/.b*b..b*/.bbbaaaa/.bbbaaaa/.b*baa*a/.bbbaaa./.EEE##..',
  // Pinball.
  'aaaaaaaa/a*aaaa*a/bbbbbbbb/......../..@...@./......../a...a*../aa.aaaa./..@.....',
  // A vault.
  '.cccccc*/.c....../.c.zzzzz/.c.z*aaa/.c.zaa*a/.c.yyyyy/.c....../.vvvv*bb/EE..##..',
];

function mirrored(half: string): string {
  return half + [...half].reverse().join('');
}

/** The levels that follow the plain wall. */
export const BUILT_IN_LEVELS: readonly Level[] = LEFT_HALVES.map((rows) =>
  parseLayout(rows.split('/').map(mirrored).join('/')),
);
