export { adoptStyles } from '../element/adopt-styles.js';
