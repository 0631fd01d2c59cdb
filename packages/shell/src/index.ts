/**
 * What a host needs between a cartridge and a screen: a round, the input latch, a replay viewer, an
 * online match and records. It uses no DOM and no Node API.
 *
 * @example
 * ```ts
 * import snake from '@arcade/games/cartridges/snake';
 * import { createRound, resultOf } from '@arcade/shell';
 *
 * const round = createRound(snake, { seed: 1 });
 * round.play();
 * while (round.screen === 'playing') round.update();
 * console.log(round.screen, resultOf(round)?.id); // over snake
 * ```
 *
 * @packageDocumentation
 */
export { availableCommand, commandForKey, type Command } from './commands/command.ts';
export { matchCommands, type MatchCommandId, type MatchHost } from './commands/match.ts';
export { roundCommands, type RoundCommandId, type RoundHost } from './commands/round.ts';
export { viewerCommands, type ViewerCommandId, type ViewerHost } from './commands/viewer.ts';

export { headline, labels } from './i18n/labels.ts';
export { describeError, labelOf } from './i18n/errors.ts';
export { messageOf } from './i18n/message-of.ts';
export { describeRules, seatStatus, spectatorCount } from './i18n/lobby.ts';
export { missingPlayers, placings, type Placing } from './i18n/lobby.ts';
export { pickLanguage, say, type Language } from './i18n/language.ts';

export { bindKeys, keyName, rebind } from './input/keys.ts';
export type { Binding, Keymap, Keymaps } from './input/keys.ts';
export type { KeyboardLayout } from './input/default-keys.ts';
export { controlLabel, legendRows, type LegendRow } from './input/legend.ts';
export { pointInGame } from './input/pointer.ts';
export { createLatch, type Latch } from '@arcade/loop';

export { playByBots } from './play/bots.ts';
export { createLocalSeats, type LocalSeats } from './play/local-seats.ts';
export { roundNotes } from './play/notes.ts';
export { fitSetup, type Setup } from './play/setup.ts';
export { parseSeed } from './play/seed.ts';
export { families, type Family } from './play/catalogue.ts';
export { createRound, type Round, type RoundConfig, type Screen } from './play/round.ts';
export type { Ghost, Rival } from './play/ghost.ts';
export type { Recording } from './play/round.ts';
export { createView, hudOf, type DisplayPreferences, type Session } from './play/session.ts';
export type { UnrankedReason } from './play/unranked.ts';
export { createViewer, type Viewer } from './play/viewer.ts';

export { challengeLink, readChallenge, splitChallengeLink } from './records/challenge.ts';
export type { Challenge } from './records/challenge.ts';
export { replayLink } from './records/links.ts';
export { decodeSaves, encodeSaves, replayOfSave, saveOf, savesOf } from './records/saves.ts';
export { levelOfSave, withoutSave, withSave, type Save, type Saves } from './records/saves.ts';
export { changesFor, decodeSettings, defaultSettings, encodeSettings } from './records/settings.ts';
export { withChanges, type Changes, type SchemaName, type Settings } from './records/settings.ts';
export { bestResults, checkResult, formatResult, resultOf } from './records/scores.ts';
export { formatScores, withResult, type Result } from './records/scores.ts';
export { decodeIdentity, decodeScores, encodeScores } from './records/scores-format.ts';
export { openStoredValue, type StorageError } from './records/stored-value.ts';
export type { StoredValue, TextFormat } from './records/stored-value.ts';
export { decodePlayer, encodePlayer, type Identity, type Player } from './records/player.ts';
export {
  hasBoard,
  type BoardEntry,
  type BoardPage,
  type BoardQuery,
} from './leaderboard/boards.ts';
export { createScoreClient, type Delivery } from './leaderboard/client.ts';
export type { ScoreClient, ScoreClientConfig } from './leaderboard/client.ts';
export { boardLabels, describeDelivery, describeRace, nameProblem } from './leaderboard/labels.ts';

export { levelCommands, type LevelHost } from './levels/commands.ts';
export { describeLevel, levelLabels } from './levels/labels.ts';
export { checkProgress, levelStates, levelToPlay, progressOf } from './levels/progress.ts';
export { hasWonAll, withProgress, type LevelState } from './levels/progress.ts';
export { decodeProgress, encodeProgress, exportedProgress } from './levels/progress-format.ts';
export type { LevelProgress, Progress } from './levels/progress-format.ts';

export { attachGhost, type GhostHost } from './ghost/commands.ts';
export { raceAgainst, raceLink, raceNotes, readRaceLink } from './ghost/race.ts';

export { readCrashReport } from './crash/read-report.ts';
export { crashReportOf, encodeCrashReport } from './crash/report.ts';
export type { CrashReport, CrashView } from './crash/report.ts';
export { reproduceCrash, type Crash } from './crash/reproduce.ts';

export { createMatch, createRoom, invitationLink, relayAddress } from '@arcade/online';
export type { Invitation, Lobby, Match, MatchConfig, MatchPhase, Seat } from '@arcade/online';
export type { Endpoint, Room, RoomConfig, Socket } from '@arcade/online';
