#include "common/orders/steps.h"

#include <cstdint>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/orders/treaties.h"
#include "common/realm/event_tables.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

/// The reason why a step is illegal. Most candidate steps are, so it is found without building a
/// sentence.
enum class StepBlocker : std::uint8_t {
  kNone,
  kNotOwn,
  kGarrison,
  kPassed,
  kNotItsCard,
  kEngaged,
  kFinished,
  kCommitted,
  kNoPoint,
  kImpassable,
  kNotAdjacent,
  kPinned,
  kLocked,
  kNotWatched,
  kHeld,
  kFriendly,
  kPeace,
  kFull
};

bool has_points_to_spend(const SideKnowledge& knowledge) {
  return knowledge.table.phase() == wire::Table::CARDS && !is_suspended(knowledge.table) &&
         (knowledge.army.points() > 0 || points_left(knowledge.army) > 0) &&
         advance_due(knowledge.army) == nullptr &&
         pressing_dilemma(knowledge.table, knowledge.army) == nullptr;
}

bool is_turn(const SideKnowledge& knowledge) {
  return has_points_to_spend(knowledge) && (knowledge.army.has_rota() || !goes_by_rota(knowledge));
}

/// Applies campaign rules 1 and 3.
StepBlocker blocker_of_command(const SideKnowledge& knowledge, const Formation& formation) {
  const wire::Army& army = knowledge.army;
  if (!leads(knowledge, formation)) {
    return StepBlocker::kNotOwn;
  }
  if (contains(army.passed(), formation.command())) {
    return StepBlocker::kPassed;
  }
  return army.has_rota() && army.rota() != formation.command() && goes_by_rota(knowledge)
             ? StepBlocker::kNotItsCard
             : StepBlocker::kNone;
}

StepBlocker blocker_of_state(const wire::Army& army, const Formation& formation) {
  if (formation.garrison()) {
    return StepBlocker::kGarrison;
  }
  if (formation.status() == Formation::ENGAGED) {
    return StepBlocker::kEngaged;
  }
  if (formation.status() == Formation::COMMITTED) {
    return StepBlocker::kCommitted;
  }
  if (formation.finished()) {
    return StepBlocker::kFinished;
  }
  return army.points() > 0 || has_free_point(formation) ? StepBlocker::kNone
                                                        : StepBlocker::kNoPoint;
}

StepBlocker blocker_of(const SideKnowledge& knowledge, const Formation& formation) {
  const StepBlocker of_command = blocker_of_command(knowledge, formation);
  return of_command == StepBlocker::kNone ? blocker_of_state(knowledge.army, formation)
                                          : of_command;
}

/// A side that was seen some time ago may have left, so a move may try its area again.
StepBlocker blocker_of_treaty(const SideKnowledge& knowledge, Step::Verb verb, Area area) {
  if (is_side(friend_sighted(knowledge, area)) &&
      (verb == Step::ATTACK ||
       find_by(knowledge.army.sightings(), &wire::Sighting::area, area)->has_in_sight())) {
    return StepBlocker::kFriendly;
  }
  return is_side(peaceful_owner(knowledge, area)) ? StepBlocker::kPeace : StepBlocker::kNone;
}

StepBlocker blocker_on_way(const SideKnowledge& knowledge, const Formation& formation,
                           Step::Verb verb, Area area) {
  if (!knowledge.board.passable(area)) {
    return StepBlocker::kImpassable;
  }
  if (!knowledge.board.adjacent(formation.area(), area)) {
    return StepBlocker::kNotAdjacent;
  }
  if (formation.status() == Formation::PINNED &&
      (verb != Step::MOVE || area != formation.target())) {
    return StepBlocker::kPinned;
  }
  if (verb == Step::ATTACK && joinable_battle(knowledge, area) != nullptr) {
    return StepBlocker::kNone;
  }
  if (is_locked(knowledge.battles, area)) {
    return StepBlocker::kLocked;
  }
  if (const StepBlocker treaty = blocker_of_treaty(knowledge, verb, area);
      treaty != StepBlocker::kNone) {
    return treaty;
  }
  if (verb == Step::ATTACK && !may_attack(knowledge, area)) {
    return StepBlocker::kNotWatched;
  }
  if (verb == Step::MOVE && has_no_fog(knowledge.board.rules()) && may_attack(knowledge, area)) {
    return StepBlocker::kHeld;
  }
  return is_full(knowledge.board.rules(), knowledge.army, area) ? StepBlocker::kFull
                                                                : StepBlocker::kNone;
}

