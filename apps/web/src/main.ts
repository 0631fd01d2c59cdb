import { cartridges } from '@arcade/games';
import { startArcade } from './start.tsx';

startArcade(document.getElementById('app')!, cartridges);

// Only the installable build has a worker. Without one the app runs the same, but not offline.
if (import.meta.env.MODE === 'production') {
  addEventListener('load', () => void keepOffline());
}

async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    // Left to itself, a browser may put off asking whether the server has a newer app.
    await registration.update();
  } catch {
    // The page is offline or not secure, or the browser blocks storage.
  }
}
