import { cartridges } from '@arcade/games';
import { createLeaderboardServer } from './server.ts';

const [id = 'tetris', port = '8080'] = process.argv.slice(2);
const cartridge = cartridges.find((each) => each.id === id);

if (cartridge) {
  createLeaderboardServer(cartridge).listen(Number(port), '127.0.0.1', () => {
    console.log(`The leaderboard of ${id} is at http://127.0.0.1:${port}/scores`);
  });
} else {
  console.error(
    `Unknown game "${id}". Use one of: ${cartridges.map((each) => each.id).join(', ')}.`,
  );
  process.exitCode = 2;
}
