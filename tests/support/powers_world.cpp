#include "tests/support/powers_world.h"

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "tests/support/spec_text.h"

namespace vedette::test {

std::string powers_text(const PowersSpec& spec) {
  std::string text = fmt::format(
      "format = 1\nname = 'Test'\n[rules]\n{}\n[map]\nrows = '''\n{}'''\ntowns = [\n{}{}]\n",
      rules_text(spec.rules), repeat("........\n", 6),
      towns_text(
          "Roma A1 Rome capital=true; Alesia H1 Gaul capital=true; Thebes A6 Egypt capital=true"),
      towns_text(spec.towns));
  for (const auto& [name, army] :
       {std::pair{"Rome", spec.rome}, {"Gaul", spec.gaul}, {"Egypt", spec.egypt}}) {
    text += fmt::format("[[sides]]\nname = '{}'\n{}", name, army_text("sides", army));
  }
  for (const std::string& treaty : split(spec.treaties, ';')) {
    const Strings words = words_of(treaty);
    text += fmt::format("[[treaties]]\nsides = ['{}', '{}']\nstate = '{}'\n{}\n", words.at(0),
                        words.at(1), words.at(2), words.size() > 3 ? words[3] : "");
  }
  return text;
}

PowersWorld::PowersWorld(const PowersSpec& spec)
    : world(founding_of(powers_text(spec), script_text({.cards = spec.cards, .dice = spec.dice})),
            spec.seed) {
  for (Peer* side : {&rome, &gaul, &egypt}) {
    (*side)("ready");
  }
}

}  // namespace vedette::test
