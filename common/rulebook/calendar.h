#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "proto/wire/setting.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// This file implements campaign rule 8: turns, and the days that they stand for.

using Date = std::chrono::sys_days;

/// The seasons are in the order of `Calendar::cards_per_turn`.
inline constexpr std::array<std::string_view, 4> kSeasons{"spring", "summer", "autumn", "winter"};

/// Reads "1815-06-16", "16 June 1815", "16/06/1815", "March 218 BC" and the like. Returns nothing
/// for "05/06/1815", which could be either of two days.
std::optional<Date> parse_date(std::string_view text);
/// Formats the date like "1815-06-16".
std::string iso_text(Date date);
/// Formats the date like "16 June 1815" or "1 March 218 BC".
std::string date_text(Date date);

/// Returns the turn's first day, or nothing if turns have only numbers.
std::optional<Date> date_of(const wire::Calendar& calendar, int turn);
/// Formats a date of the calendar, as "March 218 BC" if its turns are whole months.
std::string date_text(const wire::Calendar& calendar, Date date);
/// Returns the turn's season, or nothing if turns have only numbers.
std::string_view season_of(const wire::Calendar& calendar, int turn);
/// Returns the number of the turn that includes the day. The calendar must start on or before that
/// day.
int turn_holding(const wire::Calendar& calendar, Date day);
/// Returns the number of the last turn, or nothing if the calendar has no end.
std::optional<int> last_turn(const wire::Calendar& calendar);

/// Returns whether every turn is announced, and is kept in the table.
bool keeps_turns(const wire::Setting& setting);
/// Returns the length of a turn unless the calendar gives one: a round, or two cards for each side.
int default_cards_per_turn(const wire::Setting& setting);

/// Returns the current card's turn. Before the first card that is turn 0, which has no cards.
wire::Turn current_turn(const wire::Setting& setting, const wire::Table& table);
wire::Turn turn_after(const wire::Setting& setting, const wire::Turn& turn);
/// Returns the turn after the current one. A turn of whole rounds has no cards for sides that are
/// out.
wire::Turn next_turn(const wire::Setting& setting, const wire::Table& table);
/// Keeps the current turn's number of rounds, when a side has gone out or come back since `before`.
void keep_rounds_of_turn(const wire::Setting& setting, const wire::Table& before,
                         wire::Table& table);
wire::Turn turn_of_card(const wire::Setting& setting, int card);
/// Returns the number of the last turn's last card, or nothing if the calendar has no end.
std::optional<int> last_card_of(const wire::Setting& setting);

}  // namespace vedette
