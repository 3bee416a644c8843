#include "common/orders/steps.h"

#include <cstdint>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/rulebook/cards.h"

namespace vedette {
namespace {

/// Found without building a sentence, since most candidate steps are illegal.
enum class Obstacle : std::uint8_t {
  kNone,
  kAnothers,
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
  kFull
};

bool has_points_to_spend(const Outlook& outlook) {
  return outlook.table.phase() == wire::Table::CARDS && !is_paused_by_umpire(outlook.table) &&
         (outlook.army.points() > 0 || points_left(outlook.army) > 0) &&
         advance_due(outlook.army) == nullptr;
}

bool is_turn(const Outlook& outlook) {
  return has_points_to_spend(outlook) && (outlook.army.has_rota() || !goes_by_rota(outlook));
}

/// Campaign rules 1 and 3.
Obstacle obstacle_of_command(const Outlook& outlook, const Formation& formation) {
  const wire::Army& army = outlook.army;
  if (!leads(outlook, formation)) {
    return Obstacle::kAnothers;
  }
  if (contains(army.passed(), formation.command())) {
    return Obstacle::kPassed;
  }
  return army.has_rota() && army.rota() != formation.command() && goes_by_rota(outlook)
             ? Obstacle::kNotItsCard
             : Obstacle::kNone;
}

Obstacle obstacle_of_state(const wire::Army& army, const Formation& formation) {
  if (formation.garrison()) {
    return Obstacle::kGarrison;
  }
  if (formation.status() == Formation::ENGAGED) {
    return Obstacle::kEngaged;
  }
  if (formation.status() == Formation::COMMITTED) {
    return Obstacle::kCommitted;
  }
  if (formation.finished()) {
    return Obstacle::kFinished;
  }
  return army.points() > 0 || has_free_point(formation) ? Obstacle::kNone : Obstacle::kNoPoint;
}

Obstacle obstacle_of(const Outlook& outlook, const Formation& formation) {
  const Obstacle of_command = obstacle_of_command(outlook, formation);
  return of_command == Obstacle::kNone ? obstacle_of_state(outlook.army, formation) : of_command;
}

Obstacle obstacle_on_way(const Outlook& outlook, const Formation& formation, Step::Verb verb,
                         Area area) {
  if (!outlook.board.passable(area)) {
    return Obstacle::kImpassable;
  }
  if (!outlook.board.adjacent(formation.area(), area)) {
    return Obstacle::kNotAdjacent;
  }
  if (formation.status() == Formation::PINNED &&
      (verb != Step::MOVE || area != formation.target())) {
    return Obstacle::kPinned;
  }
  if (verb == Step::ATTACK && joinable_battle(outlook, area) != nullptr) {
    return Obstacle::kNone;
  }
  if (is_locked(outlook.battles, area)) {
    return Obstacle::kLocked;
  }
  if (verb == Step::ATTACK && !watches(outlook.army, area)) {
    return Obstacle::kNotWatched;
  }
  return is_full(outlook.board.rules(), outlook.army, area) ? Obstacle::kFull : Obstacle::kNone;
}

Obstacle obstacle_to(const Outlook& outlook, const Formation& formation, Step::Verb verb,
                     Area area) {
  const Obstacle own = obstacle_of(outlook, formation);
  return own == Obstacle::kNone ? obstacle_on_way(outlook, formation, verb, area) : own;
}

Refusal refuse_rota(const Outlook& outlook) {
  return refuse(Refusal::NOT_YOUR_TURN, "By the rota this card goes to {}.",
                outlook.army.rota().empty() ? "your side's own seat" : outlook.army.rota());
}

Verdict explain(Obstacle obstacle, const Outlook& outlook, const Formation& formation, Area area) {
  const std::string& name = formation.name();
  switch (obstacle) {
    case Obstacle::kNone: break;
    case Obstacle::kAnothers: return refuse_anothers(formation);
    case Obstacle::kGarrison: return refuse_garrison(formation);
    case Obstacle::kPassed:
      return refuse(Refusal::FORMATION_FINISHED, "{} has passed on this card.",
                    formation.command());
    case Obstacle::kNotItsCard: return refuse_rota(outlook);
    case Obstacle::kEngaged: return refuse_engaged(formation);
    case Obstacle::kFinished:
      return refuse(Refusal::FORMATION_FINISHED, "{} has finished for this card.", name);
    case Obstacle::kNoPoint:
      return refuse(Refusal::FORMATION_FINISHED,
                    "The card's points are spent, and {} has no free one.", name);
    case Obstacle::kCommitted:
      return refuse(Refusal::FORMATION_COMMITTED,
                    "{} is committed: it will advance into {} on your next card.", name,
                    outlook.board.name(formation.target()));
    case Obstacle::kImpassable: return outlook.board.check_passable(area);
    case Obstacle::kNotAdjacent:
      if (area == formation.area()) {
        return refuse(Refusal::NOT_ADJACENT, "{} is already at {}.", name,
                      outlook.board.name(area));
      }
      return refuse_not_adjacent(outlook.board, formation, area);
    case Obstacle::kPinned:
      return refuse(Refusal::FORMATION_PINNED, "{} is pinned: it can only try {} again.", name,
                    outlook.board.name(formation.target()));
    case Obstacle::kLocked: return refuse_locked(outlook.board, area);
    case Obstacle::kNotWatched:
      return refuse(Refusal::NOT_WATCHED,
                    "Nobody is watching {}. Move towards it to scout it first.",
                    outlook.board.name(area));
    case Obstacle::kFull: return refuse_full(outlook.board, area);
  }
  return kAllowed;
}

/// Offers each of the formation's legal steps to `wanted`, until it takes one. The formation
/// must be able to step now.
template <typename Wanted>
bool any_step(const Outlook& outlook, const Formation& formation, Wanted wanted) {
  return any_of(outlook.board.neighbours(formation.area()), [&](Area area) {
    return any_of(std::array{Step::MOVE, Step::ATTACK}, [&](Step::Verb verb) {
      return obstacle_on_way(outlook, formation, verb, area) == Obstacle::kNone &&
             wanted(verb, area);
    });
  });
}

bool has_a_way(const Outlook& outlook, const Formation& formation) {
  return any_step(outlook, formation, [](Step::Verb /*verb*/, Area /*area*/) { return true; });
}

/// " Van can move to ...", or failing that, what else the side can do.
std::string advice(const Outlook& outlook, const Formation& formation) {
  if (const std::string options = describe_options(outlook, formation); !options.empty()) {
    return fmt::format(" {} can {}.", formation.name(), options);
  }
  Lines others;
  for (const Formation& other : outlook.army.formations()) {
    if (has_legal_step(outlook, other)) {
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
  return verb == Step::ATTACK ? 1 : std::max(board.way(formation.area(), area).cost - paid, 1);
}

const Formation* advance_due(const wire::Army& army) {
  if (army.points() == 0) {
    return nullptr;
  }
  const Formation* oldest = nullptr;
  for (const Formation& formation : army.formations()) {
    // One that was committed on this card is finished, and waits for the next.
    const bool due = formation.status() == Formation::COMMITTED && !formation.finished();
    if (due && (oldest == nullptr || formation.commitment_order() < oldest->commitment_order())) {
      oldest = &formation;
    }
  }
  return oldest;
}

const wire::Battle* joinable_battle(const Outlook& outlook, Area area) {
  const wire::Battle* battle = find_by(outlook.battles, &wire::Battle::area, area);
  if (battle == nullptr || battle->has_settlement()) {
    return nullptr;
  }
  const bool is_opening =
      battle->card() == outlook.table.card_number() && battle->attacker() == outlook.army.side();
  return is_opening || outlook.board.rules().march_to_the_guns() ? battle : nullptr;
}

bool goes_by_rota(const Outlook& outlook) {
  return outlook.board.rules().purse() == wire::Rules::ROTA &&
         outlook.table.allowance().kind() == wire::Allowance::POINTS &&
         find_by(outlook.board.setting().commands(), &wire::Command::side, outlook.army.side()) !=
             nullptr;
}

bool could_spend(const Outlook& outlook, std::string_view command) {
  return has_points_to_spend(outlook) && !contains(outlook.army.passed(), command) &&
         any_of(outlook.army.formations(), [&](const Formation& formation) {
           return formation.command() == command &&
                  obstacle_of_state(outlook.army, formation) == Obstacle::kNone &&
                  has_a_way(outlook, formation);
         });
}

Verdict check_may_end(const Outlook& outlook) {
  if (auto refusal = check_turn(outlook)) {
    return refusal;
  }
  if (outlook.command.empty() || has_legal_step(outlook)) {
    return kAllowed;
  }
  if (could_spend(outlook, outlook.command)) {
    return refuse_rota(outlook);
  }
  return refuse(Refusal::NOTHING_TO_DO, "{} has no more to do on this card.", outlook.command);
}

Verdict check_turn(const Outlook& outlook) {
  if (is_turn(outlook)) {
    return kAllowed;
  }
  if (auto refusal = check_running(outlook.table)) {
    return refusal;
  }
  if (outlook.table.phase() == wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "No card is turned until both sides have said \"ready\".");
  }
  if (outlook.table.phase() == wire::Table::ORDERS) {
    return refuse(
        Refusal::WRONG_PHASE,
        R"(This campaign is played by written orders. Give them with "march", and then "seal".)");
  }
  if (outlook.table.resting()) {
    return refuse(Refusal::WRONG_PHASE,
                  R"(The cards have stopped while both sides are away. Say "away off".)");
  }
  if (outlook.table.phase() == wire::Table::BATTLES) {
    return refuse(Refusal::WRONG_PHASE, "The cards have stopped until every battle has a result.");
  }
  return refuse(Refusal::NOT_YOUR_TURN, "It is not your turn: the {} is {}'s card.",
                card_title(outlook.table.card()), side_name(side_of(outlook.table.card())));
}

Verdict check_can_step(const Outlook& outlook, const Formation& formation) {
  if (auto refusal = check_turn(outlook)) {
    return refusal;
  }
  if (auto refusal = explain(obstacle_of(outlook, formation), outlook, formation, wire::NO_AREA)) {
    return refusal;
  }
  if (has_legal_step(outlook, formation)) {
    return kAllowed;
  }
  if (formation.status() == Formation::PINNED) {
    return refuse(Refusal::FORMATION_PINNED, "{} is pinned facing {}, which a battle has locked.",
                  formation.name(), outlook.board.name(formation.target()));
  }
  return refuse(Refusal::AREA_FULL,
                "{} is hemmed in: every area around it is full, locked or impassable.",
                formation.name());
}

Verdict check_step(const Outlook& outlook, const Step& step) {
  if (auto refusal = check_turn(outlook)) {
    return refusal;
  }
  if (!Step::Verb_IsValid(step.verb())) {
    return refuse(Refusal::BAD_REQUEST, "A step is a move or an attack.");
  }
  const Formation* formation = find_formation(outlook.army, step.formation());
  if (formation == nullptr) {
    return check_own(outlook, step.formation());
  }
  Verdict verdict = explain(obstacle_to(outlook, *formation, step.verb(), step.area()), outlook,
                            *formation, step.area());
  if (verdict) {
    verdict->mutable_message()->append(advice(outlook, *formation));
  }
  return verdict;
}

bool can_step(const Outlook& outlook, const Formation& formation, Step::Verb verb, Area area) {
  return is_turn(outlook) && obstacle_to(outlook, formation, verb, area) == Obstacle::kNone;
}

std::vector<Step> legal_steps(const Outlook& outlook, const Formation& formation) {
  std::vector<Step> steps;
  if (is_turn(outlook) && obstacle_of(outlook, formation) == Obstacle::kNone) {
    any_step(outlook, formation, [&](Step::Verb verb, Area area) {
      steps.push_back(make_step(verb, formation.name(), area));
      return false;
    });
  }
  return steps;
}

std::vector<Step> legal_steps(const Outlook& outlook) {
  std::vector<Step> steps;
  for (const Formation& formation : outlook.army.formations()) {
    std::ranges::move(legal_steps(outlook, formation), std::back_inserter(steps));
  }
  return steps;
}

bool has_legal_step(const Outlook& outlook, const Formation& formation) {
  return is_turn(outlook) && obstacle_of(outlook, formation) == Obstacle::kNone &&
         has_a_way(outlook, formation);
}

bool has_legal_step(const Outlook& outlook) {
  return is_turn(outlook) && any_of(outlook.army.formations(), [&](const Formation& formation) {
           return obstacle_of(outlook, formation) == Obstacle::kNone &&
                  has_a_way(outlook, formation);
         });
}

std::string describe_options(const Outlook& outlook, const Formation& formation) {
  Lines moves;
  Lines attacks;
  for (const Step& step : legal_steps(outlook, formation)) {
    const int owed = points_owed(outlook.board, formation, step.area(), step.verb());
    (step.verb() == Step::MOVE ? moves : attacks)
        .push_back(outlook.board.name(step.area()) +
                   (owed > 1 ? fmt::format(" ({} points)", owed) : ""));
  }
  Lines options;
  if (!moves.empty()) {
    options.push_back("move to " + list_of(moves, "or"));
  }
  if (!attacks.empty()) {
    options.push_back("attack " + list_of(attacks, "or"));
  }
  return join(options, ", or ");
}

}  // namespace vedette
