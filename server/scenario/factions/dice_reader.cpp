#include "server/scenario/factions/dice_reader.h"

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

/// Reads "d6" or "2d6", if it is within the limits.
std::optional<wire::Amount> parse_dice(std::string_view text) {
  const Strings parts = split(text, 'd');
  if (parts.size() != 2) {
    return std::nullopt;
  }
  wire::Amount dice;
  dice.set_dice(parts[0].empty() ? 1 : parse_integer(parts[0]).value_or(0));
  dice.set_faces(parse_integer(parts[1]).value_or(0));
  const bool usable = dice.dice() >= 1 && dice.dice() <= limits::kDice && dice.faces() >= 2 &&
                      dice.faces() <= limits::kDieFaces;
  return usable ? std::optional{dice} : std::nullopt;
}

std::optional<wire::Amount> parse_amount(std::string text) {
  std::erase(text, ' ');
  const bool is_negative = text.starts_with('-');
  text.erase(0, is_negative || text.starts_with('+') ? 1 : 0);
  const bool has_dice = text.find('d') != std::string::npos;
  const std::size_t sign = has_dice ? text.find_first_of("+-") : std::string::npos;
  std::optional<wire::Amount> amount = has_dice ? parse_dice(text.substr(0, sign)) : wire::Amount{};
  std::optional<int> plus = has_dice ? 0 : parse_integer(text);
  if (sign != std::string::npos) {
    plus = parse_integer(text.substr(sign + 1));
  }
  // "-d3+1" could be read in two ways.
  if ((is_negative && sign != std::string::npos) || !amount || !plus || *plus < 0 ||
      *plus > limits::kMen) {
    return std::nullopt;
  }
  amount->set_plus(sign != std::string::npos && text[sign] == '-' ? -*plus : *plus);
  amount->set_is_negative(is_negative);
  return amount;
}

}  // namespace

bool read_dice(const TomlTable& source, wire::DiceTable& table) {
  const std::optional<std::string> given = source.text("dice");
  if (!given) {
    return false;
  }
  const std::optional<wire::Amount> dice = parse_dice(lower_case(tidy(*given)));
  constexpr int kD66 = 66;
  if (!dice || (dice->faces() == kD66 && dice->dice() > 1)) {
    source.add_problem(
        "dice",
        fmt::format(
            R"({} is not dice. Write "d6", "2d6" or "d66": up to {} dice, of 2 to {} faces.)",
            quote(*given), limits::kDice, limits::kDieFaces));
    return false;
  }
  if (dice->faces() == kD66) {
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
  std::optional<wire::Amount> amount = parse_amount(lower_case(tidy(as_given(*source.node(key)))));
  if (!amount || max_of(*amount) == 0 || std::abs(max_of(*amount)) > max ||
      (amount->is_negative() && !may_be_negative)) {
    source.add_problem(
        key,
        fmt::format(
            R"({} must be a number from 1 to {}, or dice such as "d3" or "d6+1" that give no more.{})",
            quote(key), max, may_be_negative ? R"( To take men away, write "-2" or "-d3".)" : ""));
    return std::nullopt;
  }
  return amount;
}

}  // namespace vedette::scenario
