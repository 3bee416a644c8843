#include "server/scenario/realm/event_tables_reader.h"

#include <array>

#include "common/army/forces.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/terrain.h"
#include "common/realm/event_tables.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/house_rules.h"
#include "server/scenario/forces/forces_reader.h"
#include "server/scenario/tables/dice_reader.h"
#include "server/scenario/tables/dice_table_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

using wire::Consequences;

constexpr int kMostCardsOrPoints = 20;

void read_step_costs(const TomlTable& entry, const wire::Map& map, Consequences& consequences) {
  const auto add = [&consequences](const TomlTable& source, std::string_view key,
                                   const std::string& ground) {
    if (const int by =
            source.integer(key, 1 - limits::kStepCost, limits::kStepCost - 1).value_or(0);
        by != 0) {
      wire::CostChange& change = *consequences.add_step_costs();
      change.set_ground(ground);
      change.set_by(by);
    }
  };
  if (entry.node("step_cost") == nullptr || !entry.node("step_cost")->is_table()) {
    return add(entry, "step_cost", "");
  }
  Strings grounds{std::string{kRoadWord}};
  for (const wire::Terrain terrain : terrains_of(map)) {
    if (is_passable(map, terrain)) {
      grounds.push_back(terrain_word(map, terrain));
    }
  }
  for_each_named(entry, "step_cost", "passable terrain", grounds, add);
}

void read_newcomer(const TomlTable& entry, const Board& board, Consequences& consequences) {
  const std::optional<TomlTable> given =
      entry.subtable("bring_on", {"A formation", {"name", "units"}, {"at", "commander", "tags"}});
  if (!given) {
    return;
  }
  wire::Troops& troops = *consequences.mutable_bring_on();
  troops.set_formation(given->name("name").value_or("?"));
  read_makeup(*given, troops);
  check_formation_sp(*given, "units", board.rules(), troops.formation(), sp_of(troops.units()));
  const wire::Town* town = find_by(
      board.towns(), [](const wire::Town& one) { return fold_case(one.name()); },
      given->node("at") == nullptr ? ""
                                   : fold_case(tidy(given->node("at")->value_or(std::string{}))));
  if (const std::optional<Area> area =
          town == nullptr ? given->area("at", board.layout()) : town->area()) {
    const MaybeRefusal refusal = board.check_passable(*area);
    refusal ? given->add_problem("at", fmt::format("{} cannot come on there: {}",
                                                   troops.formation(), refusal->message()))
            : troops.set_area(*area);
  }
}

void read_target(const TomlTable& entry, const Board& board, TagReferences& tags,
                 Consequences& consequences) {
  const Strings words{"each formation", "one formation", "each unit", "one unit",
                      "each town",      "one town",      "this town"};
  consequences.set_target(
      static_cast<Consequences::Target>(entry.choice("target", words).value_or(0)));
  consequences.set_tagged(tags.read(entry, "tagged", bearer_of(consequences)));
  consequences.set_remove_tag(tags.read(entry, "remove_tag", bearer_of(consequences)));
  if (targets_units(consequences) && has_platoons(board)) {
    entry.add_problem("target",
                      "A platoon's units come from its roster, so a table cannot pick them.");
  }
  const bool uses_target = consequences.has_sp() || !consequences.give_tag().empty() ||
                           !consequences.remove_tag().empty() ||
                           (targets_towns(consequences) && !consequences.resources().empty());
  if (!uses_target && (entry.node("target") != nullptr || entry.node("tagged") != nullptr)) {
    entry.add_warning(
        "text",
        R"(This entry's "target" and "tagged" do nothing. They go with SP and tags, and with resources if the target is towns.)");
  }
}

Consequences read_consequences(const TomlTable& entry, const Board& board, TagReferences& tags) {
  Consequences consequences;
  for_each_named(
      entry, "resources", "resource", texts_of(board.setting().resources(), &wire::Resource::name),
      [&consequences](const TomlTable& amounts, const std::string& key, const std::string& name) {
        Consequences::Change& change = *consequences.add_resources();
        change.set_resource(name);
        *change.mutable_by() =
            read_amount(amounts, key, limits::kResourceAmount, true).value_or(wire::Amount{});
      });
  if (const std::optional<wire::Amount> sp = read_amount(entry, "sp", limits::kUnitSp, true)) {
    *consequences.mutable_sp() = *sp;
  }
  consequences.set_card_points(
      entry.integer("card_points", -kMostCardsOrPoints, kMostCardsOrPoints).value_or(0));
  consequences.set_freeze(
      entry.integer("freeze", 1, in_proportion(board.setting(), kMostCardsOrPoints)).value_or(0));
  consequences.set_give_tag(entry.name("give_tag").value_or(""));
  read_step_costs(entry, board.map(), consequences);
  read_newcomer(entry, board, consequences);
  read_target(entry, board, tags, consequences);
  return consequences;
}

