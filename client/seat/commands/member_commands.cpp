// What players do among themselves: whispers, and who plays what on a club night.
#include "client/seat/club/tonight.h"
#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/text/reports/club_sentences.h"

namespace vedette::client {
namespace {

/// Returns the seats that completion offers. For a battle, those who are free come first, and
/// those who play the other side are left out.
Strings likely_members(const ParseState& parse) {
  const ClientState& state = parse.context.state;
  Tonight tonight = tonight_of(state);
  const Side side = is_ladder(state.board) ? wire::NO_SIDE : parse.context.side;
  const Battle* battle = parse.battle;
  const Strings opponents =
      battle != nullptr && is_side(side)
          ? players_for(state.board.setting(), *battle, opponent_in(*battle, side))
          : Strings{};
  std::erase_if(tonight.members, [&](const Member& one) {
    return one.seat.name() == state.seat.name() || contains(opponents, one.seat.name());
  });
  if (parse.battle != nullptr) {
    std::vector<Member> ranked = tonight.members;
    std::ranges::stable_sort(ranked, {}, [&tonight](const Member& one) {
      return std::tuple{!one.is_present, tables_of(tonight, one).size(), one.games};
    });
    tonight.members = std::move(ranked);
  }
  return texts_of(tonight.members, [](const Member& one) { return one.seat.name(); });
}

/// Reads a seat that a person holds.
Parameter<std::string> member(const std::string& label) {
  return parameter("SEAT", {label, FormField::Type::kChoice}, [](ParseState& parse) {
    parse.arguments.offer(likely_members(parse));
    return parse.arguments.name("seat",
                                texts_of(members_of(parse.context.state),
                                         [](const Member& one) { return one.seat.name(); }),
                                parse.reserve(), takes::players_of(parse.context));
  });
}

/// Lets each word that only one of the names has stand for it.
Aliases words_of_names(const Strings& names) {
  Aliases all;
  for (const std::string& name : names) {
    for (const std::string& word : split(name, ' ')) {
      all.emplace_back(word, name);
    }
  }
  Aliases unique;
  std::ranges::copy_if(all, std::back_inserter(unique), [&](const auto& alias) {
    return std::ranges::count(all, alias.first, &Aliases::value_type::first) == 1 &&
           names_starting_with(alias.first, names).empty();
  });
  return unique;
}

CommandPlan plan_whisper(const std::string& seat, const std::string& message) {
  wire::Request request;
  request.mutable_whisper()->set_seat(seat);
  request.mutable_whisper()->set_text(message);
  return {.request = request};
}

template <bool kIsPresent>
CommandPlan plan_attendance(const CommandContext& context, const std::optional<std::string>& seat) {
  wire::Request request;
  request.mutable_attend()->set_seat(seat.value_or(context.state.seat.name()));
  request.mutable_attend()->set_is_present(kIsPresent);
  return {.request = request};
}

CommandPlan plan_tonight(const CommandContext& context, std::optional<bool> accepts) {
  const ClientState& state = context.state;
  const Tonight tonight = tonight_of(state);
  if (!accepts) {
    return show(text_reply(tonight_text(state, tonight), tonight_json(state, tonight)));
  }
  CommandPlan plan{.request = wire::Request{}, .question = "Make these hand-overs?"};
  const wire::HandOvers& own = *plan.request->mutable_hand_over() = own_suggestions(state, tonight);
  if (own.all().empty()) {
    throw BadCommand{
        refuse(Refusal::NOTHING_TO_DO, "No hand-over is suggested that is yours to make.")};
  }
  append_list(plan.details,
              texts_of(own.all(), std::bind_front(hand_over_sentence, std::cref(state.board))));
  return plan;
}

/// Returns each formation in the battle that the context may hand over, with no seat yet.
std::vector<wire::StandIn> own_force(const CommandContext& context, const Battle& battle) {
  std::vector<wire::StandIn> force;
  for (const Side side : sides_in(battle)) {
    for (const wire::Troops& troops : own_troops(battle, side)) {
      wire::Seat giver = context.state.seat;
      if (is_proxy(context)) {
        giver.set_audience(asker_of(context));
        giver.set_command(context.command);
        giver.set_platoon(context.platoon);
      }
      if (may_hand_over(giver, battle, side, troops)) {
        force.emplace_back().set_side(side);
        force.back().set_formation(troops.formation());
      }
    }
  }
  if (force.empty()) {
    throw BadCommand{
        refuse(Refusal::NOT_ALLOWED, "You have no force in battle {}.", battle.number())};
  }
  return force;
}

wire::StandIn read_part_of_force(ParseState& parse) {
  const std::vector<wire::StandIn> force = own_force(parse.context, *parse.battle);
  const Strings names = texts_of(force, &wire::StandIn::formation);
  const std::string name =
      parse.arguments.name("formation to hand over", names, 0, words_of_names(names));
  if (std::ranges::count(force, name, &wire::StandIn::formation) > 1) {
    throw BadCommand{with_typing_advice(
        refuse(Refusal::AMBIGUOUS_NAME, "Two sides have a formation of that name."),
        "Put {} in front.", act_for_prefixes(parse.context.state.board.setting()))};
  }
  wire::StandIn part = *find_by(force, &wire::StandIn::formation, name);
  const Strings units =
      texts_of(find_troops(*parse.battle, part.side(), name)->units(), &wire::Unit::name);
  parse.arguments.offer(units);
  while (!parse.arguments.empty()) {
    for (const std::string& unit : parse.arguments.name_list("unit of " + name, units)) {
      part.add_units(unit);
    }
  }
  return part;
}

CommandPlan plan_hand(const CommandContext& context, const Battle& battle, const std::string& seat,
                      const std::optional<wire::StandIn>& part) {
  std::vector<wire::StandIn> force = part ? std::vector{*part} : own_force(context, battle);
  // A platoon's seat may order its team-mates too, but has to name a platoon to mean another.
  if (!part && !context.platoon.empty()) {
    std::erase_if(
        force, [&context](const wire::StandIn& one) { return one.formation() != context.platoon; });
  }
  // A neutral garrison is meant while nobody plays it, and otherwise only if it is named.
  if (!seat.empty() && !force.empty() && force.front().side() != force.back().side()) {
    std::erase_if(force, [&battle](const wire::StandIn& one) {
      return (one.side() == wire::NEUTRAL) != lacks_defender(battle);
    });
  }
  if (force.empty()) {
    throw BadCommand{
        refuse(Refusal::NOT_ALLOWED, "{} is not in battle {}.", context.platoon, battle.number())};
  }
  if (force.front().side() != force.back().side() && !seat.empty()) {
    throw BadCommand{refuse(Refusal::BAD_REQUEST, "Name the formation to hand over.")};
  }
  wire::Request request;
  for (const wire::StandIn& one : force) {
    wire::HandOver& added = *request.mutable_hand_over()->add_all();
    added.set_battle(battle.number());
    (*added.mutable_to() = one).set_seat(seat);
  }
  return {.request = request};
}

CommandPlan plan_take_back(const CommandContext& context, const Battle& battle) {
  return plan_hand(context, battle, "", std::nullopt);
}

}  // namespace

std::vector<CommandSpec> member_commands() {
  return {
      declare({"whisper", "Speak to one seat, friend or enemy; the umpire hears too"}, plan_whisper,
              member("To"), takes::text("TEXT", "message", "Text")),
      declare({"tonight", "Show who plays which battle, or accept the suggested seating"},
              plan_tonight,
              optionally(choice<bool>("next word", {"Seating", FormField::Type::kChoice},
                                      {{"accept", true}}))),
      declare({"coming", "Say that you, or another seat, will be at the club"},
              plan_attendance<true>, optionally(member("Seat"))),
      declare({"not-coming", "Say the opposite, until the open battles are fought"},
              plan_attendance<false>, optionally(member("Seat"))),
  };
}

std::vector<CommandSpec> stand_in_commands() {
  const Parameter<wire::StandIn> part{
      {"FORMATION [UNIT...]",
       {{"Formation", FormField::Type::kChoice}, {"Units", FormField::Type::kList}}},
      read_part_of_force};
  return {
      declare({"hand", "Let another seat play your force, or a part of it, in one battle"},
              plan_hand, takes::battle(), member("To"), optionally(part)),
      declare({"take-back", "Play your whole force in that battle yourself"}, plan_take_back,
              takes::battle()),
  };
}

}  // namespace vedette::client
