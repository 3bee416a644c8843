#include "server/scenario/map/terrains_reader.h"

#include <regex>
#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/terrain.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

constexpr auto kTerrainColours =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"sand", "#e3c877"},
                                                                  {"yellow", "#ead94c"},
                                                                  {"orange", "#e39a4a"},
                                                                  {"red", "#c9614f"},
                                                                  {"brown", "#9c7a54"},
                                                                  {"green", "#7fa862"},
                                                                  {"blue", "#79aed0"},
                                                                  {"purple", "#a385b8"},
                                                                  {"grey", "#9c9c9c"},
                                                                  {"white", "#ffffff"}});

std::string read_terrain_colour(const TomlTable& entry) {
  static const std::regex hex_form{"#[0-9a-f]{6}"};
  using Colour = decltype(kTerrainColours)::value_type;
  std::string word = lower_case(entry.name("colour").value_or("sand"));
  if (const Colour* named = find_by(kTerrainColours, &Colour::first, word)) {
    return std::string{named->second};
  }
  if (!std::regex_match(word, hex_form)) {
    entry.add_problem(
        "colour",
        fmt::format(R"({} is not a colour. Write one like "#e3c877", or choose {}.)", quote(word),
                    list_of(texts_of(kTerrainColours, &Colour::first), "or")));
  }
  return word;
}

/// A terrain that gives no symbol has the first letter of its name that is free.
std::string read_terrain_symbol(const TomlTable& entry, const std::string& name,
                                const wire::Map& map) {
  const auto is_free = [&map](char symbol) {
    return symbol > ' ' && symbol <= '~' && !contains(std::string_view{R"(#@'"\)"}, symbol) &&
           !parse_terrain(map, static_cast<char32_t>(symbol));
  };
  const std::optional<std::string> given = entry.text("symbol");
  if (given && given->size() == 1 && is_free(given->front())) {
    return *given;
  }
  if (given) {
    entry.add_problem("symbol", fmt::format("{} cannot be the symbol of {}. Give one plain letter "
                                            "or sign that no other terrain has, such as d or :.",
                                            quote(*given), name));
  }
  const std::string letters = strip_accents(lower_case(name)) + "abcdefghijklmnopqrstuvwxyz";
  return {*std::ranges::find_if(letters, is_free)};
}

}  // namespace

void read_terrains(const TomlTable& table, wire::Map& map) {
  std::set<std::string> names{std::string{kRoadWord}};
  for (const wire::Terrain terrain : terrains_of(map)) {
    names.insert(terrain_word(map, terrain));
  }
  for (const TomlTable& entry :
       entries_of(table, "The map", "terrains",
                  {"A terrain", {"name"}, {"symbol", "colour", "cost", "impassable"}},
                  limits::kNamedTerrains)) {
    if (map.terrains_size() == limits::kNamedTerrains) {
      return;
    }
    wire::NamedTerrain terrain;
    terrain.set_name(distinct_name(entry, "terrain", names));
    terrain.set_symbol(read_terrain_symbol(entry, terrain.name(), map));
    terrain.set_colour(read_terrain_colour(entry));
    const int cost = entry.integer("cost", 1, limits::kStepCost).value_or(1);
    terrain.set_cost(entry.boolean("impassable").value_or(false) ? 0 : cost);
    *map.add_terrains() = std::move(terrain);
  }
}

}  // namespace vedette::scenario
