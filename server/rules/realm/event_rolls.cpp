#include "server/rules/realm/event_rolls.h"

#include <algorithm>

#include "common/map/relations.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/realm/event_tables.h"
#include "common/rulebook/numbers.h"
#include "server/rules/context/realm_facts.h"
#include "server/rules/context/throws.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/conditions.h"
#include "server/rules/realm/consequences.h"
#include "server/rules/realm/recruiting.h"

namespace vedette::rules {
namespace {

using wire::Consequences;

/// Returns the side's capital, or another town if it has lost that.
Area home_of(const RuleContext& context, Side side) {
  const std::vector<Area> capitals = context.board().capitals(side);
  const auto is_held = [&](Area town) { return town_owner(context, town) == side; };
  if (const Area* capital = find_by(capitals, is_held, true)) {
    return *capital;
  }
  const wire::Town* town = find_by(
      context.board().towns(), [&](const wire::Town& one) { return is_held(one.area()); }, true);
  return town == nullptr ? capitals.at(0) : town->area();
}

/// Rolls the entry's own dice for one side, and applies it.
void befall(RuleContext& context, const wire::DueRoll& roll, Side side,
            const Consequences& consequences) {
  wire::Befell befell;
  befell.set_side(side);
  befell.set_table(roll.table());
  befell.set_town(roll.town());
  Consequences& settled = *befell.mutable_consequences() = consequences;
  const auto settle = [&](wire::Amount& amount, std::string_view what) {
    amount = fixed_amount(
        roll_amount(context, amount, audience_of(side), fmt::format("{}, {}", roll.table(), what)));
  };
  for (Consequences::Change& change : *settled.mutable_resources()) {
    settle(*change.mutable_by(), change.resource());
  }
  settle(*settled.mutable_sp(), "SP");
  if (contains(
          std::array{Consequences::ONE_FORMATION, Consequences::ONE_UNIT, Consequences::ONE_TOWN},
          settled.target())) {
    const std::vector<int> candidates = candidates_for(context, befell);
    wire::Amount lot = fixed_amount(candidates.size() > 1 ? 0 : 1);
    lot.set_dice(candidates.size() > 1 ? 1 : 0);
    lot.set_faces(static_cast<int>(candidates.size()));
    settle(lot, "where it falls");
    // A pick of -1 matches nothing, even after an amendment.
    befell.set_picked(candidates.empty() ? -1
                                         : candidates.at(static_cast<std::size_t>(lot.plus() - 1)));
  }
  context.emit(facts::befell(befell));
  apply_consequences(context, befell, context.position());
  if (consequences.has_bring_on()) {
    wire::Troops troops = consequences.bring_on();
    if (troops.area() == wire::NO_AREA) {
      troops.set_area(roll.town() == wire::NO_AREA ? home_of(context, side) : roll.town());
    }
    raise_in_play(context, side, std::move(troops));
  }
  if (consequences.freeze() > 0) {
    context.emit(facts::frozen(side, consequences.freeze()));
  }
}

void offer_options(RuleContext& context, const wire::DueRoll& roll, Side side, int entry) {
  wire::Dilemma dilemma;
  dilemma.set_side(side);
  dilemma.set_number(context.position().last_dilemma[side] + 1);
  dilemma.set_table(roll.table());
  dilemma.set_entry(entry);
  dilemma.set_town(roll.town());
  dilemma.set_card(context.table().card_number());
  dilemma.set_runs(context.table().runs());
  context.emit(facts::dilemma(dilemma));
}

/// Makes one roll on an event table and all the rolls that it leads to, for the same sides.
class EventChain {
 public:
  /// The chain is heard by everyone if it is for everyone, or its first table is public.
  EventChain(RuleContext& context, wire::DueRoll first)
      : context_(context),
        first_(std::move(first)),
        sides_(is_side(first_.side()) ? std::vector{first_.side()}
                                      : sides_left(context.board(), context.table())),
        heard_by_(table_named(first_.table()).is_public() ? wire::PUBLIC
                                                          : audience_of(first_.side())) {}

  void roll(bool is_due) {
    wire::TableRolled rolled;
    rolled.set_was_due(is_due);
    // A public roll for a capture names the town.
    if (first_.town() != wire::NO_AREA && heard_by_ == wire::PUBLIC) {
      for (const Side side : context_.board().sides()) {
        reveal_owner(context_, side, first_.town());
      }
    }
    roll_on(first_.table(), rolled);
  }

  /// The side's choice is its own, and so are the rolls that follow from it.
  void follow_option(const TableEntry& option) {
    heard_by_ = audience_of(first_.side());
    follow(first_, option);
  }

 private:
  const wire::EventTable& table_named(std::string_view name) const {
    return *find_event_table(context_.game().first_board().setting(), name);
  }

