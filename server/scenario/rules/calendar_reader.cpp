#include "server/scenario/rules/calendar_reader.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/pack.h"

namespace vedette::scenario {
namespace {

constexpr int kMaxDaysPerTurn = 366;
constexpr int kMaxMonthsPerTurn = 12;
constexpr int kMaxCardsPerTurn = 54;

std::optional<Date> date_named(const SourceText& given, Diagnostics& diagnostics) {
  const std::optional<Date> date = parse_date(given.text);
  if (!date) {
    diagnostics.add_problem(given.diagnostic(fmt::format(
        "{} is not a date, or could be either of two. Write it like 1815-06-16 or 16 June 1815.",
        quote(given.text))));
  }
  return date;
}

std::optional<Date> read_date(const TomlTable& table, std::string_view key) {
  const std::optional<SourceText> given = table.as_written(key);
  return given ? date_named(*given, table.toml_file().diagnostics()) : std::nullopt;
}

void read_days(const TomlTable& table, wire::Calendar& calendar) {
  calendar.set_days_per_turn(table.integer("days_per_turn", 1, kMaxDaysPerTurn).value_or(1));
  if (const std::optional<int> months = table.integer("months_per_turn", 1, kMaxMonthsPerTurn)) {
    calendar.set_months_per_turn(*months);
  }
  if (calendar.has_months_per_turn() && table.node("days_per_turn") != nullptr) {
    table.add_problem("months_per_turn",
                      R"(A calendar has "days_per_turn" or "months_per_turn", and not both.)");
  }
  const std::optional<Date> start = read_date(table, "start");
  const std::optional<Date> end = read_date(table, "end");
  if (start) {
    calendar.set_start(iso_text(*start));
  }
  if (end && table.node("start") == nullptr) {
    table.add_problem("end", "A calendar with an end needs a start.");
  } else if (start && end && *end < *start) {
    table.add_problem(
        "end", fmt::format("The campaign would end before it starts, on {}.", date_text(*start)));
  } else if (start && end && turn_holding(calendar, *end) > limits::kTurns) {
    table.add_problem("end", fmt::format("That is turn {}; the limit is {}.",
                                         turn_holding(calendar, *end), limits::kTurns));
  } else if (start && end) {
    calendar.set_end(iso_text(*end));
  }
}

void read_cards_per_turn(const TomlTable& table, wire::Setting& setting) {
  wire::Calendar& calendar = *setting.mutable_calendar();
  const int most = in_proportion(setting, kMaxCardsPerTurn);
  constexpr std::string_view kKey = "cards_per_turn";
  const bool has_seasons = table.node(kKey) != nullptr && table.node(kKey)->is_table();
  if (!has_seasons) {
    calendar.mutable_cards_per_turn()->Resize(
        kSeasons.size(), table.integer(kKey, 1, most).value_or(default_cards_per_turn(setting)));
    return;
  }
  if (table.node("start") == nullptr) {
    table.add_problem(kKey, "A calendar with seasons needs a start.");
  }
  const TomlTable seasons =
      table.subtable(kKey, {quote(kKey), {kSeasons.begin(), kSeasons.end()}, {}}).value();
  for (const std::string_view season : kSeasons) {
    calendar.add_cards_per_turn(seasons.integer(season, 1, most).value_or(1));
  }
}

/// Raises the default limit on packs, which must not cut short a campaign that says when it ends.
void extend_pack_limit(const TomlTable& root, int cards, wire::Setting& setting) {
  const int packs = (cards - 1) / pack_size(setting) + 1;
  if (packs <= setting.rules().max_packs()) {
    return;
  }
  if (root.toml_file().root().at_path("rules.max_packs")) {
    root.add_warning("calendar",
                     fmt::format("The calendar takes {}, but max_packs ends the campaign after {}.",
                                 count_of(packs, "pack"), setting.rules().max_packs()));
  } else if (const MaybeRefusal refusal = set_house_rule(*setting.mutable_rules(), mode_of(setting),
                                                         "max_packs", std::to_string(packs))) {
    root.add_problem("calendar", fmt::format("The calendar is too long: {}", refusal->message()));
  }
}

}  // namespace

void read_calendar(const TomlTable& root, wire::Setting& setting) {
  const std::optional<TomlTable> table = root.subtable(
      "calendar",
      {"[calendar]", {}, {"start", "end", "days_per_turn", "months_per_turn", "cards_per_turn"}});
  if (!table) {
    return;
  }
  read_days(*table, *setting.mutable_calendar());
  read_cards_per_turn(*table, setting);
  if (const std::optional<int> cards = last_card_of(setting)) {
    extend_pack_limit(root, *cards, setting);
  }
}

std::optional<int> turn_number_in(std::string_view text) {
  constexpr std::string_view kWord = "turn";
  return parse_integer(trim(text.substr(lower_case(text).starts_with(kWord) ? kWord.size() : 0)));
}

std::optional<int> turn_named(const SourceText& given, const wire::Setting& setting,
                              Diagnostics& diagnostics) {
  const auto refuse = [&](std::string problem) {
    diagnostics.add_problem(given.diagnostic(std::move(problem)));
    return std::nullopt;
  };
  const wire::Calendar& calendar = setting.calendar();
  std::optional<int> turn = turn_number_in(given.text);
  if (!turn) {
    const std::optional<Date> date = date_named(given, diagnostics);
    const std::optional<Date> start = date_of(calendar, 1);
    if (!date) {
      return std::nullopt;
    }
    if (!start) {
      return refuse(
          "There is no calendar with a start, so an arrival needs a turn's number, not a date.");
    }
    if (*date < *start) {
      return refuse(fmt::format("{} is before the campaign starts, on {}.", date_text(*date),
                                date_text(*start)));
    }
    turn = turn_holding(calendar, *date);
  }
  if (const int last = last_turn(calendar).value_or(limits::kTurns); *turn < 1 || *turn > last) {
    return refuse(fmt::format("{} is not in the campaign, whose turns run from 1 to {}.",
                              quote(given.text), last));
  }
  return turn;
}

}  // namespace vedette::scenario
