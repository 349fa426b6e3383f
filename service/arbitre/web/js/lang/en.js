import common from "./en/common.js";
import deal from "./en/deal.js";
import referee from "./en/referee.js";
import sheet from "./en/sheet.js";
import tournament from "./en/tournament.js";

export default [common, referee, sheet, tournament, deal];
