import { contract } from './suite.js';

await contract('worker');
