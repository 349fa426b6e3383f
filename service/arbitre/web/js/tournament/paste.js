// Reading a list of teams as it is pasted from a spreadsheet, a CSV file or an email.

import { plain } from "../i18n.js";

export const LONGEST_NAME = 80;

const TEAM_HEADING = /^((noms?|liste) (de l |d |des ))?(equipe|doublette|paire)s?$|^(team|pair)s?( names?)?$/;
const PLAYER_HEADING = /^(noms?( (du |des )?joueurs?| prenom)?|(last |sur)?names?|(joueur|joueuse|player|participant|inscrit)s?|partenaire|partner|capitaine|captain)( ?[12ab])?$/;
const FIRST_NAME_HEADING = /^(prenom|first name)( ?[12ab])?$/;
const OTHER_HEADING = /^((n ?°|nº|no|num|numero|number|team (no|number))( (d )?equipe)?|tel|telephone|phone|portable|e? ?mail|courriel|club|ville|town|paye|paid|regle|table|points|total)$/;
// A number, a phone number, a fee, a tick or an address.
const NOT_A_NAME = /^([\d\s.,+\-/()€$£#°]+|n[°º] ?\d+|x|ok|oui|non|yes|no|payé|paid|\S+@\S+\.\S+)$/i;
const NUMBERING = /^(?:n[°º] ?|#)?(\d+)(\s?[.):–-]\s*|\s+)(?=\D)/i;
const BULLET = /^[-–•*]\s+/;
const TITLE_ROWS = 3;

function separatorOf(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const mostLines = (pattern) => lines.filter((line) => pattern.test(line)).length > lines.length / 2;
  if (text.includes("\t")) return "\t";
  if (mostLines(/;/)) return ";";
  // A person puts a space after a comma, and a program does not.
  return mostLines(/,(?! )/) ? "," : "\t";
}

const tidy = (cell) => cell.normalize("NFC").replace(/[\u200b\ufeff]/g, "").trim().replace(/\s*\n\s*/g, " & ").replace(/\s+/g, " ");

/** Rows of cells, without the blank rows. Quotes are the spreadsheet's only when they enclose a whole cell. */
function rowsOf(pasted) {
  const text = `${pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")}\n`;
  const separator = separatorOf(text);
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))([${separator}\\n])`, "gy");
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    rows.at(-1).push(tidy(quoted?.replaceAll('""', '"') ?? bare));
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

function isHeading(row) {
  const cells = row.filter(Boolean).map(plain);
  const known = cells.filter((cell) => [TEAM_HEADING, PLAYER_HEADING, FIRST_NAME_HEADING, OTHER_HEADING].some((each) => each.test(cell)));
  return known.length >= cells.length / 2;
}

/** The columns that name a team: its own, else the players', else all that hold words. */
function likelyColumns(columns) {
  const under = (...headings) => columns.filter(({ heading, wordy }) => wordy && headings.some((each) => each.test(plain(heading))));
  const wordy = columns.filter((column) => column.wordy);
  const unlabelled = wordy.filter(({ heading }) => !OTHER_HEADING.test(plain(heading)));
  return [under(TEAM_HEADING), under(PLAYER_HEADING, FIRST_NAME_HEADING), unlabelled, wordy, columns.slice(0, 1)].filter((each) => each.length);
}

/** Two players are joined by "&", and a first name and a surname by a space. */
function nameIn(row, columns) {
  const perPlayer = columns.some(({ heading }) => FIRST_NAME_HEADING.test(plain(heading))) ? 2 : 1;
  const players = [];
  columns.forEach(({ at }, index) => (players[Math.floor(index / perPlayer)] ??= []).push(row[at]));
  return players.map((parts) => parts.filter(Boolean).join(" ")).filter(Boolean).join(" & ");
}

/** "1. Les As" loses its number only in a numbered list, so that "4 Valets" and "10 de der" keep theirs. */
function unnumbered(names) {
  const found = names.map((name) => NUMBERING.exec(name));
  const numbered = found.every(Boolean) && (found.every(([, , mark]) => mark.trim())
    || (names.length > 1 && found.every(([, count], at) => Number(count) === at + 1)));
  return names.map((name) => name.replace(numbered ? NUMBERING : BULLET, ""));
}

const shortened = (name) => ([...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join("")}…` : name);

/**
 * The `teams`, each `repeated` if it came earlier or is among `entered`; the `columns`; and the rows `skipped`.
 * `heading` (a boolean) and `chosen` (the columns' indexes) overrule what would be guessed.
 */
export function readTeams(pasted, { heading, chosen, entered = [] } = {}) {
  const all = rowsOf(pasted);
  const found = all.slice(0, TITLE_ROWS).findIndex(isHeading);
  const start = (heading ?? found >= 0) ? Math.max(found, 0) + 1 : 0;
  const isTotal = (row) => row === all.at(-1) && /^total( \d.*)?$/.test(plain(row.find(Boolean)));
  const rows = all.slice(start).filter((row) => !isTotal(row));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row[at]).filter(Boolean);
    return { at, heading: all[start - 1]?.[at] ?? "", sample: cells[0], wordy: cells.some((cell) => !NOT_A_NAME.test(cell)) };
  }).filter(({ sample }) => sample);
  // A team with no name of its own goes by its players'.
  const [used = [], fallback = []] = chosen ? [columns.filter(({ at }) => chosen.includes(at))] : likelyColumns(columns);
  const seen = new Set(entered.map(plain));
  const teams = unnumbered(rows.map((row) => nameIn(row, used) || nameIn(row, fallback)).filter(Boolean)).map(shortened).map((name) => {
    const repeated = seen.has(plain(name));
    seen.add(plain(name));
    return { name, repeated };
  });
  return {
    teams,
    heading: start > 0,
    columns: columns.map((column) => ({ ...column, used: used.includes(column) })),
    skipped: all.filter((row, at) => at < start || isTotal(row)).map((row) => row.filter(Boolean).join(", ")),
  };
}
