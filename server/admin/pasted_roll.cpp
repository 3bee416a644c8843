#include "server/admin/pasted_roll.h"

#include <algorithm>
#include <regex>

#include "common/base/limits.h"
#include "common/base/words.h"

namespace vedette::admin {
namespace {

/// Reads the parts of a roll from the start of a line, one after another.
class RollScanner {
 public:
  explicit RollScanner(std::string_view line) : rest_(line) {}

  /// Moves past the pattern and keeps its groups, if it matches here.
  bool consume(const std::regex& pattern) {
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

/// Reads "00" as 100, as percentile dice do.
int parse_roll(const std::string& digits) {
  return digits == "00" ? limits::kDieFaces : parse_integer(digits).value_or(0);
}

/// Allows for a d66, on which 21 comes after 16.
bool is_next_roll(int roll, int next) {
  return next == roll + 1 || (roll > 10 && roll % 10 == 6 && next == roll + 5);
}

/// Consumes the rest of "2-4", "2 to 4" or "2, 3 or 4", if that is what comes next.
void consume_range(RollScanner& scanner, PastedEntry& entry) {
  static const std::regex range{R"(( *(?:-|‐|‑|‒|–|—|−|to|\.\.) *)(\d{1,3})\b)", std::regex::icase};
  static const std::regex listed{R"((, or | *(?:or|,|/) *)(\d{1,3})\b)", std::regex::icase};
  if (RollScanner ahead = scanner; ahead.consume(range)) {
    // A d10 has a 0 for its 10.
    const int high = ahead.group(2) == "0" ? 10 : parse_roll(ahead.group(2));
    const bool is_spaced = ahead.group(1).starts_with(' ');
    if (!is_spaced || high > entry.low) {
      entry.high = high;
      entry.is_doubtful_range = is_spaced;
      scanner = ahead;
    }
    return;
  }
  for (RollScanner ahead = scanner;
       ahead.consume(listed) && is_next_roll(entry.high, parse_roll(ahead.group(2)));
       scanner = ahead) {
    entry.high = parse_roll(ahead.group(2));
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
  if (!scanner.consume(first)) {
    return std::nullopt;
  }
  PastedEntry entry{.line = line};
  entry.low = entry.high = parse_roll(scanner.group(1));
  if (ranges == Ranges::kRead) {
    consume_range(scanner, entry);
  }
  entry.is_open_above = scanner.consume(above);
  entry.is_open_below = scanner.consume(below);
  scanner.consume(punctuation);
  entry.text = scanner.rest();
  return entry;
}

}  // namespace

std::optional<PastedEntry> parse_entry(const std::string& line) {
  return read_entry(line, Ranges::kRead);
}

PastedEntry without_range(const PastedEntry& entry) {
  return read_entry(entry.line, Ranges::kIgnored).value();
}

}  // namespace vedette::admin
