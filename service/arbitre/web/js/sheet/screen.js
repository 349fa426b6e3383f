// "Score sheet": #sheet starts a game, #sheet/ID keeps one, #sheet/ID/TOKEN follows one.

import { gameView } from "./game.js";
import { startView } from "./start.js";

export default (root, signal, id, linkToken) =>
  (id ? gameView(root, signal, id, linkToken) : startView(root));
