// "Score sheet". Its places:
//   sheet                     the games on this device, and a new one
//   sheet/new, sheet/new/ID   a new game alone, or a rematch of that game
//   sheet/ID                  a game that this device knows
//   sheet/ID/...              a link from another phone: see links.js

import { gameView } from "./game.js";
import { knownGames } from "./games.js";
import { outboxOf } from "./outbox.js";
import { noticePen, takePen } from "./pen.js";
import { newGameView, startView } from "./start.js";

// Waiting entries go out whichever screen is open.
for (const { state } of knownGames()) outboxOf(state.id).flush();

export default function sheet(root, signal, id, second, token) {
  if (!id) return startView(root, signal);
  if (id === "new") return newGameView(root, second);
  if (token) return takePen(root, signal, { id, token, spectatorToken: second });
  if (second) noticePen(signal, id, second);
  return gameView(root, signal, id, second);
}
