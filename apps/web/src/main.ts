import { cartridges } from '@arcade/games';
import { fumen } from './fumen.ts';
import { startArcade } from './start.tsx';

const WORKER = './sw.js';

startArcade(document.getElementById('app')!, cartridges, [fumen]);

// Only the installable build has a worker. Without one the app runs the same, but not offline.
if (import.meta.env.MODE === 'production') {
  addEventListener('load', () => {
    fetchLaterScripts();
    // It fails where the page is offline or not secure, or the browser blocks storage.
    enableOffline().catch(() => {});
  });
}

/** A tab may stay open while a new release replaces the files, and could then no longer fetch them. */
function fetchLaterScripts(): void {
  document.head.append(document.querySelector<HTMLTemplateElement>('#later-scripts')!.content);
}

async function enableOffline(): Promise<void> {
  if (await isReplaced()) return clearCachedApp();
  const registration = await navigator.serviceWorker.register(WORKER);
  // Left to itself, a browser may put off asking whether the server has a newer app.
  await registration.update();
}

/** `arcade serve <file>` may now have this address, which the installed app would go on hiding. */
async function isReplaced(): Promise<boolean> {
  if (!navigator.serviceWorker.controller) return false;
  const response = await fetch(WORKER);
  return response.ok && (await response.text()) === '';
}

/** A browser can take long to retire a worker, but one with no cache asks the server at once. */
async function clearCachedApp(): Promise<void> {
  const { scope } = await navigator.serviceWorker.ready;
  const ours = (await caches.keys()).filter((name) => name.endsWith(scope));
  await Promise.all(ours.map((name) => caches.delete(name)));
  if (ours.length > 0) location.reload();
}
