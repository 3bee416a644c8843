#include "common/orders/treaties.h"

#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"

namespace vedette {
namespace {

std::string_view state_phrase(Relation relation) {
  constexpr std::array<std::string_view, wire::Relation_ARRAYSIZE> kPhrases{"at war", "at peace",
                                                                            "in alliance"};
  return kPhrases.at(static_cast<std::size_t>(relation));
}

MaybeRefusal check_is_news(const SideKnowledge& knowledge, Side with, Relation relation) {
  const Side side = knowledge.army.side();
  const std::string other = side_name(knowledge.board, with);
  const wire::Treaty* own = find_offer(knowledge.army, side, with);
  const TreatyAct act = act_of(knowledge, with, relation);
  if (act == TreatyAct::kOffer && own != nullptr && own->relation() == relation) {
    return refuse(Refusal::NOTHING_TO_DO, "You have already offered that. It is for {} to answer.",
                  other);
  }
  if (act == TreatyAct::kEndOffers && own == nullptr &&
      find_offer(knowledge.army, with, side) == nullptr) {
    return relation == relation_between(knowledge.table, side, with)
               ? refuse(Refusal::NOTHING_TO_DO, "You are already {} with {}.",
                        state_phrase(relation), other)
               : refuse(Refusal::NOTHING_TO_DO,
                        "You have already declared war. It begins once {} had a card.",
                        with_verb(other, "has"));
  }
  return kAllowed;
}

}  // namespace

const wire::Treaty* find_offer(const wire::Army& army, Side from, Side to) {
  return find_by(
      army.offers(),
      [=](const wire::Treaty& offer) { return offer.side() == from && offer.with() == to; }, true);
}

MaybeRefusal check_has_treaties(const Board& board) {
  if (has_powers(board.setting())) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED,
                "This campaign has no treaties, since its scenario does not list its sides.");
}

MaybeRefusal check_pair_of_powers(const Board& board, const wire::Table& table,
                                  const wire::Treaty& treaty) {
  if (auto refusal = check_has_treaties(board)) {
    return refusal;
  }
  for (const Side side : {treaty.side(), treaty.with()}) {
    if (auto refusal = check_side(board.setting(), board.sides(), side)) {
      return refusal;
    }
    if (is_out(table, side)) {
      return refuse(Refusal::NOT_ALLOWED, "{} out of the campaign.",
                    side_subject(board, side, "is"));
    }
  }
  if (treaty.side() == treaty.with()) {
    return refuse(Refusal::BAD_REQUEST, "A treaty is between two different sides.");
  }
  return wire::Relation_IsValid(treaty.relation())
             ? kAllowed
             : MaybeRefusal{
                   refuse(Refusal::BAD_REQUEST, "Choose {}.", list_of(relation_words(), "or"))};
}

TreatyAct act_of(const SideKnowledge& knowledge, Side with, Relation relation) {
  const Side side = knowledge.army.side();
  const wire::Treaty standing = treaty_between(knowledge.table, side, with);
  if (relation == (standing.declared_by() == side ? wire::WAR : standing.relation()) &&
      standing.declared_by() != with) {
    return TreatyAct::kEndOffers;
  }
  if (relation == wire::WAR) {
    return standing.has_declared_by() ? TreatyAct::kBeginWar : TreatyAct::kDeclareWar;
  }
  const wire::Treaty* theirs = find_offer(knowledge.army, with, side);
  return theirs != nullptr && theirs->relation() == relation ? TreatyAct::kAccept
                                                             : TreatyAct::kOffer;
}

MaybeRefusal check_treaty(const SideKnowledge& knowledge, Side with, Relation relation) {
  const Side side = knowledge.army.side();
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (auto refusal = check_pair_of_powers(knowledge.board, knowledge.table,
                                          make_treaty(side, with, relation))) {
    return refusal;
  }
  if (const wire::Treaty standing = treaty_between(knowledge.table, side, with);
      standing.locked() || knowledge.board.rules().lock_treaties()) {
    return refuse(Refusal::TREATY,
                  "The scenario keeps you {} with {}. Only the umpire can change that.",
                  state_phrase(standing.relation()), side_name(knowledge.board, with));
  }
  return check_is_news(knowledge, with, relation);
}