StepBlocker blocker_to(const SideKnowledge& knowledge, const Formation& formation, Step::Verb verb,
                       Area area) {
  const StepBlocker own = blocker_of(knowledge, formation);
  return own == StepBlocker::kNone ? blocker_on_way(knowledge, formation, verb, area) : own;
}

Refusal refuse_rota(const SideKnowledge& knowledge) {
  return refuse(Refusal::NOT_YOUR_TURN, "By the rota this card goes to {}.",
                knowledge.army.rota().empty() ? "your side's own seat" : knowledge.army.rota());
}

Refusal refuse_unwatched(const Board& board, Area area) {
  return has_no_fog(board.rules())
             ? refuse(Refusal::NOT_WATCHED, "There is no enemy at {}.", board.name(area))
             : refuse(Refusal::NOT_WATCHED,
                      "Nobody is watching {}. Move towards it to scout it first.",
                      board.name(area));
}

MaybeRefusal explain(StepBlocker blocker, const SideKnowledge& knowledge,
                     const Formation& formation, Area area) {
  const std::string& name = formation.name();
  switch (blocker) {
    case StepBlocker::kNone: break;
    case StepBlocker::kNotOwn: return refuse_not_own(formation);
    case StepBlocker::kGarrison: return refuse_garrison(formation);
    case StepBlocker::kPassed:
      return refuse(Refusal::FORMATION_FINISHED, "{} has passed on this card.",
                    formation.command());
    case StepBlocker::kNotItsCard: return refuse_rota(knowledge);
    case StepBlocker::kEngaged: return refuse_engaged(formation);
    case StepBlocker::kFinished:
      return refuse(Refusal::FORMATION_FINISHED, "{} has finished for this card.", name);
    case StepBlocker::kNoPoint:
      return refuse(Refusal::FORMATION_FINISHED,
                    "The card's points are spent, and {} has no free one.", name);
    case StepBlocker::kCommitted:
      return refuse(Refusal::FORMATION_COMMITTED,
                    "{} is committed: it will advance into {} on your next card.", name,
                    knowledge.board.name(formation.target()));
    case StepBlocker::kImpassable: return knowledge.board.check_passable(area);
    case StepBlocker::kNotAdjacent:
      if (area == formation.area()) {
        return refuse(Refusal::NOT_ADJACENT, "{} is already at {}.", name,
                      knowledge.board.name(area));
      }
      return refuse_not_adjacent(knowledge.board, formation, area);
    case StepBlocker::kPinned:
      return refuse(Refusal::FORMATION_PINNED, "{} is pinned: it can only try {} again.", name,
                    knowledge.board.name(formation.target()));
    case StepBlocker::kLocked: return refuse_locked(knowledge.board, area);
    case StepBlocker::kNotWatched: return refuse_unwatched(knowledge.board, area);
    case StepBlocker::kHeld:
      return refuse(Refusal::AREA_HELD, "The enemy holds {}, so it can only be attacked.",
                    knowledge.board.name(area));
    case StepBlocker::kFriendly:
      return refuse(
          Refusal::TREATY,
          "You are not at war with {}, which was last seen at {}. An area holds one side.",
          side_name(knowledge.board, friend_sighted(knowledge, area)), knowledge.board.name(area));
    case StepBlocker::kPeace:
      return refuse(Refusal::TREATY, "You are at peace with {}, so you cannot enter {}.",
                    side_name(knowledge.board, peaceful_owner(knowledge, area)),
                    knowledge.board.town_at(area)->name());
    case StepBlocker::kFull: return refuse_full(knowledge.board, area);
  }
  return kAllowed;
}

/// Calls `wanted` with each of the formation's legal steps until it returns true. The formation
/// must be able to step now.
template <typename Wanted>
bool any_step(const SideKnowledge& knowledge, const Formation& formation, Wanted wanted) {
  return any_of(knowledge.board.neighbours(formation.area()), [&](Area area) {
    return any_of(std::array{Step::MOVE, Step::ATTACK}, [&](Step::Verb verb) {
      return blocker_on_way(knowledge, formation, verb, area) == StepBlocker::kNone &&
             wanted(verb, area);
    });
  });
}

bool has_open_step(const SideKnowledge& knowledge, const Formation& formation) {
  return any_step(knowledge, formation, [](Step::Verb /*verb*/, Area /*area*/) { return true; });
}

/// Returns a sentence such as " Van can move to ...", or failing that one about what else the side
/// can do.
std::string advice(const SideKnowledge& knowledge, const Formation& formation) {
  if (const std::string options = describe_options(knowledge, formation); !options.empty()) {
    return fmt::format(" {} can {}.", formation.name(), options);
  }
  Strings others;
  for (const Formation& other : knowledge.army.formations()) {
    if (has_legal_step(knowledge, other)) {
      others.push_back(other.name());
    }
  }
  return others.empty() ? ""
                        : fmt::format(" You can move {}, or end the card.", list_of(others, "or"));
}

}  // namespace

