#include "server/publish/gazette/account.h"

#include <map>
#include <ranges>
#include <utility>

#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/reports/log_queries.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/treaty_text.h"
#include "common/text/reports/sentences.h"
#include "common/text/reports/treaty_sentences.h"
#include "server/publish/gazette/places.h"

namespace vedette::publish {
namespace {

std::string scouting_phrase(const Board& board, const wire::Scouted& scouted) {
  const wire::Sighting& sighting = scouted.sighting();
  const std::string place = at_phrase(board, sighting.area());
  if (scouted.status() == wire::Formation::PINNED) {
    return "could not get past the enemy " + place;
  }
  if (scouted.status() == wire::Formation::COMMITTED) {
    return "stumbled on the enemy " + place;
  }
  return sighting.detail_case() == wire::Sighting::DETAIL_NOT_SET
             ? "found the enemy " + place
             : fmt::format("found {} of the enemy {}", brief_sighting_phrase(sighting), place);
}

std::string loss_sentence(const std::string& who, const wire::Destroyed& destroyed) {
  if (destroyed.surrendered()) {
    return who + " surrendered.";
  }
  return destroyed.trapped() ? who + " had nowhere to retreat, and laid down arms."
                             : fmt::format("Nothing was left of {}.", who);
}

/// Reads an edition's reports in order, and gathers their deeds into passages.
class Narrator {
 public:
  Narrator(const Board& board, const FoughtBattles& battles) : board_(board), battles_(battles) {}

  void read(const wire::Fact& fact) {
    if (fact.has_card_turned() || fact.has_turn_began() || fact.has_arrived()) {
      latest_battle_ = nullptr;
    }
    if (const wire::Moved& move = move_in(fact); move.to() != wire::NO_AREA) {
      read_move(move);
    } else if (fact.has_town_changed()) {
      read_town(fact.town_changed());
    } else if (fact.has_finished()) {
      tell(ending_sentence(board_, fact.finished()));
    } else if (fact.has_destroyed()) {
      read_loss(fact.destroyed());
    } else if (fact.has_treaty()) {
      tell(treaty_sentence(board_, fact.treaty()));
    } else if (fact.has_knocked_out()) {
      tell(knockout_sentence(board_, fact.knocked_out()));
    } else {
      read_contact(fact);
      read_supply(fact);
      read_realm(fact);
      read_battle(fact);
    }
  }

  Account finish() {
    const Strings battles = texts_of(undecided_, [this](const auto& battle) {
      return battle.second == wire::NO_AREA ? fmt::format("battle {}", battle.first)
                                            : "the battle " + at_phrase(board_, battle.second);
    });
    if (!battles.empty()) {
      tell(capitalised(list_of(battles)) + " had yet to be decided.");
    }
    end_passage();
    return std::move(account_);
  }

 private:
  /// Returns the formation's march so far, or else a new deed. One that has no name is known by the
  /// area that it has reached.
  Deed& deed_of(Side side, const std::string& formation, Area area = wire::NO_AREA) {
    for (Deed& deed : deeds_ | std::views::reverse) {
      if (deed.side == side && deed.formation == formation && deed.ending.empty() &&
          (!formation.empty() || deed.way.back() == area)) {
        return deed;
      }
    }
    return deeds_.emplace_back(Deed{side, formation});
  }

  /// A scout that tries again and again is told of once.
  void end_deed(Side side, const std::string& formation, const std::string& ending,
                Area contact = wire::NO_AREA) {
    if (!any_of(deeds_, [&](const Deed& deed) {
          return deed.side == side && deed.formation == formation && deed.ending == ending;
        })) {
      Deed& deed = deed_of(side, formation);
      deed.ending = ending;
      deed.contact = contact;
    }
  }

  /// An attack by the formation that has just found the enemy finishes that sentence.
  void read_attack(const Battle& battle) {
    const std::string& formation = battle.attackers(0).formation();
    if (!deeds_.empty() && deeds_.back().side == battle.attacker() &&
        deeds_.back().formation == formation && deeds_.back().contact == battle.area()) {
      deeds_.back().ending += deeds_.back().way.empty() ? ", and attacked" : ", whom it attacked";
    } else {
      end_deed(battle.attacker(), formation, "gave battle " + at_phrase(board_, battle.area()));
    }
  }

  void read_joining(const wire::BattleJoined& joined) {
    const auto battle = undecided_.find(joined.battle());
    const std::string place =
        battle == undecided_.end() ? "" : " " + at_phrase(board_, battle->second);
    end_deed(joined.side(), joined.troops().formation(),
             joined.troops().has_joined_on() ? "marched to the guns" + place : "joined the attack");
  }

  void tell(const std::string& sentence) {
    if (find_by(deeds_, &Deed::ending, sentence) == nullptr) {
      deeds_.push_back({.ending = sentence});
    }
  }

  void tell_aftermath(const std::string& sentence) {
    if (latest_battle_->result.winner() == wire::UNDECIDED) {
      return;
    }
    std::string& paragraph = account_.passages.back().paragraphs.back();
    if (const std::string more = " " + opening_sentence(sentence);
        paragraph.find(more) == std::string::npos) {
      paragraph += more;
    }
  }

  void read_move(const wire::Moved& move) {
    if (move.cause() == wire::Moved::DEPLOYMENT || move.cause() == wire::Moved::RULING) {
      return;
    }
    if (latest_battle_ == nullptr) {
      Deed& deed = deed_of(move.side(), move.formation(), move.from());
      if (deed.way.empty()) {
        deed.way.push_back(move.from());
      }
      deed.way.push_back(move.to());
      return;
    }
    const std::string side = side_name(board_, move.side());
    tell_aftermath(move.to() == latest_battle_->battle.area()
                       ? side + " followed up."
                       : fmt::format("{} fell back {}.",
                                     move.formation().empty() ? side : move.formation(),
                                     to_phrase(board_, move.to())));
    account_.marches.push_back({move.side(), move.formation(), {move.from(), move.to()}});
  }

