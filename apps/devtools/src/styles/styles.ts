import base from './base.css?inline';
import panel from './panel.css?inline';
import stage from './stage.css?inline';
import timeline from './timeline.css?inline';

export function addStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([base, stage, panel, timeline].join('\n'));
  document.adoptedStyleSheets = [sheet];
}
