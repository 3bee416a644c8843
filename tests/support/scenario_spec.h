#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>

#include "proto/journal/record.pb.h"

namespace vedette::test {

/// A scenario and its script in a few words. By default the map is this, with fixed deployment and
/// dice for battles:
///
///       A B C D E F
///     1 . . . . . .
///     2 R . . . . B     R Westbury and B Eastleigh, the capitals
///     3 . . . . . .
struct ScenarioSpec {
  /// "Van B2 5 4; Rear A1 3" is two formations. Their units are U1, U2, ... with those SP.
  /// A word such as "garrison=true" is a key of the formation, and a command that is named so is
  /// listed.
  std::string red = "Van B2 4";
  std::string black = "Foe E2 4";
  std::string cards{};
  std::string dice{};
  /// Holds lines of [rules], with ";" between.
  std::string rules{};
  /// Holds more towns, as in "Midford D2 black points=3; Ford C1".
  std::string towns{};
  /// Holds the map's rows, with spaces between.
  std::string rows = "...... ...... ......";
  /// Holds more lines of [map], with ";" between.
  std::string map{};
  /// With "places", each square is one of that name, linked to those around it.
  std::string shape = "squares";
  /// Holds lines for the end of the file, with ";" between.
  std::string more{};
  /// Both sides say ready at once.
  bool start = true;
  std::uint32_t seed = 1;
};

std::string scenario_text(const ScenarioSpec& spec);
/// The scenarios in tests/maps, which between them have every kind of map.
inline constexpr std::array kTestMaps{"tracks", "flat-hexes", "pointy-hexes", "places", "regions"};
journal::Founding test_map(std::string_view name);
std::string script_text(const ScenarioSpec& spec);
journal::Founding founding_of(const std::string& scenario, const std::string& script = "");

/// Finds a file of the repository by its path from the root.
std::filesystem::path source_path(const std::string& path);
std::string source_file(const std::string& path);
/// Returns how often to try something random, which that environment variable can raise for a
/// longer run.
int trials(const char* variable, int by_default);
std::string repeat(const std::string& text, int times);

}  // namespace vedette::test
