#include "common/text/phrases/treaty_text.h"

#include "common/base/grammar.h"
#include "common/map/side_names.h"

namespace vedette {

std::string_view offered_phrase(Relation relation) {
  return relation == wire::ALLIANCE ? "an alliance" : "peace";
}

std::string offer_sentence(const Board& board, const wire::Treaty& offer) {
  return fmt::format("{} {} {}.", side_subject(board, offer.side(), "offers"),
                     side_name(board, offer.with()), offered_phrase(offer.relation()));
}

std::string treaty_sentence(const Board& board, const wire::Treaty& treaty) {
  if (treaty.has_declared_by()) {
    return fmt::format("{} declared war on {}. It begins once {} had a card.",
                       side_subject(board, treaty.side(), "has"), side_name(board, treaty.with()),
                       with_verb(side_name(board, treaty.with()), "has"));
  }
  constexpr std::array<std::string_view, wire::Relation_ARRAYSIZE> kStates{"at war", "at peace",
                                                                           "allies"};
  return fmt::format("{} and {} are {}{}.", opening_sentence(side_name(board, treaty.side())),
                     side_name(board, treaty.with()),
                     kStates.at(static_cast<std::size_t>(treaty.relation())),
                     treaty.locked() ? " for good" : "");
}

Strings treaty_lines(const Board& board, const wire::Table& table,
                     std::span<const wire::Army* const> armies) {
  if (!has_powers(board.setting())) {
    return {};
  }
  Strings lines;
  for (const wire::Treaty& treaty : table.treaties()) {
    if (!is_out(table, treaty.side()) && !is_out(table, treaty.with())) {
      lines.push_back(treaty_sentence(board, treaty));
    }
  }
  if (const std::size_t left = sides_left(board, table).size();
      lines.size() < left * (left - 1) / 2) {
    lines.emplace_back(lines.empty() ? "All the sides are at war." : "All others are at war.");
  }
  for (const int side : table.out()) {
    lines.push_back(side_subject(board, static_cast<Side>(side), "is") + " out.");
  }
  for (const wire::Army* army : armies) {
    for (const wire::Treaty& offer : army->offers()) {
      if (const std::string line = offer_sentence(board, offer); !contains(lines, line)) {
        lines.push_back(line);
      }
    }
  }
  return lines;
}

}  // namespace vedette
