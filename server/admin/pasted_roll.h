#pragma once

#include <optional>
#include <string>

namespace vedette::admin {

/// A line of a printed table, divided into its roll and its text.
struct PastedEntry {
  int lowest = 0;
  int highest = 0;
  /// These are true of rolls such as "10+" and "2 or less".
  bool is_open_above = false;
  bool is_open_below = false;
  /// True if the range's second number may really start the text, as in "1 -2 to morale".
  bool is_doubtful_range = false;
  std::string text{};
  /// This is the line as it was pasted, roll and all.
  std::string whole{};
};

/// Reads a line such as "2-4. Some text". Gives nothing unless it starts with a roll.
std::optional<PastedEntry> entry_in(const std::string& line);
/// Reads a doubtful range again, with only its first number as the roll.
PastedEntry without_range(const PastedEntry& entry);

}  // namespace vedette::admin
