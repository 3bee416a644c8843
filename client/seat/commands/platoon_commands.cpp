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
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/formats/csv.h"
#include "common/platoon/platoons.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "common/reports/log_queries.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/message_json.h"

namespace vedette::client {
namespace {

CommandPlan plan_roster(const CommandContext& context, const std::optional<std::string>& named) {
  const std::string name = named.value_or(context.platoon);
  RichText text;
  for (const Platoon* platoon :
       name.empty() ? rosters_of(context) : std::vector{&roster_of(context, name)}) {
    append_blocks(text, describe_roster(context.state.board, *platoon));
  }
  return show(text.empty() ? sentence_reply("A spectator sees no rosters until the campaign ends.")
                           : text_reply(std::move(text)));
}

std::string night_title(const ClientState& state) {
  return is_ladder(state.board)
             ? fmt::format("{}: {}", state.campaign, round_phrase(state.board, state.view.table()))
             : state.campaign;
}

/// Returns the platoon that has the latest round's bye. Returns nothing if it has played after all.
std::string sitting_out(const ClientState& state) {
  for (const wire::Report& report : state.log | std::views::reverse) {
    if (const wire::Fact& fact = report.fact();
        fact.has_round_paired() || fact.fixture_made().has_ends_bye_of()) {
      return fact.round_paired().bye();
    }
  }
  return "";
}

/// Shows or saves the sheets of every open game whose platoons the seat knows.
CommandPlan plan_night(const CommandContext& context, const std::optional<std::string>& file) {
  const ClientState& state = context.state;
  Strings fixtures;
  std::vector<GameSheet> sheets;
  for (const Battle& battle : state.view.battles()) {
    if (!has_known_forces(battle)) {
      continue;
    }
    fixtures.push_back(
        fmt::format("Battle {}: {}{}", battle.number(), versus_phrase(battle),
                    battle.mustered() ? "" : " (no sheet yet: its muster waits for a player)"));
    if (battle.mustered()) {
      sheets.push_back(
          make_sheet(state.board, state.campaign, asker_of(context), battle, rosters_of(context)));
    }
  }
  if (fixtures.empty()) {
    throw BadCommand{
        refuse(Refusal::NOTHING_TO_DO, "No game is open, so there is no sheet to print.")};
  }
  if (const std::string bye = sitting_out(state); !bye.empty()) {
    fixtures.push_back(bye + " has the bye");
  }
  if (file) {
    return show(
        {.file = CommandReply::SavedFile{*file, night_html(night_title(state), fixtures, sheets)}});
  }
  RichText list;
  append_list(list, fixtures, 0);
  return show(text_reply(std::move(list)));
}

/// Reads a platoon, or null for "all".
Parameter<const Platoon*> mustered_platoon() {
  const Parameter<const Platoon&> one = takes::roster_or_own();
  return {one.shown_as("PLATOON|all").syntax, [one](ParseState& parse) -> const Platoon* {
            const bool is_a_name =
                contains(texts_of(takes::all_platoons(parse.context), fold_case), "all");
            return !is_a_name && parse.arguments.accept("all") ? nullptr : &one.read(parse);
          }};
}

CommandPlan plan_muster(const CommandContext& context, const Platoon* platoon,
                        const std::optional<std::string>& file) {
  const ClientState& state = context.state;
  return platoon == nullptr
             ? plan_night(context, file)
             : show_or_save(make_muster_sheet(state.board, state.campaign, *platoon,
                                              battle_of(state.view.battles(), platoon->name())),
                            file);
}

Parameter<std::optional<std::string>> spreadsheet_file() {
  return optionally(takes::text("FILE.csv", "file's name", "File"));
}

CommandReply saved_table(const std::string& file, const std::vector<Strings>& rows) {
  return {.file = CommandReply::SavedFile{
              .name = file, .content = csv_file(rows), .kind = FileKind::kSpreadsheet}};
}

CommandPlan plan_standings(const CommandContext& context, const std::optional<std::string>& file) {
  const Repeated<wire::Standing>& standings = context.state.view.standings();
  return show(
      file ? saved_table(*file, standings_table(context.state.board, standings))
           : text_reply({block::headed_table(standings_rows(context.state.board, standings))}));
}

CommandPlan plan_results(const CommandContext& context, const std::optional<std::string>& file) {
  const std::vector<Strings> rows = results_table(context.state.board, context.state.log);
  if (file) {
    return show(saved_table(*file, rows));
  }
  return show(rows.size() == 1 ? sentence_reply("You have seen no game played.")
                               : text_reply({block::headed_table(rows)}));
}

CommandReply history_reply(const Board& board, const std::string& platoon,
                           std::span<const wire::Report> log) {
  const std::vector<HistoryEntry> story = history_of(log, platoon);
  CommandReply reply = text_reply(describe_history(platoon, story));
  reply.data = {{"text", reply.text}, {"history", Json::array()}};
  for (const HistoryEntry& episode : story) {
    reply.data["history"].push_back(message_json(episode.chapter, &board));
  }
  return reply;
}

CommandPlan plan_history(const CommandContext& context, const Platoon& platoon) {
  const Audience own = context.state.seat.audience();
  // Once the fog has lifted, an enemy's story is in its side's log.
  return from_log(
      context.state,
      own == wire::UMPIRE || platoon.side() == side_of(own) ? own : audience_of(platoon.side()),
      std::bind_front(history_reply, std::cref(context.state.board), platoon.name()));
}

Parameter<std::string> faction_or_own() {
  return or_else(takes::faction(), [](const CommandContext& context) {
    return context.platoon.empty() ? nullptr : &roster_of(context, context.platoon).faction();
  });
}

CommandPlan plan_faction(const CommandContext& context, const std::string& name) {
  return show(text_reply(describe_faction(*find_faction(context.state.board, name))));
}

CommandPlan plan_next_season(const CommandContext& context) {
  if (is_proxy(context)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "Only its own player can take that seat.")};
  }
  wire::Request request;
  request.mutable_claim_seat();
  return {.request = request, .present = [&state = context.state](const wire::Answer& answer) {
            const std::string& campaign = state.view.table().sequel().campaign();
            CommandReply reply =
                sentence_reply(fmt::format("Your code for {} is {}", campaign, answer.code()),
                               {{"meta", {{"next_season", campaign}, {"code", answer.code()}}}});
            reply.next_code = answer.code();
            return reply;
          }};
}

}  // namespace

std::vector<CommandSpec> platoon_commands() {
  using enum ModeScope;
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
