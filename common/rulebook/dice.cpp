#include "common/rulebook/dice.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette {
namespace {

/// Reads "d6" or "2d6".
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

}  // namespace

std::optional<wire::Amount> parse_amount(std::string_view text) {
  std::string rest = lower_case(tidy(text));
  std::erase(rest, ' ');
  const bool is_negative = rest.starts_with('-');
  rest.erase(0, is_negative || rest.starts_with('+') ? 1 : 0);
  const bool has_dice = rest.find('d') != std::string::npos;
  const std::size_t sign = has_dice ? rest.find_first_of("+-") : std::string::npos;
  std::optional<wire::Amount> amount = has_dice ? parse_dice(rest.substr(0, sign)) : wire::Amount{};
  std::optional<int> plus = has_dice ? 0 : parse_integer(rest);
  if (sign != std::string::npos) {
    plus = parse_integer(rest.substr(sign + 1));
  }
  // "-d3+1" could be read in two ways.
  if ((is_negative && sign != std::string::npos) || !amount || !plus || *plus < 0 ||
      *plus > limits::kResourceAmount) {
    return std::nullopt;
  }
  amount->set_plus(sign != std::string::npos && rest[sign] == '-' ? -*plus : *plus);
  amount->set_is_negative(is_negative);
  return amount;
}

bool is_d66(const wire::Amount& amount) {
  constexpr int kD66 = 66;
  return amount.faces() == kD66;
}

std::string dice_name(int dice, int faces) {
  return fmt::format("{}d{}", dice == 1 ? "" : std::to_string(dice), faces);
}

std::string amount_text(const wire::Amount& amount) {
  if (amount.dice() == 0) {
    return std::to_string(amount.plus());
  }
  return dice_name(amount.dice(), amount.faces()) +
         (amount.plus() == 0 ? "" : fmt::format("{:+}", amount.plus()));
}

wire::Amount fixed_amount(int value) {
  wire::Amount amount;
  amount.set_plus(std::abs(value));
  amount.set_is_negative(value < 0);
  return amount;
}

int value_of(const wire::Amount& amount, int total) {
  return std::max(total + amount.plus(), 0) * (amount.is_negative() ? -1 : 1);
}

}  // namespace vedette
