import type { Text } from '@arcade/loop/options';

/** The labels of the menu and of the screens that it opens. */
export const menuLabels = {
  choose: { en: 'Choose', es: 'Elegir' },
  play: { en: 'Play', es: 'Jugar' },
  watchBot: { en: 'Watch the bot', es: 'Ver al bot' },
  players: { en: 'players', es: 'jugadores' },
  saved: { en: 'Saved', es: 'Guardada' },
  records: { en: 'Records', es: 'Récords' },
  noRecords: {
    en: 'No results yet. Finish a game under its standard rules, with no hint.',
    es: 'Aún no hay resultados. Termina una partida con las reglas normales, sin pistas.',
  },

  online: { en: 'Online', es: 'En línea' },
  invited: { en: 'With an invitation', es: 'Con invitación' },
  join: { en: 'Join a room', es: 'Entrar en una sala' },
  watchRoom: { en: 'Watch a room', es: 'Mirar una sala' },
  pasteLink: { en: 'Paste the invitation link.', es: 'Pega el enlace de la invitación.' },
  host: { en: 'Host', es: 'Abrir sala de' },
  onNetwork: { en: 'For your network', es: 'Para tu red' },
  onNetworkNote: {
    en: 'Other machines can connect to this one, with a browser or a terminal, until you quit.',
    es: 'Otras máquinas pueden conectarse a esta, con navegador o terminal, hasta que salgas.',
  },
  onMachine: { en: 'For this machine only', es: 'Solo para esta máquina' },
  onMachineNote: {
    en: 'Only browsers and terminals on this machine can join.',
    es: 'Solo pueden entrar navegadores y terminales de esta máquina.',
  },
  onServer: { en: 'On a server', es: 'En un servidor' },
  serverNote: {
    en: 'Type the address that "arcade serve" printed.',
    es: 'Escribe la dirección que mostró "arcade serve".',
  },
  hostNote: {
    en: 'To host a room, first choose a game for several players in the menu.',
    es: 'Para abrir una sala, elige antes en el menú un juego para varios.',
  },

  game: { en: 'Game', es: 'Juego' },
  general: { en: 'General', es: 'General' },
  rules: { en: 'Rules', es: 'Reglas' },
  rulesNote: {
    en: 'They apply from the next game. A game with changed rules sets no record.',
    es: 'Valen desde la próxima partida. Con reglas cambiadas no hay récord.',
  },
  standard: { en: 'Standard', es: 'Normales' },
  changed: { en: 'Changed', es: 'Cambiadas' },
  open: { en: 'Open', es: 'Abrir' },
  change: { en: 'Change', es: 'Cambiar' },
  default: { en: 'Default', es: 'Normal' },
  on: { en: 'On', es: 'Sí' },
  off: { en: 'Off', es: 'No' },
  fromFile: { en: 'Type the path of a text file.', es: 'Escribe la ruta de un archivo de texto.' },
  noReleases: {
    en: 'This terminal does not report key releases, so a held key repeats at the keyboard’s own rate.',
    es: 'Este terminal no avisa al soltar una tecla, así que se repite al ritmo del teclado.',
  },
  language: { en: 'Language', es: 'Idioma' },
  colorBlind: { en: 'Colours for the colour-blind', es: 'Colores para daltónicos' },
  name: { en: 'Your name online', es: 'Tu nombre en línea' },

  alone: { en: 'alone or online', es: 'a solas o en línea' },
  keysNote: { en: 'This key holds for every game.', es: 'Esta tecla vale para todos los juegos.' },
  defaultKeys: { en: 'Default keys', es: 'Teclas normales' },
  pressKey: { en: 'Press its new key.', es: 'Pulsa su nueva tecla.' },
  reservedKey: {
    en: 'P pauses, Q quits and ? shows the keys. Press another.',
    es: 'P pausa, Q sale y ? muestra las teclas. Pulsa otra.',
  },
  unknownKey: {
    en: 'This terminal does not say which key that is. Press another.',
    es: 'Este terminal no dice qué tecla es esa. Pulsa otra.',
  },
} satisfies Record<string, Text>;
