#include "common/bot/analysis/campaign_evaluator.h"

#include <algorithm>
#include <cmath>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/rivals.h"
#include "common/bot/analysis/tuning.h"
#include "common/map/relations.h"
#include "common/orders/score.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"
#include "common/rulebook/pack.h"

namespace vedette::bot {
namespace {

/// Platoons never break, so their margin is in effect unlimited.
constexpr double kUnlimitedMargin = 1e6;

double margin_of(const SideKnowledge& knowledge, int sp) {
  const int awaited = sp_awaited(knowledge.army);
  const double breaking_point = std::floor((knowledge.army.starting_sp() + awaited) *
                                           (knowledge.board.rules().break_percent() / 100.0));
  // The army has not broken yet, whatever the estimate says.
  return has_platoons(knowledge.board) ? kUnlimitedMargin
                                       : std::max(1.0, sp + awaited - breaking_point);
}

int cards_to_come(const SideKnowledge& knowledge) {
  const wire::Rules& rules = knowledge.board.rules();
  const int in_packs =
      (rules.max_packs() - knowledge.table.pack() + 1) * pack_size(knowledge.board.setting()) -
      knowledge.table.discards_size();
  const std::optional<int> last = last_card_of(knowledge.board.setting());
  return last ? std::min(in_packs, *last - knowledge.table.card_number()) : in_packs;
}

/// Approximates how far a result with that chance lies beyond the mean, in standard deviations.
double excess_for(double chance) {
  return 1.6 * (1 - chance);
}

double value_to(const Board& board, const wire::Town& town, Side side) {
  const std::vector<Area> decisive = decisive_towns(board.setting(), side);
  return town_points(town, side) +
         (contains(decisive, town.area())
              ? tuning::kDecisiveTowns / static_cast<double>(decisive.size())
              : 0);
}

}  // namespace

double swing_of(const Board& board, const wire::Town& town, Side owner, Side taker) {
  return value_to(board, town, taker) + (is_side(owner) ? value_to(board, town, owner) : 0);
}

CampaignEvaluator::CampaignEvaluator(const SideKnowledge& knowledge, const EnemyEstimate& enemy)
    : knowledge_(knowledge),
      rival_(chief_rival(knowledge)),
      formation_sp_(enemy.typical_sp),
      sp_lead_(has_platoons(knowledge.board)
                   ? 0
                   : sp_of(knowledge.army) - (knowledge.army.starting_sp() - enemy.losses)),
      own_margin_(margin_of(knowledge, sp_of(knowledge.army))),
      enemy_margin_(margin_of(knowledge, knowledge.army.starting_sp() - enemy.losses)),
      cards_left_(std::max(0, cards_to_come(knowledge))),
      battles_left_(
          std::max(1, knowledge.board.rules().max_battles() - knowledge.table.battles_fought())) {
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    if (const Side owner = knowledge.army.town_owners(index++);
        owner == knowledge.army.side() || owner == rival_) {
      lead_ += (owner == knowledge.army.side() ? 1 : -1) * value_to(knowledge.board, town, owner);
    }
  }
  const wire::Tally& wins = knowledge.table.wins();
  lead_ += knowledge.board.rules().battle_points() *
           (part_of(wins, knowledge.army.side()) - part_of(wins, rival_));
  evaluation_ = evaluation_after({});
}

double CampaignEvaluator::lead_from_entry(Area area, Side side) const {
  const std::optional<int> town = knowledge_.board.town_index(area);
  if (!town || knowledge_.army.town_owners(*town) == side ||
      (side != rival_ && !is_fair_game(knowledge_, knowledge_.army.town_owners(*town)))) {
    return 0;
  }
  const double gain = swing_of(knowledge_.board, knowledge_.board.towns()[*town],
                               knowledge_.army.town_owners(*town), side);
  return side == knowledge_.army.side() ? gain : -gain;
}

double CampaignEvaluator::value_of_entry(Area area, Side side) const {
  const double lead = lead_from_entry(area, side);
  return lead == 0 ? 0 : evaluation_after({.lead = lead}) - evaluation_;
}

