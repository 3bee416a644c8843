#include "server/scenario/sides/colours_reader.h"

#include <regex>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

using wire::Power;

/// These are the colours as a person would write them, in the order of Power::Colour.
constexpr std::array<int, Power::Colour_ARRAYSIZE> kSwatches{0xc02020, 0x202020, 0x2050c0, 0x208030,
                                                             0xe0c020, 0x702090, 0xf07810, 0x109090,
                                                             0x704020, 0xf080b0};

std::string name_of(Power::Colour colour) {
  return lower_case(Power::Colour_Name(colour));
}

int difference(int one, int other) {
  constexpr int kLevels = 256;
  int sum = 0;
  for (; one > 0 || other > 0; one /= kLevels, other /= kLevels) {
    sum += (one % kLevels - other % kLevels) * (one % kLevels - other % kLevels);
  }
  return sum;
}

/// Returns nothing if the entry has no colour, or has reported a problem with it.
std::optional<Power::Colour> colour_asked(const TomlTable& entry,
                                          const std::vector<Power::Colour>& free) {
  static const std::regex hex_form{"#[0-9a-f]{6}"};
  const std::string word = lower_case(entry.name("colour").value_or(""));
  if (std::regex_match(word, hex_form)) {
    const int wanted = std::stoi(word.substr(1), nullptr, 16);
    return std::ranges::min(free, {}, [wanted](Power::Colour colour) {
      return difference(kSwatches.at(static_cast<std::size_t>(colour)), wanted);
    });
  }
  const Power::Colour* named = find_by(free, name_of, word);
  if (named == nullptr && !word.empty()) {
    entry.add_problem("colour", fmt::format("{} is not a colour that is free. Choose {}.",
                                            quote(word), list_of(texts_of(free, name_of), "or")));
  }
  return named == nullptr ? std::nullopt : std::optional{*named};
}

}  // namespace

void read_colours(std::span<const TomlTable> entries, wire::Setting& setting) {
  std::vector<Power::Colour> free;
  free.reserve(Power::Colour_ARRAYSIZE);
  for (int colour = 0; colour < Power::Colour_ARRAYSIZE; ++colour) {
    free.push_back(static_cast<Power::Colour>(colour));
  }
  const auto give = [&free](Power& power, Power::Colour colour) {
    power.set_colour(colour);
    std::erase(free, colour);
  };
  std::vector<Power*> without;
  for (int index = 0; const TomlTable& entry : entries) {
    Power& power = *setting.mutable_powers(index++);
    // A side that is called Blue expects to be blue.
    const Power::Colour* namesake = find_by(free, name_of, fold_case(power.name()));
    if (const std::optional<Power::Colour> asked = colour_asked(entry, free);
        asked || namesake != nullptr) {
      give(power, asked ? *asked : *namesake);
    } else {
      without.push_back(&power);
    }
  }
  for (Power* power : without) {
    give(*power, free.front());
  }
}

}  // namespace vedette::scenario