  void roll_on(const std::string& name, wire::TableRolled rolled) {
    const wire::DiceTable& table = table_named(name).table();
    (*rolled.mutable_roll() = first_).set_table(name);
    *rolled.mutable_thrown() = roll_dice(context_, table.dice(), table.faces(), heard_by_, name);
    if (table.tens_and_units()) {
      rolled.mutable_thrown()->set_tens_and_units(true);
    }
    const int index = entry_index(table, total_of(rolled.thrown()));
    const TableEntry& entry = table.entries(index);
    rolled.set_text(entry.text());
    context_.emit(facts::table_rolled(rolled));
    ++rolls_;
    for (const Side side : entry.options().empty() ? Sides{} : sides_) {
      offer_options(context_, rolled.roll(), side, index);
    }
    follow(rolled.roll(), entry);
  }

  void follow(const wire::DueRoll& roll, const TableEntry& entry) {
    for (const Side side : entry.has_consequences() ? sides_ : Sides{}) {
      befall(context_, roll, side, entry.consequences());
    }
    change_conditions(context_, sides_, entry.consequences());
    wire::TableRolled further;
    further.set_is_onward(true);
    for (const wire::DiceTable::Onward& onward : entry.onward()) {
      for (int left = rolls_ < kLongestChain ? roll_amount(context_, onward.times(), heard_by_,
                                                           roll.table() + ", further rolls")
                                             : 0;
           left > 0 && rolls_ < kLongestChain; --left) {
        roll_on(onward.table().empty() ? roll.table() : onward.table(), further);
      }
    }
  }

  RuleContext& context_;
  wire::DueRoll first_;
  std::vector<Side> sides_;
  Audience heard_by_;
  int rolls_ = 0;
};

/// The entry is read from the first board, which outlasts any change of step costs.
void take_option(RuleContext& context, const wire::Dilemma& dilemma, int option,
                 wire::Decided::Means means) {
  wire::DueRoll roll;
  roll.set_table(dilemma.table());
  roll.set_side(dilemma.side());
  roll.set_town(dilemma.town());
  const TableEntry& chosen =
      entry_behind(context.game().first_board().setting(), dilemma).options(option - 1);
  context.emit(facts::decided(dilemma, option, means));
  EventChain{context, std::move(roll)}.follow_option(chosen);
}

}  // namespace

AutoStepResult roll_due_table(RuleContext& context) {
  if (context.position().rolls_due.empty()) {
    return AutoStepResult::kNotDue;
  }
  EventChain{context, context.position().rolls_due[0]}.roll(true);
  return AutoStepResult::kActed;
}

MaybeRefusal roll_table(RuleContext& context, const wire::DueRoll& ruling) {
  const wire::Setting& setting = context.game().first_board().setting();
  const wire::EventTable* table = find_event_table(setting, ruling.table());
  if (table == nullptr) {
    return check_has_event_tables(context.board())
        .value_or(refuse_unknown("event table", ruling.table(),
                                 texts_of(setting.event_tables(), name_of_table)));
  }
  if (!context.position().has_begun) {
    return refuse(Refusal::WRONG_PHASE, "No table is rolled until play has begun.");
  }
  std::vector<Side> sides = sides_left(context.board(), context.table());
  if (auto refusal =
          ruling.side() == wire::NO_SIDE ? kAllowed : check_side(setting, sides, ruling.side())) {
    return refusal;
  }
  if (ruling.side() != wire::NO_SIDE || table->is_for_everyone()) {
    sides = {ruling.side()};
  }
  wire::DueRoll roll;
  roll.set_table(ruling.table());
  for (const Side side : sides) {
    roll.set_side(side);
    EventChain{context, roll}.roll(false);
  }
  return kAllowed;
}

MaybeRefusal decide(RuleContext& context, const Actor& actor, const wire::Decision& order) {
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  const wire::Army& army = context.army(actor.side);
  const wire::Dilemma* dilemma = find_by(army.dilemmas(), &wire::Dilemma::number, order.dilemma());
  if (dilemma == nullptr) {
    return refuse(Refusal::LATE, "That choice has already been made. Look again.");
  }
  if (auto refusal =
          check_option(army, entry_behind(context.board().setting(), *dilemma), order.option())) {
    return refusal;
  }
  take_option(context, *dilemma, order.option(), wire::Decided::CHOSEN);
  return kAllowed;
}

AutoStepResult await_decision(RuleContext& context) {
  if (context.position().between_cards) {
    return AutoStepResult::kNotDue;
  }
  const wire::Setting& setting = context.board().setting();
  const wire::Army& army = context.army(side_of(context.table().card()));
  const wire::Dilemma* dilemma = pressing_dilemma(context.table(), army);
  // A card with no points never waits, or the enemy could tell that there is a dilemma.
  if (dilemma == nullptr || army.points() == 0) {
    return AutoStepResult::kNotDue;
  }
  if (!context.table().has_run() && !is_side_away(setting, army)) {
    return AutoStepResult::kWaiting;
  }
  take_option(context, *dilemma, default_option(army, entry_behind(setting, *dilemma)),
              wire::Decided::BY_DEFAULT);
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
