#include "server/scenario/scenario_reader.h"

#include "server/scenario/forces_reader.h"
#include "server/scenario/map_reader.h"

namespace vedette::scenario {
namespace {

/// A file for another format or mode would otherwise be buried in complaints about its keys.
void check_kind(Document& document) {
  const toml::node* format = document.root().get("format");
  if (format != nullptr && format->value_or(std::int64_t{0}) > kScenarioFormat) {
    document.complain(line_of(*format),
                      fmt::format("This scenario is in a newer format than {}. Update Vedette.",
                                  kScenarioFormat));
  } else if (const toml::node* mode = document.root().get("mode");
             mode != nullptr && (mode->value_or(std::string{}) == "ladder" ||
                                 mode->value_or(std::string{}) == "combined")) {
    document.complain(line_of(*mode),
                      R"(This Vedette plays only mode = "map", and no platoon campaigns.)");
  }
  document.stop_if_faulty();
}

wire::Rules read_rules(const Section& root) {
  using wire::Rules;
  constexpr int kMostOfAnything = 10'000;
  static const toml::table none;
  const Section::Shape shape{
      "[rules]",
      {},
      {"corners", "stack_limit", "deployment", "jokers", "freeze_counts_joker", "battles",
       "battles_per_halt", "halt_after_cards", "break_percent", "max_battles", "max_packs",
       "town_news"}};
  const Section given =
      root.section("rules", shape).value_or(Section{root.document(), none, shape});
  Rules rules;
  rules.set_corners(given.boolean("corners").value_or(true));
  rules.set_stack_limit(given.integer("stack_limit", 1, limits::kFormations).value_or(2));
  rules.set_deployment(static_cast<Rules::Deployment>(
      given.choice("deployment", {"secret", "fixed"}).value_or(Rules::SECRET)));
  rules.set_jokers(given.integer("jokers", 0, 4).value_or(2));
  if (rules.jokers() % 2 != 0) {
    given.complain("jokers", R"("jokers" must be 0, 2 or 4.)");
  }
  rules.set_freeze_counts_joker(given.boolean("freeze_counts_joker").value_or(true));
  rules.set_battles(static_cast<Rules::Battles>(
      given.choice("battles", {"table", "auto"}).value_or(Rules::TABLE)));
  rules.set_battles_per_halt(given.integer("battles_per_halt", 1, kMostOfAnything).value_or(1));
  rules.set_halt_after_cards(given.integer("halt_after_cards", 0, kMostOfAnything).value_or(12));
  rules.set_break_percent(given.integer("break_percent", 0, 99).value_or(50));
  rules.set_max_battles(given.integer("max_battles", 1, kMostOfAnything).value_or(10));
  rules.set_max_packs(given.integer("max_packs", 1, kMostOfAnything).value_or(2));
  rules.set_town_news(static_cast<Rules::TownNews>(
      given.choice("town_news", {"owner", "public", "none"}).value_or(Rules::OWNER)));
  return rules;
}

}  // namespace

Reading read_scenario(std::string_view bytes, const std::string& file) {
  Document document{bytes, file};
  check_kind(document);
  const Section root{
      document,
      document.root(),
      {"The scenario", {"format", "name", "map", "red", "black"}, {"mode", "rules"}}};
  root.integer("format", 1, kScenarioFormat);
  root.choice("mode", {"map"});

  Reading reading;
  wire::Setting& setting = *reading.scenario.mutable_setting();
  setting.set_name(root.name("name").value_or(""));
  *setting.mutable_rules() = read_rules(root);
  const std::optional<Board> board =
      read_map(root, setting) ? std::optional{Board{setting}} : std::nullopt;
  read_forces(root, board ? &*board : nullptr, reading.scenario, reading.warnings);
  document.stop_if_faulty();
  return reading;
}

}  // namespace vedette::scenario
