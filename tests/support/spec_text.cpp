#include "tests/support/spec_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::test {
namespace {

/// Takes the words that are keys with their values out of the others.
Strings take_keys(Strings& words) {
  const auto keys = std::ranges::stable_partition(
      words, [](const std::string& word) { return word.find('=') == std::string::npos; });
  Strings taken{keys.begin(), keys.end()};
  words.erase(keys.begin(), keys.end());
  return taken;
}

}  // namespace

Strings words_of(std::string_view text) {
  Strings words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::string army_text(std::string_view side, std::string_view formations) {
  std::string text;
  Strings commands;
  for (const std::string& formation : split(formations, ';')) {
    Strings words = words_of(formation);
    const Strings keys = take_keys(words);
    text +=
        fmt::format("[[{}.formations]]\nname = '{}'\nat = '{}'\n", side, words.at(0), words.at(1));
    for (const std::string& key : keys) {
      text += key + "\n";
      if (key.starts_with("command=") && !contains(commands, key)) {
        commands.push_back(key);
      }
    }
    text += "units = [";
    for (std::size_t unit = 2; unit < words.size(); ++unit) {
      text +=
          fmt::format("{{ name = 'U{}', type = 'infantry', sp = {} }}, ", unit - 1, words[unit]);
    }
    text += "]\n";
  }
  for (const std::string& command : commands) {
    text += fmt::format("[[{}.commands]]\nname = {}\n", side, split(command, '=').at(1));
  }
  return text;
}

std::string towns_text(std::string_view towns) {
  std::string text;
  for (const std::string& town : split(towns, ';')) {
    Strings words = words_of(town);
    Strings keys = take_keys(words);
    keys.push_back(fmt::format("name = '{}', at = '{}', owner = '{}'", words.at(0), words.at(1),
                               words.size() > 2 ? words[2] : "neutral"));
    text += fmt::format("{{ {} }},\n", join(keys, ", "));
  }
  return text;
}

std::string rules_text(std::string_view lines) {
  Strings rules = split(lines, ';');
  for (const std::string by_default : {"deployment = 'fixed'", "battles = 'auto'"}) {
    if (!any_of(rules, [&](const std::string& rule) {
          return words_of(rule).at(0) == words_of(by_default).at(0);
        })) {
      rules.push_back(by_default);
    }
  }
  return join(rules, "\n");
}

}  // namespace vedette::test
