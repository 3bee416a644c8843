#include "common/rulebook/calendar.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/features.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/numbers.h"

namespace vedette {
namespace {

constexpr std::array<std::string_view, 12> kMonths{"January",   "February", "March",    "April",
                                                   "May",       "June",     "July",     "August",
                                                   "September", "October",  "November", "December"};

constexpr std::size_t kYearDigits = 4;

/// Returns the month's number, from 1. The first three letters of its name are enough.
std::optional<int> month_named(std::string_view word) {
  const std::string start = lower_case(word);
  const auto* const month = std::ranges::find_if(
      kMonths, [&](std::string_view name) { return lower_case(name).starts_with(start); });
  return start.size() < 3 || month == kMonths.end()
             ? std::nullopt
             : std::optional{static_cast<int>(month - kMonths.begin()) + 1};
}

std::optional<Date> make_date(std::optional<int> year, std::optional<int> month,
                              std::optional<int> day) {
  constexpr int kLastYear = 9999;
  constexpr int kLongestMonth = 31;
  if (!year || !month || !day || *year < -kLastYear || *year > kLastYear || *month < 1 ||
      *month > std::ssize(kMonths) || *day < 1 || *day > kLongestMonth) {
    return std::nullopt;
  }
  const std::chrono::year_month_day date = std::chrono::year{*year} / *month / *day;
  return date.ok() ? std::optional<Date>{date} : std::nullopt;
}

/// Returns an index into `kSeasons`. Spring is March to May.
int season_index(Date date) {
  const std::chrono::months since_march =
      std::chrono::year_month_day{date}.month() - std::chrono::March;
  return static_cast<int>(since_march.count() / 3);
}

Date day_of_turn(const wire::Calendar& calendar, Date start, int turn) {
  if (!calendar.has_months_per_turn()) {
    return start + std::chrono::days{calendar.days_per_turn()} * (turn - 1);
  }
  const std::chrono::year_month_day day =
      std::chrono::year_month_day{start} +
      std::chrono::months{calendar.months_per_turn()} * (turn - 1);
  return day.ok() ? Date{day} : Date{day.year() / day.month() / std::chrono::last};
}

/// Returns the date's numbers and words in lower case, with "B.C." as one word.
Strings date_words(std::string_view text) {
  Strings words{""};
  for (char last = ' '; const char mark : lower_case(text)) {
    const auto is_digit = [](char one) { return one >= '0' && one <= '9'; };
    const bool is_gap = contains(std::string_view{" -/.,"}, mark);
    const bool is_in_era = mark == '.' && contains(Strings{"a", "b", "c", "bc"}, words.back());
    if (!is_in_era && (is_gap || is_digit(mark) != is_digit(last))) {
      words.emplace_back();
    }
    words.back().append(is_gap ? 0 : 1, mark);
    last = mark;
  }
  std::erase(words, "");
  return words;
}

/// Reads the words of a date that ends in its year, which is given apart.
std::optional<Date> date_in_year(std::optional<int> year, const Strings& words) {
  if (words.size() != 3) {
    return words.size() == 2 ? make_date(year, month_named(words[0]), 1) : std::nullopt;
  }
  const auto month_in = [](const std::string& word) {
    return parse_integer(word) ? parse_integer(word) : month_named(word);
  };
  const std::optional<Date> day_first =
      make_date(year, month_in(words[1]), parse_integer(words[0]));
  const std::optional<Date> month_first =
      make_date(year, month_in(words[0]), parse_integer(words[1]));
  if (day_first && month_first && day_first != month_first) {
    return std::nullopt;
  }
  return day_first ? day_first : month_first;
}

std::string year_text(std::chrono::year year) {
  // A year of one or two digits would be taken for a day.
  constexpr int kFirstBareYear = 100;
  const int number = int{year};
  return number > 0 ? fmt::format("{}{}", number < kFirstBareYear ? "AD " : "", number)
                    : fmt::format("{} BC", 1 - number);
}

int count_of_sides_left(const wire::Setting& setting, const wire::Table& table) {
  return static_cast<int>(sides_of(setting).size()) - table.out_size();
}

wire::Turn make_turn(int number, int first_card, int cards) {
  wire::Turn turn;
  turn.set_number(number);
  turn.set_first_card(first_card);
  turn.set_last_card(first_card + cards - 1);
  return turn;
}

/// Steps through a campaign's turns, parsing the calendar's start date only once.
class TurnCounter {
 public:
  explicit TurnCounter(const wire::Setting& setting)
      : setting_(setting), start_(date_of(setting.calendar(), 1)) {}

  wire::Turn after(const wire::Turn& turn) const {
    const wire::Calendar& calendar = setting_.calendar();
    const int season = start_ ? season_index(day_of_turn(calendar, *start_, turn.number() + 1)) : 0;
    return make_turn(turn.number() + 1, turn.last_card() + 1,
                     setting_.has_calendar() ? calendar.cards_per_turn(season)
                                             : default_cards_per_turn(setting_));
  }

  template <typename Wanted>
  wire::Turn first(Wanted wanted) const {
    wire::Turn turn;
    while (!wanted(turn)) {
      turn = after(turn);
    }
    return turn;
  }

