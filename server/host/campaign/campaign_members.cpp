// The part of a campaign that concerns its players: their whispers, marks, notices and club nights.
#include "common/bot/level.h"
#include "server/host/campaign/campaign.h"
#include "server/host/campaign/duties.h"
#include "server/host/messages/unknown_fields.h"
#include "server/rules/battle/handing_over.h"
#include "server/rules/context/chat.h"
#include "server/rules/context/throws.h"

namespace vedette::host {
namespace {

/// Checks that a person holds the seat of that name, and gives the name as the seat has it.
MaybeRefusal find_person(const SeatRegistry& seats, std::string& name) {
  const SeatRegistry::Entry* entry = seats.find(name);
  if (entry == nullptr) {
    return refuse_unknown("seat", name, seats.names());
  }
  name = entry->seat.name();
  if (entry->identity.empty() || !entry->bot_level.empty()) {
    return refuse(Refusal::NOT_ALLOWED, "{} has that seat.",
                  entry->identity.empty() ? "Nobody" : "The bot");
  }
  return kAllowed;
}

}  // namespace

ChangeResult Campaign::whisper(const wire::Seat& seat, std::uint64_t request,
                               const wire::SayToSeat& words, const ChangeContext& context) {
  return transact(seat, request, context,
                  [&](rules::RuleContext& play, ChangeResult& /*change*/) -> MaybeRefusal {
                    wire::Said said;
                    *said.mutable_speaker() = seat;
                    said.set_to(wire::UMPIRE);
                    said.set_to_seat(words.seat());
                    said.set_text(words.text());
                    if (auto refusal = find_person(seats_, *said.mutable_to_seat())) {
                      return refusal;
                    }
                    if (said.to_seat() == seat.name()) {
                      return refuse(Refusal::NOT_ALLOWED, "That is your own seat.");
                    }
                    return rules::say(play, said);
                  });
}

ChangeResult Campaign::edit_marks(const wire::Seat& seat, std::uint64_t request,
                                  const wire::MarkEdit& edit, const ChangeContext& context) {
  return transact(seat, request, context, [&](rules::RuleContext& play, ChangeResult& change) {
    return marks_.edit(play.board(), edit, change.record);
  });
}

ChangeResult Campaign::edit_subscription(const wire::Seat& seat, std::uint64_t request,
                                         const wire::SubscriptionEdit& edit,
                                         const wire::NoticeRoutes& routes,
                                         const ChangeContext& context) {
  return transact(seat, request, context, [&](rules::RuleContext& /*play*/, ChangeResult& change) {
    return subscribers_.edit(edit, routes, context.entropy, change.record);
  });
}

ChangeResult Campaign::hand_over(const wire::Seat& seat, std::uint64_t request,
                                 const wire::HandOvers& wanted, const ChangeContext& context) {
  return transact(seat, request, context,
                  [&](rules::RuleContext& play, ChangeResult& /*change*/) -> MaybeRefusal {
                    wire::HandOvers checked = known_part_of(wanted);
                    for (wire::HandOver& one : *checked.mutable_all()) {
                      std::string& name = *one.mutable_to()->mutable_seat();
                      if (auto refusal = name.empty() ? kAllowed : find_person(seats_, name)) {
                        return refusal;
                      }
                    }
                    return rules::hand_over_all(play, seat, checked);
                  });
}

ChangeResult Campaign::throw_dice(const wire::Seat& seat, std::uint64_t request,
                                  const wire::ThrowDice& wanted, const ChangeContext& context) {
  return transact(seat, request, context, [&](rules::RuleContext& play, ChangeResult& /*change*/) {
    return rules::throw_dice(play, seat, wanted);
  });
}

ChangeResult Campaign::attend(const wire::Seat& seat, std::uint64_t request,
                              const wire::Attendance& wanted, const ChangeContext& context) {
  return transact(seat, request, context,
                  [&](rules::RuleContext& play, ChangeResult& /*change*/) -> MaybeRefusal {
                    wire::Fact fact;
                    wire::Attendance& attendance = *fact.mutable_attendance();
                    attendance.set_seat(wanted.seat());
                    attendance.set_is_present(wanted.is_present());
                    if (wanted.is_lasting() && !wanted.is_present()) {
                      attendance.set_is_lasting(true);
                    }
                    if (auto refusal = find_person(seats_, *attendance.mutable_seat())) {
                      return refusal;
                    }
                    // Somebody who is absent cannot say so, and there may be no umpire to say it
                    // for them.
                    if (attendance.seat() != seat.name() && seat.audience() != wire::UMPIRE &&
                        !is_players(seat)) {
                      return refuse(Refusal::NOT_ALLOWED,
                                    "A spectator can answer only for their own seat.");
                    }
                    play.emit(fact);
                    return kAllowed;
                  });
}

MaybeRefusal Campaign::give_seat_to_bot(rules::RuleContext& play, const std::string& seat,
                                        const std::string& level) const {
  const SeatRegistry::Entry* entry = seats_.find(seat);
  if (entry == nullptr) {
    return refuse_unknown("seat", seat, seats_.names());
  }
  if (!is_players(entry->seat)) {
    return refuse(Refusal::NOT_ALLOWED, "The bot needs a side's seat or a platoon's.");
  }
  if (!level.empty() && !contains(bot::level_names(), level)) {
    return refuse_unknown("level", level, bot::level_names());
  }
  if (entry->bot_level != level) {
    play.emit(rules::facts::bot_seated(entry->seat, level));
    rules::end_stand_ins(play, entry->seat.name());
  }
  return kAllowed;
}

wire::Fact Campaign::defaulters() const {
  wire::Fact fact;
  for (const auto& [seat, identity, bot_level] : seats_.all()) {
    if (!identity.empty() && bot_level.empty() && !is_spare_seat(seat) &&
        any_of(duties_of(game_, seat), is_timed)) {
      wire::DeadlineMissed::Defaulter& one = *fact.mutable_deadline_missed()->add_defaulters();
      one.set_seat(seat.name());
      one.set_in_a_row(missed_deadlines_.in_a_row(seat.name()) + 1);
    }
  }
  return fact;
}

}  // namespace vedette::host
