// Reading about platoons, and what their players decide.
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

using wire::Challenge;

/// Null if it commands none.
const Platoon* own_roster(const Context& context) {
  return context.platoon.empty() ? nullptr : &roster_of(context, context.platoon);
}

Parameter<const Platoon&> roster_or_own() {
  return or_else(takes::roster(), own_roster);
}

wire::Request platoon_request(const Context& context, const std::string& platoon,
                              const wire::PlatoonOrder& given) {
  wire::Order order;
  (*order.mutable_platoon() = given).set_platoon(platoon);
  return order_request(context, order);
}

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
                    battle.mustered() ? "" : " (no sheet yet: its muster waits for a choice)"));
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
  const Parameter<const Platoon&> one = roster_or_own();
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
    const Platoon* own = own_roster(context);
    return own == nullptr ? nullptr : &own->faction();
  });
}

Plan plan_faction(const Context& context, const std::string& name) {
  return show({.text = faction_text(*find_faction(context.picture.board, name))});
}

Parameter<std::string> section_of_platoon() {
  return parameter("SECTION", {"Section", Field::Type::kChoice}, [](Reading& reading) {
    return reading.name("section of " + reading.platoon->name(),
                        names_of(*reading.platoon, Item::SECTION));
  });
}

Parameter<std::string> listed_specialist() {
  return parameter("NAME", {"Specialist", Field::Type::kChoice}, [](Reading& reading) {
    const wire::Faction& faction =
        *find_faction(reading.context.picture.board, reading.platoon->faction());
    return reading.name("specialist on the list of " + faction.name(),
                        {faction.specialists().begin(), faction.specialists().end()});
  });
}

Parameter<wire::Reward> chosen_reward() {
  using wire::Reward;
  const auto named = [](Reward::Kind kind) {
    return [kind](const std::string& name) { return make_reward(kind, name); };
  };
  return one_of<Reward>(
      "reward",
      {{"commander", in_turn([] { return make_reward(Reward::COMMANDER); })},
       {"section", in_turn(named(Reward::SECTION), section_of_platoon().shown_as("NAME"))},
       {"specialist", in_turn(named(Reward::SPECIALIST), listed_specialist())},
       {"roll", in_turn([] { return make_reward(Reward::ROLL); })}});
}

Plan plan_reward(const Context& context, const Platoon& platoon, const wire::Reward& reward) {
  wire::PlatoonOrder order;
  *order.mutable_reward() = reward;
  return {.request = platoon_request(context, platoon.name(), order)};
}

Plan plan_demote(const Context& context, const Platoon& platoon, const std::string& section) {
  wire::PlatoonOrder order;
  order.mutable_demotion()->set_section(section);
  return {.request = platoon_request(context, platoon.name(), order)};
}

/// With commas between, or without.
Parameter<Lines> sections_of_platoon() {
  return {section_of_platoon().shown_as("SECTION...").shape, [](Reading& reading) {
            Lines sections;
            do {
              append(sections,
                     reading.arguments.name_list("section of " + reading.platoon->name(),
                                                 names_of(*reading.platoon, Item::SECTION)));
            } while (!reading.arguments.empty());
            return sections;
          }};
}

Plan plan_late(const Context& context, const Platoon& platoon, const Lines& sections) {
  wire::PlatoonOrder order;
  order.mutable_lateness()->mutable_sections()->Add(sections.begin(), sections.end());
  return {.request = platoon_request(context, platoon.name(), order)};
}

/// Those with an open challenge that the verb could concern.
Lines rivals_for(const Context& context, Challenge::Verb verb) {
  Lines rivals;
  for (const Challenge& open : context.picture.view.table().league().challenges()) {
    if (verb == Challenge::WITHDRAW ? open.challenger() == context.platoon
                                    : open.opponent() == context.platoon) {
      rivals.push_back(verb == Challenge::WITHDRAW ? open.opponent() : open.challenger());
    }
  }
  return rivals;
}

/// An open challenge needs no name if it is the only one.
Parameter<std::string> rival_for(Challenge::Verb verb) {
  Shape shape = takes::platoon().shape;
  shape.is_optional = verb != Challenge::ISSUE;
  return {shape, [verb, read_named = takes::platoon().read](Reading& reading) {
            if (reading.context.platoon.empty()) {
              throw BadCommand{refuse(
                  Refusal::NOT_ALLOWED,
                  R"(Challenges are between players. The umpire has "fixture" and "as PLATOON".)")};
            }
            const Lines rivals = rivals_for(reading.context, verb);
            if (!reading.arguments.empty() || verb == Challenge::ISSUE || rivals.size() > 1) {
              return read_named(reading);
            }
            if (rivals.empty()) {
              throw BadCommand{refuse(Refusal::NOTHING_TO_DO, "There is no such challenge open.")};
            }
            return rivals.front();
          }};
}

Command declare_challenge(std::string_view name, std::string_view purpose, Challenge::Verb verb) {
  const auto plan = [verb](const Context& context, const std::string& rival) {
    wire::PlatoonOrder order;
    order.mutable_challenge()->set_verb(verb);
    order.mutable_challenge()->set_opponent(rival);
    return Plan{.request = platoon_request(context, context.platoon, order)};
  };
  return declare({name, purpose, Scope::kLadder}, plan, rival_for(verb));
}

template <bool kReturns>
Plan plan_retire(const Context& context, const Platoon& platoon) {
  wire::PlatoonOrder order;
  order.mutable_retirement()->set_returns(kReturns);
  return {.request = platoon_request(context, platoon.name(), order),
          .question = kReturns ? ""
                               : fmt::format("Retire {}? It keeps its record, and can return.",
                                             platoon.name())};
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
              roster_or_own()),
      declare({"standings", "Show the league table, or save it for a spreadsheet", kWithPlatoons},
              plan_standings, spreadsheet_file()),
      declare({"results", "The same for every game", kWithPlatoons}, plan_results,
              spreadsheet_file()),
      declare({"faction", "Show a faction's tables", kWithPlatoons}, plan_faction,
              faction_or_own()),
      declare({"reward", "Pick the reward for a win", kWithPlatoons}, plan_reward, takes::roster(),
              chosen_reward()),
      declare({"demote", "Give up a veteran section after a third defeat", kWithPlatoons},
              plan_demote, takes::roster(), section_of_platoon()),
      declare({"late", "Pick the sections that arrive late", kWithPlatoons}, plan_late,
              takes::roster(), sections_of_platoon()),
      declare_challenge("challenge", "Ask for a game", Challenge::ISSUE),
      declare_challenge("accept", "Accept its challenge", Challenge::ACCEPT),
      declare_challenge("decline", "Decline it", Challenge::DECLINE),
      declare_challenge("withdraw", "Take back your own", Challenge::WITHDRAW),
      declare({"retire", "Leave the ladder, keeping the record", kLadder}, plan_retire<false>,
              roster_or_own()),
      declare({"return", "Come back to it", kLadder}, plan_retire<true>, roster_or_own()),
  };
}

}  // namespace vedette::client