 private:
  const wire::Setting& setting_;
  std::optional<Date> start_;
};

}  // namespace

std::optional<Date> parse_date(std::string_view text) {
  Strings words = date_words(text);
  const auto take = [&words](const char* one, const char* other) {
    return std::erase(words, one) + std::erase(words, other) > 0;
  };
  const bool is_bc = take("bc", "bce");
  const bool has_era = is_bc || take("ad", "ce");
  if (words.empty()) {
    return std::nullopt;
  }
  const bool is_iso =
      words.size() == 3 && words[0].size() == kYearDigits && parse_integer(words[0]);
  if (is_iso && !has_era) {
    return make_date(parse_integer(words[0]).value() * (trim(text).starts_with('-') ? -1 : 1),
                     parse_integer(words[1]), parse_integer(words[2]));
  }
  const int written = parse_integer(is_iso ? words.front() : words.back()).value_or(0);
  if (written < 1 || (!has_era && words.back().size() <= 2)) {
    return std::nullopt;
  }
  // There was no year 0, so 1 BC takes that number.
  const int year = is_bc ? 1 - written : written;
  if (is_iso) {
    return make_date(year, parse_integer(words[1]), parse_integer(words[2]));
  }
  return words.size() == 1 && has_era ? make_date(year, 1, 1) : date_in_year(year, words);
}

std::string iso_text(Date date) {
  const std::chrono::year_month_day day{date};
  return fmt::format("{}{:04}-{:02}-{:02}", int{day.year()} < 0 ? "-" : "",
                     std::abs(int{day.year()}), unsigned{day.month()}, unsigned{day.day()});
}

std::string date_text(Date date) {
  const std::chrono::year_month_day day{date};
  return fmt::format("{} {} {}", unsigned{day.day()}, kMonths.at(unsigned{day.month()} - 1),
                     year_text(day.year()));
}

std::string date_text(const wire::Calendar& calendar, Date date) {
  const std::string text = date_text(date);
  return calendar.has_months_per_turn() && text.starts_with("1 ") ? text.substr(2) : text;
}

std::string_view season_of(const wire::Calendar& calendar, int turn) {
  const std::optional<Date> date = date_of(calendar, turn);
  return date ? kSeasons.at(static_cast<std::size_t>(season_index(*date))) : "";
}

std::optional<Date> date_of(const wire::Calendar& calendar, int turn) {
  const std::optional<Date> start = parse_date(calendar.start());
  if (!start) {
    return std::nullopt;
  }
  return day_of_turn(calendar, *start, turn);
}

int turn_holding(const wire::Calendar& calendar, Date day) {
  const Date start = parse_date(calendar.start()).value_or(day);
  if (!calendar.has_months_per_turn()) {
    return static_cast<int>((day - start).count() / calendar.days_per_turn()) + 1;
  }
  const auto month_of = [](std::chrono::year_month_day date) { return date.year() / date.month(); };
  const int turn =
      static_cast<int>((month_of(day) - month_of(start)).count() / calendar.months_per_turn()) + 1;
  return day_of_turn(calendar, start, turn) > day ? turn - 1 : turn;
}

std::optional<int> last_turn(const wire::Calendar& calendar) {
  const std::optional<Date> end = calendar.has_end() ? parse_date(calendar.end()) : std::nullopt;
  return end ? std::optional{turn_holding(calendar, *end)} : std::nullopt;
}

bool keeps_turns(const wire::Setting& setting) {
  return setting.has_calendar() || deals_rounds(setting.rules()) || !setting.resources().empty() ||
         !setting.event_tables().empty() || has_walled_towns(setting);
}

int default_cards_per_turn(const wire::Setting& setting) {
  return deals_rounds(setting.rules()) ? static_cast<int>(sides_of(setting).size())
                                       : in_proportion(setting, kDefaultCardsPerTurn);
}

wire::Turn current_turn(const wire::Setting& setting, const wire::Table& table) {
  if (table.has_turn()) {
    return table.turn();
  }
  const int cards = default_cards_per_turn(setting);
  const int number = (table.card_number() + cards - 1) / cards;
  return make_turn(number, (number - 1) * cards + 1, cards);
}

wire::Turn turn_after(const wire::Setting& setting, const wire::Turn& turn) {
  return TurnCounter{setting}.after(turn);
}

wire::Turn next_turn(const wire::Setting& setting, const wire::Table& table) {
  const wire::Turn turn = turn_after(setting, current_turn(setting, table));
  const int cards = turn.last_card() - turn.first_card() + 1;
  const int sides = static_cast<int>(sides_of(setting).size());
  return deals_rounds(setting.rules()) && cards % sides == 0
             ? make_turn(turn.number(), turn.first_card(),
                         cards / sides * count_of_sides_left(setting, table))
             : turn;
}

void keep_rounds_of_turn(const wire::Setting& setting, const wire::Table& before,
                         wire::Table& table) {
  const int later_cards = before.turn().last_card() - before.card_number() - before.dealt_size();
  const int round = count_of_sides_left(setting, before);
  if (deals_rounds(setting.rules()) && table.has_turn() && round > 0 && later_cards >= 0 &&
      later_cards % round == 0) {
    table.mutable_turn()->set_last_card(table.card_number() + table.dealt_size() +
                                        later_cards / round * count_of_sides_left(setting, table));
  }
}

wire::Turn turn_of_card(const wire::Setting& setting, int card) {
  return TurnCounter{setting}.first(
      [card](const wire::Turn& turn) { return turn.last_card() >= card; });
}

std::optional<int> last_card_of(const wire::Setting& setting) {
  const std::optional<int> last = last_turn(setting.calendar());
  if (!last) {
    return std::nullopt;
  }
  return TurnCounter{setting}
      .first([&last](const wire::Turn& turn) { return turn.number() >= *last; })
      .last_card();
}

}  // namespace vedette
