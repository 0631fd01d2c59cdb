export { default } from './tools/lint-rules.js';
