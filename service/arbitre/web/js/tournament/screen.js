// "Tournament". Its places:
//   tournament, tournament/new            those that this device runs, and a new one
//   tournament/ID, tournament/ID/TAB      the organiser's screen
//   tournament/ID/slips                   the table slips, to print
//   tournament/ID/KIND/TOKEN...           a link from another device: see links.js

import { takeOver } from "./known.js";
import { organiserView } from "./organiser.js";
import { projectorView } from "./projector.js";
import { publicView } from "./public.js";
import { newView, startView } from "./start.js";

export default function tournament(root, signal, id, kind, spectatorToken, token) {
  if (!id) return startView(root);
  if (id === "new") return newView(root);
  if (kind === "public") return publicView(root, signal, id, spectatorToken);
  if (kind === "projector") return projectorView(root, signal, id, spectatorToken);
  if (kind === "organiser") return takeOver(root, signal, id, { token, spectatorToken });
  return organiserView(root, signal, id, kind);
}
