// The links that open a game on another phone.

import { linkTo } from "../link.js";

export const spectatorLink = (id, spectatorToken) => linkTo(`sheet/${id}/${spectatorToken}`);

/** Gives the right to write. That token comes last, so a link that is cut short gives less, never a wrong one. */
export const scorerLink = (id, token, spectatorToken = "") => linkTo(`sheet/${id}/${spectatorToken}/${token}`);
