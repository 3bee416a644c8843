#include "common/text/descriptions/realm_rules_text.h"

#include "common/map/side_names.h"
#include "common/protocol/features.h"
#include "common/realm/event_tables.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {
namespace {

/// A unit that several sides may buy is described once.
RichText recruiting_rules(const Board& board) {
  std::vector<std::pair<std::string, std::vector<Side>>> lists;
  for (const wire::Recruit& recruit : board.setting().recruits()) {
    if (std::string sentence = recruit_sentence(recruit);
        lists.empty() || lists.back().first != sentence) {
      lists.emplace_back(std::move(sentence), std::vector<Side>{});
    }
    lists.back().second.push_back(recruit.side());
  }
  RichText text{
      block::definition("Recruits", "each town that is not besieged can raise one unit a turn.")};
  for (const auto& [sentence, sides] : lists) {
    text.push_back(block::list_item(
        sides.size() == board.sides().size()
            ? sentence
            : fmt::format("For {} only: {}", sides_phrase(board, sides), sentence)));
  }
  return text;
}

}  // namespace

RichText realm_rules(const Board& board) {
  const wire::Setting& setting = board.setting();
  RichText text;
  for (const wire::Resource& resource : setting.resources()) {
    text.push_back(block::definition(resource.name(), resource_sentences(setting, resource)));
  }
  if (!setting.recruits().empty()) {
    append_blocks(text, recruiting_rules(board));
  }
  if (has_walled_towns(setting)) {
    text.push_back(block::definition(
        "Sieges",
        fmt::format("a walled town with an enemy next to it as a turn begins is besieged, and "
                    "yields and supplies nothing. It falls when its turns have run out, unless the "
                    "besiegers leave or a formation gets in. It can be stormed sooner, and by dice "
                    "its walls then add {} to the defence.",
                    kDiceForWalls)));
  }
  for (const wire::EventTable& table : setting.event_tables()) {
    RichText described = describe_dice_table(name_of_table(table), table.table());
    described.insert(described.begin() + 1, block::paragraph(occasion_sentence(table), 2));
    append_blocks(text, described);
  }
  return text;
}

}  // namespace vedette
