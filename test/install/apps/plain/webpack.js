// What the command line does with no configuration file. webpack-cli 8 needs Node 22.
import { resolve } from 'node:path';
import webpack from 'webpack';

const output = { path: resolve('out/webpack') };
webpack({ mode: 'production', entry: './main.js', output }, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
});
