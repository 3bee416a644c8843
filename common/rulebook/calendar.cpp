#include "common/rulebook/calendar.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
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
  if (!year || !month || !day || *year < 1 || *year > kLastYear || *month < 1 ||
      *month > std::ssize(kMonths) || *day < 1 || *day > kLongestMonth) {
    return std::nullopt;
  }
  const std::chrono::year_month_day date = std::chrono::year{*year} / *month / *day;
  return date.ok() ? std::optional<Date>{date} : std::nullopt;
}

/// Returns an index into `kSeasons`. Spring is March to May.
int season_of(Date date) {
  const std::chrono::months since_march =
      std::chrono::year_month_day{date}.month() - std::chrono::March;
  return static_cast<int>(since_march.count() / 3);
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
    const int season =
        start_ ? season_of(*start_ + std::chrono::days{calendar.days_per_turn()} * turn.number())
               : 0;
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
  std::string spaced{text};
  std::ranges::replace_if(
      spaced,
      [](char character) {
        return std::string_view{"-/.,"}.find(character) != std::string_view::npos;
      },
      ' ');
  Strings words = split(spaced, ' ');
  std::erase(words, "");
  if (words.size() != 3) {
    return std::nullopt;
  }
  if (words[0].size() == kYearDigits && parse_integer(words[0])) {
    return make_date(parse_integer(words[0]), parse_integer(words[1]), parse_integer(words[2]));
  }
  const std::optional<int> year = words[2].size() > 2 ? parse_integer(words[2]) : std::nullopt;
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

std::string iso_text(Date date) {
  const std::chrono::year_month_day day{date};
  return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()});
}

std::string date_text(Date date) {
  const std::chrono::year_month_day day{date};
  return fmt::format("{} {} {}", unsigned{day.day()}, kMonths.at(unsigned{day.month()} - 1),
                     int{day.year()});
}

std::optional<Date> date_of(const wire::Calendar& calendar, int turn) {
  const std::optional<Date> start = parse_date(calendar.start());
  if (!start) {
    return std::nullopt;
  }
  return *start + std::chrono::days{calendar.days_per_turn()} * (turn - 1);
}

int turn_holding(const wire::Calendar& calendar, Date day) {
  return static_cast<int>((day - parse_date(calendar.start()).value_or(day)).count() /
                          calendar.days_per_turn()) +
         1;
}

std::optional<int> last_turn(const wire::Calendar& calendar) {
  const std::optional<Date> end = calendar.has_end() ? parse_date(calendar.end()) : std::nullopt;
  return end ? std::optional{turn_holding(calendar, *end)} : std::nullopt;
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