/// Returns whether the table's seasons ever come. Turns of months repeat after twelve.
bool is_ever_in_season(const wire::Calendar& calendar, const wire::EventTable& table) {
  constexpr int kMonths = 12;
  for (int turn = 1; turn <= kMonths; ++turn) {
    if (contains(table.seasons(), season_of(calendar, turn))) {
      return true;
    }
  }
  return table.seasons().empty() || !calendar.has_months_per_turn();
}

void read_seasons(const TomlTable& source, const wire::Setting& setting, wire::EventTable& table) {
  const Strings seasons{kSeasons.begin(), kSeasons.end()};
  for (const std::string& name : source.names("seasons")) {
    contains(seasons, lower_case(name))
        ? table.add_seasons(lower_case(name))
        : source.add_problem("seasons", refuse_unknown("season", name, seasons).message());
  }
  if (!table.seasons().empty() && !setting.calendar().has_start()) {
    source.add_problem("seasons",
                       fmt::format("{} goes by the seasons, so the calendar needs a start.",
                                   name_of_table(table)));
  } else if (!is_ever_in_season(setting.calendar(), table)) {
    source.add_warning("seasons",
                       fmt::format("No turn begins in the seasons of {}.", name_of_table(table)));
  }
}

bool targets_town_taken(const TableEntry& entry) {
  return entry.consequences().target() == Consequences::THIS_TOWN ||
         any_of(entry.options(), targets_town_taken);
}

void read_occasion(const TomlTable& source, const wire::Setting& setting, TagReferences& tags,
                   wire::EventTable& table) {
  using wire::EventTable;
  table.set_occasion(static_cast<EventTable::Occasion>(
      source.choice("when", {"umpire", "turn", "joker", "capture"}).value_or(0)));
  const bool is_one_sides =
      table.occasion() == EventTable::JOKER || table.occasion() == EventTable::CAPTURE;
  table.set_is_for_everyone(
      source.choice("for", {"side", "everyone"}).value_or(is_one_sides ? 0 : 1) == 1);
  table.set_is_public(source.boolean("public").value_or(table.is_for_everyone()));
  table.set_tagged(tags.read(source, "town_tag", Bearer::kTown));
  read_seasons(source, setting, table);
  if (table.is_for_everyone() && !table.is_public()) {
    source.add_problem(
        "public",
        R"(A roll for everyone is heard by everyone. For secret rolls, write for = "side".)");
  }
  if (!table.tagged().empty() && table.occasion() != EventTable::CAPTURE) {
    source.add_problem("town_tag", R"("town_tag" goes with when = "capture".)");
  }
  if (contains(std::array{EventTable::TURN, EventTable::JOKER}, table.occasion()) &&
      any_of(table.table().entries(), targets_town_taken)) {
    source.add_warning("when",
                       fmt::format(R"({} is not rolled on a capture, so "this town" is no town.)",
                                   name_of_table(table)));
  }
  if (table.occasion() == EventTable::JOKER && setting.rules().jokers() == 0) {
    source.add_warning("when", fmt::format("{} is rolled on a joker, and the pack has none.",
                                           name_of_table(table)));
  }
}

}  // namespace

void read_event_tables(const TomlTable& root, const Board& board, TagReferences& tags,
                       wire::Setting& setting) {
  Strings entry_keys{"resources", "card_points", "step_cost", "freeze",
                     "give_tag",  "remove_tag",  "target",    "tagged"};
  if (!has_platoons(board)) {
    append(entry_keys, {"sp", "bring_on"});
  }
  const auto read_effects = [&](const TomlTable& written, TableEntry& entry) {
    if (Consequences consequences = read_consequences(written, board, tags);
        consequences.ByteSizeLong() > 0) {
      *entry.mutable_consequences() = std::move(consequences);
    }
  };
  DiceTableReader reader{root,
                         {.table_keys = {"when", "for", "public", "seasons", "town_tag"},
                          .entry_keys = entry_keys,
                          .read_effects = read_effects}};
  Strings first_tables;
  for (const std::string& key : reader.named_tables()) {
    wire::EventTable& table = *setting.add_event_tables();
    if (const std::optional<TomlTable> source =
            reader.read_named_table(key, *table.mutable_table())) {
      read_occasion(*source, setting, tags, table);
      if (source->node("when") != nullptr) {
        first_tables.push_back(name_of_table(table));
      }
    }
  }
  reader.check_chains(first_tables);
}

}  // namespace vedette::scenario
