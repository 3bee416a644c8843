#include "server/rules/map/due_rolls.h"

#include "common/map/relations.h"
#include "common/realm/event_tables.h"
#include "common/realm/tags.h"
#include "common/rulebook/calendar.h"
#include "server/rules/context/realm_facts.h"

namespace vedette::rules {
namespace {

bool is_timely(const RuleContext& context, const wire::EventTable& table, Area town) {
  const Board& board = context.board();
  return (table.seasons().empty() ||
          contains(table.seasons(),
                   season_of(board.setting().calendar(), context.position().last_turn_begun))) &&
         (town == wire::NO_AREA ||
          has_tag(tags_of(*board.town_at(town), context.position().taggings), table.tagged()));
}

std::vector<Side> sides_to_roll_for(const RuleContext& context, const wire::EventTable& table,
                                    Side side) {
  if (table.is_for_everyone()) {
    return {wire::NO_SIDE};
  }
  return is_side(side) ? std::vector{side} : sides_left(context.board(), context.table());
}

}  // namespace

void call_for_rolls(RuleContext& context, wire::EventTable::Occasion occasion, Side side,
                    Area town) {
  for (const wire::EventTable& table : context.board().setting().event_tables()) {
    if (table.occasion() != occasion || !is_timely(context, table, town)) {
      continue;
    }
    for (const Side each : sides_to_roll_for(context, table, side)) {
      wire::DueRoll roll;
      roll.set_table(name_of_table(table));
      roll.set_side(each);
      roll.set_town(town);
      context.emit(facts::roll_due(roll));
    }
  }
}

}  // namespace vedette::rules
