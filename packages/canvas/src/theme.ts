export const FIELD_COLOR = '#0b0d17';

export const MONOSPACE =
  'ui-monospace,"SF Mono","Cascadia Mono",Menlo,Consolas,"DejaVu Sans Mono",monospace';
