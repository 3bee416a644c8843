#include "client/seat/state/members.h"

#include <map>
#include <optional>
#include <set>

#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/reports/absence.h"
#include "common/reports/log_queries.h"

namespace vedette::client {
namespace {

/// Gathers what a log says of the seats and their holders.
class MemberReader {
 public:
  explicit MemberReader(const wire::Setting& setting) : setting_(setting) {}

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
      const wire::Attendance& answer = fact.attendance();
      answers_[answer.seat()] = answer.is_present();
      if (answer.is_present() || answer.is_lasting()) {
        set(absent_, answer.seat(), answer.is_lasting());
      }
    } else if (!fact.handed_over().to().seat().empty()) {
      answers_[fact.handed_over().to().seat()] = true;
    } else if (const wire::WentAway& away = fact.went_away(); fact.has_went_away()) {
      const std::string name =
          away.command().empty() ? keyword(setting_, away.side()) : away.command();
      set(away_, name, away.on() && away.is_public());
      answers_.erase(name);
    } else if (ends_absences(fact)) {
      away_.clear();
    } else if (fact.has_retired()) {
      set(absent_, fact.retired().platoon(), !fact.retired().returns());
    }
    read_battles(fact);
  }

  void read_game(const wire::BattleClosed& closed) {
    const wire::Settlement::Means means = closed.battle().settlement().means();
    if (closed.has_dice() || means == wire::Settlement::CONCEDED) {
      return;
    }
    for (const Side side : parties_to(closed.battle())) {
      for (const std::string& player : players_for(setting_, closed.battle(), side)) {
        ++games_[player];
      }
    }
  }

  std::vector<Member> members() const {
    std::vector<Member> all;
    for (const wire::Seat& seat : seats_) {
      const std::string& name = seat.name();
      if (!revoked_.contains(name) && !bots_.contains(name)) {
        all.push_back({seat, answers_.contains(name) ? answers_.at(name) : is_expected(seat),
                       games_.contains(name) ? games_.at(name) : 0, is_spare(seat)});
      }
    }
    std::ranges::stable_partition(all, std::not_fn(&Member::is_spare));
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

  /// The answers are for one night, which ends with the last battle that waited for a table.
  void read_battles(const wire::Fact& fact) {
    open_.insert({fact.battle_opened().number(), fact.fixture_made().number(),
                  fact.battle_joined().before().number()});
    open_.erase(0);
    if (fact.has_rewound()) {
      open_.clear();
    }
    const wire::BattleClosed& closed = fact.battle_closed();
    const bool waited = !closed.has_dice() ||
                        closed.battle().settlement().means() != wire::Settlement::AUTOMATIC_DICE;
    if (open_.erase(closed.battle().number()) + open_.erase(fact.called_off().battle()) > 0 &&
        open_.empty() && waited) {
      answers_.clear();
    }
  }

  /// A side's own seat is a spare one if its players have commands or platoons.
  bool is_spare(const wire::Seat& seat) const {
    const Side side = side_of(seat.audience());
    return is_side(side) && seat.name() == keyword(setting_, side) &&
           any_of(seats_, [&seat](const wire::Seat& other) {
             return other.audience() == seat.audience() &&
                    (other.has_command() || other.has_platoon());
           });
  }

  bool is_expected(const wire::Seat& seat) const {
    const Side side = side_of(seat.audience());
    const bool is_away = away_.contains(seat.name()) || away_.contains(keyword(setting_, side));
    return (is_side(side) || seat.has_platoon()) && !is_spare(seat) && !is_away &&
           !absent_.contains(seat.name());
  }

  const wire::Setting& setting_;
  std::vector<wire::Seat> seats_;
  std::set<std::string> revoked_;
  std::set<std::string> bots_;
  /// These are the sides and commands that are away, and the seats that are absent for good.
  std::set<std::string> away_;
  std::set<std::string> absent_;
  std::map<std::string, bool> answers_;
  std::map<std::string, int> games_;
  std::set<int> open_;
};

}  // namespace

std::vector<Member> members_of(const ClientState& state) {
  MemberReader reader{state.board.setting()};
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
