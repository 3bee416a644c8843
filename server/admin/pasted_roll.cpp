#include "server/admin/pasted_roll.h"

#include <algorithm>
#include <regex>

#include "common/base/limits.h"
#include "common/base/words.h"

namespace vedette::admin {
namespace {

/// Takes the parts of a roll from the start of a line, one after another.
class RollScanner {
 public:
  explicit RollScanner(std::string_view line) : rest_(line) {}

  /// If the pattern matches here, this moves past it and keeps its groups.
  bool take(const std::regex& pattern) {
    // No part of a roll is longer, and a pattern must not be run over a whole page.
    constexpr std::size_t kMaxPartBytes = 40;
    if (!std::regex_search(rest_.data(), rest_.data() + std::min(rest_.size(), kMaxPartBytes),
                           groups_, pattern, std::regex_constants::match_continuous)) {
      return false;
    }
    rest_.remove_prefix(static_cast<std::size_t>(groups_.length()));
    return true;
  }

  std::string group(std::size_t index) const { return groups_.str(index); }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::cmatch groups_;
};

/// On percentile dice "00" is 100.
int roll_in(const std::string& digits) {
  return digits == "00" ? limits::kDieFaces : parse_integer(digits).value_or(0);
}

/// On a d66, 21 comes after 16.
bool is_next_roll(int roll, int next) {
  return next == roll + 1 || (roll > 10 && roll % 10 == 6 && next == roll + 5);
}

/// Takes the rest of "2-4", "2 to 4" or "2, 3 or 4", if that is what comes next.
void take_range(RollScanner& scanner, PastedEntry& entry) {
  static const std::regex range{R"(( *(?:-|‐|‑|‒|–|—|−|to|\.\.) *)(\d{1,3})\b)", std::regex::icase};
  static const std::regex listed{R"((, or | *(?:or|,|/) *)(\d{1,3})\b)", std::regex::icase};
  if (RollScanner ahead = scanner; ahead.take(range)) {
    // A d10 has a 0 for its 10.
    const int highest = ahead.group(2) == "0" ? 10 : roll_in(ahead.group(2));
    const bool is_spaced = ahead.group(1).starts_with(' ');
    if (!is_spaced || highest > entry.lowest) {
      entry.highest = highest;
      entry.is_doubtful_range = is_spaced;
      scanner = ahead;
    }
    return;
  }
  for (RollScanner ahead = scanner;
       ahead.take(listed) && is_next_roll(entry.highest, roll_in(ahead.group(2)));
       scanner = ahead) {
    entry.highest = roll_in(ahead.group(2));
    entry.is_doubtful_range = true;
  }
}

enum class Ranges : bool { kIgnored, kRead };

std::optional<PastedEntry> read_entry(const std::string& line, Ranges ranges) {
  // A bullet, a bracket or Markdown's stars may come first.
  static const std::regex first{R"((?:(?:•|\*|-) +)?[*(\[]{0,3}(\d{1,3})(?![\dd]))",
                                std::regex::icase};
  // A plus belongs to the text if a number or dice follow it, or if it touches only the text.
  static const std::regex above{R"(\+(?!\d)| \+(?! ?\d*d?\d)(?![^ .:|)\]])| or more| or higher)",
                                std::regex::icase};
  static const std::regex below{" or less| or lower", std::regex::icase};
  // For the same reason, a dash is only punctuation if neither follows it.
  static const std::regex punctuation{R"([.:,;)\]*| ]*(?:(?:-|–|—|=) +(?!d?\d))?)",
                                      std::regex::icase};
  RollScanner scanner{line};
  if (!scanner.take(first)) {
    return std::nullopt;
  }
  PastedEntry entry{.whole = line};
  entry.lowest = entry.highest = roll_in(scanner.group(1));
  if (ranges == Ranges::kRead) {
    take_range(scanner, entry);
  }
  entry.is_open_above = scanner.take(above);
  entry.is_open_below = scanner.take(below);
  scanner.take(punctuation);
  entry.text = scanner.rest();
  return entry;
}

}  // namespace

std::optional<PastedEntry> entry_in(const std::string& line) {
  return read_entry(line, Ranges::kRead);
}

PastedEntry without_range(const PastedEntry& entry) {
  return read_entry(entry.whole, Ranges::kIgnored).value();
}

}  // namespace vedette::admin
