#include "common/bot/analysis/prospects.h"

#include <algorithm>
#include <cmath>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/weights.h"
#include "common/orders/score.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"

namespace vedette::bot {
namespace {

/// Platoons never break.
constexpr double kBoundless = 1e6;

double margin_of(const SideKnowledge& knowledge, int sp) {
  const int awaited = sp_awaited(knowledge.army);
  const double breaking_point = std::floor((knowledge.army.starting_sp() + awaited) *
                                           (knowledge.board.rules().break_percent() / 100.0));
  // It has not broken, whatever the estimate says.
  return has_platoons(knowledge.board) ? kBoundless : std::max(1.0, sp + awaited - breaking_point);
}

int cards_to_come(const SideKnowledge& knowledge) {
  const wire::Rules& rules = knowledge.board.rules();
  const int in_packs = (rules.max_packs() - knowledge.table.pack() + 1) * pack_size(rules) -
                       knowledge.table.discards_size();
  const std::optional<int> last = last_card_of(knowledge.board.setting());
  return last ? std::min(in_packs, *last - knowledge.table.card_number()) : in_packs;
}

/// How far beyond the mean a result lies, in standard deviations, given that it has that chance.
double excess_for(double chance) {
  return 1.6 * (1 - chance);
}

double worth_to(const Board& board, const wire::Town& town, Side side) {
  const std::vector<Area> decisive = decisive_towns(board.setting(), side);
  return town_points(town, side) +
         (contains(decisive, town.area())
              ? weights::kDecisiveTowns / static_cast<double>(decisive.size())
              : 0);
}

}  // namespace

double swing_of(const Board& board, const wire::Town& town, Side owner, Side taker) {
  return worth_to(board, town, taker) + (is_side(owner) ? worth_to(board, town, owner) : 0);
}

Prospects::Prospects(const SideKnowledge& knowledge, const Intelligence& enemy)
    : knowledge_(knowledge),
      formation_sp_(enemy.default_sp),
      sp_lead_(has_platoons(knowledge.board)
                   ? 0
                   : sp_of(knowledge.army) - (knowledge.army.starting_sp() - enemy.losses)),
      own_margin_(margin_of(knowledge, sp_of(knowledge.army))),
      enemy_margin_(margin_of(knowledge, knowledge.army.starting_sp() - enemy.losses)),
      cards_left_(std::max(0, cards_to_come(knowledge))),
      battles_left_(
          std::max(1, knowledge.board.rules().max_battles() - knowledge.table.battles_fought())) {
  for (int place = 0; const wire::Town& town : knowledge.board.towns()) {
    if (const Side owner = knowledge.army.town_owners(place++); is_side(owner)) {
      lead_ += (owner == knowledge.army.side() ? 1 : -1) * worth_to(knowledge.board, town, owner);
    }
  }
  const wire::Tally& wins = knowledge.table.wins();
  lead_ += knowledge.board.rules().battle_points() *
           (part_of(wins, knowledge.army.side()) - part_of(wins, enemy_of(knowledge.army.side())));
  standing_ = standing_after({});
}

double Prospects::lead_from_entry(Area area, Side side) const {
  const std::optional<int> town = knowledge_.board.town_index(area);
  if (!town || knowledge_.army.town_owners(*town) == side) {
    return 0;
  }
  const double gain = swing_of(knowledge_.board, knowledge_.board.towns()[*town],
                               knowledge_.army.town_owners(*town), side);
  return side == knowledge_.army.side() ? gain : -gain;
}

double Prospects::worth_of_entry(Area area, Side side) const {
  const double lead = lead_from_entry(area, side);
  return lead == 0 ? 0 : standing_after({.lead = lead}) - standing_;
}

double Prospects::worth_of(const Clash& clash) const {
  const bool attacks = clash.role != Clash::Role::kDefence;
  const Odds odds = odds_of(knowledge_.board, clash);

  const Side side = knowledge_.army.side();
  const double share =
      clash.is_against_garrison ? weights::kGarrisonedTown : weights::kContestedTown;
  const double stake = attacks ? share * lead_from_entry(clash.area, side)
                               : lead_from_entry(clash.area, enemy_of(side));
  const double lasting = has_platoons(knowledge_.board) ? weights::kLastingLoss : 1;
  const bool waits = attacks && knowledge_.board.rules().battles() == wire::Rules::TABLE;
  // `luck` is how many hits better than usual the dice were.
  const auto after = [&](double luck, double own_pursuit, double enemy_pursuit, double lead) {
    const double suffered = odds.enemy_hits - luck / 2 + own_pursuit;
    const double dealt = odds.own_hits + luck / 2 + enemy_pursuit;
    return standing_after({.lead = lead - (waits ? weights::kCostOfWaiting : 0),
                           .own_loss = lasting * std::clamp(suffered, 0.0, clash.own_sp),
                           .enemy_loss = lasting * std::clamp(dealt, 0.0, clash.enemy_sp),
                           .battles = 1});
  };
  const double laurels = knowledge_.board.rules().battle_points();
  const double zest = attacks && has_platoons(knowledge_.board) ? weights::kZestOfPlatoons : 0;
  return odds.wins * zest +
         odds.wins * after(odds.spread * excess_for(odds.wins), 0, kPursuit,
                           (attacks ? stake : 0) + laurels) +
         odds.loses * after(-odds.spread * excess_for(odds.loses), kPursuit, 0,
                            (attacks ? 0 : stake) - laurels) +
         (1 - odds.wins - odds.loses) * after(odds.enemy_hits - odds.own_hits, 0, 0, 0) - standing_;
}

double Prospects::cards_expected() const {
  const int battles_to_open = std::max(0, battles_left_ - knowledge_.battles.size());
  return std::min(1.0 * cards_left_, battles_to_open * weights::kCardsPerBattle);
}

double Prospects::chance_of_time_for(int points) const {
  // Half the cards are the side's, and most of those give one point.
  constexpr double kPointsPerCard = 0.8;
  const double to_come = cards_expected() * kPointsPerCard;
  return chance_below((knowledge_.army.points() + to_come + 0.5 - points) /
                      std::sqrt(2 * to_come + 0.1));
}

double Prospects::nearness_of_end() const {
  constexpr double kCardsToRetake = 10;
  return kCardsToRetake / (kCardsToRetake + cards_expected());
}

double Prospects::standing_after(const Change& change) const {
  using namespace weights;
  // Even a result that is in has some doubt, since the enemy's strength is a guess.
  constexpr double kDoubt = 0.3;
  const double own = own_margin_ - change.own_loss;
  const double enemy = enemy_margin_ - change.enemy_loss;
  const double nearer = std::min(own, enemy);
  const double loss_per_battle = formation_sp_ / kSpPerDie * kHitsPerDie + kPursuit / 2;
  const double battles_allowed = battles_left_ - change.battles;
  const double battles_likely = std::min(battles_allowed, cards_left_ / kCardsPerBattle);
  const double battles_to_end = std::clamp(nearer / loss_per_battle, 0.0, battles_allowed);
  const double cards_to_end = std::min(1.0 * cards_left_, battles_to_end * kCardsPerBattle);

  const double one_breaks = chance_below((battles_likely * loss_per_battle - nearer) /
                                         (kLuckOfBattle * std::sqrt(battles_likely + kDoubt)));
  const double by_breaking =
      squash((own - enemy) / (kLuckOfBattle * std::sqrt(battles_to_end + kDoubt)));

  const double formations_ahead = (sp_lead_ + change.enemy_loss - change.own_loss) / formation_sp_;
  const double time_to_use_them = (cards_to_end + 1) / (cards_to_end + 2 * kCardsPerBattle);
  const double lead = lead_ + change.lead + formations_ahead * kWorthOfFormation * time_to_use_them;
  const double by_towns = squash(lead / std::sqrt(cards_to_end * kDriftOfTowns + kDoubt));
  return one_breaks * by_breaking + (1 - one_breaks) * by_towns + kFloorOfTown * lead;
}

}  // namespace vedette::bot
