#include "server/publish/gazette/headlines.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "common/base/unicode.h"
#include "common/map/compass.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"
#include "server/publish/gazette/places.h"

namespace vedette::publish {
namespace {

/// Each kind of news outweighs those before it.
enum class NewsKind : std::uint8_t {
  kNone,
  kMarch,
  kContact,
  kSiege,
  kAttack,
  kTown,
  kTreaty,
  kBattle,
  kCapital,
  kKnockout,
  kEnding
};

struct Candidate {
  /// Of one kind, the greatest size wins.
  std::pair<NewsKind, int> weight;
  std::string text;
};

std::string treaty_headline(const Board& board, const wire::Treaty& treaty) {
  const std::string other = side_name(board, treaty.with());
  if (treaty.has_declared_by()) {
    return fmt::format("{} war on {}", side_subject(board, treaty.side(), "declares"), other);
  }
  return fmt::format("{} between {} and {}", capitalised(relation_word(treaty.relation())),
                     side_name(board, treaty.side()), other);
}

Candidate candidate_for(const Board& board, const wire::Fact& fact) {
  if (const wire::Ending& ending = fact.finished(); fact.has_finished()) {
    return {{NewsKind::kEnding, 0},
            ending.winner() == wire::DRAW && ending.champions().empty()
                ? "The campaign ends in a draw"
                : victor_phrase(board, ending) + (is_ladder(board) ? "" : " the campaign")};
  }
  if (const wire::TownChanged& changed = fact.town_changed(); is_side(changed.owner())) {
    const wire::Town& town = *board.town_at(changed.area());
    return {
        {town.capital() ? NewsKind::kCapital : NewsKind::kTown, town_points(town, changed.owner())},
        fmt::format("{} falls to {}", town.name(), side_name(board, changed.owner()))};
  }
  if (const wire::KnockedOut& knockout = fact.knocked_out();
      fact.has_knocked_out() && !knockout.returns()) {
    return {{NewsKind::kKnockout, 0}, side_subject(board, knockout.side(), "is") + " out"};
  }
  if (fact.has_treaty()) {
    return {{NewsKind::kTreaty, 0}, treaty_headline(board, fact.treaty())};
  }
  if (const Battle& battle = fact.battle_opened(); fact.has_battle_opened()) {
    return {{NewsKind::kAttack, 0},
            fmt::format("{} {}", side_subject(board, battle.attacker(), "attacks"),
                        at_phrase(board, battle.area()))};
  }
  if (fact.has_battle_news() && fact.battle_news().state() == wire::BattleNews::OPEN) {
    return {{NewsKind::kAttack, 0}, "The armies meet"};
  }
  if (const wire::Siege& siege = fact.siege();
      fact.has_siege() && siege.state() == wire::Siege::HOLDS) {
    return {{NewsKind::kSiege, 0}, place_name(board, siege.town()) + " is besieged"};
  }
  if (fact.has_scouted()) {
    return {{NewsKind::kContact, 0},
            "Contact " + at_phrase(board, fact.scouted().sighting().area())};
  }
  return {{NewsKind::kNone, 0}, ""};
}

/// A square or a hex is not worth a headline unless it has a town.
std::string destination_phrase(const Board& board, const Deed& march) {
  const Area end = march.way.back();
  return board.town_at(end) != nullptr || board.layout().grid() == nullptr
             ? to_phrase(board, end)
             : std::string{bearing_name(board.layout(), march.way.front(), end)};
}

}  // namespace

std::string headline_of(const Board& board, LiveReports news, const Account& account,
                        const FoughtBattles& battles) {
  std::vector<Candidate> candidates{
      {{NewsKind::kNone, 0}, is_ladder(board) ? "No results yet" : "All quiet"}};
  for (const Deed& march : account.marches) {
    candidates.push_back({{NewsKind::kMarch, static_cast<int>(march.way.size())},
                          fmt::format("{} {}", side_subject(board, march.side, "marches"),
                                      destination_phrase(board, march))});
  }
  for (const Account::Passage& passage : account.passages) {
    if (passage.battle != 0) {
      const FoughtBattle& fought = battles.at(passage.battle);
      const wire::Tally sp = fought.fielded.value_or(wire::Tally{});
      candidates.push_back(
          {{NewsKind::kBattle,
            std::accumulate(sp.others().begin(), sp.others().end(), sp.red() + sp.black()) +
                fought.result.losses_size()},
           battle_headline(board, fought)});
    }
  }
  for (const wire::Report* report : news) {
    if (Candidate candidate = candidate_for(board, report->fact()); !candidate.text.empty()) {
      candidates.push_back(std::move(candidate));
    }
  }
  return opening_sentence(std::ranges::max(candidates, {}, &Candidate::weight).text);
}

}  // namespace vedette::publish
