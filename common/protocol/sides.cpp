#include "common/protocol/sides.h"

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette {

const wire::Power* find_power(const wire::Setting& setting, Side side) {
  return has_powers(setting) && contains(sides_of(setting), side)
             ? &setting.powers(static_cast<int>(index_of(side)))
             : nullptr;
}

std::string keyword(const wire::Setting& setting, Side side) {
  if (const wire::Power* power = find_power(setting, side)) {
    return power->name();
  }
  if (contains(kColours, side)) {
    return side == wire::RED ? "red" : "black";
  }
  return "neutral";
}

std::string keyword(const wire::Setting& setting, Audience audience) {
  if (is_side(side_of(audience))) {
    return keyword(setting, side_of(audience));
  }
  return audience == wire::UMPIRE ? "umpire" : "spectator";
}

std::string keyword(const wire::Setting& setting, wire::Outcome outcome) {
  if (outcome == wire::UNDECIDED) {
    return "undecided";
  }
  return outcome == wire::DRAW ? "draw" : keyword(setting, winner_of(outcome));
}

std::string side_word(const wire::Setting& setting, Side side) {
  return is_side(side) ? capitalised(keyword(setting, side)) : "nobody";
}

std::string typed_keyword(const wire::Setting& setting, Side side) {
  const std::string word = keyword(setting, side);
  return contains(word, ' ') ? fmt::format(R"("{}")", word) : word;
}

std::string colour_word(const wire::Setting& setting, Side side) {
  const wire::Power* power = find_power(setting, side);
  return power == nullptr ? keyword(setting, side)
                          : lower_case(wire::Power::Colour_Name(power->colour()));
}

Strings keywords(const wire::Setting& setting, Sides sides) {
  return texts_of(sides, [&setting](Side side) { return keyword(setting, side); });
}

Side side_called(const wire::Setting& setting, std::string_view word) {
  const Sides sides = sides_of(setting);
  const Side* found = find_by(
      sides, [&setting](Side side) { return fold_case(keyword(setting, side)); },
      fold_case(tidy(word)));
  return found == nullptr ? wire::NO_SIDE : *found;
}

char side_letter(const wire::Setting& setting, Side side) {
  // N is the neutrals' letter, and X marks a battle.
  std::string taken = "nx";
  for (const Side each : sides_of(setting)) {
    std::string letters = strip_accents(fold_case(keyword(setting, each)));
    letters.erase(0, letters.starts_with("the ") ? letters.find(' ') : 0);
    letters += "abcdefghij";
    taken += *std::ranges::find_if(letters, [&taken](char letter) {
      return letter >= 'a' && letter <= 'z' && !contains(taken, letter);
    });
    if (each == side) {
      return static_cast<char>(taken.back() - 'a' + 'A');
    }
  }
  return 'N';
}

MaybeRefusal check_side(const wire::Setting& setting, Sides possible, Side side) {
  if (contains(possible, side)) {
    return kAllowed;
  }
  return refuse(Refusal::BAD_REQUEST, "Name a side: {}.",
                list_of(keywords(setting, possible), "or"));
}

MaybeRefusal check_seat_name(const wire::Setting& setting, std::string_view what,
                             std::string_view name) {
  if (contains(Strings{"red", "black", "umpire", "spectator", "draw", "vs"}, fold_case(name)) ||
      is_side(side_called(setting, name))) {
    return with_untyped_message(
        refuse(Refusal::NAME_TAKEN,
               "A {} cannot be called {}, which means something else in commands.", what,
               quote(name)),
        "A {} cannot be called {}, which is a reserved word. Choose another name.", what,
        quote(name));
  }
  return check_name(fmt::format("{} name", what), name);
}

}  // namespace vedette
