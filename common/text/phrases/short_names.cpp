#include "common/text/phrases/short_names.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette {
namespace {

constexpr auto kLinkingWords = std::to_array<std::string_view>(
    {"the", "of", "and", "de", "du", "des", "la", "le", "von", "der"});
/// These words do little to tell one formation from another.
constexpr auto kFormationWords = std::to_array<std::string_view>(
    {"army", "armée", "corps", "division", "brigade", "regiment", "battalion", "company", "platoon",
     "column", "force", "group", "wing", "legion", "imperial", "royal"});

std::string first_characters(std::string_view text, int count) {
  return encode(decode(text).substr(0, static_cast<std::size_t>(std::max(count, 1))));
}

std::string fitted(const std::string& text) {
  return character_count(text) <= kShortNameCharacters
             ? text
             : std::string{trim(first_characters(text, kShortNameCharacters - 1))} + ".";
}

bool is_numeral(const std::string& word) {
  return word.find_first_of("0123456789") == 0 ||
         word.find_first_not_of("IVXL") == std::string::npos;
}

Strings telling_words(const std::string& name) {
  Strings words = split(name, ' ');
  std::erase_if(words, [](const std::string& word) {
    return word.empty() || contains(kLinkingWords, lower_case(word));
  });
  for (std::string& word : words) {
    for (const std::string_view ending : {"'s", "’s"}) {
      if (word.size() > ending.size() && word.ends_with(ending)) {
        word.erase(word.size() - ending.size());
      }
    }
  }
  return words.empty() ? Strings{name} : words;
}

std::string short_name(const std::string& name) {
  constexpr int kAbbreviation = 3;
  if (character_count(name) <= kShortNameCharacters) {
    return name;
  }
  const Strings words = telling_words(name);
  if (words.size() > 1 && is_numeral(words.front())) {
    return fitted(words[0] + " " + first_characters(words[1], kAbbreviation));
  }
  const auto word = std::ranges::find_if(
      words, [](const std::string& one) { return !contains(kFormationWords, lower_case(one)); });
  return fitted(word == words.end() ? words.front() : *word);
}

/// Adds the start of another word to a short name that two formations share, as in "North Div".
std::string qualified(const std::string& shared, const std::string& name) {
  constexpr int kMaxQualifier = 3;
  const Strings words = telling_words(name);
  const std::string stem = first_characters(shared, kShortNameCharacters - 2);
  const int room = std::min(kMaxQualifier, kShortNameCharacters - character_count(stem) - 1);
  const auto other = std::ranges::find_if(words, [&](const std::string& word) {
    return !word.starts_with(stem) && !stem.starts_with(word);
  });
  return other == words.end() || name == shared
             ? shared
             : fmt::format("{} {}", trim(stem), first_characters(*other, room));
}

}  // namespace

Strings short_names(std::span<const std::string> names) {
  Strings shortened = texts_of(names, short_name);
  std::map<std::string, int> uses;
  for (const std::string& name : shortened) {
    ++uses[name];
  }
  std::set<std::string> taken;
  std::map<std::string, int> namesakes;
  for (std::size_t index = 0; index < names.size(); ++index) {
    std::string& name = shortened[index];
    const std::string stem = uses[name] > 1 ? qualified(name, names[index]) : name;
    for (name = stem; !taken.insert(name).second;) {
      const std::string number = fmt::format("/{}", ++namesakes[stem] + 1);
      name = first_characters(stem, kShortNameCharacters - character_count(number)) + number;
    }
  }
  return shortened;
}

}  // namespace vedette
