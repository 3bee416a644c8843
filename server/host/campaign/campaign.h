#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/crypto/digest.h"
#include "proto/journal/control.pb.h"
#include "server/host/campaign/answered_requests.h"
#include "server/host/campaign/deadlines.h"
#include "server/host/campaign/duty_clocks.h"
#include "server/host/campaign/keyed_chance.h"
#include "server/host/campaign/logs.h"
#include "server/host/campaign/seats.h"
#include "server/host/campaign/sequel_codes.h"
#include "server/rules/play/play.h"

namespace vedette::host {

/// What a change to a campaign needs from the world outside it.
struct ChangeContext {
  Time time;
  Entropy entropy;
  /// Called as each event is applied and logged, while the views are those that go with it.
  std::function<void(const journal::Event&)> happened = [](const journal::Event& /*event*/) {};
  rules::WorkBudget budget{};
};

/// What came of a request. Unless it was refused, the record must be stored before anyone hears.
struct Change {
  MaybeRefusal refusal;
  journal::Record record;
  std::vector<journal::IssuedCode> codes;
};

/// One campaign's game, logs, seats and chance. It knows nothing of connections or storage.
class Campaign {
 public:
  /// Empty until `found` is called.
  explicit Campaign(const journal::Founding& founding);
  /// Replays stored records. Throws if one cannot be understood in full.
  static std::unique_ptr<Campaign> load(std::span<const std::string> records);

  Change found(const journal::Found& request, const ChangeContext& context);
  Change order(const wire::Seat& seat, std::uint64_t request, const wire::Order& order,
               const ChangeContext& context);
  Change say(const wire::Seat& seat, std::uint64_t request, Audience to, const std::string& text,
             const ChangeContext& context);
  Change rule(const wire::Seat& seat, std::uint64_t request, const umpire::Ruling& ruling,
              const ChangeContext& context);
  Change change_seat_as_host(const umpire::ChangeSeat& change, const ChangeContext& context);
  /// Makes a code for the seat, and changes nothing else, so that a lost answer does no harm.
  Change request_code(const wire::Seat& seat, const ChangeContext& context);
  /// Replaces a seat's code with the one that it asked for, which has now been used.
  Change use_requested_code(const std::string& identity, const ChangeContext& context);
  Change announce_sequel(const journal::Continue& request, const ChangeContext& context);
  /// Its record has no events, and is not to be stored, if no seat had one of the old codes.
  Change renew_codes(std::span<const CodeRenewal> renewals, const ChangeContext& context);

  /// Tells everyone that play goes on from this copy, under a new key and with the latest codes.
  Change take_up(const journal::Adopt& request, const ChangeContext& context);
  /// The same, because that seat has had reports which this copy lacks.
  Change admit_loss(const wire::Seat& witness, const ChangeContext& context);
  /// False while more may follow by itself, as after a load. Only `go_on` may then be called.
  bool is_settled() const { return is_settled_; }
  /// Its record has no events, and is not to be stored, if nothing did follow.
  Change go_on(const ChangeContext& context);
  /// The same for whatever the time of day calls for.
  Change wake(std::span<const ClockGap> gaps, const ChangeContext& context);

  const std::string& name() const { return name_; }
  const rules::Game& game() const { return game_; }
  /// The file under the map. Empty if there is none.
  const std::string& picture() const { return picture_; }
  const SequelCodes& sequel_codes() const { return sequel_codes_; }
  const Logs& logs() const { return logs_; }
  const AnsweredRequests& answered() const { return answered_; }
  const Seats& seats() const { return seats_; }
  const DutyClocks& clocks() const { return clocks_; }
  /// With no `seat`, it has only what every seat of the audience may read.
  wire::Report report(Audience audience, int number, std::string_view seat = {}) const {
    return logs_.report(game_, audience, number, seat);
  }
  std::vector<wire::Report> log(Audience audience) const;
  /// If it ever was, a client may hold reports that it no longer has.
  std::optional<Time> last_restored() const { return last_restored_; }
  int record_count() const { return record_count_; }
  /// How many the public had before any run that is still under way.
  int public_reports_at_rest() const { return public_reports_at_rest_; }
  Time last_change() const { return last_change_; }

 private:
  using Action = std::function<MaybeRefusal(rules::Play&, Change&)>;

  Change transact(const wire::Seat& seat, std::uint64_t request, const ChangeContext& context,
                  const Action& action);
  MaybeRefusal change_seat(rules::Play& play, Change& change, const umpire::ChangeSeat& wanted,
                           const Entropy& entropy);

  /// The change has been checked.
  static void announce_seat(rules::Play& play, Change& change, const wire::Seat& seat,
                            wire::SeatChanged::Change how, const Entropy& entropy);
  MaybeRefusal add_platoon_and_seat(rules::Play& play, Change& change, const umpire::Ruling& ruling,
                                    const Entropy& entropy);
  Change start_again(const wire::Seat& seat, wire::Restored restored,
                     const Repeated<journal::Record>& later, const ChangeContext& context);
  void catch_up_with_seats(rules::Play& play, Change& change, const journal::Record& later);
  void replay(const journal::Record& record);
  void take_in_event(const journal::Record& record, int place);
  void take_in_record(const journal::Record& record, const std::string& code);

  std::string name_;
  std::string picture_;
  rules::Game game_;
  KeyedChance chance_;
  Logs logs_;
  Seats seats_;
  SequelCodes sequel_codes_;
  AnsweredRequests answered_;
  DutyClocks clocks_;
  Deadlines deadlines_;
  std::optional<Time> last_restored_;
  bool is_settled_ = false;
  int record_count_ = 0;
  Time last_change_;
  /// As the records have it.
  Time alarm_;
  int public_reports_at_rest_ = 0;
};

}  // namespace vedette::host
