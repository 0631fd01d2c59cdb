/** The text of a CSS file. Vite knows this suffix, and `inlineCss` teaches it to esbuild. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