Step make_step(Step::Verb verb, std::string_view formation, Area area) {
  Step step;
  step.set_verb(verb);
  step.set_formation(std::string{formation});
  step.set_area(area);
  return step;
}

int points_owed(const Board& board, const Formation& formation, Area area, Step::Verb verb) {
  const int paid = formation.part_step().area() == area ? formation.part_step().paid() : 0;
  return verb == Step::ATTACK ? 1 : std::max(board.edge(formation.area(), area).cost - paid, 1);
}

bool may_attack(const SideKnowledge& knowledge, Area area) {
  if (is_side(friend_sighted(knowledge, area))) {
    return false;
  }
  return has_no_fog(knowledge.board.rules())
             ? find_by(knowledge.army.sightings(), &wire::Sighting::area, area) != nullptr
             : watches(knowledge.army, area);
}

const Formation* advance_due(const wire::Army& army) {
  if (army.points() == 0) {
    return nullptr;
  }
  const Formation* oldest = nullptr;
  for (const Formation& formation : army.formations()) {
    // A formation that was committed on this card is finished, and waits for the next.
    const bool due = formation.status() == Formation::COMMITTED && !formation.finished();
    if (due && (oldest == nullptr || formation.commitment_order() < oldest->commitment_order())) {
      oldest = &formation;
    }
  }
  return oldest;
}

const wire::Battle* joinable_battle(const SideKnowledge& knowledge, Area area) {
  const wire::Battle* battle = find_by(knowledge.battles, &wire::Battle::area, area);
  if (battle == nullptr || battle->has_settlement() ||
      !contains(parties_to(*battle), knowledge.army.side()) ||
      !are_hostile(knowledge.table, battle->attacker(), defender_of(*battle))) {
    return nullptr;
  }
  const bool is_opening = battle->card() == knowledge.table.card_number() &&
                          battle->attacker() == knowledge.army.side();
  return is_opening || knowledge.board.rules().march_to_the_guns() ? battle : nullptr;
}

bool goes_by_rota(const SideKnowledge& knowledge) {
  return is_under_rota(knowledge.board.rules()) &&
         knowledge.table.allowance().kind() == wire::Allowance::POINTS &&
         find_by(knowledge.board.setting().commands(), &wire::Command::side,
                 knowledge.army.side()) != nullptr;
}

bool could_spend(const SideKnowledge& knowledge, std::string_view command) {
  return has_points_to_spend(knowledge) && !contains(knowledge.army.passed(), command) &&
         any_of(knowledge.army.formations(), [&](const Formation& formation) {
           return formation.command() == command &&
                  blocker_of_state(knowledge.army, formation) == StepBlocker::kNone &&
                  has_open_step(knowledge, formation);
         });
}

MaybeRefusal check_may_end(const SideKnowledge& knowledge) {
  if (auto refusal = check_turn(knowledge)) {
    return refusal;
  }
  if (knowledge.command.empty() || has_legal_step(knowledge)) {
    return kAllowed;
  }
  if (could_spend(knowledge, knowledge.command)) {
    return refuse_rota(knowledge);
  }
  return refuse(Refusal::NOTHING_TO_DO, "{} has no more to do on this card.", knowledge.command);
}

MaybeRefusal check_turn(const SideKnowledge& knowledge) {
  if (is_turn(knowledge)) {
    return kAllowed;
  }
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (knowledge.table.phase() == wire::Table::DEPLOYMENT) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE, "No card is turned until every side has said \"ready\"."),
        "No card is turned until every side is ready.");
  }
  if (knowledge.table.phase() == wire::Table::ORDERS) {
    return with_untyped_message(
        refuse(
            Refusal::WRONG_PHASE,
            R"(This campaign is played by written orders. Give them with "march", and then "seal".)"),
        "This campaign is played by written orders. Give your formations their marches, and then "
        "seal your orders.");
  }
  if (knowledge.table.resting()) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE,
               R"(The cards have stopped while every side is away. Say "away off".)"),
        "The cards have stopped while every side is away. They go on when one side is back.");
  }
  if (knowledge.table.phase() == wire::Table::BATTLES) {
    return refuse(Refusal::WRONG_PHASE, "The cards have stopped until every battle has a result.");
  }
  if (knowledge.table.card() == wire::NO_CARD) {
    return refuse(Refusal::WRONG_PHASE, "No card has been turned yet.");
  }
  if (const wire::Dilemma* dilemma = pressing_dilemma(knowledge.table, knowledge.army);
      dilemma != nullptr && knowledge.army.points() > 0) {
    return with_typing_advice(
        refuse(Refusal::WRONG_PHASE, "{} has left you a choice, which comes first.",
               dilemma->table()),
        R"(Type "choices" to see it.)");
  }
  return refuse(Refusal::NOT_YOUR_TURN, "It is not your turn: the {} is {} card.",
                card_title(knowledge.table.card()),
                side_possessive(knowledge.board, side_of(knowledge.table.card())));
}

