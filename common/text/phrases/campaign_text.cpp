#include "common/text/phrases/campaign_text.h"

#include <algorithm>

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/score.h"
#include "common/orders/view_queries.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {
namespace {

bool minds_turns(const Board& board, const wire::View& view) {
  const wire::Rules& rules = board.rules();
  return keeps_turns(board.setting()) || rules.has_recover_percent() || rules.has_supply_range() ||
         any_of(known_armies(view), [](const wire::Army* army) {
           return army->has_replacements() || !army->awaited().empty();
         });
}

void add_briefing(RichText& text, const std::string& heading, const std::string& briefing) {
  if (briefing.empty()) {
    return;
  }
  if (!text.empty()) {
    text.push_back(block::console_only(""));
  }
  text.push_back(block::heading(heading));
  for (const std::string& line : split(briefing, '\n')) {
    text.push_back(trim(line).empty() ? block::console_only(line) : block::paragraph(line));
  }
}

std::string score_phrase(const Board& board, const wire::View& view) {
  return tally_phrase(board, known_score(board, view));
}

Strings limit_phrases(const Board& board, const wire::Table& table) {
  const wire::Setting& setting = board.setting();
  const wire::Rules& rules = board.rules();
  Strings limits;
  const std::optional<int> last = last_card_of(setting);
  if (last) {
    limits.push_back("after " +
                     date_text(setting.calendar(), parse_date(setting.calendar().end()).value()));
  }
  limits.push_back(fmt::format("after {} ({} fought)", count_of(rules.max_battles(), "battle"),
                               table.battles_fought()));
  if (!last || rules.max_packs() * pack_size(setting) < *last) {
    limits.push_back("after " + count_of(rules.max_packs(), "pack"));
  }
  if (!has_platoons(board)) {
    limits.push_back(fmt::format(
        "when {} down to {}%",
        board.sides().size() > kColours.size() ? "all armies but one are" : "an army is",
        rules.break_percent()));
  }
  return limits;
}

Strings prizes_of(const wire::Setting& setting, Side side) {
  return texts_of(decisive_towns(setting, side), [&setting](Area town) {
    return find_by(setting.map().towns(), &wire::Town::area, town)->name();
  });
}

Strings today_phrases(const Board& board, const wire::View& view) {
  if (!minds_turns(board, view)) {
    return {};
  }
  const wire::Calendar& calendar = board.setting().calendar();
  const int turn = std::max(1, current_turn(board.setting(), view.table()).number());
  const std::optional<Date> date = date_of(calendar, turn);
  const std::optional<int> last = last_turn(calendar);
  const std::string count = fmt::format("{}{}", turn, last ? fmt::format(" of {}", *last) : "");
  return date ? Strings{date_text(calendar, *date), "turn " + count} : Strings{"Turn " + count};
}

}  // namespace

std::string tally_phrase(const Board& board, const wire::Tally& tally) {
  return opening_sentence(join(texts_of(board.sides(),
                                        [&](Side side) {
                                          return fmt::format("{} {}", side_name(board, side),
                                                             part_of(tally, side));
                                        }),
                               ", "));
}

std::string turn_phrase(const wire::Setting& setting, int turn) {
  const std::optional<Date> date = date_of(setting.calendar(), turn);
  return date ? fmt::format("{} (turn {})", date_text(setting.calendar(), *date), turn)
              : fmt::format("turn {}", turn);
}

std::string day_phrase(const wire::Setting& setting, const wire::Battle& battle) {
  if (!setting.has_calendar()) {
    return "";
  }
  return turn_phrase(setting, battle.has_turn()
                                  ? battle.turn()
                                  : turn_of_card(setting, std::max(battle.card(), 1)).number());
}

std::string today_phrase(const Board& board, const wire::View& view) {
  return join(today_phrases(board, view), ", ");
}

Strings objective_sentences(const Board& board) {
  Strings sentences;
  for (const Side side : board.sides()) {
    if (const Strings towns = prizes_of(board.setting(), side); !towns.empty()) {
      sentences.push_back(fmt::format("{} by holding {} for a whole turn.",
                                      side_subject(board, side, "wins"), list_of(towns)));
    }
  }
  return sentences;
}

