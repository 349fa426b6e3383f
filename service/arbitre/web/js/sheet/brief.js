// Brief states hold only the latest line of each kind, so a long game stays light on a phone's network.
// One is joined to the lines already held only when none of those can have changed.

import { get } from "../api.js";
import { follow } from "../follow.js";

const LISTS = ["deals", "faults", "awards"];
// The events that only add a line, and to which list. An award is left out, since it may decide an earlier line.
const ADDS_TO = { result: "deals", score: "deals", fault: "faults" };

export const onlyAdds = (held, event) => event.type in ADDS_TO && !held.current;

/** The whole state, from the one `held`, the `event` that followed it and the brief state after that. Null if in doubt. */
export function joined(held, event, { counts, ...state }) {
  if (!onlyAdds(held, event) || state.seq !== held.seq + 1 || state.current) return null;
  const whole = { ...state };
  for (const list of LISTS) {
    const [lines, [latest]] = [held[list], state[list]];
    // A late fault changes its deal, and may change that deal's other faults.
    const isNew = latest?.seq === state.seq && !(event.type === "fault" && latest.late);
    if (isNew) whole[list] = [...lines, latest];
    else if (list !== ADDS_TO[event.type] && JSON.stringify(latest) === JSON.stringify(lines.at(-1))) whole[list] = lines;
    else return null;
    if (whole[list].length !== counts[list]) return null;
  }
  return whole;
}

const ifComplete = ({ counts, ...state }) => (LISTS.every((list) => state[list].length === counts[list]) ? state : null);

/** As `follow`, but the news has the game's whole `state`, if it has changed. */
export function followGame(id, token, signal, onNews) {
  const [path, brief] = [`v1/games/${encodeURIComponent(id)}`, new AbortController()];
  signal.addEventListener("abort", () => brief.abort());
  let held;

  // For a spectator with no API key, who can read only the stream, and for a deal that comes card by card.
  function followInFull() {
    brief.abort();
    follow(path, token, signal, ({ data, ...news }) => onNews({ ...news, state: data?.state }));
  }

  async function hear({ data, ...news }) {
    if (brief.signal.aborted) return;
    const before = news.name === "reset" ? null : held;
    if (!data?.state || data.state.seq <= before?.seq) return onNews(news);
    if (data.state.current) return followInFull();
    held = ifComplete(data.state) ?? (before && joined(before, data.event, data.state))
      ?? await get(path, { token, optional: true, background: true }).catch(() => null);
    if (brief.signal.aborted) return;
    if (held) onNews({ ...news, state: held });
    else followInFull();
  }

  follow(path, token, brief.signal, hear, "&view=brief");
}