MaybeRefusal check_can_step(const SideKnowledge& knowledge, const Formation& formation) {
  if (auto refusal = check_turn(knowledge)) {
    return refusal;
  }
  if (auto refusal =
          explain(blocker_of(knowledge, formation), knowledge, formation, wire::NO_AREA)) {
    return refusal;
  }
  if (has_legal_step(knowledge, formation)) {
    return kAllowed;
  }
  if (formation.status() == Formation::PINNED) {
    return refuse(Refusal::FORMATION_PINNED, "{} is pinned facing {}, which a battle has locked.",
                  formation.name(), knowledge.board.name(formation.target()));
  }
  return refuse(Refusal::AREA_FULL,
                "{} is hemmed in: every area around it is full, locked or impassable.",
                formation.name());
}

MaybeRefusal check_step(const SideKnowledge& knowledge, const Step& step) {
  const Formation* formation = find_formation(knowledge.army, step.formation());
  if (const Battle* battle = allys_battle_at(knowledge, step.area());
      battle != nullptr && formation != nullptr && step.verb() == Step::ATTACK) {
    return check_may_help(knowledge, *formation, *battle);
  }
  if (auto refusal = check_turn(knowledge)) {
    return refusal;
  }
  if (!Step::Verb_IsValid(step.verb())) {
    return refuse(Refusal::BAD_REQUEST, "A step is a move or an attack.");
  }
  if (formation == nullptr) {
    return check_own(knowledge, step.formation());
  }
  MaybeRefusal refusal = explain(blocker_to(knowledge, *formation, step.verb(), step.area()),
                                 knowledge, *formation, step.area());
  if (refusal) {
    refusal->mutable_message()->append(advice(knowledge, *formation));
  }
  return refusal;
}

bool can_step(const SideKnowledge& knowledge, const Formation& formation, Step::Verb verb,
              Area area) {
  return is_turn(knowledge) && blocker_to(knowledge, formation, verb, area) == StepBlocker::kNone;
}

std::vector<Step> legal_steps(const SideKnowledge& knowledge, const Formation& formation) {
  std::vector<Step> steps;
  if (is_turn(knowledge) && blocker_of(knowledge, formation) == StepBlocker::kNone) {
    any_step(knowledge, formation, [&](Step::Verb verb, Area area) {
      steps.push_back(make_step(verb, formation.name(), area));
      return false;
    });
  }
  return steps;
}

std::vector<Step> legal_steps(const SideKnowledge& knowledge) {
  std::vector<Step> steps;
  for (const Formation& formation : knowledge.army.formations()) {
    std::ranges::move(legal_steps(knowledge, formation), std::back_inserter(steps));
  }
  return steps;
}

bool has_legal_step(const SideKnowledge& knowledge, const Formation& formation) {
  return is_turn(knowledge) && blocker_of(knowledge, formation) == StepBlocker::kNone &&
         has_open_step(knowledge, formation);
}

bool has_legal_step(const SideKnowledge& knowledge) {
  return is_turn(knowledge) && any_of(knowledge.army.formations(), [&](const Formation& formation) {
           return !formation.finished() && blocker_of(knowledge, formation) == StepBlocker::kNone &&
                  has_open_step(knowledge, formation);
         });
}

std::string describe_options(const SideKnowledge& knowledge, const Formation& formation) {
  Strings moves;
  Strings attacks;
  for (const Step& step : legal_steps(knowledge, formation)) {
    const int owed = points_owed(knowledge.board, formation, step.area(), step.verb());
    (step.verb() == Step::MOVE ? moves : attacks)
        .push_back(knowledge.board.name(step.area()) +
                   (owed > 1 ? fmt::format(" ({} points)", owed) : ""));
  }
  Strings options;
  if (!moves.empty()) {
    options.push_back("move to " + list_of(moves, "or"));
  }
  if (!attacks.empty()) {
    options.push_back("attack " + list_of(attacks, "or"));
  }
  return join(options, ", or ");
}

}  // namespace vedette
