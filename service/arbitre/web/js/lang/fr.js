import common from "./fr/common.js";
import deal from "./fr/deal.js";
import referee from "./fr/referee.js";
import sheet from "./fr/sheet.js";
import tournament from "./fr/tournament.js";

export default [common, referee, sheet, tournament, deal];
