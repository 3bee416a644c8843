#include "common/text/phrases/faction_text.h"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/unicode.h"
#include "common/platoon/items.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {
namespace {

std::string times_phrase(const wire::Amount& times) {
  return amount_text(times) == "1" ? "once" : amount_text(times) + " times";
}

std::string effect_phrase(const wire::Effect& effect) {
  using wire::Effect;
  const std::string which = effect.which() == "any" ? "one" : effect.which();
  switch (effect.verb()) {
    case Effect::ADD:
      return fmt::format("adds {}, {}", effect.item().name(), item_kind_phrase(effect.item()));
    case Effect::WITHHOLD_KIT: return "takes kit: " + which;
    case Effect::WITHHOLD_SECTION: return "takes a section: " + which;
    case Effect::WITHHOLD_SPECIALIST: return "takes a specialist: " + which;
    case Effect::ADD_MEN:
      return fmt::format("headcount of {} {}{}", effect.which() == "any" ? "a section" : which,
                         effect.men().is_negative() ? '-' : '+', amount_text(effect.men()));
    case Effect::CHANGE_CLASS:
    case VEDETTE_UNLISTED(Effect::Verb): break;
  }
  return fmt::format("class of {} {}", effect.which() == "any" ? "a section" : which,
                     effect.to() == wire::NO_CLASS ? fmt::format("{:+}", effect.by())
                                                   : "to " + class_name(effect.to()));
}

std::string range_text(const TableEntry& entry) {
  return entry.lowest() == entry.highest() ? std::to_string(entry.lowest())
                                           : fmt::format("{}-{}", entry.lowest(), entry.highest());
}

}  // namespace

std::string table_title(std::string_view key) {
  if (key == kFirstTable || key == kSecondTable) {
    return fmt::format("Table {}", key.back());
  }
  return capitalised(key);
}

std::string consequences_phrase(const TableEntry& entry) {
  Strings parts = texts_of(entry.effects(), effect_phrase);
  append(parts, consequence_phrases(entry.consequences()));
  if (entry.player_names() && any_of(entry.effects(), std::mem_fn(&wire::Effect::has_item))) {
    parts.emplace_back("named by the player");
  }
  if (!entry.options().empty()) {
    parts.emplace_back("choose one");
  }
  if (entry.has_count()) {
    parts.push_back(times_phrase(entry.count()));
  }
  for (const wire::DiceTable::Onward& onward : entry.onward()) {
    parts.push_back(fmt::format(
        "roll {} {}", onward.table().empty() ? "again" : "on " + table_title(onward.table()),
        times_phrase(onward.times())));
  }
  if (entry.one_game() && !parts.empty()) {
    parts.emplace_back("for one game");
  }
  return join(parts, "; ");
}

std::string entry_text(const TableEntry& entry) {
  const std::string consequences = consequences_phrase(entry);
  return consequences.empty() ? entry.text() : fmt::format("{} [{}]", entry.text(), consequences);
}

RichText describe_dice_table(std::string_view key, const wire::DiceTable& table) {
  std::vector<Strings> rows;
  for (const TableEntry& entry : table.entries()) {
    rows.push_back({range_text(entry), entry_text(entry)});
    for (int number = 1; const TableEntry& option : entry.options()) {
      rows.push_back({"", fmt::format("({}) {}", number++, entry_text(option))});
    }
  }
  const std::string dice = table.tens_and_units() ? "d66" : dice_name(table.dice(), table.faces());
  return {block::heading(fmt::format("{} ({})", table_title(key), dice), 1),
          block::table(std::move(rows), 2)};
}

RichText describe_faction(const wire::Faction& faction) {
  RichText text{
      faction.description().empty() ? block::paragraph(faction.name())
                                    : block::definition(faction.name(), faction.description()),
      block::list_item("Base platoon: " + join(texts_of(faction.base(), item_phrase), ", "))};
  if (!faction.specialists().empty()) {
    text.push_back(
        block::list_item(fmt::format("Specialists: {}", fmt::join(faction.specialists(), ", "))));
  }
  for (const wire::DiceTable* table : tables_of(faction)) {
    append_blocks(text, describe_dice_table(table_key(faction, *table), *table));
  }
  return text;
}

Strings faction_text(const wire::Faction& faction) {
  return plain_lines(describe_faction(faction));
}

}  // namespace vedette
