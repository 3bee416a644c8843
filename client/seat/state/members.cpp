#include "client/seat/state/members.h"

#include <map>
#include <optional>
#include <set>

#include "common/battle/stand_ins.h"
#include "common/reports/absence.h"
#include "common/reports/log_queries.h"

namespace vedette::client {
namespace {

/// Gathers what a log says of the seats and their holders.
class MemberReader {
 public:
  void read_seats(const wire::Fact& fact) {
    if (fact.has_seat_changed()) {
      const wire::Seat& seat = fact.seat_changed().seat();
      if (find_by(seats_, &wire::Seat::name, seat.name()) == nullptr) {
        seats_.push_back(seat);
      }
      set(revoked_, seat.name(), fact.seat_changed().change() == wire::SeatChanged::REVOKED);
    } else if (fact.has_bot_seated()) {
      set(bots_, fact.bot_seated().seat().name(), !fact.bot_seated().level().empty());
    }
  }

  void read_attendance(const wire::Fact& fact) {
    if (fact.has_attendance()) {
      answers_[fact.attendance().seat()] = fact.attendance().is_present();
    } else if (const wire::WentAway& away = fact.went_away(); fact.has_went_away()) {
      const std::string name =
          away.command().empty() ? std::string{keyword(away.side())} : away.command();
      set(away_, name, away.on() && away.is_public());
      answers_.erase(name);
    } else if (ends_absences(fact)) {
      away_.clear();
    } else if (fact.has_retired()) {
      set(away_, fact.retired().platoon(), !fact.retired().returns());
    }
    read_battles(fact);
  }

  void read_game(const wire::BattleClosed& closed) {
    const wire::Settlement::Means means = closed.battle().settlement().means();
    if (closed.has_dice() || means == wire::Settlement::CONCEDED) {
      return;
    }
    for (const Side side : kSides) {
      for (const std::string& player : players_for(closed.battle(), side)) {
        ++games_[player];
      }
    }
  }

  std::vector<Member> members() const {
    std::vector<Member> all;
    for (const wire::Seat& seat : seats_) {
      const std::string& name = seat.name();
      if (!revoked_.contains(name) && !bots_.contains(name)) {
        all.push_back(
            {seat,
             answers_.contains(name) ? answers_.at(name) : plays(seat) && !away_.contains(name),
             games_.contains(name) ? games_.at(name) : 0});
      }
    }
    std::ranges::stable_partition(all,
                                  [this](const Member& member) { return !is_spare(member.seat); });
    return all;
  }

 private:
  static void set(std::set<std::string>& names, const std::string& name, bool is_in) {
    if (is_in) {
      names.insert(name);
    } else {
      names.erase(name);
    }
  }

  /// The answers are for one night, which ends with the last battle that is fought on the table.
  void read_battles(const wire::Fact& fact) {
    open_.insert({fact.battle_opened().number(), fact.fixture_made().number()});
    open_.erase(0);
    open_.erase(fact.called_off().battle());
    if (fact.has_rewound()) {
      open_.clear();
    }
    if (open_.erase(fact.battle_closed().battle().number()) > 0 && open_.empty() &&
        !fact.battle_closed().has_dice()) {
      answers_.clear();
    }
  }

  /// A side's own seat is a spare one if its players have commands or platoons.
  bool is_spare(const wire::Seat& seat) const {
    const Side side = side_of(seat.audience());
    return is_side(side) && seat.name() == keyword(side) &&
           any_of(seats_, [&seat](const wire::Seat& other) {
             return other.audience() == seat.audience() &&
                    (other.has_command() || other.has_platoon());
           });
  }

  bool plays(const wire::Seat& seat) const {
    return (is_side(side_of(seat.audience())) || seat.has_platoon()) && !is_spare(seat);
  }

  std::vector<wire::Seat> seats_;
  std::set<std::string> revoked_;
  std::set<std::string> bots_;
  std::set<std::string> away_;
  std::map<std::string, bool> answers_;
  std::map<std::string, int> games_;
  std::set<int> open_;
};

}  // namespace

std::vector<Member> members_of(const ClientState& state) {
  MemberReader reader;
  for (const wire::Report& report : state.log) {
    reader.read_seats(report.fact());
    reader.read_attendance(report.fact());
  }
  for (const wire::Report* report : live_reports(state.log)) {
    if (report->fact().has_battle_closed()) {
      reader.read_game(report->fact().battle_closed());
    }
  }
  return reader.members();
}

}  // namespace vedette::client
