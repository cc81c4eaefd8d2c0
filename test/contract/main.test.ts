import { contract } from './suite.js';

// With no way to start a worker, the stage runs on the page thread.
delete window.Worker;
await contract('main');
