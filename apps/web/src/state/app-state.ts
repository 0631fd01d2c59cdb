import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { pickLanguage, type StorageError } from '@arcade/shell';
import { computed, signal } from '@preact/signals';
import { replaceHistory } from '../storage/history.ts';
import { openStore } from '../storage/store.ts';
import type { AppState, Navigation, ToastMessage } from './context.ts';
import { navigateByGamepad } from './gamepad-navigation.ts';
import type { Notation } from './notation.ts';
import { openFile } from './open-file.ts';
import { paths } from './route.ts';

/** Browsers limit the length of an address, so a longer replay goes into the tab's history. */
const MAX_REPLAY_IN_ADDRESS = 100_000;

const STORAGE_ERRORS: Record<StorageError, Text> = {
  unsaved: {
    en: 'This browser’s storage is full or blocked. You can play, but nothing new is kept.',
    es: 'El almacenamiento del navegador está lleno o bloqueado. Puedes jugar, pero no se guarda nada nuevo.',
  },
  unreadable: {
    en: 'Some stored data is damaged or from a newer Arcade. It is left as it is.',
    es: 'Hay datos guardados dañados o de un Arcade más nuevo. Se dejan como están.',
  },
};

/** Creates the app's state, which follows the address, the storage and dropped files from then on. */
export function createAppState(
  cartridges: readonly Cartridge[],
  notations: readonly Notation[],
): AppState {
  const navigation = signal(currentPage());
  const toast = signal<ToastMessage | undefined>(undefined);
  const prefix = cartridges.length === 1 ? `arcade/${cartridges[0]?.id}` : 'arcade';
  // An error may be found in the middle of a render, so the toast waits for that to end.
  const store = openStore(prefix, (error) =>
    queueMicrotask(() => app.showToast(STORAGE_ERRORS[error])),
  );

  function showPage(passed?: Partial<Navigation>): void {
    store.reload();
    navigation.value = { ...currentPage(), ...passed };
  }

  function navigate(path: string, passed: Partial<Navigation>): void {
    history.pushState(null, '', path);
    showPage(passed);
  }

  const app: AppState = {
    cartridges,
    notations,
    store,
    navigation,
    toast,
    settings: computed(store.settings.read),
    language: computed(() => store.settings.read().language ?? pickLanguage(navigator.languages)),
    updateSettings: store.settings.update,
    showToast: (message, extras) => void (toast.value = { message, ...extras }),
    closeToast: () => void (toast.value = undefined),
    openReplay(replay) {
      const fits = replay.length < MAX_REPLAY_IN_ADDRESS;
      navigate(fits ? paths.replay(replay) : paths.opened, { replay });
      if (!fits) replaceHistory({ replay });
    },
    openRound: (round) => navigate(paths.play(round.cartridge.id), { round }),
    openFile: (file) => void openFile(app, file),
  };

  addEventListener('hashchange', () => showPage());
  addEventListener('storage', store.reload);
  // A page gets no storage events while it waits in the browser's back-and-forward cache.
  addEventListener('pageshow', store.reload);
  listenForDroppedFiles(app.openFile);
  navigateByGamepad(() => app.settings.peek().gamepads);
  return app;
}

function currentPage(): Navigation {
  return { hash: location.hash, replay: (history.state as { replay?: string } | null)?.replay };
}

function listenForDroppedFiles(onFile: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    // A field of the settings takes the file that is dropped on it.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    onFile(file);
  });
}
