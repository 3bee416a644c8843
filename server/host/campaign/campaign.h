#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/crypto/digest.h"
#include "proto/journal/control.pb.h"
#include "proto/wire/frame.pb.h"
#include "server/host/campaign/answered_requests.h"
#include "server/host/campaign/audience_logs.h"
#include "server/host/campaign/deadline_keeper.h"
#include "server/host/campaign/duty_clocks.h"
#include "server/host/campaign/keyed_chance.h"
#include "server/host/campaign/mark_book.h"
#include "server/host/campaign/missed_deadlines.h"
#include "server/host/campaign/seats.h"
#include "server/host/campaign/sequel_codes.h"
#include "server/host/campaign/story_book.h"
#include "server/host/campaign/subscribers.h"
#include "server/host/campaign/undo_stack.h"
#include "server/host/campaign/whisper_index.h"
#include "server/rules/context/rule_context.h"

namespace vedette::host {

/// Gives a change to a campaign what it needs from the outside world.
struct ChangeContext {
  Time time;
  Entropy entropy;
  /// This is called as each event is applied and logged, while the views are those that go with it.
  std::function<void(const journal::Event&)> happened = [](const journal::Event& /*event*/) {};
  rules::WorkBudget budget{};
};

/// The outcome of a request. Unless it was refused, the record must be stored before anyone hears.
struct ChangeResult {
  MaybeRefusal refusal;
  journal::Record record;
  std::vector<journal::IssuedCode> codes;
};

using Availability = wire::Relabelled::Availability;

/// Holds one campaign's game, logs, seats and chance. It knows nothing of connections or storage.
class Campaign {
 public:
  /// The campaign is empty until `found` is called.
  explicit Campaign(const journal::Founding& founding);
  /// Replays stored records. Throws if one cannot be understood in full.
  static std::unique_ptr<Campaign> load(std::span<const std::string> records);

  ChangeResult found(const journal::Found& request, const ChangeContext& context);
  ChangeResult order(const wire::Seat& seat, std::uint64_t request, const wire::Order& order,
                     const ChangeContext& context);
  ChangeResult order_as_bot(const wire::Seat& seat, const wire::Order& order,
                            const ChangeContext& context);
  ChangeResult say(const wire::Seat& seat, std::uint64_t request, Audience to,
                   const std::string& text, const ChangeContext& context);
  ChangeResult rule(const wire::Seat& seat, std::uint64_t request, const umpire::Ruling& ruling,
                    const ChangeContext& context);
  ChangeResult undo(const wire::Seat& seat, std::uint64_t request, const ChangeContext& context);
  ChangeResult edit_story(const wire::Seat& seat, std::uint64_t request,
                          const wire::StoryEdit& edit, const ChangeContext& context);

  // These five concern the players and not their armies. campaign_members.cpp defines them.
  ChangeResult whisper(const wire::Seat& seat, std::uint64_t request, const wire::SayToSeat& words,
                       const ChangeContext& context);
  ChangeResult edit_marks(const wire::Seat& seat, std::uint64_t request, const wire::MarkEdit& edit,
                          const ChangeContext& context);
  ChangeResult edit_subscription(const wire::Seat& seat, std::uint64_t request,
                                 const wire::SubscriptionEdit& edit,
                                 const wire::NoticeRoutes& routes, const ChangeContext& context);
  ChangeResult hand_over(const wire::Seat& seat, std::uint64_t request,
                         const wire::HandOvers& wanted, const ChangeContext& context);
  ChangeResult throw_dice(const wire::Seat& seat, std::uint64_t request,
                          const wire::ThrowDice& wanted, const ChangeContext& context);
  ChangeResult attend(const wire::Seat& seat, std::uint64_t request, const wire::Attendance& wanted,
                      const ChangeContext& context);

  ChangeResult change_seat_as_host(const umpire::ChangeSeat& change, const ChangeContext& context);
  /// The caller has checked any new name against the other campaigns'.
  ChangeResult relabel(const wire::Relabelled& wanted, const ChangeContext& context);
  ChangeResult seat_bot(const journal::SeatBot& request, const ChangeContext& context);
  /// Makes a record that holds nothing, for a notice that has no other to be stored with.
  journal::Record empty_record(const ChangeContext& context);
  /// Makes a code for the seat, and changes nothing else, so that a lost answer does no harm.
  ChangeResult request_code(const wire::Seat& seat, const ChangeContext& context);
  /// Replaces a seat's code with the one that it asked for, which has now been used.
  ChangeResult use_requested_code(const std::string& identity, const ChangeContext& context);
  ChangeResult announce_sequel(const journal::Continue& request, const ChangeContext& context);
  /// Replaces the codes of the seats that hold any of the old ones. If none does, the record has no
  /// events and must not be stored.
  ChangeResult renew_codes(std::span<const CodeRenewal> renewals, const ChangeContext& context);

