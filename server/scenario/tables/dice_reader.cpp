#include "server/scenario/tables/dice_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/platoon/dice_tables.h"
#include "common/rulebook/numbers.h"

namespace vedette::scenario {
namespace {

/// Word processors turn a hyphen into a dash.
std::string with_plain_hyphens(std::string_view text) {
  std::u32string written = decode(text);
  std::ranges::replace_if(
      written,
      [](char32_t mark) { return mark == U'\u2013' || mark == U'\u2014' || mark == U'\u2212'; },
      U'-');
  return encode(written);
}

/// Returns a whole number or a string as text. Any other value comes out empty.
std::string as_given(const toml::node& node) {
  return with_plain_hyphens(node.is_integer() ? std::to_string(node.as_integer()->get())
                                              : node.value_or(std::string{}));
}

}  // namespace

bool read_dice(const TomlTable& source, wire::DiceTable& table) {
  const std::optional<std::string> given = source.text("dice");
  if (!given) {
    return false;
  }
  const std::optional<wire::Amount> dice = parse_amount(*given);
  if (!dice || dice->dice() == 0 || dice->plus() != 0 || dice->is_negative() ||
      (is_d66(*dice) && dice->dice() > 1)) {
    source.add_problem(
        "dice",
        fmt::format(
            R"({} is not dice. Write "d6", "2d6" or "d66": up to {} dice, of 2 to {} faces.)",
            quote(*given), limits::kDice, limits::kDieFaces));
    return false;
  }
  if (is_d66(*dice)) {
    table.set_tens_and_units(true);
  }
  table.set_dice(table.tens_and_units() ? 2 : dice->dice());
  table.set_faces(table.tens_and_units() ? kDefaultFaces : dice->faces());
  return true;
}

bool read_range(const TomlTable& source, const wire::DiceTable& table,
                wire::DiceTable::Entry& entry) {
  const toml::node* roll = source.node("roll");
  if (roll == nullptr) {
    return false;
  }
  std::string written = as_given(*roll);
  if (const std::vector<int> rolls = written.ends_with('+') ? rolls_of(table) : std::vector<int>{};
      !rolls.empty()) {
    written = fmt::format("{}-{}", written.substr(0, written.size() - 1), rolls.back());
  }
  const Strings ends = split(written, '-');
  const bool has_ends = !ends.empty() && ends.size() <= 2 && !written.ends_with('-');
  entry.set_lowest(has_ends ? parse_integer(trim(ends.front())).value_or(0) : 0);
  entry.set_highest(has_ends ? parse_integer(trim(ends.back())).value_or(0) : 0);
  const bool usable = entry.lowest() >= 1 && entry.lowest() <= entry.highest();
  if (!usable) {
    source.add_problem("roll",
                       R"("roll" must be a number, or a range from low to high such as "2-4".)");
  }
  return usable;
}

std::optional<wire::Amount> read_amount(const TomlTable& source, std::string_view key, int max,
                                        bool may_be_negative) {
  if (source.node(key) == nullptr) {
    return std::nullopt;
  }
  std::optional<wire::Amount> amount = parse_amount(as_given(*source.node(key)));
  if (!amount || max_of(*amount) == 0 || std::abs(max_of(*amount)) > max ||
      (amount->is_negative() && !may_be_negative)) {
    source.add_problem(
        key,
        fmt::format(
            R"({} must be a number from 1 to {}, or dice such as "d3" or "d6+1" that give no more.{})",
            quote(key), max, may_be_negative ? R"( To take some away, write "-2" or "-d3".)" : ""));
    return std::nullopt;
  }
  return amount;
}

}  // namespace vedette::scenario