Strings progress_phrases(const Board& board, const wire::View& view) {
  Strings phrases{score_phrase(board, view)};
  append(phrases, today_phrases(board, view));
  phrases.push_back(fmt::format("{} of {} fought", view.table().battles_fought(),
                                count_of(board.rules().max_battles(), "battle")));
  for (const Side side : board.sides()) {
    if (const Strings towns = prizes_of(board.setting(), side); !towns.empty()) {
      phrases.push_back(
          fmt::format("{} to hold {}", side_subject(board, side, "aims"), list_of(towns)));
    }
  }

  return phrases;
}

Strings stakes_sentences(const Board& board, const wire::Table& table) {
  Strings sentences{fmt::format("It ends {}.", list_of(limit_phrases(board, table), "or"))};
  append(sentences, objective_sentences(board));
  return sentences;
}

std::string stakes_text(const Board& board, const wire::View& view) {
  return fmt::format("Score: {}. {}", score_phrase(board, view),
                     join(stakes_sentences(board, view.table()), " "));
}

std::string worth_phrase(const Board& board, const wire::Town& town) {
  const int first = town_points(town, board.sides().front());
  if (std::ranges::all_of(board.sides(),
                          [&](Side side) { return town_points(town, side) == first; })) {
    return count_of(first, "point");
  }
  return join(texts_of(board.sides(),
                       [&](Side side) {
                         return fmt::format("{} for {}",
                                            side == board.sides().front()
                                                ? count_of(first, "point")
                                                : std::to_string(town_points(town, side)),
                                            side_name(board, side));
                       }),
              ", ");
}

std::string town_description(const Board& board, const wire::View& view, const wire::Town& town) {
  return town_kind_phrase(board, town) +
         (town.has_points() ? ", " + worth_phrase(board, town) : "") +
         join(texts_of(realm_remarks(view, town),
                       [](const std::string& remark) { return ", " + remark; }),
              "");
}

Strings realm_remarks(const wire::View& view, const wire::Town& town) {
  Strings remarks = texts_of(known_tags(view, town), std::identity{});
  if (!town.yields().empty()) {
    remarks.push_back("yields " + sums_phrase(town.yields()));
  }
  if (const wire::Siege* siege = known_siege(view, town.area())) {
    remarks.push_back(
        fmt::format("besieged for {} of {}", siege->turns(), count_of(town.walls(), "turn")));
  } else if (town.has_walls()) {
    remarks.push_back("holds out for " + count_of(town.walls(), "turn"));
  }
  return remarks;
}

RichText briefing_text(const Board& board, std::span<const wire::Report> log) {
  RichText text;
  add_briefing(text, "To everyone", board.setting().briefing());
  // A side is briefed before anything else happens to it.
  for (const wire::Report& report : log) {
    if (report.card() > 0) {
      break;
    }
    const wire::Briefed& briefed = report.fact().briefed();
    if (report.fact().has_briefed()) {
      add_briefing(text, fmt::format("To {} alone", side_name(board, briefed.side())),
                   briefed.text());
    }
  }
  return text;
}

Strings honours_text(const Board& board, const wire::Ending& ending) {
  return texts_of(ending.honours(), [&board](const wire::Honour& honour) {
    return fmt::format("{} ({}): {} won, {} taken, {} SP lost.", honour.command().name(),
                       side_name(board, honour.command().side()),
                       count_of(honour.battles_won(), "battle"),
                       count_of(honour.towns_taken(), "town"), honour.sp_lost());
  });
}

std::vector<Side> ranking_of(const Board& board, const wire::Ending& ending) {
  std::vector<Side> sides{board.sides().begin(), board.sides().end()};
  std::ranges::stable_sort(sides, {},
                           [&ending](Side side) { return part_of(ending, side).place(); });
  return sides;
}

Strings ranking_lines(const Board& board, const wire::Ending& ending) {
  constexpr std::array<std::string_view, kPossibleSides.size()> kPlaces{"1st", "2nd", "3rd", "4th",
                                                                        "5th", "6th", "7th", "8th"};
  return texts_of(ranking_of(board, ending), [&](Side side) {
    const wire::Score& score = part_of(ending, side);
    return fmt::format("{}: {}, {}.", kPlaces.at(static_cast<std::size_t>(score.place() - 1)),
                       side_name(board, side),
                       score.broken()
                           ? "out"
                           : fmt::format("{}, {} of {} SP", count_of(score.points(), "point"),
                                         score.sp(), score.starting_sp()));
  });
}

}  // namespace vedette
