// Reading about platoons, and what their players decide.
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/commands/command.h"
#include "client/text/sheet.h"
#include "common/base/limits.h"
#include "common/base/words.h"
#include "common/game/knowledge.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "common/game/story.h"
#include "common/game/verdict.h"
#include "common/text/columns.h"
#include "common/text/faction_text.h"
#include "common/text/message_json.h"
#include "common/text/roster_text.h"

namespace vedette::client {
namespace {
using wire::Challenge;

/// The one that is named, or else the seat's own.
const Platoon& read_roster(Arguments& arguments, const Context& context) {
  return roster_of(context, arguments.empty() && !context.platoon.empty()
                                ? context.platoon
                                : read_platoon(arguments, context, 0));
}

wire::Request platoon_request(const Context& context, const std::string& platoon,
                              const wire::PlatoonOrder& given) {
  wire::Order order;
  (*order.mutable_platoon() = given).set_platoon(platoon);
  return order_request(context, order);
}

Plan plan_roster(Arguments& arguments, const Context& context) {
  const std::vector<const Platoon*> platoons = arguments.empty() && context.platoon.empty()
                                                   ? rosters_of(context)
                                                   : std::vector{&read_roster(arguments, context)};
  Lines text;
  for (const Platoon* platoon : platoons) {
    append(text, roster_text(context.picture.board, *platoon));
  }
  return show({.text = text.empty() ? Lines{"A spectator sees no rosters until the campaign ends."}
                                    : text});
}

Plan plan_muster(Arguments& arguments, const Context& context) {
  const Picture& picture = context.picture;
  const Platoon& platoon = read_roster(arguments, context);
  return show_or_save(make_muster_sheet(picture.board, picture.campaign, platoon,
                                        battle_of(picture.view.battles(), platoon.name())),
                      arguments);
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

Plan plan_history(Arguments& arguments, const Context& context) {
  const Platoon& platoon = read_roster(arguments, context);
  const Audience own = context.picture.seat.audience();
  // Once the fog has lifted, an enemy's story is in its side's log.
  return from_log(
      context.picture,
      own == wire::UMPIRE || platoon.side() == side_of(own) ? own : audience_of(platoon.side()),
      std::bind_front(history_reply, platoon.name()));
}

Plan plan_standings(Arguments& /*arguments*/, const Context& context) {
  return show({.text = in_columns(standings_rows(context.picture.view.standings()))});
}

Plan plan_faction(Arguments& arguments, const Context& context) {
  const Board& board = context.picture.board;
  const std::string name =
      arguments.empty() && !context.platoon.empty()
          ? roster_of(context, context.platoon).faction()
          : arguments.name("faction",
                           texts_of(board.setting().platoons().factions(), &wire::Faction::name),
                           0);
  return show({.text = faction_text(*find_faction(board, name))});
}

std::string read_section(Arguments& arguments, const Platoon& platoon) {
  return arguments.name("section of " + platoon.name(), names_of(platoon, Item::SECTION), 0);
}

Plan plan_reward(Arguments& arguments, const Context& context) {
  const Platoon& platoon = roster_of(context, read_platoon(arguments, context, 1));
  wire::PlatoonOrder order;
  wire::Reward& reward = *order.mutable_reward();
  reward.set_kind(static_cast<wire::Reward::Kind>(
      arguments.choice("reward", {"commander", "section", "specialist", "roll"})));
  if (reward.kind() == wire::Reward::SECTION) {
    reward.set_name(read_section(arguments, platoon));
  } else if (reward.kind() == wire::Reward::SPECIALIST) {
    const Repeated<std::string>& listed =
        find_faction(context.picture.board, platoon.faction())->specialists();
    reward.set_name(arguments.name("specialist on the list of " + platoon.faction(),
                                   {listed.begin(), listed.end()}, 0));
  }
  return {.request = platoon_request(context, platoon.name(), order)};
}

Plan plan_demote(Arguments& arguments, const Context& context) {
  const Platoon& platoon = roster_of(context, read_platoon(arguments, context, 1));
  wire::PlatoonOrder order;
  order.mutable_demotion()->set_section(read_section(arguments, platoon));
  return {.request = platoon_request(context, platoon.name(), order)};
}

Plan plan_late(Arguments& arguments, const Context& context) {
  const Platoon& platoon = roster_of(context, read_platoon(arguments, context, 1));
  wire::PlatoonOrder order;
  do {
    for (const std::string& name :
         arguments.name_list("section of " + platoon.name(), names_of(platoon, Item::SECTION))) {
      order.mutable_lateness()->add_sections(name);
    }
  } while (!arguments.empty());
  return {.request = platoon_request(context, platoon.name(), order)};
}

/// With no name given, the only platoon that the verb could concern.
std::string read_rival(Arguments& arguments, const Context& context, Challenge::Verb verb) {
  Lines rivals;
  for (const Challenge& open : context.picture.view.table().league().challenges()) {
    if (verb == Challenge::WITHDRAW ? open.challenger() == context.platoon
                                    : open.opponent() == context.platoon) {
      rivals.push_back(verb == Challenge::WITHDRAW ? open.opponent() : open.challenger());
    }
  }
  if (arguments.empty() && verb != Challenge::ISSUE && rivals.empty()) {
    throw BadCommand{refuse(Refusal::NOTHING_TO_DO, "There is no such challenge open.")};
  }
  return arguments.empty() && verb != Challenge::ISSUE && rivals.size() == 1
             ? rivals.front()
             : read_platoon(arguments, context, 0);
}

template <Challenge::Verb kVerb>
Plan plan_challenge(Arguments& arguments, const Context& context) {
  if (context.platoon.empty()) {
    throw BadCommand{
        refuse(Refusal::NOT_ALLOWED,
               R"(Challenges are between players. The umpire has "fixture" and "as PLATOON".)")};
  }
  wire::PlatoonOrder order;
  order.mutable_challenge()->set_verb(kVerb);
  order.mutable_challenge()->set_opponent(read_rival(arguments, context, kVerb));
  return {.request = platoon_request(context, context.platoon, order)};
}

template <bool kReturns>
Plan plan_retire(Arguments& arguments, const Context& context) {
  const std::string& platoon = read_roster(arguments, context).name();
  wire::PlatoonOrder order;
  order.mutable_retirement()->set_returns(kReturns);
  return {
      .request = platoon_request(context, platoon, order),
      .question =
          kReturns ? "" : fmt::format("Retire {}? It keeps its record, and can return.", platoon)};
}
}  // namespace

Grammar platoon_commands() {
  constexpr Scope kPlatoons = Scope::kWithPlatoons;
  return {
      {"roster", "[PLATOON]", "Show a roster, with what is out and why", plan_roster, kPlatoons,
       kQuery},
      {"muster", "[PLATOON [FILE.html]]",
       "Show its sheet for the next game, or save it for printing", plan_muster, kPlatoons, kQuery},
      {"history", "[PLATOON]", "Show its story, with every die", plan_history, kPlatoons, kQuery},
      {"standings", "", "Show the league table", plan_standings, kPlatoons},
      {"faction", "[FACTION]", "Show a faction's tables", plan_faction, kPlatoons},
      {"reward", "PLATOON commander | roll | section NAME | specialist NAME",
       "Pick the reward for a win", plan_reward, kPlatoons},
      {"demote", "PLATOON SECTION", "Give up a veteran section after a third defeat", plan_demote,
       kPlatoons},
      {"late", "PLATOON SECTION...", "Pick the sections that arrive late", plan_late, kPlatoons},
      {"challenge", "PLATOON", "Ask for a game", plan_challenge<Challenge::ISSUE>, Scope::kLadder},
      {"accept", "[PLATOON]", "Accept its challenge", plan_challenge<Challenge::ACCEPT>,
       Scope::kLadder},
      {"decline", "[PLATOON]", "Decline it", plan_challenge<Challenge::DECLINE>, Scope::kLadder},
      {"withdraw", "[PLATOON]", "Take back your own", plan_challenge<Challenge::WITHDRAW>,
       Scope::kLadder},
      {"retire", "[PLATOON]", "Leave the ladder, keeping the record", plan_retire<false>,
       Scope::kLadder},
      {"return", "[PLATOON]", "Come back to it", plan_retire<true>, Scope::kLadder}};
}

}  // namespace vedette::client