  void read_town(const wire::TownChanged& changed) {
    if (!is_side(changed.owner())) {
      return;
    }
    const std::string sentence = fmt::format("{} fell to {}.", place_name(board_, changed.area()),
                                             side_name(board_, changed.owner()));
    if (latest_battle_ != nullptr) {
      return tell_aftermath(sentence);
    }
    for (Deed& deed : deeds_ | std::views::reverse) {
      if (deed.side == changed.owner() && deed.ending.empty() &&
          deed.way.back() == changed.area()) {
        return deed.towns_taken.push_back(changed.area());
      }
    }
    tell(sentence);
  }

  void read_loss(const wire::Destroyed& destroyed) {
    if (latest_battle_ == nullptr) {
      tell(loss_sentence(force_name(board_, destroyed.side(), destroyed.formation()), destroyed));
      return;
    }
    // An amendment may have given the formation its losses back.
    const wire::Troops* fielded =
        find_troops(latest_battle_->battle, destroyed.side(), destroyed.formation());
    if (destroyed.trapped() || destroyed.surrendered() || fielded == nullptr ||
        troops_left(latest_battle_->result, destroyed.side(), *fielded).units().empty()) {
      tell_aftermath(loss_sentence(destroyed.formation(), destroyed));
    }
  }

  void read_contact(const wire::Fact& fact) {
    if (const wire::Scouted& scouted = fact.scouted(); fact.has_scouted()) {
      end_deed(scouted.side(), scouted.formation(), scouting_phrase(board_, scouted),
               scouted.sighting().area());
    } else if (fact.has_observed()) {
      tell(fmt::format("Enemy scouts were seen {}.",
                       at_phrase(board_, fact.observed().sighting().area())));
    } else if (fact.has_battle_opened()) {
      read_attack(fact.battle_opened());
    } else if (fact.has_battle_joined()) {
      read_joining(fact.battle_joined());
    }
  }

  void read_supply(const wire::Fact& fact) {
    if (const wire::Arrived& arrived = fact.arrived(); fact.has_arrived()) {
      end_deed(
          arrived.side(), arrived.formation(),
          fmt::format("arrived {} with {} SP", at_phrase(board_, arrived.area()), arrived.sp()));
    } else if (const wire::StrengthChanged& changed = fact.strength_changed();
               changed.cause() == wire::StrengthChanged::ATTRITION) {
      end_deed(changed.side(), changed.troops().formation(),
               fmt::format("lost {} SP for want of supply", changed.sp()));
    }
  }

  /// A town that falls has its own sentence, and a roll for one side is addressed to that side.
  void read_realm(const wire::Fact& fact) {
    if (const wire::Siege& siege = fact.siege(); fact.has_siege()) {
      const std::string town = place_name(board_, siege.town());
      if (siege.state() == wire::Siege::LIFTED) {
        tell(fmt::format("The siege of {} was lifted.", town));
      } else if (siege.state() == wire::Siege::HOLDS) {
        tell(fmt::format("{} lay under siege by {}.", town, side_name(board_, siege.besieger())));
      }
    } else if (const wire::TableRolled& rolled = fact.table_rolled();
               fact.has_table_rolled() && !is_side(rolled.roll().side())) {
      tell(as_sentence(rolled.text()));
    }
  }

  void read_battle(const wire::Fact& fact) {
    if (fact.has_battle_opened()) {
      undecided_[fact.battle_opened().number()] = fact.battle_opened().area();
    } else if (fact.has_called_off()) {
      undecided_.erase(fact.called_off().battle());
    } else if (fact.has_battle_closed()) {
      tell_battle(fact.battle_closed().battle().number());
    } else if (const wire::BattleNews& news = fact.battle_news(); fact.has_battle_news()) {
      if (news.state() == wire::BattleNews::OPEN) {
        undecided_[news.battle()] = news.area();
      } else if (find_by(account_.passages, &Account::Passage::battle, news.battle()) == nullptr) {
        tell_battle(news.battle());
      }
    }
  }

  /// A void battle is left out, as if it had never been fought.
  void tell_battle(int number) {
    undecided_.erase(number);
    latest_battle_ = &battles_.at(number);
    if (latest_battle_->result.winner() != wire::UNDECIDED) {
      end_passage();
      account_.passages.push_back({number, {battle_paragraph(board_, *latest_battle_)}});
    }
  }

  void end_passage() {
    if (!deeds_.empty()) {
      account_.passages.push_back({0, paragraphs_of(board_, deeds_)});
    }
    for (Deed& deed : std::exchange(deeds_, {})) {
      if (!deed.way.empty()) {
        account_.marches.push_back(std::move(deed));
      }
    }
  }

  const Board& board_;
  const FoughtBattles& battles_;
  Account account_;
  std::vector<Deed> deeds_;
  /// The key is the battle's number.
  std::map<int, Area> undecided_;
  /// Until the next card, whatever moves or falls is this battle's aftermath.
  const FoughtBattle* latest_battle_ = nullptr;
};

}  // namespace

Account account_of(const Board& board, LiveReports reports, const FoughtBattles& battles) {
  Narrator narrator{board, battles};
  for (const wire::Report* report : reports) {
    narrator.read(report->fact());
  }
  return narrator.finish();
}

}  // namespace vedette::publish
