#include "common/text/faction_text.h"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/platoon/items.h"
#include "common/terms/repeated.h"
#include "common/terms/unlisted.h"
#include "common/text/columns.h"
#include "common/text/phrases.h"

namespace vedette {
namespace {
std::string effect_phrase(const wire::Effect& effect) {
  using wire::Effect;
  const std::string which = effect.which() == "any" ? "one" : effect.which();
  switch (effect.verb()) {
    case Effect::ADD:
      return fmt::format("adds {}, {}", effect.item().name(), item_kind_phrase(effect.item()));
    case Effect::WITHHOLD_KIT: return "takes kit: " + which;
    case Effect::WITHHOLD_SECTION: return "takes a section: " + which;
    case Effect::WITHHOLD_SPECIALIST: return "takes a specialist: " + which;
    case Effect::CHANGE_CLASS:
    case VEDETTE_UNLISTED(Effect::Verb): break;
  }
  return fmt::format("class of {} {}", effect.which() == "any" ? "a section" : which,
                     effect.to() == wire::NO_CLASS ? fmt::format("{:+}", effect.by())
                                                   : "to " + class_name(effect.to()));
}

Lines table_text(int number, const wire::DiceTable& table) {
  std::vector<Lines> rows;
  for (const wire::DiceTable::Entry& entry : table.entries()) {
    const std::string effects =
        fmt::format(" [{}{}]", join(texts_of(entry.effects(), effect_phrase), "; "),
                    entry.one_game() ? "; for one game" : "");
    rows.push_back({range_text(entry), entry.text() + (entry.effects().empty() ? "" : effects)});
  }
  Lines lines{fmt::format("  Table {} ({})", number, dice_name(table))};
  append(lines, in_columns(rows, "    "));
  return lines;
}
}  // namespace

std::string dice_name(const wire::DiceTable& table) {
  return fmt::format("{}d{}", table.dice() == 1 ? "" : std::to_string(table.dice()), table.faces());
}

std::string range_text(const wire::DiceTable::Entry& entry) {
  return entry.lowest() == entry.highest() ? std::to_string(entry.lowest())
                                           : fmt::format("{}-{}", entry.lowest(), entry.highest());
}

Lines faction_text(const wire::Faction& faction) {
  Lines lines{faction.description().empty()
                  ? faction.name()
                  : fmt::format("{}: {}", faction.name(), faction.description()),
              "  Base platoon: " + join(texts_of(faction.base(), item_phrase), ", ")};
  if (!faction.specialists().empty()) {
    lines.push_back(fmt::format("  Specialists: {}", fmt::join(faction.specialists(), ", ")));
  }
  append(lines, table_text(1, faction.table1()));
  append(lines, table_text(2, faction.table2()));
  return lines;
}

}  // namespace vedette
