#include "common/rulebook/chance_tables.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/cards.h"

namespace vedette {
namespace {
using wire::Grant;
using wire::Rules;

constexpr int kMaxGranted = 20;

Grant grant_of(Grant::Kind kind, int count = 0) {
  Grant grant;
  grant.set_kind(kind);
  grant.set_count(count);
  return grant;
}

Strings row_names(std::string_view key) {
  return key == "card_points" ? Strings{kRankSymbols.begin(), kRankSymbols.end()}
                              : Strings{"1", "2", "3", "4", "5", "6"};
}

std::optional<Grant> parse_grant(std::string_view word, bool may_freeze) {
  constexpr std::string_view kFreeze = "freeze";
  if (word == "each" || word == "ace") {
    return grant_of(Grant::EACH);
  }
  const bool freezes = may_freeze && word.starts_with(kFreeze);
  const std::optional<int> count =
      word == "nothing" ? 0 : parse_integer(trim(word.substr(freezes ? kFreeze.size() : 0)));
  if (!count || *count < (freezes ? 1 : 0) || *count > kMaxGranted) {
    return std::nullopt;
  }
  return grant_of(freezes ? Grant::FREEZE : Grant::POINTS, *count);
}

MaybeRefusal set_row(Rules& rules, std::string_view key, int row, const std::string& value) {
  if (key == "reconnaissance") {
    const Strings words{"committed", "pinned", "held", "units", "sp", "troops"};
    const auto found = std::ranges::find(words, value);
    if (found == words.end()) {
      return refuse(Refusal::BAD_REQUEST, "A scout's roll gives {}, not {}.", list_of(words, "or"),
                    quote(value));
    }
    rules.set_reconnaissance(row, static_cast<Rules::Finding>(found - words.begin()));
    return kAllowed;
  }
  const bool is_joker = key == "joker";
  const std::optional<Grant> grant = parse_grant(value, is_joker);
  if (!grant) {
    return refuse(Refusal::BAD_REQUEST,
                  R"({} gives 0 to {} points{} or "each" for a step with each formation, not {}.)",
                  is_joker ? "A joker's roll" : "A card", kMaxGranted,
                  is_joker ? R"(, a freeze such as "freeze 3",)" : "", quote(value));
  }
  *(is_joker ? rules.mutable_joker(row) : rules.mutable_card_points(row)) = *grant;
  return kAllowed;
}
}  // namespace

Rules with_default_tables(Rules rules) {
  if (rules.card_points().empty()) {
    *rules.add_card_points() = grant_of(Grant::EACH);
    for (const int points : {1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 5}) {
      *rules.add_card_points() = grant_of(Grant::POINTS, points);
    }
  }
  if (rules.joker().empty()) {
    for (const Grant& grant :
         {grant_of(Grant::FREEZE, 4), grant_of(Grant::FREEZE, 3), grant_of(Grant::FREEZE, 2),
          grant_of(Grant::POINTS, 0), grant_of(Grant::POINTS, 1), grant_of(Grant::EACH)}) {
      *rules.add_joker() = grant;
    }
  }
  if (rules.reconnaissance().empty()) {
    for (const Rules::Finding finding :
         {Rules::COMMITTED, Rules::PINNED, Rules::UNITS, Rules::SP, Rules::SP, Rules::TROOPS}) {
      rules.add_reconnaissance(finding);
    }
  }
  return rules;
}

double share_of_findings(const wire::Rules& rules, wire::Rules::Finding finding) {
  const auto& table = rules.reconnaissance();
  return static_cast<double>(std::count(table.begin(), table.end(), finding)) / table.size();
}

std::string grant_word(const Grant& grant) {
  if (grant.kind() == Grant::EACH) {
    return "each";
  }
  return fmt::format("{}{}", grant.kind() == Grant::FREEZE ? "freeze " : "", grant.count());
}

std::string finding_word(Rules::Finding finding) {
  return lower_case(Rules::Finding_Name(finding));
}

std::vector<ChanceTable> chance_tables(const Rules& rules) {
  const Rules whole = with_default_tables(rules);
  const Strings rolls = row_names("joker");
  return {{"card_points", row_names("card_points"), texts_of(whole.card_points(), grant_word)},
          {"joker", rolls, texts_of(whole.joker(), grant_word)},
          {"reconnaissance", rolls, texts_of(whole.reconnaissance(), [](int finding) {
             return finding_word(static_cast<Rules::Finding>(finding));
           })}};
}

std::string_view table_purpose(std::string_view key) {
  if (key == "card_points") {
    return R"(Points for each card, or "each" for a step with each formation.)";
  }
  return key == "joker" ? R"(A joker, by the roll: points, "each", or "freeze N" for N cards.)"
                        : "Scouting, by the roll: committed or pinned; or watching, and seeing "
                          "held, units, sp or troops.";
}

ChanceTable with_ranges(const ChanceTable& table) {
  ChanceTable runs{table.key, {}, {}};
  for (std::size_t first = 0, last = 0; first < table.rows.size(); first = ++last) {
    while (last + 1 < table.rows.size() && table.values[last + 1] == table.values[first]) {
      ++last;
    }
    runs.rows.push_back(first == last ? table.rows[first]
                                      : table.rows[first] + "-" + table.rows[last]);
    runs.values.push_back(table.values[first]);
  }
  return runs;
}

std::vector<std::size_t> rows_named(std::string_view key, std::string_view rows) {
  const Strings names = texts_of(row_names(key), lower_case);
  const auto index_of = [&names](std::string_view row) {
    return static_cast<std::size_t>(std::ranges::find(names, lower_case(trim(row))) -
                                    names.begin());
  };
  const std::size_t dash = rows.find('-');
  const std::size_t first = index_of(rows.substr(0, dash));
  const std::size_t last = dash == std::string_view::npos ? first : index_of(rows.substr(dash + 1));
  std::vector<std::size_t> indexes(first > last || last == names.size() ? 0 : last - first + 1);
  std::iota(indexes.begin(), indexes.end(), first);
  return indexes;
}

MaybeRefusal set_rows(Rules& rules, std::string_view key, std::string_view rows,
                      std::string_view value) {
  const std::vector<std::size_t> indexes = rows_named(key, rows);
  if (indexes.empty()) {
    return refuse(Refusal::BAD_REQUEST,
                  R"({} has no row {}. Give one of {}, or a range such as "2-4".)", key,
                  quote(rows), list_of(row_names(key), "or"));
  }
  rules = with_default_tables(rules);
  for (const std::size_t index : indexes) {
    if (auto refusal = set_row(rules, key, static_cast<int>(index), lower_case(tidy(value)))) {
      return refusal;
    }
  }
  return kAllowed;
}

}  // namespace vedette
