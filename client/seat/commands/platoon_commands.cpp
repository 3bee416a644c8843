// Reading about platoons and their league.
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/text/league_tables.h"
#include "client/seat/text/sheet.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/platoon/platoons.h"
#include "common/reports/story.h"
#include "common/terms/sides.h"
#include "common/terms/verdict.h"
#include "common/text/columns.h"
#include "common/text/csv.h"
#include "common/text/faction_text.h"
#include "common/text/message_json.h"
#include "common/text/phrases.h"
#include "common/text/roster_text.h"

namespace vedette::client {
namespace {

Plan plan_roster(const Context& context, const std::optional<std::string>& named) {
  const std::string name = named.value_or(context.platoon);
  Lines text;
  for (const Platoon* platoon :
       name.empty() ? rosters_of(context) : std::vector{&roster_of(context, name)}) {
    append(text, roster_text(context.picture.board, *platoon));
  }
  return show({.text = text.empty() ? Lines{"A spectator sees no rosters until the campaign ends."}
                                    : text});
}

std::string night_title(const Picture& picture) {
  return is_ladder(picture.board) ? fmt::format("{}: {}", picture.campaign,
                                                round_phrase(picture.board, picture.view.table()))
                                  : picture.campaign;
}

/// Who was given the latest round's bye, unless it has played after all. Otherwise empty.
std::string sitting_out(const Picture& picture) {
  for (const wire::Report& report : picture.log | std::views::reverse) {
    if (const wire::Fact& fact = report.fact();
        fact.has_round_paired() || fact.fixture_made().has_ends_bye_of()) {
      return fact.round_paired().bye();
    }
  }
  return "";
}

/// Of every open game that the seat knows the platoons of.
Plan plan_night(const Context& context, const std::optional<std::string>& file) {
  const Picture& picture = context.picture;
  Lines fixtures;
  std::vector<Sheet> sheets;
  for (const Battle& battle : picture.view.battles()) {
    if (!is_side(battle.attacker())) {
      continue;
    }
    fixtures.push_back(
        fmt::format("Battle {}: {}{}", battle.number(), versus_phrase(battle),
                    battle.mustered() ? "" : " (no sheet yet: its muster waits for a player)"));
    if (battle.mustered()) {
      sheets.push_back(make_sheet(picture.board, picture.campaign, asker_of(context), battle,
                                  rosters_of(context)));
    }
  }
  if (fixtures.empty()) {
    throw BadCommand{
        refuse(Refusal::NOTHING_TO_DO, "No game is open, so there is no sheet to print.")};
  }
  if (const std::string bye = sitting_out(picture); !bye.empty()) {
    fixtures.push_back(bye + " has the bye");
  }
  return show(
      file ? Reply{.page = Reply::Page{*file, night_html(night_title(picture), fixtures, sheets)}}
           : Reply{.text = fixtures});
}

/// Null for all of them.
Parameter<const Platoon*> mustered_platoon() {
  const Parameter<const Platoon&> one = takes::roster_or_own();
  return {one.shown_as("PLATOON|all").shape, [one](Reading& reading) -> const Platoon* {
            const bool is_a_name =
                contains(texts_of(takes::all_platoons(reading.context), fold_case), "all");
            return !is_a_name && reading.arguments.accept("all") ? nullptr : &one.read(reading);
          }};
}

Plan plan_muster(const Context& context, const Platoon* platoon,
                 const std::optional<std::string>& file) {
  const Picture& picture = context.picture;
  return platoon == nullptr
             ? plan_night(context, file)
             : show_or_save(make_muster_sheet(picture.board, picture.campaign, *platoon,
                                              battle_of(picture.view.battles(), platoon->name())),
                            file);
}

Parameter<std::optional<std::string>> spreadsheet_file() {
  return optionally(takes::text("FILE.csv", "file's name", "File"));
}

Reply saved_table(const std::string& file, const std::vector<Lines>& rows) {
  return {.page = Reply::Page{.file = file, .content = csv_file(rows), .is_spreadsheet = true}};
}

Plan plan_standings(const Context& context, const std::optional<std::string>& file) {
  const Repeated<wire::Standing>& standings = context.picture.view.standings();
  return show(file ? saved_table(*file, standings_table(standings))
                   : Reply{.text = in_columns(standings_rows(standings))});
}

Plan plan_results(const Context& context, const std::optional<std::string>& file) {
  const std::vector<Lines> rows = results_table(context.picture.log);
  return show(file ? saved_table(*file, rows)
                   : Reply{.text = rows.size() == 1 ? Lines{"You have seen no game played."}
                                                    : in_columns(rows)});
}

Reply history_reply(const std::string& platoon, std::span<const wire::Report> log) {
  const std::vector<Episode> story = story_of(log, platoon);
  Reply reply{.text = history_text(platoon, story)};
  reply.data = {{"text", reply.text}, {"history", Json::array()}};
  for (const Episode& episode : story) {
    reply.data["history"].push_back(message_json(episode.chapter));
  }
  return reply;
}

Plan plan_history(const Context& context, const Platoon& platoon) {
  const Audience own = context.picture.seat.audience();
  // Once the fog has lifted, an enemy's story is in its side's log.
  return from_log(
      context.picture,
      own == wire::UMPIRE || platoon.side() == side_of(own) ? own : audience_of(platoon.side()),
      std::bind_front(history_reply, platoon.name()));
}

Parameter<std::string> faction_or_own() {
  return or_else(takes::faction(), [](const Context& context) {
    return context.platoon.empty() ? nullptr : &roster_of(context, context.platoon).faction();
  });
}

Plan plan_faction(const Context& context, const std::string& name) {
  return show({.text = faction_text(*find_faction(context.picture.board, name))});
}

Plan plan_next_season(const Context& context) {
  if (is_proxy(context)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "Only its own player can take that seat.")};
  }
  wire::Request request;
  request.mutable_claim_seat();
  return {.request = request, .present = [&picture = context.picture](const wire::Answer& answer) {
            const std::string& campaign = picture.view.table().sequel().campaign();
            return Reply{.text = {fmt::format("Your code for {} is {}", campaign, answer.code())},
                         .data = {{"meta", {{"next_season", campaign}, {"code", answer.code()}}}},
                         .next_code = answer.code()};
          }};
}

}  // namespace

std::vector<Command> platoon_commands() {
  using enum Scope;
  constexpr bool kQuery = true;
  return {
      declare({"roster", "Show a roster, with what is out and why", kWithPlatoons, kQuery},
              plan_roster, optionally(takes::platoon())),
      declare({"muster", "Show its sheet for the next game, or save it for printing", kWithPlatoons,
               kQuery},
              plan_muster, mustered_platoon(), optionally(takes::page_file())),
      declare({"history", "Show its story, with every die", kWithPlatoons, kQuery}, plan_history,
              takes::roster_or_own()),
      declare({"standings", "Show the league table, or save it for a spreadsheet", kWithPlatoons},
              plan_standings, spreadsheet_file()),
      declare({"results", "The same for every game", kWithPlatoons}, plan_results,
              spreadsheet_file()),
      declare({"faction", "Show a faction's tables", kWithPlatoons}, plan_faction,
              faction_or_own()),
      declare({"next-season", "Take your seat in the season that follows this one", kWithPlatoons},
              plan_next_season),
  };
}

}  // namespace vedette::client
