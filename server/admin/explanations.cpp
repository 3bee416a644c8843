#include "server/admin/explanations.h"

#include "common/base/failure.h"
#include "common/base/grammar.h"
#include "common/base/unicode.h"
#include "common/realm/event_tables.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/realm_text.h"
#include "server/scenario/scenario_reader.h"
#include "server/scenario/toml/toml_file.h"

namespace vedette::admin {
namespace {

/// Returns an empty setting if the draft has nothing to explain, or cannot be read at all.
wire::Setting setting_to_explain(const std::string& toml) {
  try {
    scenario::TomlFile file{toml, "scenario"};
    if (file.root().contains("resources") || file.root().contains("tables")) {
      const auto no_picture =
          [](const auto&... /*request*/) -> scenario::AttachmentOpener::result_type {
        throw Failure("The picture is not needed.");
      };
      return scenario::read_as_far_as_possible(file, no_picture).setting();
    }
  } catch (const Failure&) {
    return {};
  }
  return {};
}

std::string entry_sentence(const TableEntry& entry) {
  const std::string effects = consequences_phrase(entry);
  return effects.empty() ? "It is only words, and changes nothing."
                         : as_sentence(capitalised(effects));
}

}  // namespace

Repeated<Explanation> explanations_of(const std::string& toml) {
  const wire::Setting setting = setting_to_explain(toml);
  Repeated<Explanation> all;
  const auto add = [&all](const std::string& part, const std::string& text) {
    Explanation& explanation = *all.Add();
    explanation.set_part(part);
    explanation.set_text(text);
  };
  for (const wire::Resource& resource : setting.resources()) {
    add("resource " + resource.name(), resource_sentences(setting, resource));
  }
  for (const wire::Recruit& recruit : setting.recruits()) {
    add(fmt::format("recruit {} {}", keyword(setting, recruit.side()), recruit.unit().name()),
        recruit_sentence(recruit));
  }
  for (const wire::EventTable& table : setting.event_tables()) {
    add("table " + name_of_table(table), occasion_sentence(table));
    for (int index = 0; const TableEntry& entry : table.table().entries()) {
      const std::string part = fmt::format("entry {} {}", index++, name_of_table(table));
      add(part, entry_sentence(entry));
      for (int number = 0; const TableEntry& option : entry.options()) {
        add(fmt::format("option {} of {}", number++, part), entry_sentence(option));
      }
    }
  }
  return all;
}

}  // namespace vedette::admin
