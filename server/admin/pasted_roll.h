#pragma once

#include <optional>
#include <string>

namespace vedette::admin {

/// A line of a printed table, divided into its roll and its text.
struct PastedEntry {
  int low = 0;
  int high = 0;
  /// These flags are set by rolls such as "10+" and "2 or less".
  bool is_open_above = false;
  bool is_open_below = false;
  /// True if the range's second number may really start the text, as in "1 -2 to morale".
  bool is_doubtful_range = false;
  std::string text{};
  /// The line is kept as it was pasted, with its roll.
  std::string line{};
};

/// Reads a line such as "2-4. Some text". Returns nothing unless it starts with a roll.
std::optional<PastedEntry> parse_entry(const std::string& line);
/// Reads a doubtful range again, with only its first number as the roll.
PastedEntry without_range(const PastedEntry& entry);

}  // namespace vedette::admin
