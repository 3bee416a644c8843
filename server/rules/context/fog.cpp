#include "server/rules/context/fog.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "common/army/supply.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/map/relations.h"
#include "common/platoon/platoons.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "common/realm/resources.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/facts.h"
#include "server/rules/context/realm_facts.h"
#include "server/rules/context/spotting.h"
#include "server/rules/state/known_battles.h"
#include "server/rules/state/position.h"
#include "server/rules/state/standings.h"

namespace vedette::rules {
namespace {

using wire::Fact;
using Recipients = std::vector<Audience>;

Recipients everyone(const Board& board) {
  return {board.audiences().begin(), board.audiences().end()};
}

Recipients audiences_of(Sides sides, Audience other) {
  Recipients told;
  std::ranges::transform(sides, std::back_inserter(told), audience_of);
  if (!contains(told, other)) {
    told.push_back(other);
  }
  return told;
}

Recipients those_in(const Battle& battle) {
  return audiences_of(sides_in(battle), wire::UMPIRE);
}

/// The battle must be open or have been fought.
const Battle& battle_numbered(const Position& position, int number) {
  const ClosedBattle* closed = position.closed_battles.find(number);
  return closed == nullptr ? *find_battle(position.battles, number) : closed->battle;
}

Recipients only(Side side) {
  return is_side(side) ? audiences_of(std::array{side}, wire::UMPIRE) : Recipients{wire::UMPIRE};
}

/// Applies rule 25. A side that already believes in the new owner is told nothing, or the report
/// would itself be news.
Recipients recipients_of_town(const Board& board, const Position& position,
                              const wire::TownChanged& changed) {
  if (changed.has_believed_by()) {
    return {audience_of(changed.believed_by())};
  }
  const std::size_t town = board.index_of_town(changed.area());
  const Side loser = position.town_owners.at(town);
  const wire::Rules::TownNews news = town_news(board.rules());
  Recipients told;
  for (const Side side : board.sides()) {
    const bool hears = side == changed.owner() || news == wire::Rules::PUBLIC ||
                       (news == wire::Rules::OWNER && side == loser);
    if (hears && position.armies[side].town_owners(static_cast<int>(town)) != changed.owner()) {
      told.push_back(audience_of(side));
    }
  }
  if (news == wire::Rules::PUBLIC &&
      (told.size() == board.sides().size() || board.has_third_parties())) {
    told.push_back(wire::PUBLIC);
  }
  told.push_back(wire::UMPIRE);
  return told;
}

Recipients recipients_of_chat(const Board& board, const wire::Said& said) {
  // The two seats get a whisper apart from their logs, which their team-mates share.
  if (said.has_to_seat()) {
    return {wire::UMPIRE};
  }
  if (said.to() == wire::PUBLIC) {
    return everyone(board);
  }
  return only(side_of(said.to() == wire::UMPIRE ? said.speaker().audience() : said.to()));
}

Recipients recipients_of_fairness(const Board& board, const wire::Fairness& fairness) {
  if (!fairness.commitment().empty() || !fairness.key().empty()) {
    return everyone(board);
  }
  // A command's nonce does not say whose it is.
  if (!fairness.platoon_nonces().empty()) {
    return {wire::UMPIRE};
  }
  return only(fairness.red_nonce().empty() ? wire::BLACK : wire::RED);
}

/// Includes the enemy during a battle, since it knows the names of the formations that it is
/// fighting.
Recipients recipients_of_renaming(const Position& position, const wire::Renamed& renamed) {
  const Battle* battle = battle_engaging(position.battles, renamed.side(), renamed.from());
  return battle == nullptr ? only(renamed.side()) : those_in(*battle);
}

/// Returns the recipients in a mode without fog, where only the umpire's drafts and dice are kept
/// from the players.
Recipients recipients_without_fog(const Fact& fact) {
  const bool is_private = (fact.has_drafted() && !is_side(fact.drafted().side())) ||
                          fact.thrown().heard_by() == wire::UMPIRE;
  return is_private ? Recipients{wire::UMPIRE} : Recipients{wire::PUBLIC, wire::UMPIRE};
}

journal::Event addressed(Fact fact, const Recipients& told) {
  journal::Event event;
  *event.mutable_fact() = std::move(fact);
  event.mutable_told()->Add(told.begin(), told.end());
  return event;
}

/// Says who is told of a fact under fog, and what others hear in its place.
struct Delivery {
  Recipients told;
  /// Smaller reports for other audiences.
  std::vector<journal::Event> reduced_reports{};
  /// The battle that the fact names only by its number, or 0.
  int battle = 0;
};

Delivery within_battle(const Position& position, int number) {
  return {.told = those_in(battle_numbered(position, number)), .battle = number};
}

/// Returns what is heard of the battle by those who are not in it, which is more the less fog there
/// is.
Fact news_of(const wire::Rules& rules, const Battle& battle, wire::BattleNews::State state,
             const wire::Result& result) {
  Fact fact = facts::battle_news(battle.number(), state, result.winner());
  wire::BattleNews& news = *fact.mutable_battle_news();
  if (battle.has_defender() || (is_map_open(rules) && !is_fixture(battle))) {
    news.set_attacker(battle.attacker());
  }
  if (battle.has_defender()) {
    news.set_defender(battle.defender());
    *news.mutable_allies() = battle.allies();
  }
  if (has_no_fog(rules) && !is_fixture(battle)) {
    *news.mutable_fielded() =
        tally_of(parties_to(battle), [&](Side party) { return sp_of(force_of(battle, party)); });
    *news.mutable_left() =
        tally_of(parties_to(battle), [&](Side party) { return sp_left(battle, result, party); });
  }
  return fact;
}

Delivery with_public_news(const Board& board, const Position& position, const Battle& battle,
                          wire::BattleNews::State state, const wire::Result& result = {}) {
  Recipients with_area;
  Recipients without_area;
  for (const Audience audience : board.audiences()) {
    if (const Side side = side_of(audience);
        audience != wire::UMPIRE && !takes_part(battle, side)) {
      (!is_fixture(battle) && knows_area_of(board, position.table, battle, side) ? with_area
                                                                                 : without_area)
          .push_back(audience);
    }
  }
  Delivery delivery{those_in(battle)};
  Fact news = news_of(board.rules(), battle, state, result);
  if (!without_area.empty()) {
    delivery.reduced_reports.push_back(addressed(news, without_area));
  }
  if (!with_area.empty()) {
    news.mutable_battle_news()->set_area(battle.area());
    delivery.reduced_reports.push_back(addressed(std::move(news), with_area));
  }
  return delivery;
}

/// The rest hear of an ally that is new to the battle.
Delivery delivery_of(const Board& board, const Position& position,
                     const wire::BattleJoined& joined) {
  if (!joined.has_before()) {
    return {those_in(battle_numbered(position, joined.battle()))};
  }
  Battle battle = joined.before();
  add_troops(battle, joined.side(), joined.troops());
  return with_public_news(board, position, battle, wire::BattleNews::OPEN);
}

/// Allies are left out of what everyone sees, since they are shown more.
Recipients recipients_of_spotting(const Board& board, const Position& position,
                                  const wire::Spotted& spotted) {
  if (spotted.has_ally()) {
    return {audience_of(spotted.ally())};
  }
  std::vector<Side> watchers = rivals_of(board.sides(), spotted.side());
  std::erase_if(watchers, [&](Side side) {
    return sees_as_ally(board.rules(), position.table, side, spotted.side());
  });
  return audiences_of(watchers, wire::PUBLIC);
}

/// Tells the scouted side too if anything was seen of it (rule 14).
Delivery delivery_of(const Position& position, const wire::Scouted& scouted) {
  Delivery delivery{only(scouted.side())};
  if (scouted.sighting().detail_case() != wire::Sighting::DETAIL_NOT_SET) {
    const Side seen = rival_at(position, scouted.side(), scouted.sighting().area());
    if (seen != wire::NEUTRAL) {
      delivery.reduced_reports.push_back(
          addressed(facts::observed(seen, scouted.sighting()), {audience_of(seen)}));
    }
  }
  return delivery;
}

Delivery delivery_of(const Board& board, const Position& position, const wire::Amended& amended) {
  const wire::Result& result = amended.result();
  const ClosedBattle& closed = *position.closed_battles.find(result.battle());
  Delivery delivery = with_public_news(
      board, position, closed.battle,
      result.winner() == wire::UNDECIDED ? wire::BattleNews::VOID : wire::BattleNews::CLOSED,
      result);
  if (closed.result.winner() == result.winner() && !has_no_fog(board.rules())) {
    delivery.reduced_reports.clear();
  }
  delivery.battle = result.battle();
  return delivery;
}

Recipients recipients_of_throw(const Board& board, const wire::Throw& thrown) {
  return thrown.heard_by() == wire::PUBLIC ? everyone(board) : only(side_of(thrown.heard_by()));
}

/// Whoever has heard of a siege hears how it ends.
Recipients recipients_of_siege(const Board& board, const Position& position,
                               const wire::Siege& siege) {
  std::vector<Side> sides;
  std::ranges::copy_if(board.sides(), std::back_inserter(sides), [&](Side side) {
    return find_siege(position.armies[side], siege.town()) != nullptr ||
           (siege.state() != wire::Siege::LIFTED && concerns(board, position, siege, side));
  });
  return siege.is_public() ? everyone(board) : audiences_of(sides, wire::UMPIRE);
}

/// The rest hear how much a side has of a public resource, and not why.
Delivery delivery_of(const Board& board, const wire::ResourceChanged& changed) {
  Delivery delivery{only(changed.side())};
  if (changed.change() != 0 && find_resource(board.setting(), changed.resource())->is_public()) {
    wire::ResourceChanged news;
    news.set_side(changed.side());
    news.set_resource(changed.resource());
    news.set_change(changed.change());
    news.set_total(changed.total());
    delivery.reduced_reports.push_back(
        addressed(facts::resource_changed(news),
                  audiences_of(rivals_of(board.sides(), changed.side()), wire::PUBLIC)));
  }
  return delivery;
}

/// The rest hear of a side's briefing only how much it has of the public resources.
Delivery delivery_of(const Board& board, const wire::Briefed& briefed) {
  Delivery delivery{only(briefed.side())};
  Fact news;
  news.mutable_briefed()->set_side(briefed.side());
  for (const wire::Sum& sum : briefed.resources()) {
    if (find_resource(board.setting(), sum.resource())->is_public()) {
      *news.mutable_briefed()->add_resources() = sum;
    }
  }
  if (!news.briefed().resources().empty()) {
    delivery.reduced_reports.push_back(addressed(
        std::move(news), audiences_of(rivals_of(board.sides(), briefed.side()), wire::PUBLIC)));
  }
  return delivery;
}

// NOLINTNEXTLINE(readability-function-size): one switch lets the compiler name any missing fact.
Delivery delivery_of(const Board& board, const Position& position, const Fact& fact) {
  using wire::BattleNews;
  switch (fact.kind_case()) {
    case Fact::kSeatChanged:
    case Fact::kRelabelled:
    case Fact::kBotSeated:
    case Fact::kReadied:
    case Fact::kPlayBegan:
    case Fact::kCardTurned:
    case Fact::kJokerRolled:
    case Fact::kHalted:
    case Fact::kPaused:
    case Fact::kResumed:
    case Fact::kRewound:
    case Fact::kFinished:
    case Fact::kReopened:
    case Fact::kRestored:
    case Fact::kRuleChanged:
    case Fact::kRoundPaired:
    case Fact::kChallenged:
    case Fact::kRetired:
    case Fact::kContinued:
    case Fact::kOrdersCalled:
    case Fact::kOrdersCalledOff:
    case Fact::kRunBegan:
    case Fact::kRunEnded:
    case Fact::kRested:
    case Fact::kAttendance:
    case Fact::kDeadlineSet:
    case Fact::kTreaty:
    case Fact::kConditions:
    case Fact::kFrozen:
    case Fact::kKnockedOut: return {everyone(board)};
    case Fact::kResourceChanged: return delivery_of(board, fact.resource_changed());
    case Fact::kTableRolled: return {recipients_of_throw(board, fact.table_rolled().thrown())};
    case Fact::kThrown: return {recipients_of_throw(board, fact.thrown())};
    case Fact::kDilemma: return {only(fact.dilemma().side())};
    case Fact::kDecided: return {only(fact.decided().dilemma().side())};
    case Fact::kTagged:
      return {is_side(fact.tagged().side()) ? only(fact.tagged().side()) : everyone(board)};
    case Fact::kSiege: return {recipients_of_siege(board, position, fact.siege())};
    case Fact::kSupplyCut: return {only(fact.supply_cut().side())};
    case Fact::kProposed:
      return {
          audiences_of(std::array{fact.proposed().offer().side(), fact.proposed().offer().with()},
                       wire::UMPIRE)};
    case Fact::kTurnedBack: return {only(fact.turned_back().side())};
    case Fact::kBattleJoined: return delivery_of(board, position, fact.battle_joined());
    case Fact::kDestroyed:
      return {fact.destroyed().has_battle()
                  ? those_in(battle_numbered(position, fact.destroyed().battle()))
                  : audiences_of(board.sides(), wire::UMPIRE)};
    case Fact::kBattleReset: return {those_in(fact.battle_reset())};
    case Fact::kHandedOver:
      return {those_in(battle_numbered(position, fact.handed_over().battle()))};
    case Fact::kLinedUp: return {those_in(fact.lined_up())};
    case Fact::kBattleOpened:
      return with_public_news(board, position, fact.battle_opened(), BattleNews::OPEN);
    case Fact::kFixtureMade:
      return with_public_news(board, position, fact.fixture_made(), BattleNews::OPEN);
    case Fact::kBattleClosed:
      return with_public_news(board, position, fact.battle_closed().battle(), BattleNews::CLOSED,
                              fact.battle_closed().result());
    case Fact::kCalledOff:
      return with_public_news(board, position,
                              *find_battle(position.battles, fact.called_off().battle()),
                              BattleNews::VOID);
    case Fact::kAmended: return delivery_of(board, position, fact.amended());
    case Fact::kSpotted: return {recipients_of_spotting(board, position, fact.spotted())};
    case Fact::kOffered: return within_battle(position, fact.offered().battle());
    case Fact::kDisputed: return within_battle(position, fact.disputed().battle());
    case Fact::kAgreed: return within_battle(position, fact.agreed().battle());
    case Fact::kDrafted:
      return {.told = only(fact.drafted().side()), .battle = fact.drafted().result().battle()};
    case Fact::kPlatoonChanged: return {only(fact.platoon_changed().platoon().side())};
    case Fact::kPlatoonRevised: return {only(fact.platoon_revised().platoon().side())};
    case Fact::kPlatoonAsked: return {only(fact.platoon_asked().side())};
    case Fact::kMarchOrdered: return {only(fact.march_ordered().side())};
    case Fact::kMarchingChanged: return {only(fact.marching_changed().side())};
    case Fact::kTroopsSet: return {only(fact.troops_set().side())};
    case Fact::kTransferred: return {only(fact.transferred().side())};
    case Fact::kMoved: return {only(fact.moved().side())};
    case Fact::kPartPaid: return {only(fact.part_paid().side())};
    case Fact::kAdvanceBlocked:
      return {only(fact.advance_blocked().side())};
      // The umpire has heard what an ally passes on.
    case Fact::kDisclosed:
      return {fact.disclosed().has_ally() ? Recipients{audience_of(fact.disclosed().side())}
                                          : only(fact.disclosed().side())};
    case Fact::kFreed: return {only(fact.freed().side())};
    case Fact::kBriefed: return delivery_of(board, fact.briefed());
    case Fact::kAwaited: return {only(fact.awaited().side())};
    case Fact::kArrived: return {only(fact.arrived().side())};
    case Fact::kReorganised: return {only(fact.reorganised().side())};
    case Fact::kAssigned: return {only(fact.assigned().side())};
    case Fact::kCommandReadied: return {only(fact.command_readied().side())};
    case Fact::kCommandPassed: return {only(fact.command_passed().side())};
    case Fact::kCardHanded: return {only(fact.card_handed().to().side())};
    case Fact::kStrengthChanged: return {only(fact.strength_changed().side())};
    case Fact::kStraggled: return {only(fact.straggled().side())};
    case Fact::kRetreatChosen: return {only(fact.retreat_chosen().side())};
    case Fact::kInstructed: return {only(fact.instructed().side())};
    case Fact::kWentAway:
      return {fact.went_away().is_public() ? everyone(board) : only(fact.went_away().side())};
    case Fact::kSealed:
      return {fact.sealed().commands().empty() ? everyone(board) : only(fact.sealed().side())};
    case Fact::kRenamed: return {recipients_of_renaming(position, fact.renamed())};
    case Fact::kRecounted: return {only(fact.recounted().side())};
    case Fact::kPoolRecounted: return {only(fact.pool_recounted().side())};
    case Fact::kAftermathRevised:
    case Fact::kDeadlineMissed:
    case Fact::kUnamended: return {{wire::UMPIRE}};
    // Without a calendar, it is a secret that turns are needed at all.
    case Fact::kTurnBegan: return {keeps_turns(board.setting()) ? everyone(board) : Recipients{}};
    case Fact::kScouted: return delivery_of(position, fact.scouted());
    // Nobody is told that a card has ended when all its points were spent.
    case Fact::kCardEnded:
      return {fact.card_ended().unused() > 0 ? only(fact.card_ended().side()) : Recipients{}};
    case Fact::kTownChanged: return {recipients_of_town(board, position, fact.town_changed())};
    case Fact::kSaid: return {recipients_of_chat(board, fact.said())};
    case Fact::kFairness: return {recipients_of_fairness(board, fact.fairness())};
    // These facts are only ever notices, come with their hearers, or have none.
    case Fact::kRollDue:
    case Fact::kBefell:
    case Fact::kUndone:
    case Fact::kStoryChanged:
    case Fact::kObserved:
    case Fact::kBattleNews:
    case Fact::KIND_NOT_SET: break;
  }
  return {};
}

/// Adds a fixture's teams to a fact that gives only its number, so that a report can name them.
void name_teams(const Board& board, const Position& position, int number, Fact& fact) {
  if (const Battle& battle = battle_numbered(position, number); is_fixture(battle)) {
    *fact.mutable_teams() = teams_of(board, battle);
  }
}

/// Builds a side's view from that side's own knowledge, and never sees the enemy's army.
ViewParts side_view(const SideKnowledge& knowledge, std::uint64_t revision) {
  ViewParts parts{&knowledge.table, &knowledge.army, &knowledge.battles};
  parts.rest.set_revision(revision);
  return parts;
}

ViewParts public_view(const Board& board, const wire::Table& table, const Battles& battles) {
  ViewParts parts{&table};
  for (const Battle& battle : battles) {
    *parts.rest.add_battles() = seen_from_outside(board, table, battle, wire::NO_SIDE);
  }
  return parts;
}

/// Leaves in only what a battle's sheet shows beyond the battle itself.
Platoon as_on_sheet(const Platoon& platoon) {
  Platoon shown;
  shown.set_name(platoon.name());
  *shown.mutable_tidings() = platoon.tidings();
  for (const std::string& name : late_sections(platoon)) {
    Item& section = *shown.add_items();
    section.set_name(name);
    section.set_kind(Item::SECTION);
  }
  shown.set_late(shown.items_size());
  return shown;
}

bool sees_everything(const Position& position, Audience audience) {
  return audience == wire::UMPIRE || position.table.phase() == wire::Table::FINISHED;
}

}  // namespace

std::vector<journal::Event> address_fact(const Board& board, const Position& position, Fact fact) {
  Delivery delivery = delivery_of(board, position, fact);
  if (delivery.battle != 0) {
    name_teams(board, position, delivery.battle, fact);
  }
  if (!board.mode().has_fog && !fact.has_said()) {
    delivery = {recipients_without_fog(fact)};
  }
  std::vector<journal::Event> events;
  events.push_back(addressed(std::move(fact), delivery.told));
  std::ranges::move(delivery.reduced_reports, std::back_inserter(events));
  return events;
}

std::vector<journal::Event> address_story_change(const Board& board, const Battle& battle,
                                                 Fact fact, bool is_public) {
  if (!board.mode().has_fog) {
    return {addressed(std::move(fact), {wire::PUBLIC, wire::UMPIRE})};
  }
  std::vector<journal::Event> events{addressed(fact, those_in(battle))};
  if (is_public) {
    Recipients rest = everyone(board);
    std::erase_if(
        rest, [&events](Audience audience) { return contains(events.front().told(), audience); });
    fact.mutable_story_changed()->clear_area();
    events.push_back(addressed(std::move(fact), rest));
  }
  return events;
}

wire::Sighting sight(const Board& board, const Position& position, Side side, Area area,
                     SightingDetail detail) {
  wire::Sighting sighting;
  if (board.has_third_parties()) {
    sighting.set_side(side);
  }
  sighting.set_area(area);
  sighting.set_card(position.table.card_number());
  for (const Formation* formation : stack_at(position.armies[side], area)) {
    switch (detail) {
      case SightingDetail::kHeld: break;
      case SightingDetail::kUnits:
        sighting.set_units(sighting.units() + formation->units_size());
        break;
      case SightingDetail::kSp: sighting.set_sp(sighting.sp() + sp_of(formation->units())); break;
      case SightingDetail::kTroops:
        *sighting.mutable_troops()->add_formations() = troops_of(*formation);
        break;
    }
  }
  return sighting;
}

ViewParts view_parts_of(const Game& game, Audience audience) {
  const Position& position = game.position();
  const Side side = side_of(audience);
  ViewParts parts = is_side(side)
                        ? side_view(knowledge_of(game.board(), position, side), game.revision(side))
                        : public_view(game.board(), position.table, position.battles);
  wire::View& view = parts.rest;
  view.set_audience(audience);
  parts.standings = [&game] { return standings_of(game.board().rules(), game.position()); };
  if (sees_everything(position, audience) || !game.board().mode().has_fog) {
    view.clear_battles();
    *view.mutable_truth()->mutable_taggings() = position.taggings;
    parts.battles = &position.battles;
    for (const Side each : position.sides) {
      parts.true_armies[each] = &position.armies[each];
    }
    view.mutable_truth()->mutable_town_owners()->Add(position.town_owners.begin(),
                                                     position.town_owners.end());
  } else if (audience == wire::PUBLIC) {
    *view.mutable_sightings() = position.in_sight;
  }
  if (audience == wire::UMPIRE) {
    *view.mutable_truth()->mutable_drafts() = position.umpire_drafts;
    for (const Side each : game.board().sides()) {
      set_revision(*view.mutable_truth(), each, game.revision(each));
    }
  }
  return parts;
}

wire::View view_of(const Game& game, Audience audience) {
  ViewParts parts = view_parts_of(game, audience);
  wire::View& view = parts.rest;
  *view.mutable_table() = *parts.table;
  *view.mutable_standings() = parts.standings();
  if (parts.army != nullptr) {
    *view.mutable_army() = *parts.army;
  }
  if (parts.battles != nullptr) {
    *view.mutable_battles() = *parts.battles;
  }
  if (view.has_truth()) {
    for (const Side side : game.position().sides) {
      mutable_part_of(*view.mutable_truth(), side) = *parts.true_armies[side];
    }
  }
  return std::move(view);
}

Repeated<wire::StandInPapers> papers_for(const Position& position, std::string_view seat) {
  Repeated<wire::StandInPapers> all;
  for (const Battle& battle : position.battles) {
    const Side side = side_stood_in_for(battle, seat);
    if (!is_side(side)) {
      continue;
    }
    wire::StandInPapers& papers = *all.Add();
    *papers.mutable_battle() = battle;
    if (const auto* draft =
            find_by(position.armies[side].drafts(), &wire::Result::battle, battle.number())) {
      *papers.mutable_draft() = *draft;
    }
    for (const wire::StandIn& one : battle.stand_ins()) {
      if (one.seat() == seat && battle.mustered() &&
          find_career(position, one.formation()) != nullptr) {
        *papers.add_platoons() = as_on_sheet(platoon_in(position, one.formation()));
      }
    }
  }
  return all;
}

wire::Truth truth_of(const Position& position) {
  wire::Truth truth;
  *truth.mutable_taggings() = position.taggings;
  for (const Side side : position.sides) {
    mutable_part_of(truth, side) = position.armies[side];
  }
  truth.mutable_town_owners()->Add(position.town_owners.begin(), position.town_owners.end());
  return truth;
}

bool may_read(const Board& board, const Position& position, Audience reader, Audience owner) {
  return contains(board.audiences(), owner) &&
         (owner == reader || sees_everything(position, reader));
}

}  // namespace vedette::rules