Side peaceful_owner(const SideKnowledge& knowledge, Area area) {
  const std::optional<int> town =
      knowledge.table.treaties().empty() ? std::nullopt : knowledge.board.town_index(area);
  const Side owner = town && *town < knowledge.army.town_owners_size()
                         ? knowledge.army.town_owners(*town)
                         : wire::NO_SIDE;
  return is_side(owner) && are_at_peace(knowledge.table, knowledge.army.side(), owner)
             ? owner
             : wire::NO_SIDE;
}

std::vector<Area> towns_at_peace(const SideKnowledge& knowledge) {
  std::vector<Area> areas;
  for (const wire::Town& town : knowledge.board.towns()) {
    if (is_side(peaceful_owner(knowledge, town.area()))) {
      areas.push_back(town.area());
    }
  }
  return areas;
}

Side friend_sighted(const SideKnowledge& knowledge, Area area) {
  const wire::Sighting* sighting =
      knowledge.table.treaties().empty()
          ? nullptr
          : find_by(knowledge.army.sightings(), &wire::Sighting::area, area);
  if (sighting == nullptr) {
    return wire::NO_SIDE;
  }
  const Side seen = side_sighted(knowledge.army.side(), *sighting);
  return are_hostile(knowledge.table, knowledge.army.side(), seen) ? wire::NO_SIDE : seen;
}

Side party_to_help(const wire::Table& table, const Battle& battle, Side side) {
  for (const Side party : parties_to(battle)) {
    const std::vector<Side> opponents = sides_for(battle, opponent_in(battle, party));
    if (are_allied(table, side, party) && std::ranges::all_of(opponents, [&](Side other) {
          return are_hostile(table, side, other);
        })) {
      return party;
    }
  }
  return wire::NO_SIDE;
}

const Battle* allys_battle_at(const SideKnowledge& knowledge, Area area) {
  const Side side = knowledge.army.side();
  const Battle* battle =
      area == wire::NO_AREA ? nullptr : find_by(knowledge.battles, &Battle::area, area);
  const bool is_allys = battle != nullptr && !contains(parties_to(*battle), side) &&
                        any_of(parties_to(*battle), [&](Side party) {
                          return are_allied(knowledge.table, side, party);
                        });
  return is_allys ? battle : nullptr;
}

MaybeRefusal check_may_help(const SideKnowledge& knowledge, const Formation& formation,
                            const Battle& battle) {
  if (auto refusal = check_may_order(knowledge, formation.name())) {
    return refusal;
  }
  if (!is_side(party_to_help(knowledge.table, battle, knowledge.army.side()))) {
    return refuse(
        Refusal::TREATY,
        "You can join battle {} only if you are at war with all whom your ally is fighting.",
        battle.number());
  }
  if (battle.has_settlement()) {
    return refuse(Refusal::WRONG_PHASE, "Battle {} is agreed, so it is too late to join it.",
                  battle.number());
  }
  if (formation.garrison()) {
    return refuse_garrison(formation);
  }
  if (formation.status() == Formation::ENGAGED) {
    return refuse_engaged(formation);
  }
  if (formation.status() == Formation::PINNED || formation.status() == Formation::COMMITTED) {
    return refuse(Refusal::NOT_ALLOWED, "{} is {}, so it cannot join a battle.", formation.name(),
                  lower_case(Formation::Status_Name(formation.status())));
  }
  return knowledge.board.adjacent(formation.area(), battle.area())
             ? kAllowed
             : MaybeRefusal{refuse_not_adjacent(knowledge.board, formation, battle.area())};
}

std::vector<Area> battles_to_help_in(const SideKnowledge& knowledge, const Formation& formation) {
  std::vector<Area> areas;
  for (const Battle& battle : knowledge.battles) {
    if (allys_battle_at(knowledge, battle.area()) != nullptr &&
        is_allowed(check_may_help(knowledge, formation, battle))) {
      areas.push_back(battle.area());
    }
  }
  return areas;
}

}  // namespace vedette
