// The types of the imports that the plugin handles. In a tsconfig.json, list this before Vite's own:
//   "types": ["@arcade/assets/client", "vite/client"]

declare module '*.tmx' {
  const map: import('@arcade/loop/assets').TileMap;
  export default map;
}

declare module '*.tmj' {
  const map: import('@arcade/loop/assets').TileMap;
  export default map;
}

declare module '*.ldtk' {
  const map: import('@arcade/loop/assets').TileMap;
  export default map;
}

declare module '*?map' {
  const map: import('@arcade/loop/assets').TileMap;
  export default map;
}

declare module '*.aseprite' {
  const sheet: import('@arcade/loop/assets').Sheet;
  export default sheet;
}

declare module '*.ase' {
  const sheet: import('@arcade/loop/assets').Sheet;
  export default sheet;
}

declare module '*?sheet' {
  const sheet: import('@arcade/loop/assets').Sheet;
  export default sheet;
}

declare module '*.ogg' {
  const sample: import('@arcade/loop/cartridge').Sample;
  export default sample;
}

declare module '*.mp3' {
  const sample: import('@arcade/loop/cartridge').Sample;
  export default sample;
}

declare module '*.wav' {
  const sample: import('@arcade/loop/cartridge').Sample;
  export default sample;
}

declare module '*.ttf' {
  const font: import('@arcade/loop/cartridge').Font;
  export default font;
}

declare module '*.otf' {
  const font: import('@arcade/loop/cartridge').Font;
  export default font;
}

declare module '*.woff2' {
  const font: import('@arcade/loop/cartridge').Font;
  export default font;
}

declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*.png?inline' {
  const dataUrl: string;
  export default dataUrl;
}
