#include "common/protocol/features.h"

#include <array>
#include <functional>

#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"

namespace vedette {
namespace {

/// A feature's name, and the test for whether a campaign uses it.
struct Feature {
  std::string_view name;
  bool (*is_used_by)(const wire::Setting&);
};

/// This feature covers garrisons, arrivals and replacements. They are secret, so only an army shows
/// them.
constexpr std::string_view kReservesFeature = "reserves";

bool is_elaborate(const wire::DiceTable& table) {
  return table.tens_and_units() || any_of(table.entries(), [](const wire::DiceTable::Entry& entry) {
           return !entry.options().empty() || !entry.onward().empty() || entry.has_count() ||
                  entry.player_names() ||
                  any_of(entry.effects(), std::mem_fn(&wire::Effect::has_men));
         });
}

constexpr std::array kFeatures{
    Feature{
        .name = "platoons",
        .is_used_by = [](const wire::Setting& setting) { return mode_of(setting).has_platoons; }},
    Feature{.name = "map-shapes",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.map().shape() != wire::Map::SQUARES;
                }},
    Feature{.name = "map-links",
            .is_used_by =
                [](const wire::Setting& setting) {
                  const wire::Map& map = setting.map();
                  return !map.links().empty() || !map.roads().empty() || !map.barriers().empty() ||
                         setting.rules().gaps();
                }},
    Feature{.name = "step-costs",
            .is_used_by =
                [](const wire::Setting& setting) {
                  const wire::Rules& rules = setting.rules();
                  return rules.has_open_cost() || rules.has_woods_cost() ||
                         rules.has_river_cost() || rules.has_swift();
                }},
    Feature{.name = "commands",
            .is_used_by = [](const wire::Setting& setting) { return !setting.commands().empty(); }},
    Feature{.name = "reorganising",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.rules().reorganise() || setting.rules().has_max_formation_sp();
                }},
    Feature{.name = "turns",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.has_calendar() || setting.rules().has_recover_percent() ||
                         setting.rules().has_supply_range();
                }},
    Feature{.name = "battle-options",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.rules().march_to_the_guns() ||
                         setting.rules().has_winner_advances();
                }},
    Feature{.name = "objectives",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return !setting.decisive().empty() || setting.has_briefing() ||
                         setting.rules().has_battle_points() ||
                         any_of(setting.map().towns(), std::mem_fn(&wire::Town::has_points));
                }},
    Feature{.name = "written-orders",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.rules().has_pace() || setting.rules().has_deadline();
                }},
    Feature{.name = "printed-tables",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return any_of(setting.platoons().factions(), [](const wire::Faction& faction) {
                    return is_elaborate(faction.table1()) || is_elaborate(faction.table2());
                  });
                }},
    Feature{.name = "players-dice",
            .is_used_by = [](const wire::Setting& setting) { return setting.rules().has_dice(); }},
    Feature{.name = "late-factions",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return any_of(setting.platoons().factions(),
                                std::mem_fn(&wire::Faction::came_late));
                }},
    Feature{.name = "fog",
            .is_used_by = [](const wire::Setting& setting) { return setting.rules().has_fog(); }},
    Feature{.name = "solo",
            .is_used_by = [](const wire::Setting& setting) { return setting.has_solo(); }},
    Feature{.name = "powers", .is_used_by = has_powers},
    Feature{.name = "neutrals",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return any_of(setting.map().towns(), std::mem_fn(&wire::Town::defended));
                }},
    Feature{.name = "rounds",
            .is_used_by = [](const wire::Setting& setting) { return setting.rules().has_deal(); }},
    Feature{.name = "realm",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return !setting.resources().empty() || !setting.event_tables().empty() ||
                         setting.rules().has_supply_cut() || has_walled_towns(setting);
                }},
    Feature{.name = "own-map",
            .is_used_by =
                [](const wire::Setting& setting) {
                  const wire::Map& map = setting.map();
                  return !map.terrains().empty() || map.has_numbering() ||
                         any_of(map.links(), std::mem_fn(&wire::Chain::has_cost));
                }},
    Feature{.name = "own-calendar",
            .is_used_by =
                [](const wire::Setting& setting) {
                  return setting.calendar().has_months_per_turn() ||
                         (setting.calendar().has_start() && setting.calendar().start() < "0001");
                }},
    Feature{.name = kReservesFeature,
            .is_used_by = [](const wire::Setting& /*setting*/) { return false; }},
};

template <typename Wanted>
Strings features_used_by(const wire::Setting& setting, Wanted wanted) {
  Strings names;
  for (const Feature& feature : kFeatures) {
    if (feature.is_used_by(setting) && wanted(feature)) {
      names.emplace_back(feature.name);
    }
  }
  return names;
}

bool has_reserves(const wire::Army* army) {
  return army->has_replacements() || !army->awaited().empty() ||
         any_of(army->formations(), std::mem_fn(&wire::Formation::garrison));
}

}  // namespace

Strings known_features() {
  Strings names{kViewChanges, kLargeFrames};
  append(names, texts_of(kFeatures, &Feature::name));
  return names;
}

ClientFeatures features_of(const wire::Hello& hello) {
  ClientFeatures known;
  for (std::size_t bit = 0; const Feature& feature : kFeatures) {
    known.set(bit++, contains(hello.features(), feature.name));
  }
  return known;
}

Strings features_lacked(ClientFeatures known, const wire::Setting& setting,
                        std::span<const wire::Army* const> armies) {
  const auto is_lacked = [known](const Feature& feature) {
    return !known.test(static_cast<std::size_t>(&feature - kFeatures.data()));
  };
  Strings lacked = features_used_by(setting, is_lacked);
  if (is_lacked(*find_by(kFeatures, &Feature::name, kReservesFeature)) &&
      any_of(armies, has_reserves)) {
    lacked.emplace_back(kReservesFeature);
  }
  return lacked;
}

Strings features_to_store(const wire::Setting& setting) {
  return features_used_by(setting, [](const Feature& /*feature*/) { return true; });
}

bool has_walled_towns(const wire::Setting& setting) {
  return any_of(setting.map().towns(), std::mem_fn(&wire::Town::has_walls));
}

}  // namespace vedette
