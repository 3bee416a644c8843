#include "server/scenario/army_lists/vocabulary.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

constexpr auto kRanks =
    std::to_array<std::pair<std::string_view, int>>({{"army", kArmyRank},
                                                     {"armée", kArmyRank},
                                                     {"armee", kArmyRank},
                                                     {"corps", 1},
                                                     {"korps", 1},
                                                     {"armeekorps", 1},
                                                     {"wing", 2},
                                                     {"column", 3},
                                                     {"division", kDivisionRank},
                                                     {"div", kDivisionRank},
                                                     {"brigade", 5},
                                                     {"bde", 5},
                                                     {"regiment", 6},
                                                     {"régiment", 6},
                                                     {"regt", 6},
                                                     {"battalion", 7},
                                                     {"bn", 7},
                                                     {"company", 8},
                                                     {"coy", 8}});

std::optional<int> rank_of_word(std::string_view word) {
  const auto* found = find_by(kRanks, &std::pair<std::string_view, int>::first, word);
  return found == nullptr ? std::nullopt : std::optional{found->second};
}

}  // namespace

std::string to_half_width(std::string_view text) {
  constexpr char32_t kFirst = U'\uFF01';
  constexpr char32_t kLast = U'\uFF5E';
  std::u32string characters = decode(text);
  for (char32_t& character : characters) {
    character = character >= kFirst && character <= kLast ? character - kFirst + U'!' : character;
  }
  return encode(characters);
}

Strings cell_words(std::string_view cell) {
  constexpr std::string_view kMarks = "-_:;,.()[]*=/#";
  std::string text = fold_case(cell);
  std::ranges::replace_if(
      text, [&](char mark) { return kMarks.find(mark) != std::string_view::npos; }, ' ');
  Strings words = split(text, ' ');
  std::erase(words, "");
  return words;
}

bool has_word(std::string_view cell, WordList words) {
  return any_of(cell_words(cell),
                [words](const std::string& word) { return contains(words, word); });
}

std::string name_key(std::string_view name) {
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  std::string key;
  bool follows_gap = false;
  for (const char character : strip_accents(fold_case(to_half_width(name)))) {
    const bool is_gap = std::string_view{" .,:;-_"}.find(character) != std::string_view::npos;
    if (!is_gap) {
      // "1.2 Brigade" is not "12 Brigade".
      key += follows_gap && is_digit(character) && !key.empty() && is_digit(key.back()) ? " " : "";
      key += character;
    }
    follows_gap = is_gap;
  }
  return key.empty() ? std::string{name} : key;
}

std::optional<int> rank_of_level(std::string_view cell) {
  const Strings words = cell_words(cell);
  return words.size() == 1 ? rank_of_word(words[0]) : std::nullopt;
}

std::optional<int> rank_in_name(std::string_view name) {
  constexpr auto kParts = std::to_array<std::string_view>(
      {"artillery", "cavalry", "troops", "reserve", "hq", "headquarters", "staff", "train",
       "engineers", "guns", "battery"});
  const Strings words = cell_words(name);
  std::optional<int> rank;
  // An "Army Corps" is a corps, so the search goes on past an army.
  for (std::size_t index = 0; index < words.size() && rank.value_or(kArmyRank) == kArmyRank;
       ++index) {
    if (const std::optional<int> found = rank_of_word(words[index]);
        found && (index > 0 || words.size() == 1 || !contains(kParts, words[1]))) {
      rank = found;
    }
  }
  return rank;
}

TotalWording total_wording_of(std::string_view cell) {
  constexpr auto kTotalWords =
      std::to_array<std::string_view>({"total", "totals", "subtotal", "subtotals"});
  // Any of these could be a unit's name.
  constexpr auto kLikeWords = std::to_array<std::string_view>(
      {"sum", "summe", "gesamt", "totale", "totaal", "suma", "razem"});
  constexpr auto kFillers =
      std::to_array<std::string_view>({"sub", "grand", "sp", "men", "strength"});
  const Strings words = cell_words(cell);
  const auto is_total = [&](const std::string& word) { return contains(kTotalWords, word); };
  if (!any_of(words, is_total)) {
    return words.size() == 1 && contains(kLikeWords, words[0]) ? TotalWording::kMentionsTotal
                                                               : TotalWording::kNone;
  }
  return any_of(
             words,
             [&](const std::string& word) { return !is_total(word) && !contains(kFillers, word); })
             ? TotalWording::kMentionsTotal
             : TotalWording::kIsTotal;
}

bool is_dash(std::string_view cell) {
  return cell == "-" || cell == "\u2013" || cell == "\u2014";
}

bool is_staff_type(std::string_view type) {
  constexpr auto kStaff = std::to_array<std::string_view>(
      {"general", "commander", "leader", "officer", "hq", "headquarters", "staff", "command"});
  return has_word(type, kStaff);
}

}  // namespace vedette::scenario
