components:
  schemas:
    ScoreItemCode:
      type: string
      description: An open list, to which a release may add.
      x-codes:
        contract_tricks: Tricks bid and made.
        overtricks: Tricks made beyond the contract.
        undertricks: Tricks by which the contract fails.
        game_bonus: The bonus for a game.
        partscore_bonus: The bonus for a part-score.
        small_slam: The bonus for a small slam.
        grand_slam: The bonus for a grand slam.
        doubled_bonus: The bonus for making a doubled contract.
        redoubled_bonus: The bonus for making a redoubled contract.
        adjusted_score: A score that the director awarded; at coinche and belote, what the referee's score adds to the deal's.
        honours: Honours held in one hand.
        rubber_bonus: The bonus for winning the rubber.
        unfinished_game: The only game of an unfinished rubber.
        unfinished_partscore: The only part-score of an unfinished rubber.
        contract_made: The takers' score for making their contract.
        contract_failed: The defence's score for beating the contract.
        failed_bid: The bid of a failed contract, which the defence also scores.
        trick_points: The points in a side's tricks.
        whole_pack: All the tricks, counted for one side after a coinche.
        capot_bonus: The bonus for all eight tricks.
        coinche: What a coinche changes in the score.
        surcoinche: What a surcoinche changes in the score.
        belote: A belote.
        belote_not_counted: A belote that scores nothing.
        annonces: A side's annonces.
        annonces_not_counted: Annonces under rules that have none.
        false_annonce: What a false annonce pays to the opponents.
        rounding: What rounding adds or takes away.
        late_fault: What a fault that was found late changes in the score.
        deal_awarded: The deal is awarded to one side.
        refer_to_organiser: The rulebook leaves the sanction to the organiser.
    AssumptionCode:
      type: string
      description: >-
        An open list, to which a release may add. An assumed option or a house rule has the option's
        name as its code.
      x-codes:
        caller_not_named: A call that names no seat is the next player's.
        taken_as_accepted: With no choice on record, an irregular call was accepted.
        taken_as_refused: With no choice on record and no call over it, an irregular call was refused.
        dealer_accepted: The dealer called over a call out of rotation, and did not open in spite of it.
        dealer_opened: The dealer's lower bid is the opening bid, made in turn.
        correction_stands: A second call corrects the first, which was no slip.
        slip_not_ruled: Nobody ruled on whether a changed call was a slip, so no lead restriction applies.
        not_a_slip: Nobody ruled that a call was a slip, so it is taken as meant.
        slip_mended: A player's second call is taken as the one that he meant, and his first as a slip.
        repeat_changed: A call that should have been repeated, and was not, is a change of call.
        comparability_not_ruled: Nobody ruled on whether a call is comparable, so no restriction applies.
        same_strain_shown: A bid and its replacement show the same strain.
        natural_pass: A pass is neither artificial nor a pass of an artificial call.
        suits_as_named: The offender showed exactly the suits that they bid.
        noticed_before_lead: An irregular call was pointed out before the opening lead.
        noticed_after_lead: An irregular call went unnoticed until the opening lead was faced.
        ruled_at_once: The calls after an inadmissible bid came once a pass had replaced it.
        missed_turn_unnoticed: The lead was faced before the auction resumed, so the contract is as played.
        noticed_in_time: A revoke was pointed out where the record ends, and in time.
        result_agreed: Both sides agreed the total of tricks, which establishes a revoke.
        open_trick_won: The offenders' next trick is the unfinished revoke trick, which they were winning.
        nothing_proved: The cards seen so far prove no new revoke.
        played_to_the_lead: The proper leader played to the lead out of turn, and made no lead of their own.
        lead_retracted: A lead out of turn was refused, though no choice says so.
        agreement_final: The agreement to a claim was final before a revoke was pointed out.
        could_have_followed: An offender whose hand is unknown held the suit led.
        could_have_obeyed: A defender whose hand is unknown could have played as declarer had ordered.
        revoke_admitted: The player named as the offender could have followed suit, which no card shows.
        no_honour_held: An offender whose hand is unknown had no honour to play in place of a minor penalty card.
        wrong_side_led: A trick played to an opening lead from the declaring side stands.
        cards_kept: The other players kept their cards after a correction.
        play_went_on: Play went on with no decision by the director, so a revoke is established.
        total_waits: Attention was drawn before the total of tricks was final.
        declarer_claimed: A claim that names no seat is declarer's.
        all_agreed_to_play_on: All four players agreed to play on after a claim.
        claim_doubted: Attention that follows a claim, and names no cause, is an objection to it.
        early_card_not_excused: A card played before partner's stays under 57A although dummy's card was then changed.
        shown_with_concession: A card shown just before a concession that partner stopped was part of it, and is no penalty card.
        card_as_typed: A card with no seat, which only the hands put out of turn, is no typing error.
        two_at_once: A player's second card in a row to an unfinished trick came with his first, and is no lead.
        no_repeat: The offender had not revoked earlier in the same suit.
        not_both_sides: The other side has no established revoke.
        no_penalty_card: The card that should have been played was no penalty card.
        dummy_kept_rights: The first to speak was not a dummy who had lost their rights.
        won_by_a_lead: At no-trumps, a revoke that won its trick was a lead.
        total_after_correction: Declarer's total is the one reached after any correction.
        matchpoints: With no method given, the scoring is by matchpoints.
        neuberg: A board with too few results is factored by the Neuberg formula.
        lone_result: A result with nothing to compare it to gets an average.
        datum_drop: The extreme scores are left out of the datum.
        datum_few_results: With too few results to leave any more out, the middle ones make the datum.
        datum_rounding: The datum is rounded to the nearest ten.
        cross_imps_averaged: Cross-IMPs are divided by the number of comparisons.
        weighted_frequencies: Each outcome of a weighted score is compared first, then weighted.
        split_fields: With a split score, each direction is compared with its own score.
        artificial_percent: An artificial score is worth 60%, 50% or 40%.
        artificial_imps: Average plus wins 3 IMPs, and average minus loses 3.
        one_sitting: The boards are one sitting, for the worth of average plus and average minus.
        unequal_boards: Pairs who played different numbers of boards are ranked by their averages.
        ties_stand: Ties are not broken.
        repeated_boards: Travellers with the same board number are different boards.
        artificial_board: An artificial score settles a match's board, whatever the other room did.
        unplayed_boards: A board that was not played in both rooms is left out.
        unbalanced_match: Each team gets the victory points of its own margin.
        whole_margin: The margin is rounded to a whole IMP.
        wbf_scale: Victory points follow the WBF's continuous scale.
        found_late: A renonce that nobody caught at once was found late.
        defender_passed_after_coinche: The calls after a coinche go round the table.
        renonce_as_pointed_out: With the hand unknown, the card that was pointed out is a renonce.
        no_earlier_slip: The player made no earlier bidding slip in this game.
        belote_called: The holder of the belote called it.
        no_capot: With no count of tricks, each side won at least one.
        false_annonce_paid_apart: What a false annonce pays is a penalty, apart from the contract.
        another_dealer: A misdeal by another player than the dealer is a deal out of turn.
        contract_as_entered: After a call out of turn or an early lead, a result gives another contract than the calls, and is scored.
        no_card_left_out: The record is one card short, and its renonces hold only if that card is still to be played.
        played_on_after_misdeal: Cards follow a misdeal with no new calls, so the table is taken to have played the deal out.
        dealt_after_won_deal: Calls follow a misdeal in a deal that was already won. Its winners keep their points, and the calls begin a new deal.
        last_deal_at_fault: A fault found late is put down to the last finished deal, and not to the one just begun.
        won_before_misdeal: A misdeal found once the opponents had won voids nothing. The dealer's side gets the tricks that it might still win.
        next_deal_in_play: A late misdeal by the next dealer is that of the next deal, found during its play.
        next_deal_misdealt: A misdeal with no seat, after a finished deal, is that of the next deal.
        call_given_up: Playing to an early lead gives up the calls that were still to come.
        bonuses_on_record: The belote and annonces that a result leaves out are taken from the record.
        points_as_given: A count that no tricks add up to is scored as given.
        annonces_as_given: Both sides' annonces are scored as given.
        dealer: No dealer was given, so the message names the one that was taken.
        nobody_vulnerable: With no vulnerability and no board number, nobody is vulnerable.
        reading_taken: The record can be read in more than one way, and the message says which was taken.
        other_reading: Another reading would change the verdict. The message gives the choice that imposes it.
        calls_in_turn: A finding holds only if the calls that name no seat were made in turn.
        cards_in_turn: A finding holds only if the cards that no seat or hand places were played in turn.
        search_cut_short: The record leaves too much open for every reading to be tried.
        reading_open: A result came while `next` asked for a reading. It is taken as typed, and no fault in doubt is priced.
        before_transfer: A result is the tricks won at the table, before a revoke's transfer.
        transfer_included: A result includes the tricks transferred for a revoke.