  /// Tells everyone that play goes on from this copy, under a new key and with the latest codes.
  ChangeResult adopt(const journal::Adopt& request, const ChangeContext& context);
  /// Does as `adopt` does, because that seat has had reports which this copy lacks.
  ChangeResult report_lost_history(const wire::Seat& witness, const ChangeContext& context);
  /// False while more play may follow by itself, as after a load. Only `continue_play` may then be
  /// called.
  bool is_settled() const { return is_settled_; }
  /// Plays the next slice of whatever follows by itself. If nothing does, the record has no events
  /// and must not be stored.
  ChangeResult continue_play(const ChangeContext& context);
  /// Applies any deadline that has passed. If none has, the record has no events and must not be
  /// stored.
  ChangeResult wake(std::span<const ClockGap> gaps, const ChangeContext& context);

  const std::string& name() const { return name_; }
  Availability availability() const { return availability_; }
  bool is_open() const { return availability_ == wire::Relabelled::OPEN; }
  const rules::Game& game() const { return game_; }
  /// Returns the image file that lies under the map, or an empty string.
  const std::string& picture() const { return picture_; }
  const StoryBook& stories() const { return stories_; }
  const WhisperIndex& whispers() const { return whispers_; }
  const MarkBook& marks() const { return marks_; }
  const Subscribers& subscribers() const { return subscribers_; }
  const MissedDeadlines& missed_deadlines() const { return missed_deadlines_; }
  const SequelCodes& sequel_codes() const { return sequel_codes_; }
  const AudienceLogs& logs() const { return logs_; }
  const AnsweredRequests& answered() const { return answered_; }
  const SeatRegistry& seats() const { return seats_; }
  /// True if the seat commands a whole side whose players were all given seats of their own.
  bool is_spare_seat(const wire::Seat& seat) const { return spare_sides_.contains(seat.name()); }
  const DutyClocks& clocks() const { return clocks_; }
  /// Returns a report. With no `seat`, it has only what every seat of the audience may read.
  wire::Report report(Audience audience, int number, std::string_view seat = {}) const {
    return logs_.report(game_, audience, number, seat);
  }
  /// Returns the whole log, with its undone facts moved aside.
  std::vector<wire::Report> log(Audience audience, std::string_view seat = {}) const;
  /// Returns the time of the last restore. After one, a client may hold reports that are gone.
  std::optional<Time> last_restored() const { return last_restored_; }
  int record_count() const { return record_count_; }
  /// Returns how many reports the public had before any run that is still under way.
  int public_reports_at_rest() const { return public_reports_at_rest_; }
  Time last_change() const { return last_change_; }

 private:
  using Action = std::function<MaybeRefusal(rules::RuleContext&, ChangeResult&)>;

  ChangeResult transact(const wire::Seat& seat, std::uint64_t request, const ChangeContext& context,
                        const Action& action);
  MaybeRefusal change_seat(rules::RuleContext& play, ChangeResult& change,
                           const umpire::ChangeSeat& wanted, const Entropy& entropy);
  MaybeRefusal give_seat_to_bot(rules::RuleContext& play, const std::string& seat,
                                const std::string& level) const;
  /// Returns the fact that would tell the umpire who has missed the deadline if it passed now.
  wire::Fact defaulters() const;

  /// The caller has checked that the change is allowed.
  static void announce_seat(rules::RuleContext& play, ChangeResult& change, const wire::Seat& seat,
                            wire::SeatChanged::Change how, const Entropy& entropy);
  MaybeRefusal add_platoon_and_seat(rules::RuleContext& play, ChangeResult& change,
                                    const umpire::Ruling& ruling, const Entropy& entropy);
  ChangeResult resume_from_copy(const wire::Seat& seat, wire::Restored restored,
                                const Repeated<journal::Record>& later,
                                const ChangeContext& context);
  void catch_up_with_seats(rules::RuleContext& play, ChangeResult& change,
                           const journal::Record& later);
  /// Returns nothing in a campaign that allows no undoing, which then pays nothing for it.
  std::optional<UndoStack::Mark> mark() const;
  void offer_undo(const journal::Record& record, std::optional<UndoStack::Mark> before);
  void replay(const journal::Record& record);
  void apply_label(const wire::Relabelled& relabelled, Time time);
  void apply_event(const journal::Record& record, int index);
  void apply_record(const journal::Record& record, const std::string& code);

  std::string name_;
  Availability availability_ = wire::Relabelled::OPEN;
  /// No deadline counts the time since this, unless the campaign is open.
  Time closed_at_;
  std::string picture_;
  rules::Game game_;
  KeyedChance chance_;
  AudienceLogs logs_;
  SeatRegistry seats_;
  std::set<std::string> spare_sides_;
  SequelCodes sequel_codes_;
  AnsweredRequests answered_;
  DutyClocks clocks_;
  DeadlineKeeper deadlines_;
  UndoStack undo_stack_;
  StoryBook stories_;
  WhisperIndex whispers_;
  MarkBook marks_;
  Subscribers subscribers_;
  MissedDeadlines missed_deadlines_;
  std::optional<Time> last_restored_;
  bool is_settled_ = false;
  int record_count_ = 0;
  Time last_change_;
  /// This is the alarm that the records last stored.
  Time alarm_;
  int public_reports_at_rest_ = 0;
};

}  // namespace vedette::host
