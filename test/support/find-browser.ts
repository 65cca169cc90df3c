export { findBrowser } from '../../src/node/pdf.js';
