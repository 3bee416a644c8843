#include "common/text/reports/sentences.h"

#include <functional>
#include <string_view>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/map/solo.h"
#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/protocol/unlisted.h"
#include "common/reports/undoing.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/army_sentences.h"
#include "common/text/reports/battle_sentences.h"
#include "common/text/reports/club_sentences.h"
#include "common/text/reports/order_sentences.h"
#include "common/text/reports/platoon_sentences.h"
#include "common/text/reports/realm_sentences.h"
#include "common/text/reports/treaty_sentences.h"

namespace vedette {
namespace {

std::string sentence(const Board& board, const wire::Fairness& fairness) {
  if (!fairness.key().empty()) {
    return "The key to the cards and dice is revealed.";
  }
  if (!fairness.commitment().empty()) {
    return "The server seals the key to the cards and dice.";
  }
  if (!fairness.platoon_nonces().empty()) {
    return "A player adds their own share of chance.";
  }
  return side_subject(board, fairness.red_nonce().empty() ? wire::BLACK : wire::RED, "adds") +
         " a share of chance.";
}

std::string sentence(const Board& board, const wire::SeatChanged& changed) {
  if (changed.by_itself()) {
    return fmt::format("{} replaces its own code.", seat_phrase(board, changed.seat()));
  }
  const std::string_view who = changed.by_host() ? "The host" : "The umpire";
  const std::string seat = seat_phrase(board, changed.seat());
  if (changed.change() == wire::SeatChanged::ADDED) {
    return fmt::format("{} adds a seat: {}.", who, seat);
  }
  return fmt::format("{} {} the code of {}.", who,
                     changed.change() == wire::SeatChanged::REISSUED ? "reissues" : "revokes",
                     seat);
}

std::string sentence(const wire::Relabelled& relabelled) {
  if (relabelled.has_next_season()) {
    return fmt::format("The next season is now called {}.", quote(relabelled.next_season()));
  }
  if (!relabelled.has_availability()) {
    return fmt::format("The host renames the campaign {}.", quote(relabelled.name()));
  }
  if (relabelled.availability() == wire::Relabelled::OPEN) {
    return "The host brings the campaign back.";
  }
  return relabelled.availability() == wire::Relabelled::ARCHIVED
             ? "The host archives the campaign. It can be read, but not played."
             : "The host deletes the campaign.";
}

std::string sentence(const Board& board, const wire::BotSeated& seated) {
  return seated.level().empty()
             ? fmt::format("The bot stops playing for {}.", seat_phrase(board, seated.seat()))
             : fmt::format("The host has the {} bot play for {}.", seated.level(),
                           seat_phrase(board, seated.seat()));
}

std::string sentence(const Board& board, const wire::TroopsSet& set) {
  const wire::Troops& troops = set.troops();
  if (troops.units().empty()) {
    return fmt::format("{} has no units left and is removed.",
                       owned_phrase(board, set.side(), troops.formation()));
  }
  if (set.in_play() && !set.raised()) {
    return fmt::format("{} joins {}, which now has {} SP.", unit_phrase(*troops.units().rbegin()),
                       owned_phrase(board, set.side(), troops.formation()), sp_of(troops.units()));
  }
  if (set.raised()) {
    return fmt::format("{} {} {} with {} SP.", owned_phrase(board, set.side(), troops.formation()),
                       troops.garrison() ? "holds" : "musters at",
                       place_phrase(board, troops.area()), sp_of(troops.units()));
  }
  return fmt::format("The umpire corrects {}.",
                     owned_phrase(board, set.side(), troops_phrase(troops)));
}

std::string sentence(const Board& board, const wire::CardTurned& turned) {
  wire::Table round;
  record_card(round, turned);
  round.mutable_discards()->MergeFrom(round.dealt());
  const Strings order = texts_of(round.discards(), [&board](int card) {
    return fmt::format("{} {}", side_name(board, side_of(static_cast<Card>(card))),
                       short_card(static_cast<Card>(card)));
  });
  return fmt::format(
      "{}{}Card {}: {}. {}: {}.", turned.reshuffled() ? "The discards are shuffled. " : "",
      turned.dealt().empty() ? "" : fmt::format("A round is dealt: {}. ", join(order, ", ")),
      turned.number(), card_title(turned.card()), side_label(board, side_of(turned.card())),
      allowance_phrase(turned.allowance()));
}

std::string sentence(const Board& board, const wire::JokerRolled& rolled) {
  const int further = part_of(rolled.frozen(), rolled.side());
  return fmt::format("{} a {} for the joker: {}{}.", side_subject(board, rolled.side(), "rolls"),
                     rolled.die(), allowance_phrase(rolled.allowance()),
                     further > 0 ? fmt::format(" on this card and the next {}",
                                               further == 1 ? "one" : std::to_string(further))
                                 : "");
}

std::string sentence(const Board& board, const wire::CardEnded& ended) {
  if (ended.by_order()) {
    return fmt::format("{} the card with {} unused.", side_subject(board, ended.side(), "ends"),
                       count_of(ended.unused(), "point"));
  }
  return fmt::format("{} no step left to take, and the card ends.",
                     side_subject(board, ended.side(), "has"));
}

std::string_view free_point_remark(bool is_earned) {
  return is_earned ? " It is swift, and has a free point." : "";
}

std::string sentence(const Board& board, const wire::PartPaid& paid) {
  return fmt::format("{} presses on towards {}: {} of {} points paid.{}",
                     owned_phrase(board, paid.side(), paid.formation()),
                     place_phrase(board, paid.step().area()), paid.step().paid(), paid.cost(),
                     free_point_remark(paid.earns_free_point()));
}

std::string sentence(const Board& board, const wire::Moved& moved) {
  const std::string who = owned_phrase(board, moved.side(), moved.formation());
  const std::string to = place_phrase(board, moved.to());
  switch (moved.cause()) {
    case wire::Moved::ADVANCE:
      return fmt::format("{} advances as committed, finds no enemy and enters {}.", who, to);
    case wire::Moved::RETREAT: return fmt::format("{} retreats to {}.", who, to);
    case wire::Moved::REFORMING:
      return fmt::format("{} has nowhere to retreat, and re-forms at {}.", who, to);
    case wire::Moved::VICTORY: return fmt::format("{} follows up into {}.", who, to);
    case wire::Moved::DEPLOYMENT: return fmt::format("{} deploys at {}.", who, to);
    case wire::Moved::RULING:
      return fmt::format("The umpire moves {} from {} to {}.", who, board.name(moved.from()), to);
    case wire::Moved::STEP:
    case VEDETTE_UNLISTED(wire::Moved::Cause): break;
  }
  return fmt::format("{} moves from {} to {}.{}", who, board.name(moved.from()), to,
                     free_point_remark(moved.earns_free_point()));
}

std::string sentence(const Board& board, const wire::Spotted& spotted) {
  if (const wire::Moved& move = spotted.move(); spotted.has_move()) {
    return move.formation().empty()
               ? fmt::format("A formation of {} moves from {} to {}.",
                             side_possessive(board, spotted.side()), board.name(move.from()),
                             place_phrase(board, move.to()))
               : sentence(board, move);
  }
  Strings changes = texts_of(spotted.stacks(), [&board](const wire::Sighting& stack) {
    return fmt::format("{} at {}",
                       stack.has_troops() ? brief_sighting_phrase(stack)
                                          : count_of(stack.in_sight().formations(), "formation"),
                       place_phrase(board, stack.area()));
  });
  for (const int area : spotted.vacated()) {
    changes.push_back("nothing left at " + place_phrase(board, static_cast<Area>(area)));
  }
  return fmt::format("{} {}.", side_subject(board, spotted.side(), "has"), list_of(changes));
}

std::string_view consequence_of(Formation::Status status) {
  if (status == Formation::COMMITTED) {
    return "It is committed, and will advance there on its next turn.";
  }
  if (status == Formation::PINNED) {
    return "It is pinned until the enemy moves or a better roll is made.";
  }
  return "It is watching, so the area can be attacked.";
}

std::string sentence(const Board& board, const wire::Scouted& scouted) {
  return fmt::format("{} scouts {}, rolls a {} and finds {}. {}",
                     owned_phrase(board, scouted.side(), scouted.formation()),
                     place_phrase(board, scouted.sighting().area()), scouted.die(),
                     whose_sighting_phrase(board, scouted.sighting()),
                     consequence_of(scouted.status()));
}

std::string sentence(const Board& board, const wire::Freed& freed) {
  const std::string who = owned_phrase(board, freed.side(), freed.formation());
  if (freed.cause() == wire::Freed::TREATY) {
    return who + " stands down, because of the treaty.";
  }
  if (freed.cause() == wire::Freed::FRIEND_ENTERED) {
    return who + " stops watching: a friend has entered the area.";
  }
  return fmt::format("{} is no longer pinned: {}.", who,
                     freed.cause() == wire::Freed::FRIEND_SCOUTED ? "a friend has scouted the area"
                                                                  : "the enemy has stirred");
}

std::string sentence(const Board& board, const wire::TownChanged& changed) {
  if (changed.is_learned()) {
    return fmt::format(
        "Word comes that {} is {}.", place_phrase(board, changed.area()),
        is_side(changed.owner()) ? side_possessive(board, changed.owner()) : "neutral");
  }
  if (!is_side(changed.owner())) {
    return place_phrase(board, changed.area()) + " is now neutral.";
  }
  return fmt::format("{} falls to {}.", place_phrase(board, changed.area()),
                     side_name(board, changed.owner()));
}

std::string sentence(const Board& board, const wire::Restored& restored) {
  std::string place =
      restored.card() == 0 ? "before the first card" : fmt::format("at card {}", restored.card());
  if (is_ladder(board)) {
    place = "at the report before this one";
  }
  if (restored.unannounced()) {
    return fmt::format(
        "A player has seen more than the server holds, so the host's folder must be an older copy. "
        "The campaign goes on as it stood {}. Anything after that is lost, and later cards and "
        "dice are drawn afresh.",
        place);
  }
  return fmt::format(
      "The host has {}, as it stood {}. Anything after that is lost, and later cards and dice are "
      "drawn afresh.",
      restored.imported() ? "imported the campaign" : "restored the campaign from a backup", place);
}

/// A person takes a singular verb, even with a name such as "James".
std::string speaker_subject(const Board& board, const wire::Seat& seat, std::string_view verb) {
  const Side side = side_of(seat.audience());
  return is_side(side) && seat.name() == keyword(board.setting(), side)
             ? side_subject(board, side, verb)
             : fmt::format("{} {}", speaker_phrase(board, seat), verb);
}

std::string sentence(const Board& board, const wire::Said& said) {
  if (said.announcement()) {
    return "The umpire announces: " + said.text();
  }
  if (said.has_to_seat()) {
    return fmt::format("{} to {}: {}", speaker_subject(board, said.speaker(), "whispers"),
                       seat_label(board, said.to_seat()), said.text());
  }
  if (said.text().empty()) {
    return speaker_subject(board, said.speaker(), "has") + " a word with the umpire.";
  }
  std::string to;
  if (said.to() == wire::UMPIRE) {
    to = " to the umpire";
  } else if (said.to() != wire::PUBLIC) {
    to = fmt::format(" to {} only", side_name(board, side_of(said.to())));
  }
  return fmt::format("{}{}: {}", speaker_subject(board, said.speaker(), "says"), to, said.text());
}

std::string sentence(const Board& board, const wire::Throw& thrown) {
  if (!thrown.has_thrower()) {
    return fmt::format("{} ({}).", thrown.purpose(), throw_phrase(thrown));
  }
  return fmt::format("{} {}{}. Reason: {}", speaker_subject(board, thrown.thrower(), "throws"),
                     thrown.heard_by() == wire::PUBLIC ? "" : "in secret ", throw_phrase(thrown),
                     thrown.purpose());
}

std::string sentence(const Board& board, const wire::StoryChanged& changed) {
  const auto author = std::bind_front(speaker_subject, std::cref(board), changed.author());
  const int battle = changed.battle();
  switch (changed.change()) {
    case wire::StoryChanged::NAMED:
      return changed.name().empty()
                 ? fmt::format("{} the name of battle {}.", author("removes"), battle)
                 : fmt::format("{} battle {} \"{}\".", author("names"), battle, changed.name());
    case wire::StoryChanged::PUBLISHED:
      return fmt::format("{} a write-up of battle {}.", author("publishes"), battle);
    case wire::StoryChanged::TAKEN_DOWN:
      return fmt::format("{} write-up of battle {} is taken down.",
                         possessive(speaker_phrase(board, changed.author())), battle);
    case wire::StoryChanged::WRITTEN:
    case VEDETTE_UNLISTED(wire::StoryChanged::Change): break;
  }
  return fmt::format("{} a write-up of battle {}.", author("edits"), battle);
}

std::string sentence(const Board& board, const wire::Transferred& transferred) {
  return fmt::format("{} transfers from {} to {}.",
                     owned_phrase(board, transferred.side(), transferred.unit()),
                     transferred.from(), transferred.to());
}

std::string sentence(const Board& board, const wire::Readied& readied) {
  return subject(readied.has_platoon() ? readied.platoon() : side_name(board, readied.side()),
                 "is") +
         " ready.";
}

std::string sentence(const Board& board, const wire::AdvanceBlocked& blocked) {
  return fmt::format("{} cannot advance into {}, which is locked or full. Its commitment ends.",
                     owned_phrase(board, blocked.side(), blocked.formation()),
                     board.name(blocked.area()));
}

std::string sentence(const Board& board, const wire::Observed& observed) {
  return fmt::format(
      "Enemy scouts have seen {} at {}, and counted {}.", side_name(board, observed.side()),
      place_phrase(board, observed.sighting().area()), sighting_phrase(observed.sighting()));
}

std::string sentence(const Board& board, const wire::Disclosed& disclosed) {
  const std::string place = place_phrase(board, disclosed.sighting().area());
  const std::string seen = whose_sighting_phrase(board, disclosed.sighting());
  return disclosed.has_ally()
             ? fmt::format("{} scouts report from {}: {}.",
                           opening_sentence(side_possessive(board, disclosed.ally())), place, seen)
             : fmt::format("The umpire shows {} the enemy at {}: {}.",
                           side_name(board, disclosed.side()), place, seen);
}

std::string sentence(const wire::RuleChanged& changed) {
  return fmt::format("The umpire changes a house rule: {} is now {}.", changed.key(),
                     changed.value());
}

std::string sentence(const wire::Rewound& rewound) {
  return fmt::format(
      "The umpire rewinds to card {}, as it was turned. Later cards and dice are drawn afresh.",
      rewound.card());
}

std::string sentence(const Board& board, const wire::Ending& ending) {
  Strings sentences{ending_sentence(board, ending), score_sentence(board, ending)};
  append(sentences, honours_text(board, ending));
  return std::string{trim(join(sentences, " "))};
}

// NOLINTNEXTLINE(readability-function-size): one switch lets the compiler name any missing fact.
std::string sentence_for(const Board& board, const wire::Fact& fact) {
  using wire::Fact;
  const wire::Teams teams = fact.has_teams() ? fact.teams() : side_names(board);
  switch (fact.kind_case()) {
    case Fact::kFairness: return sentence(board, fact.fairness());
    case Fact::kSeatChanged: return sentence(board, fact.seat_changed());
    case Fact::kRelabelled: return sentence(fact.relabelled());
    case Fact::kBotSeated: return sentence(board, fact.bot_seated());
    case Fact::kTroopsSet: return sentence(board, fact.troops_set());
    case Fact::kTransferred: return sentence(board, fact.transferred());
    case Fact::kReadied: return sentence(board, fact.readied());
    case Fact::kPlayBegan:
      return fact.play_began().by_umpire() ? "The umpire starts the campaign."
                                           : "The campaign begins.";
    case Fact::kCardTurned: return sentence(board, fact.card_turned());
    case Fact::kJokerRolled: return sentence(board, fact.joker_rolled());
    case Fact::kCardEnded: return sentence(board, fact.card_ended());
    case Fact::kMoved: return sentence(board, fact.moved());
    case Fact::kPartPaid: return sentence(board, fact.part_paid());
    case Fact::kAdvanceBlocked: return sentence(board, fact.advance_blocked());
    case Fact::kScouted: return sentence(board, fact.scouted());
    case Fact::kObserved: return sentence(board, fact.observed());
    case Fact::kDisclosed: return sentence(board, fact.disclosed());
    case Fact::kFreed: return sentence(board, fact.freed());
    case Fact::kTownChanged: return sentence(board, fact.town_changed());
    case Fact::kMarchOrdered: return order_sentence(board, fact.march_ordered());
    case Fact::kMarchingChanged: return order_sentence(board, fact.marching_changed());
    case Fact::kInstructed: return order_sentence(board, fact.instructed());
    case Fact::kSealed: return order_sentence(board, fact.sealed());
    case Fact::kWentAway: return order_sentence(board, fact.went_away());
    case Fact::kDeadlineSet: return order_sentence(fact.deadline_set());
    case Fact::kRunBegan: return run_began_sentence(board, fact.run_began());
    case Fact::kRunEnded:
      return fmt::format("Run {} is over, after {}.", fact.run_ended().number(),
                         cards_phrase(fact.run_ended().first_card(), fact.run_ended().last_card()));
    case Fact::kOrdersCalled:
      return fmt::format("The cards wait for {} to seal their orders.", all_sides_phrase(board));
    case Fact::kOrdersCalledOff: return "Play is live again, and no orders are sealed.";
    case Fact::kRested:
      return capitalised(all_sides_phrase(board)) +
             " are away, so the cards stop until one is back.";
    case Fact::kBattleOpened: return opened_sentence(board, fact.battle_opened());
    case Fact::kBattleJoined: return battle_sentence(board, fact.battle_joined());
    case Fact::kBattleNews: return battle_sentence(board, fact.battle_news(), teams);
    case Fact::kHalted: return "The cards stop until every battle has a result.";
    case Fact::kDrafted: return battle_sentence(fact.drafted(), teams);
    case Fact::kOffered: return battle_sentence(fact.offered(), teams);
    case Fact::kDisputed: return battle_sentence(fact.disputed(), teams);
    case Fact::kAgreed: return battle_sentence(fact.agreed(), teams);
    case Fact::kBattleClosed: return battle_sentence(board, fact.battle_closed());
    case Fact::kDestroyed: return battle_sentence(board, fact.destroyed());
    case Fact::kBattleReset: return reset_sentence(board, fact.battle_reset());
    case Fact::kCalledOff: return battle_sentence(fact.called_off());
    case Fact::kAmended: return battle_sentence(board, fact.amended(), teams);
    case Fact::kPlatoonChanged: return platoon_sentence(fact.platoon_changed());
    case Fact::kPlatoonRevised: return platoon_sentence(fact.platoon_revised());
    case Fact::kPlatoonAsked: return platoon_sentence(fact.platoon_asked());
    case Fact::kContinued: return platoon_sentence(fact.continued());
    case Fact::kFixtureMade: return fixture_sentence(fact.fixture_made());
    case Fact::kLinedUp: return lined_up_sentence(fact.lined_up());
    case Fact::kRoundPaired: return platoon_sentence(fact.round_paired());
    case Fact::kChallenged: return platoon_sentence(fact.challenged());
    case Fact::kRetired: return platoon_sentence(fact.retired());
    case Fact::kRestored: return sentence(board, fact.restored());
    case Fact::kRuleChanged: return sentence(fact.rule_changed());
    case Fact::kPaused: return "The umpire pauses the campaign.";
    case Fact::kResumed: return "The umpire resumes the campaign.";
    case Fact::kRewound: return sentence(fact.rewound());
    case Fact::kFinished: return sentence(board, fact.finished());
    case Fact::kReopened: return "The umpire reopens the campaign.";
    case Fact::kSaid: return sentence(board, fact.said());
    case Fact::kHandedOver: return hand_over_sentence(board, fact.handed_over());
    case Fact::kAttendance: return attendance_sentence(board, fact.attendance());
    case Fact::kProposed: return proposal_sentence(board, fact.proposed());
    case Fact::kTreaty: return treaty_sentence(board, fact.treaty());
    case Fact::kTurnedBack: return turned_back_sentence(board, fact.turned_back());
    case Fact::kKnockedOut: return knockout_sentence(board, fact.knocked_out());
    case Fact::kDeadlineMissed: return missed_sentence(board, fact.deadline_missed());
    case Fact::kSpotted: return sentence(board, fact.spotted());
    case Fact::kUndone: return "The last order is taken back.";
    case Fact::kStoryChanged: return sentence(board, fact.story_changed());
    case Fact::kBriefed: return army_sentence(board, fact.briefed());
    case Fact::kAwaited: return army_sentence(board, fact.awaited());
    case Fact::kArrived: return army_sentence(board, fact.arrived());
    case Fact::kTurnBegan: return army_sentence(board, fact.turn_began());
    case Fact::kReorganised: return army_sentence(board, fact.reorganised());
    case Fact::kRenamed: return army_sentence(board, fact.renamed());
    case Fact::kAssigned: return army_sentence(board, fact.assigned());
    case Fact::kCommandReadied: return fact.command_readied().name() + " is ready.";
    case Fact::kCommandPassed: return passing_sentence(fact.command_passed());
    case Fact::kCardHanded: return army_sentence(fact.card_handed());
    case Fact::kStrengthChanged: return army_sentence(board, fact.strength_changed());
    case Fact::kStraggled: return army_sentence(board, fact.straggled());
    case Fact::kRetreatChosen: return army_sentence(board, fact.retreat_chosen());
    case Fact::kRecounted: return army_sentence(board, fact.recounted());
    case Fact::kPoolRecounted: return army_sentence(board, fact.pool_recounted());
    case Fact::kAftermathRevised: return army_sentence(board, fact.aftermath_revised());
    case Fact::kUnamended: return army_sentence(board, fact.unamended());
    case Fact::kResourceChanged: return realm_sentence(board, fact.resource_changed());
    case Fact::kTableRolled: return realm_sentence(board, fact.table_rolled());
    case Fact::kDilemma: return realm_sentence(board, fact.dilemma());
    case Fact::kDecided: return realm_sentence(board, fact.decided());
    case Fact::kConditions: return realm_sentence(board, fact.conditions());
    case Fact::kFrozen: return realm_sentence(board, fact.frozen());
    case Fact::kTagged: return realm_sentence(board, fact.tagged());
    case Fact::kSupplyCut: return realm_sentence(board, fact.supply_cut());
    case Fact::kSiege: return siege_sentence(board, fact.siege());
    case Fact::kThrown: return sentence(board, fact.thrown());
    case Fact::kRollDue: return fact.roll_due().table() + " is to be rolled.";
    case Fact::kBefell:
      return fmt::format("{} applies to {}.", fact.befell().table(),
                         side_name(board, fact.befell().side()));
    case Fact::KIND_NOT_SET: break;
  }
  return "Something has happened that needs a newer Vedette to describe.";
}

std::string cause_phrase(const Board& board, const wire::Ending& ending) {
  switch (ending.cause()) {
    case wire::Ending::BATTLE_LIMIT: return "the last battle has been fought";
    case wire::Ending::ROUND_LIMIT: return "the last round has been played";
    case wire::Ending::PACK_LIMIT: return "the last card has been played";
    case wire::Ending::LAST_DAY: return "the last day has passed";
    case wire::Ending::OBJECTIVES: return "the decisive towns have been held for a whole turn";
    case wire::Ending::RESIGNATION:
      return ending.others().empty()
                 ? with_verb(side_name(board, other_colour(winner_of(ending.winner()))), "has") +
                       " resigned"
                 : "the last rival has resigned";
    case wire::Ending::RULING: return "the umpire has ended it";
    case wire::Ending::ARMY_BROKEN:
    case VEDETTE_UNLISTED(wire::Ending::Cause): break;
  }
  if (!ending.others().empty()) {
    return "no two armies are left to fight";
  }
  if (ending.red().broken() && ending.black().broken()) {
    return "both armies are broken";
  }
  return side_possessive(board, ending.red().broken() ? wire::RED : wire::BLACK) +
         " army is broken";
}

}  // namespace

std::string fact_text(const Board& board, const wire::Fact& fact) {
  const std::string text = opening_sentence(sentence_for(board, fact));
  const bool has_reason = !fact.reason().empty() && fact.reason() != kUnaskedReason;
  return printable(has_reason ? fmt::format("{} Umpire's reason: {}", text, fact.reason()) : text);
}

std::string undone_mark(const wire::Report& report) {
  return report.has_undone() ? "[Taken back] " : "";
}

std::string report_text(const Board& board, const wire::Report& report) {
  if (report.has_undone()) {
    return undone_mark(report) + report_text(board, as_told(report));
  }
  const std::string text = fact_text(board, report.fact());
  const bool obvious = report.by().empty() || is_solo(board) || report.fact().has_story_changed() ||
                       contains(keywords(board.setting(), board.sides()), report.by()) ||
                       report.fact().has_said() || report.fact().thrown().has_thrower() ||
                       report.by() == report.fact().attendance().seat() ||
                       report.fact().has_command_readied() || report.fact().has_command_passed() ||
                       (report.by() == keyword(board.setting(), wire::UMPIRE) &&
                        lower_case(text).find("umpire") != std::string::npos);
  return obvious ? text : fmt::format("{} [by {}]", text, printable(report.by()));
}

std::string victor_phrase(const Board& board, const wire::Ending& ending) {
  if (ending.champions().empty()) {
    return outcome_phrase(ending.winner(), side_names(board));
  }
  return fmt::format("{} {}",
                     list_of(Strings{ending.champions().begin(), ending.champions().end()}),
                     ending.champions_size() == 1 ? "tops the ladder" : "share first place");
}

std::string ending_sentence(const Board& board, const wire::Ending& ending) {
  return fmt::format("The campaign is over: {}. {}.", cause_phrase(board, ending),
                     ending.winner() == wire::DRAW
                         ? "It is a draw"
                         : opening_sentence(victor_phrase(board, ending)));
}

std::string score_sentence(const Board& board, const wire::Ending& ending) {
  if (!ending.champions().empty()) {
    return "";
  }
  if (!ending.others().empty()) {
    return join(ranking_lines(board, ending), " ");
  }
  Strings scoring{"Towns"};
  if (board.rules().has_battle_points()) {
    scoring.emplace_back("battles");
  }
  for (const wire::Resource& resource : board.setting().resources()) {
    if (resource.per_point() > 0) {
      scoring.push_back(resource.name());
    }
  }
  const wire::Teams names = side_names(board);
  return fmt::format("{} score {} for {} and {} for {}. {} {} of {} SP left, {} {} of {}.",
                     list_of(scoring), ending.red().points(), names.red(), ending.black().points(),
                     names.black(), subject(names.red(), "has"), ending.red().sp(),
                     ending.red().starting_sp(), names.black(), ending.black().sp(),
                     ending.black().starting_sp());
}

}  // namespace vedette
