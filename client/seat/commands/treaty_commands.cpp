#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/text/view_json.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/treaties.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/treaty_text.h"

namespace vedette::client {
namespace {

std::string treaty_question(const SideKnowledge& knowledge, Side with, Relation relation) {
  const std::string other = side_name(knowledge.board, with);
  const std::string_view sharing =
      relation == wire::ALLIANCE ? " Allies see each other's formations." : "";
  switch (act_of(knowledge, with, relation)) {
    case TreatyAct::kOffer:
      return fmt::format("Offer {} {}? It binds as soon as they accept.{}", other,
                         offered_phrase(relation), sharing);
    case TreatyAct::kAccept:
      return fmt::format("Accept {} with {}? It binds at once, and everyone is told.{}",
                         offered_phrase(relation), other, sharing);
    case TreatyAct::kDeclareWar:
      return fmt::format(
          "Declare war on {}? Everyone is told, and it begins once they have had a card.", other);
    case TreatyAct::kBeginWar: return fmt::format("Begin the war with {} at once?", other);
    case TreatyAct::kEndOffers: break;
  }
  return "";
}

/// With no relation, the side declines the other's offer and withdraws its own.
CommandPlan plan_treaty(const CommandContext& context, Side with, std::optional<Relation> named) {
  const SideKnowledge knowledge = knowledge_of(context);
  const Side side = knowledge.army.side();
  const wire::Treaty standing = treaty_between(knowledge.table, side, with);
  if (!named && standing.declared_by() == with) {
    throw BadCommand{refuse(Refusal::NOTHING_TO_DO,
                            "War has been declared on you, and any offer lapses when it begins.")};
  }
  const Relation relation =
      named.value_or(standing.has_declared_by() ? wire::WAR : standing.relation());
  wire::Order order;
  *order.mutable_treaty() = make_treaty(side, with, relation);
  const bool asks =
      is_allowed(check_treaty(knowledge, with, relation)) && !plays_both_sides(context.state);
  return {.request = order_request(context, order),
          .question = asks ? treaty_question(knowledge, with, relation) : ""};
}

CommandPlan plan_treaties(const CommandContext& context) {
  const ClientState& state = context.state;
  const std::vector<const wire::Army*> armies =
      is_proxy(context) ? std::vector{&knowledge_of(context).army} : known_armies(state.view);
  RichText text;
  append_list(text, treaty_lines(state.board, state.view.table(), armies));
  return show(text_reply(std::move(text), treaties_json(state.board, state.view.table(), armies)));
}

}  // namespace

std::vector<CommandSpec> treaty_commands() {
  const auto wish = choice<std::optional<Relation>>("treaty", {"Treaty", FormField::Type::kChoice},
                                                    {{"peace", wire::PEACE},
                                                     {"alliance", wire::ALLIANCE},
                                                     {"war", wire::WAR},
                                                     {"decline", std::nullopt}});
  return {declare({.name = "treaty",
                   .purpose = "Offer or accept a treaty, or declare war",
                   .scope = ModeScope::kOnMap,
                   .needs = check_has_treaties},
                  plan_treaty, takes::rival(), wish)};
}

std::vector<CommandSpec> treaty_queries() {
  return {declare({.name = "treaties",
                   .purpose = "Show who stands how with whom",
                   .scope = ModeScope::kOnMap,
                   .is_query = true,
                   .needs = check_has_treaties},
                  plan_treaties)};
}

}  // namespace vedette::client
