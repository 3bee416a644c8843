#include "common/text/phrases/orders_text.h"

#include <fmt/format.h>

#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"

namespace vedette {

std::string stance_word(wire::Stance stance) {
  return lower_case(wire::Stance_Name(stance));
}

std::string_view stance_meaning(wire::Stance stance) {
  if (stance == wire::CAUTIOUS) {
    return "goes round the enemy, or waits";
  }
  return stance == wire::BOLD ? "attacks any enemy in its way"
                              : "attacks an enemy that is no stronger";
}

std::string orders_phrase(const Board& board, const Formation& formation) {
  const wire::StandingOrders& orders = formation.orders();
  Strings parts;
  if (Strings stops = board.names(stops_of(formation)); !stops.empty()) {
    parts.push_back((orders.holds() ? "returning to " : "marching to ") + stops.back());
    stops.pop_back();
    parts.back() += stops.empty() ? "" : " by " + list_of(stops);
  } else if (orders.holds()) {
    parts.emplace_back("holding");
  }
  if (orders.stance() != wire::STEADY) {
    parts.push_back(stance_word(orders.stance()));
  }
  if (orders.priority() > 0) {
    parts.emplace_back("first");
  }
  return join(parts, ", ");
}

std::string cards_phrase(int first, int last) {
  return first >= last ? fmt::format("card {}", last) : fmt::format("cards {} to {}", first, last);
}

std::string due_phrase(const wire::Table& table) {
  return table.deadline().has_due() ? deadline_time_text(from_seconds(table.deadline().due())) : "";
}

std::string deadline_text(const wire::Table& table) {
  if (is_unattended(table)) {
    return table.phase() == wire::Table::ORDERS
               ? "Nobody sealed for two runs, so the campaign is paused until somebody does."
               : "Card after card has timed out, so the campaign is paused until somebody gives an "
                 "order.";
  }
  return table.deadline().has_due() ? fmt::format("Deadline: {}.", due_phrase(table)) : "";
}

Strings unsealed_sides(const Board& board, const wire::Table& table) {
  Strings sides;
  for (const Side side : board.sides()) {
    if (!contains(table.sealed(), side)) {
      sides.emplace_back(side_name(board, side));
    }
  }
  return sides;
}

std::string seals_text(const Board& board, const wire::Table& table) {
  Strings sentences;
  for (const Side side : board.sides()) {
    if (contains(table.sealed(), side)) {
      sentences.push_back(side_subject(board, side, "has") + " sealed.");
    }
  }
  if (const std::string deadline = deadline_text(table); !deadline.empty()) {
    sentences.push_back(deadline);
  }
  return join(sentences, " ");
}

}  // namespace vedette