double CampaignEvaluator::value_of(const Matchup& matchup) const {
  const bool attacks = matchup.role != Matchup::Role::kDefence;
  const BattleOdds odds = odds_of(knowledge_.board, matchup);

  const Side side = knowledge_.army.side();
  const double share =
      matchup.is_against_garrison ? tuning::kGarrisonedTown : tuning::kContestedTown;
  const double stake =
      attacks ? share * lead_from_entry(matchup.area, side) : lead_from_entry(matchup.area, rival_);
  const double lasting = has_platoons(knowledge_.board) ? tuning::kLastingLoss : 1;
  const bool waits = attacks && knowledge_.board.rules().battles() == wire::Rules::TABLE;
  // `luck` is how many hits better than average the dice were.
  const auto after = [&](double luck, double own_pursuit, double enemy_pursuit, double lead) {
    const double suffered = odds.enemy_hits - luck / 2 + own_pursuit;
    const double dealt = odds.own_hits + luck / 2 + enemy_pursuit;
    return evaluation_after({.lead = lead - (waits ? tuning::kCostOfWaiting : 0),
                             .own_loss = lasting * std::clamp(suffered, 0.0, matchup.own_sp),
                             .enemy_loss = lasting * std::clamp(dealt, 0.0, matchup.enemy_sp),
                             .battles = 1});
  };
  const double battle_points = knowledge_.board.rules().battle_points();
  const double platoon_bonus =
      attacks && has_platoons(knowledge_.board) ? tuning::kPlatoonWinBonus : 0;
  return odds.wins * platoon_bonus +
         odds.wins * after(odds.spread * excess_for(odds.wins), 0, kMeanPursuitLoss,
                           (attacks ? stake : 0) + battle_points) +
         odds.loses * after(-odds.spread * excess_for(odds.loses), kMeanPursuitLoss, 0,
                            (attacks ? 0 : stake) - battle_points) +
         (1 - odds.wins - odds.loses) * after(odds.enemy_hits - odds.own_hits, 0, 0, 0) -
         evaluation_;
}

double CampaignEvaluator::cards_expected() const {
  const int battles_to_open = std::max(0, battles_left_ - knowledge_.battles.size());
  return std::min(1.0 * cards_left_, battles_to_open * tuning::kCardsPerBattle);
}

double CampaignEvaluator::chance_of_time_for(int points) const {
  // Half the cards are the side's, and most of those give one point.
  constexpr double kPointsPerCard = 0.8;
  const double to_come = cards_expected() * kPointsPerCard;
  return normal_cdf((knowledge_.army.points() + to_come + 0.5 - points) /
                    std::sqrt(2 * to_come + 0.1));
}

double CampaignEvaluator::nearness_of_end() const {
  constexpr double kCardsToRetake = 10;
  return kCardsToRetake / (kCardsToRetake + cards_expected());
}

double CampaignEvaluator::evaluation_after(const Change& change) const {
  using namespace tuning;
  // Even a result that is in has some doubt, since the enemy's strength is a guess.
  constexpr double kBaseVariance = 0.3;
  const double own = own_margin_ - change.own_loss;
  const double enemy = enemy_margin_ - change.enemy_loss;
  const double nearer = std::min(own, enemy);
  const double loss_per_battle = formation_sp_ / kSpPerDie * kHitsPerDie + kMeanPursuitLoss / 2;
  const double battles_allowed = battles_left_ - change.battles;
  const double battles_likely = std::min(battles_allowed, cards_left_ / kCardsPerBattle);
  const double battles_to_end = std::clamp(nearer / loss_per_battle, 0.0, battles_allowed);
  const double cards_to_end = std::min(1.0 * cards_left_, battles_to_end * kCardsPerBattle);

  const double one_breaks =
      normal_cdf((battles_likely * loss_per_battle - nearer) /
                 (kBattleDeviation * std::sqrt(battles_likely + kBaseVariance)));
  const double by_breaking =
      squash((own - enemy) / (kBattleDeviation * std::sqrt(battles_to_end + kBaseVariance)));

  const double formations_ahead = (sp_lead_ + change.enemy_loss - change.own_loss) / formation_sp_;
  const double time_to_use_them = (cards_to_end + 1) / (cards_to_end + 2 * kCardsPerBattle);
  const double lead = lead_ + change.lead + formations_ahead * kValueOfFormation * time_to_use_them;
  const double by_towns =
      squash(lead / std::sqrt(cards_to_end * kLeadVariancePerCard + kBaseVariance));
  return one_breaks * by_breaking + (1 - one_breaks) * by_towns + kMinValueOfTownPoint * lead;
}

}  // namespace vedette::bot
