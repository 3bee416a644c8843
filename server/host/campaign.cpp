#include "server/host/campaign.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/seat_code.h"
#include "server/rules/chat.h"
#include "server/rules/flow.h"
#include "server/rules/map/deploying.h"
#include "server/rules/orders.h"
#include "server/rules/state/invariants.h"
#include "server/rules/umpire/rulings.h"

namespace vedette::host {
namespace {

journal::Record parse_record(const std::string& bytes, int number) {
  journal::Record record;
  if (!record.ParseFromString(bytes) || record.number() != number) {
    throw Failure("Record {} is damaged or missing.", number);
  }
  const std::size_t whole = record.ByteSizeLong();
  record.DiscardUnknownFields();
  if (record.ByteSizeLong() != whole) {
    throw Failure("Record {} was written by a newer Vedette.", number);
  }
  return record;
}

wire::Said words_of(const wire::Seat& seat, Audience to, const std::string& text) {
  wire::Said said;
  *said.mutable_speaker() = seat;
  said.set_to(to);
  said.set_text(text);
  return said;
}

void seal_new_key(rules::Play& play, Change& change, const Entropy& entropy) {
  change.record.set_chance_key(entropy(kChanceKeyBytes));
  wire::Fact fact;
  fact.mutable_fairness()->set_commitment(sha256(change.record.chance_key()));
  play.emit(fact);
}

}  // namespace

Campaign::Campaign(const journal::Founding& founding)
    : name_(founding.name()), game_(founding.scenario().setting()), chance_(founding.script()) {}

std::unique_ptr<Campaign> Campaign::load(std::span<const std::string> records) {
  if (records.empty()) {
    throw Failure("It has no records.");
  }
  auto campaign = std::make_unique<Campaign>(parse_record(records.front(), 1).founding());
  for (const std::string& bytes : records) {
    campaign->replay(parse_record(bytes, campaign->record_count_ + 1));
  }
  return campaign;
}

Change Campaign::found(const journal::Found& request, const Occasion& occasion) {
  return transact({}, 0, occasion, [&](rules::Play& play, Change& change) -> Verdict {
    *change.record.mutable_founding() = request.founding();
    seal_new_key(play, change, occasion.entropy);
    for (const Audience role : {wire::RED_SIDE, wire::BLACK_SIDE, wire::UMPIRE}) {
      umpire::ChangeSeat addition;
      addition.mutable_seat()->set_name(std::string{keyword(role)});
      addition.mutable_seat()->set_audience(role);
      if (role != wire::UMPIRE || request.umpire()) {
        ensure(!change_seat(play, change, addition, occasion.entropy),
               "the first seats can be added");
      }
    }
    rules::muster(play, request.founding().scenario());
    return kAllowed;
  });
}

Change Campaign::order(const wire::Seat& seat, std::uint64_t request, const wire::Order& order,
                       const Occasion& occasion) {
  return transact(seat, request, occasion, [&](rules::Play& play, Change& change) -> Verdict {
    if (seat.audience() == wire::PUBLIC) {
      return refuse(Refusal::NOT_ALLOWED, "A spectator gives no orders.");
    }
    if (seat.audience() == wire::UMPIRE) {
      return refuse(
          Refusal::NOT_ALLOWED,
          R"(The umpire gives a side's orders with "as red" or "as black" in vedette-umpire.)");
    }
    *change.record.mutable_order() = order;
    return rules::give_order(play, side_of(seat.audience()), order);
  });
}

Change Campaign::say(const wire::Seat& seat, std::uint64_t request, Audience to,
                     const std::string& text, const Occasion& occasion) {
  return transact(seat, request, occasion, [&](rules::Play& play, Change& /*change*/) -> Verdict {
    if (to == wire::UMPIRE && !seats_.has_umpire()) {
      return refuse(Refusal::NOT_ALLOWED, "This campaign has no umpire.");
    }
    return rules::say(play, words_of(seat, to, text));
  });
}

Change Campaign::rule(const wire::Seat& seat, std::uint64_t request, const umpire::Ruling& ruling,
                      const Occasion& occasion) {
  ensure(seat.audience() == wire::UMPIRE && !ruling.preview(),
         "a ruling is the umpire's, and meant");
  return transact(seat, request, occasion, [&](rules::Play& play, Change& change) -> Verdict {
    *change.record.mutable_ruling() = ruling;
    if (ruling.has_announce()) {
      wire::Said said = words_of(seat, wire::PUBLIC, ruling.announce().text());
      said.set_announcement(true);
      return rules::say(play, said);
    }
    if (!ruling.has_change_seat()) {
      return rules::give_ruling(play, ruling);
    }
    const Seats::Entry* target = seats_.find(ruling.change_seat().seat().name());
    if (ruling.change_seat().change() == wire::SeatChanged::REVOKED && target != nullptr &&
        target->seat.name() == seat.name()) {
      return refuse(Refusal::NOT_ALLOWED, "That would lock you out. Reissue your code instead.");
    }
    return change_seat(play, change, ruling.change_seat(), occasion.entropy);
  });
}

Change Campaign::change_seat_as_host(const umpire::ChangeSeat& change, const Occasion& occasion) {
  return transact({}, 0, occasion, [&](rules::Play& play, Change& made) {
    return change_seat(play, made, change, occasion.entropy);
  });
}

const std::string* Campaign::earlier_answer(const wire::Seat& seat, std::uint64_t request) const {
  const auto given = answers_.find(seat.name());
  return given != answers_.end() && given->second.contains(request) ? &given->second.at(request)
                                                                    : nullptr;
}

Change Campaign::transact(const wire::Seat& seat, std::uint64_t request, const Occasion& occasion,
                          const Action& action) {
  Change change;
  journal::Record& record = change.record;
  record.set_number(record_count_ + 1);
  record.set_time(to_seconds(occasion.time));
  record.set_request_id(request);
  if (!seat.name().empty()) {
    *record.mutable_seat() = seat;
  }
  rules::Play play{game_, chance_, [&](const journal::Event& event) {
                     *record.add_events() = event;
                     take_in_event(record, record.events_size() - 1);
                     for (const int audience : event.told()) {
                       occasion.reported(static_cast<Audience>(audience));
                     }
                   }};

  change.refusal = action(play, change);
  if (change.refusal) {
    ensure(record.events().empty(), "a refusal changes nothing");
    return change;
  }
  const auto is_over = [&] { return play.table().phase() == wire::Table::FINISHED; };
  // A campaign that is reopened has already revealed its key.
  if (!is_over() && !chance_.is_sealed()) {
    seal_new_key(play, change, occasion.entropy);
  }
  rules::play_on(play);
  if (is_over() && chance_.is_sealed()) {
    wire::Fact fact;
    *fact.mutable_fairness() = chance_.secrets();
    play.emit(fact);
  }
  rules::ensure_invariants(game_.board(), game_.position());
  *record.mutable_draws() = chance_.draws();
  record.DiscardUnknownFields();  // A newer client's additions must not make the record unreadable.
  take_in_record(record, change.codes.empty() ? "" : change.codes.front().code());
  return change;
}

Verdict Campaign::change_seat(rules::Play& play, Change& change, const umpire::ChangeSeat& wanted,
                              const Entropy& entropy) {
  if (auto refusal = seats_.check(wanted)) {
    return refusal;
  }
  wire::Fact fact;
  wire::SeatChanged& changed = *fact.mutable_seat_changed();
  changed.set_change(wanted.change());
  changed.set_by_host(!change.record.has_seat());
  if (const Seats::Entry* existing = seats_.find(wanted.seat().name())) {
    *changed.mutable_seat() = existing->seat;
  } else {
    changed.mutable_seat()->set_name(tidy(wanted.seat().name()));
    changed.mutable_seat()->set_audience(wanted.seat().audience());
  }
  if (wanted.change() != wire::SeatChanged::REVOKED) {
    const SeatCode code = SeatCode::generate(entropy);
    journal::SeatKey& key = *change.record.add_seat_keys();
    key.set_seat(changed.seat().name());
    key.set_identity(code.identity());
    key.set_key(code.key());
    journal::IssuedCode& issued = change.codes.emplace_back();
    issued.set_seat(changed.seat().name());
    issued.set_code(code.text());
  }
  play.emit(fact);
  return kAllowed;
}

void Campaign::replay(const journal::Record& record) {
  for (int place = 0; place < record.events_size(); ++place) {
    game_.apply(record.events(place));
    take_in_event(record, place);
  }
  chance_.restore(record.draws());
  take_in_record(record, "");
}

void Campaign::take_in_event(const journal::Record& record, int place) {
  const wire::Fact& fact = record.events(place).fact();
  if (fact.has_seat_changed()) {
    seats_.apply(fact.seat_changed(), record);
  } else if (!fact.fairness().commitment().empty()) {
    chance_.use_key(record.chance_key());
  } else if (fact.has_fairness()) {
    chance_.note(fact.fairness());
  }
  logs_.file(game_, record, place);
}

void Campaign::take_in_record(const journal::Record& record, const std::string& code) {
  record_count_ = record.number();
  last_change_ = from_seconds(record.time());
  if (record.has_seat()) {
    answers_[record.seat().name()][record.request_id()] = code;
  }
}

}  // namespace vedette::host
