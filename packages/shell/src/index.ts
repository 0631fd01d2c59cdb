export { playByBots } from './bots.ts';
export { bindKeys, keyName, roleNames, type Binding, type Hands, type Keymap } from './keys.ts';
export { pickLanguage, say, type Language } from './language.ts';
export type { Latch } from './latch.ts';
export {
  challengeLink,
  invitationLink,
  readChallenge,
  readInvitation,
  replayLink,
} from './links.ts';
export type { Challenge, Invitation } from './links.ts';
export { families, findCartridge, type Family } from './menu.ts';
export { createRound, type Help, type Round, type RoundConfig, type Screen } from './round.ts';
export { bestResults, checkResult, decodeScores, encodeScores } from './scores.ts';
export { formatResult, resultOf, withResult, type Result } from './scores.ts';
export { freshSeed, parseSeed } from './seed.ts';
export { createView, type Showing, type Taste } from './view.ts';
export { createViewer, viewerSpeeds, type Viewer } from './viewer.ts';
export { headline, helpNotes, playerName, words } from './words.ts';
export { createMatch, type Match, type MatchPhase } from './online/match.ts';
