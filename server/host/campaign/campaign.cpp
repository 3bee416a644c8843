#include "server/host/campaign/campaign.h"

#include <algorithm>
#include <array>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/seat_code.h"
#include "common/map/solo.h"
#include "common/orders/ruling_traits.h"
#include "common/platoon/platoons.h"
#include "common/protocol/features.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "common/reports/undoing.h"
#include "common/text/phrases/phrases.h"
#include "server/host/campaign/first_seats.h"
#include "server/host/campaign/story_edits.h"
#include "server/host/messages/unknown_fields.h"
#include "server/rules/battle/handing_over.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/context/chat.h"
#include "server/rules/context/facts.h"
#include "server/rules/map/deploying.h"
#include "server/rules/modes/automatic_steps.h"
#include "server/rules/modes/orders.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/invariants.h"
#include "server/rules/umpire/rulings.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::host {
namespace {

journal::Record parse_record(const std::string& bytes, int number) {
  journal::Record record;
  if (!record.ParseFromString(bytes) || record.number() != number) {
    throw Failure("Record {} is damaged or missing.", number);
  }
  for (const std::string& need : record.needs()) {
    if (!contains(known_features(), need)) {
      throw NewerFormat("It has {}, which needs a newer Vedette.", quote(need));
    }
  }
  if (!record.picture_file().empty()) {
    throw Failure(
        R"(A picture of record {} is damaged or missing. An automatic backup needs the folder "pictures" beside it.)",
        number);
  }
  if (has_unknown_fields(record) ||
      (record.has_founding() && has_unknown_values(record.founding()))) {
    throw NewerFormat("Record {} was written by a newer Vedette.", number);
  }
  return record;
}

Refusal refuse_umpires_order(const Board& board) {
  return with_untyped_message(
      refuse(Refusal::NOT_ALLOWED, "The umpire gives a player's orders with {} in vedette-umpire.",
             act_for_prefixes(board.setting())),
      "The umpire gives an order by acting for one of the players.");
}

MaybeRefusal record_order(rules::RuleContext& play, journal::Record& record,
                          const wire::Order& order) {
  const wire::Seat& seat = record.seat();
  *record.mutable_order() = order;
  return rules::give_order(play, {side_of(seat.audience()), seat.platoon(), seat.command()}, order);
}

wire::Said words_of(const wire::Seat& seat, Audience to, const std::string& text) {
  wire::Said said;
  *said.mutable_speaker() = seat;
  said.set_to(to);
  said.set_text(text);
  return said;
}

/// Returns the key that the event issues, or null. A record's keys are in the order of its events.
const journal::SeatKey* seat_key_for(const journal::Record& record, const journal::Event& event) {
  const auto issues = [](const journal::Event& one) {
    return one.fact().has_seat_changed() &&
           one.fact().seat_changed().change() != wire::SeatChanged::REVOKED;
  };
  const auto self = std::find_if(record.events().begin(), record.events().end(),
                                 [&](const journal::Event& one) { return &one == &event; });
  const auto index = static_cast<int>(std::count_if(record.events().begin(), self, issues));
  return issues(event) && index < record.seat_keys_size() ? &record.seat_keys(index) : nullptr;
}

bool changes_seat_in_sequel(const wire::Table& table, const wire::Fact& fact) {
  return fact.has_seat_changed() &&
         contains(table.sequel().seats(), fact.seat_changed().seat().name());
}

journal::SeatKey key_of_code(const wire::Seat& seat, const SeatCode& code) {
  journal::SeatKey key;
  key.set_seat(seat.name());
  key.set_identity(code.identity());
  key.set_key(code.key());
  return key;
}

void commit_to_new_key(rules::RuleContext& play, ChangeResult& change, const Entropy& entropy) {
  change.record.set_chance_key(entropy(kChanceKeyBytes));
  play.emit(rules::facts::key_committed(sha256(change.record.chance_key())));
}

/// Returns the player that the record names for the seat's platoon, or an empty string.
std::string player_of(const journal::Record& record, const wire::Seat& seat) {
  const wire::Enlistment* enlistment =
      find_by(record.founding().scenario().platoons(), &wire::Enlistment::platoon, seat.platoon());
  return enlistment == nullptr ? "" : enlistment->player();
}

Entropy first_entropy(const journal::Found& request, const wire::Seat& seat, const Entropy& fresh) {
  const wire::Enlistment* enlistment =
      find_by(request.founding().scenario().platoons(), &wire::Enlistment::platoon, seat.platoon());
  if (request.secret().empty() || (enlistment != nullptr && !enlistment->has_heritage())) {
    return fresh;
  }
  return entropy_for(request.secret(),
                     enlistment == nullptr ? seat.name() : enlistment->heritage().platoon().name(),
                     seat.has_platoon());
}

}  // namespace

Campaign::Campaign(const journal::Founding& founding)
    : name_(founding.name()),
      picture_(scenario::clean_picture(founding.scenario().picture())),
      game_(scenario::with_picture_hash(founding.scenario().setting(), picture_)),
      chance_(founding.script()) {}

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

ChangeResult Campaign::found(const journal::Found& request, const ChangeContext& context) {
  return transact(
      {}, 0, context, [&](rules::RuleContext& play, ChangeResult& change) -> MaybeRefusal {
        const Repeated<wire::Enlistment>& platoons = request.founding().scenario().platoons();
        if (auto refusal = rules::check_room_for_rosters(
                play.board(), play.position(),
                {platoons.data(), platoons.data() + platoons.size()})) {
          return refusal;
        }
        if (is_solo(play.board()) && is_ladder(play.board())) {
          return refuse(Refusal::NOT_ALLOWED,
                        "A ladder is played on the table between club members, so it has no solo "
                        "game. For platoons on a map, try county.");
        }
        *change.record.mutable_founding() = request.founding();
        commit_to_new_key(play, change, context.entropy);
        for (const wire::Seat& seat : first_seats(request)) {
          announce_seat(play, change, seat, wire::SeatChanged::ADDED,
                        first_entropy(request, seat, context.entropy));
        }
        rules::raise_armies(play, request.founding().scenario());
        for (const wire::Enlistment& enlistment : platoons) {
          rules::enlist(play, enlistment);
          if (enlistment.heritage().standing().retired() && is_ladder(play.board())) {
            play.emit(rules::facts::retired(enlistment.platoon(), false));
          }
        }
        return kAllowed;
      });
}

ChangeResult Campaign::order(const wire::Seat& seat, std::uint64_t request,
                             const wire::Order& order, const ChangeContext& context) {
  return transact(seat, request, context,
                  [&](rules::RuleContext& play, ChangeResult& change) -> MaybeRefusal {
                    if (const Side side = stand_ins_side(play, seat, order); is_side(side)) {
                      *change.record.mutable_order() = order;
                      return rules::report_as_side(play, {side}, order.battle());
                    }
                    if (seat.audience() == wire::PUBLIC && !is_players(seat)) {
                      return refuse(Refusal::NOT_ALLOWED, "A spectator gives no orders.");
                    }
                    if (seat.audience() == wire::UMPIRE) {
                      return refuse_umpires_order(play.board());
                    }
                    return record_order(play, change.record, order);
                  });
}

ChangeResult Campaign::order_as_bot(const wire::Seat& seat, const wire::Order& order,
                                    const ChangeContext& context) {
  return transact(seat, 0, context, [&](rules::RuleContext& play, ChangeResult& change) {
    change.record.set_by_bot(true);
    return record_order(play, change.record, order);
  });
}

ChangeResult Campaign::say(const wire::Seat& seat, std::uint64_t request, Audience to,
                           const std::string& text, const ChangeContext& context) {
  return transact(seat, request, context,
                  [&](rules::RuleContext& play, ChangeResult& /*change*/) -> MaybeRefusal {
                    if (to == wire::UMPIRE && !seats_.has_umpire()) {
                      return refuse(Refusal::NOT_ALLOWED, "This campaign has no umpire.");
                    }
                    return rules::say(play, words_of(seat, to, text));
                  });
}

ChangeResult Campaign::rule(const wire::Seat& seat, std::uint64_t request,
                            const umpire::Ruling& ruling, const ChangeContext& context) {
  ensure(may_rule(game_.board(), seat, ruling) && !ruling.preview(),
         "a ruling is the seat's to give, and meant");
  return transact(
      seat, request, context, [&](rules::RuleContext& play, ChangeResult& change) -> MaybeRefusal {
        *change.record.mutable_ruling() = ruling;
        if (ruling.has_announce()) {
          wire::Said said = words_of(seat, wire::PUBLIC, ruling.announce().text());
          said.set_announcement(true);
          return rules::say(play, said);
        }
        if (ruling.has_extend()) {
          return deadlines_.extend(play, std::chrono::seconds{ruling.extend().seconds()},
                                   context.time);
        }
        if (ruling.has_seat_bot()) {
          return give_seat_to_bot(play, ruling.seat_bot().seat(), ruling.seat_bot().level());
        }
        if (ruling.has_add_platoon()) {
          return add_platoon_and_seat(play, change, ruling, context.entropy);
        }
        if (!ruling.has_change_seat()) {
          return rules::give_ruling(play, ruling);
        }
        const SeatRegistry::Entry* target = seats_.find(ruling.change_seat().seat().name());
        if (ruling.change_seat().change() == wire::SeatChanged::REVOKED && target != nullptr &&
            target->seat.name() == seat.name()) {
          return refuse(Refusal::NOT_ALLOWED,
                        "That would lock you out. Reissue your code instead.");
        }
        return change_seat(play, change, ruling.change_seat(), context.entropy);
      });
}

ChangeResult Campaign::undo(const wire::Seat& seat, std::uint64_t request,
                            const ChangeContext& context) {
  return transact(seat, request, context, [&](rules::RuleContext& play, ChangeResult& /*change*/) {
    return undo_stack_.undo(play, seat, mark().value_or(UndoStack::Mark{}));
  });
}

ChangeResult Campaign::edit_story(const wire::Seat& seat, std::uint64_t request,
                                  const wire::StoryEdit& edit, const ChangeContext& context) {
  return transact(seat, request, context, [&](rules::RuleContext& play, ChangeResult& change) {
    return host::edit_story(play, stories_, edit, change.record);
  });
}

ChangeResult Campaign::change_seat_as_host(const umpire::ChangeSeat& change,
                                           const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& made) {
    return change_seat(play, made, change, context.entropy);
  });
}

ChangeResult Campaign::relabel(const wire::Relabelled& wanted, const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& /*change*/) {
    // A second click, or a second tab, asks for what is so already.
    if (wanted.has_availability() ? wanted.availability() == availability_
                                  : wanted.name() == name_) {
      return kAllowed;
    }
    const bool was_open = is_open();
    play.emit(rules::facts::relabelled(wanted));
    if (is_open() && !was_open) {
      deadlines_.keep_time(play, std::array{ClockGap{closed_at_, context.time}}, context.time);
    }
    return kAllowed;
  });
}

ChangeResult Campaign::seat_bot(const journal::SeatBot& request, const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& /*change*/) {
    return give_seat_to_bot(play, request.seat(), request.level());
  });
}

journal::Record Campaign::empty_record(const ChangeContext& context) {
  journal::Record record;
  record.set_number(record_count_ + 1);
  record.set_time(to_seconds(context.time));
  *record.mutable_draws() = chance_.draws();
  apply_record(record, "");
  return record;
}

ChangeResult Campaign::request_code(const wire::Seat& seat, const ChangeContext& context) {
  return transact(seat, 0, context, [&](rules::RuleContext& /*play*/, ChangeResult& change) {
    const SeatCode code = SeatCode::generate(context.entropy);
    *change.record.mutable_requested_key() = key_of_code(seat, code);
    change.codes.emplace_back().set_code(code.text());
    return kAllowed;
  });
}

ChangeResult Campaign::use_requested_code(const std::string& identity,
                                          const ChangeContext& context) {
  const journal::SeatKey key = *seats_.requested_key(identity);
  const wire::Seat seat = seats_.find(key.seat())->seat;
  return transact(seat, 0, context, [&](rules::RuleContext& play, ChangeResult& change) {
    *change.record.add_seat_keys() = key;
    wire::Fact fact = rules::facts::seat_changed(seat, wire::SeatChanged::REISSUED, false);
    fact.mutable_seat_changed()->set_by_itself(true);
    play.emit(fact);
    return kAllowed;
  });
}

ChangeResult Campaign::renew_codes(std::span<const CodeRenewal> renewals,
                                   const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& change) {
    for (const CodeRenewal& renewal : renewals) {
      const auto is_renewed = [&](const SeatRegistry::Entry& entry) {
        return contains(renewal.old_identities, entry.identity) ||
               contains(renewal.cut_off_identities, seats_.issued_identity(entry.seat));
      };
      if (const SeatRegistry::Entry* entry = find_by(seats_.all(), is_renewed, true)) {
        *change.record.add_seat_keys() = key_of_code(entry->seat, renewal.code);
        play.emit(rules::facts::seat_changed(entry->seat, wire::SeatChanged::REISSUED, true));
      }
    }
    return kAllowed;
  });
}

ChangeResult Campaign::announce_sequel(const journal::Continue& request,
                                       const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& change) {
    change.record.set_sequel_secret(request.secret());
    play.emit(rules::facts::continued(request.sequel()));
    return kAllowed;
  });
}

std::vector<wire::Report> Campaign::log(Audience audience, std::string_view seat) const {
  std::vector<wire::Report> reports;
  for (int number = 1; number <= logs_.size(audience); ++number) {
    reports.push_back(report(audience, number, seat));
  }
  apply_undos(reports);
  return reports;
}

ChangeResult Campaign::adopt(const journal::Adopt& request, const ChangeContext& context) {
  wire::Restored restored;
  restored.set_imported(request.occasion() == journal::Adopt::IMPORT);
  return resume_from_copy({}, restored, request.later(), context);
}

ChangeResult Campaign::report_lost_history(const wire::Seat& witness,
                                           const ChangeContext& context) {
  wire::Restored restored;
  restored.set_unannounced(true);
  return resume_from_copy(witness, restored, {}, context);
}

ChangeResult Campaign::continue_play(const ChangeContext& context) {
  return transact({}, 0, context,
                  [](rules::RuleContext& /*play*/, ChangeResult& /*change*/) { return kAllowed; });
}

ChangeResult Campaign::wake(std::span<const ClockGap> gaps, const ChangeContext& context) {
  return transact({}, 0, context, [&](rules::RuleContext& play, ChangeResult& /*change*/) {
    if (!is_open()) {
      return kAllowed;
    }
    const wire::Fact missed = defaulters();
    const int runs = play.table().runs();
    deadlines_.keep_time(play, gaps, context.time);
    if (play.table().runs() != runs && missed.has_deadline_missed()) {
      play.emit(missed);
    }
    return kAllowed;
  });
}

ChangeResult Campaign::resume_from_copy(const wire::Seat& seat, wire::Restored restored,
                                        const Repeated<journal::Record>& later,
                                        const ChangeContext& context) {
  return transact(seat, 0, context, [&](rules::RuleContext& play, ChangeResult& change) {
    restored.set_card(play.table().card_number());
    play.emit(rules::facts::restored(restored));
    for (const journal::Record& record : later) {
      catch_up_with_seats(play, change, record);
      // An address that has been withdrawn must not come back.
      change.record.mutable_subscribers()->MergeFrom(record.subscribers());
    }
    if (!play.table().has_ending()) {
      commit_to_new_key(play, change, context.entropy);
    }
    return kAllowed;
  });
}

void Campaign::catch_up_with_seats(rules::RuleContext& play, ChangeResult& change,
                                   const journal::Record& later) {
  for (const journal::Event& event : later.events()) {
    // A sequel outlasts the restore, and must not be founded a second time.
    if (event.fact().has_continued() && play.table().has_ending() && !play.table().has_sequel()) {
      change.record.set_sequel_secret(later.sequel_secret());
      play.emit(event.fact());
    }
    wire::Fact fact = event.fact();
    wire::SeatChanged& changed = *fact.mutable_seat_changed();
    const bool exists = seats_.find(changed.seat().name()) != nullptr;
    // A platoon that joined since is lost with the rest of play.
    if (!event.fact().has_seat_changed() ||
        (!exists &&
         (changed.change() != wire::SeatChanged::ADDED || changed.seat().has_platoon()))) {
      continue;
    }
    if (changed.change() != wire::SeatChanged::REVOKED) {
      const journal::SeatKey* key = seat_key_for(later, event);
      if (key == nullptr || seats_.has_issued(key->identity())) {
        continue;
      }
      *change.record.add_seat_keys() = *key;
      changed.set_change(exists ? wire::SeatChanged::REISSUED : wire::SeatChanged::ADDED);
    }
    if (exists) {
      *changed.mutable_seat() = seats_.find(changed.seat().name())->seat;
    }
    changed.set_by_host(true);
    play.emit(fact);
  }
}

ChangeResult Campaign::transact(const wire::Seat& seat, std::uint64_t request,
                                const ChangeContext& context, const Action& action) {
  std::optional<UndoStack::Mark> before = mark();
  ChangeResult change;
  journal::Record& record = change.record;
  record.set_number(record_count_ + 1);
  record.set_time(to_seconds(context.time));
  record.set_request_id(request);
  if (!seat.name().empty()) {
    *record.mutable_seat() = seat;
  }
  rules::RuleContext play{game_, chance_,
                          [&](journal::Event&& applied) {
                            const journal::Event& event = *record.add_events() = std::move(applied);
                            if (changes_seat_in_sequel(play.table(), event.fact())) {
                              record.set_renews_sequel_codes(true);
                            }
                            apply_event(record, record.events_size() - 1);
                            context.happened(event);
                            deadlines_.follow(play, event.fact(), context.time);
                            // The rest of the ruling may roll dice, and the old key has been
                            // revealed.
                            if (event.fact().has_reopened()) {
                              commit_to_new_key(play, change, context.entropy);
                            }
                          },
                          context.budget};

  chance_.set_key_maker([&] { commit_to_new_key(play, change, context.entropy); });
  change.refusal = action(play, change);
  chance_.set_key_maker({});
  if (change.refusal) {
    ensure(record.events().empty(), "a refusal changes nothing");
    return change;
  }
  deadlines_.resume_if_attended(play, context.time);
  const auto is_over = [&] { return play.table().phase() == wire::Table::FINISHED; };
  // A finished campaign that is rewound has already revealed its key.
  if (!is_over() && !chance_.has_secret_key()) {
    commit_to_new_key(play, change, context.entropy);
  }
  is_settled_ = rules::run_automatic_steps(play);
  while (is_over() && chance_.has_secret_key()) {
    play.emit(rules::facts::key_revealed(chance_.secrets().front()));
  }
  if (record.events().empty() && !record.has_seat()) {
    return change;
  }
  rules::ensure_invariants(game_.board(), game_.position());
  if (record.has_founding() || record.ruling().has_change_rule() ||
      record.ruling().has_add_platoon()) {
    for (const std::string& feature : features_to_store(game_.board().setting())) {
      record.add_needs(feature);
    }
  }
  if (const Time alarm = is_open() ? alarm_for(play, is_settled_, context.time) : Time{};
      alarm != alarm_) {
    record.set_alarm(to_seconds(alarm));
  }
  *record.mutable_draws() = chance_.draws();
  apply_record(record, change.codes.empty() ? "" : change.codes.front().code());
  offer_undo(record, std::move(before));
  return change;
}

MaybeRefusal Campaign::change_seat(rules::RuleContext& play, ChangeResult& change,
                                   const umpire::ChangeSeat& wanted, const Entropy& entropy) {
  if (auto refusal = seats_.check(play.board(), wanted)) {
    return refusal;
  }
  if (const SeatRegistry::Entry* existing = seats_.find(wanted.seat().name())) {
    subscribers_.withdraw(existing->seat.name(), change.record);
    announce_seat(play, change, existing->seat, wanted.change(), entropy);
    if (wanted.change() == wire::SeatChanged::REVOKED) {
      rules::end_stand_ins(play, existing->seat.name());
    }
  } else if (is_ladder(play.board()) && is_side(side_of(wanted.seat().audience()))) {
    return with_typing_advice(refuse(Refusal::NOT_ALLOWED, "A ladder has no sides."),
                              R"(A new player joins with "add-platoon".)");
  } else {
    announce_seat(play, change, seat_for(wanted.seat().name(), wanted.seat().audience()),
                  wanted.change(), entropy);
  }
  return kAllowed;
}

MaybeRefusal Campaign::add_platoon_and_seat(rules::RuleContext& play, ChangeResult& change,
                                            const umpire::Ruling& ruling, const Entropy& entropy) {
  umpire::ChangeSeat addition;
  *addition.mutable_seat() = seat_for(ruling.add_platoon().platoon(), wire::PUBLIC);
  addition.mutable_seat()->set_platoon(addition.seat().name());
  if (auto refusal = check_seat_name(play.board().setting(), "platoon", addition.seat().name())) {
    return refusal;
  }
  if (auto refusal = seats_.check(play.board(), addition)) {
    return refusal;
  }
  if (auto refusal = rules::give_ruling(play, ruling)) {
    return refusal;
  }
  announce_seat(play, change, addition.seat(), wire::SeatChanged::ADDED, entropy);
  return kAllowed;
}

void Campaign::announce_seat(rules::RuleContext& play, ChangeResult& change, const wire::Seat& seat,
                             wire::SeatChanged::Change how, const Entropy& entropy) {
  if (how != wire::SeatChanged::REVOKED) {
    const SeatCode code = SeatCode::generate(entropy);
    *change.record.add_seat_keys() = key_of_code(seat, code);
    journal::IssuedCode& issued = change.codes.emplace_back();
    issued.set_seat(seat.name());
    issued.set_code(code.text());
    issued.set_umpire(seat.audience() == wire::UMPIRE);
    if (const Side side = side_of(seat.audience()); is_side(side)) {
      issued.set_side(side_title(play.board(), side));
    }
    issued.set_plays_both_sides(plays_both_sides(play.board(), seat));
    issued.set_has_platoon(!seat.platoon().empty());
    issued.set_has_command(seat.has_command());
    issued.set_player(player_of(change.record, seat));
    issued.set_is_spare(is_spare(seat, change.record.founding().scenario()));
  }
  play.emit(rules::facts::seat_changed(seat, how, !change.record.has_seat()));
}

std::optional<UndoStack::Mark> Campaign::mark() const {
  if (!allows_undo(game_.board())) {
    return std::nullopt;
  }
  UndoStack::Mark now{.events = game_.event_count(), .reports = {}, .chance = chance_.state()};
  for (const Audience audience : game_.board().audiences()) {
    now.reports[audience] = logs_.size(audience);
  }
  return now;
}

void Campaign::offer_undo(const journal::Record& record, std::optional<UndoStack::Mark> before) {
  if (std::optional<UndoStack::Mark> after = mark(); before && after) {
    undo_stack_.observe(game_.board(), record, std::move(*before), std::move(*after));
  }
}

void Campaign::replay(const journal::Record& record) {
  std::optional<UndoStack::Mark> before = mark();
  for (int index = 0; index < record.events_size(); ++index) {
    game_.apply(record.events(index));
    apply_event(record, index);
  }
  chance_.restore(record.draws());
  apply_record(record, "");
  offer_undo(record, std::move(before));
}

void Campaign::apply_label(const wire::Relabelled& relabelled, Time time) {
  if (relabelled.has_name()) {
    name_ = relabelled.name();
  }
  if (relabelled.has_availability()) {
    closed_at_ = is_open() ? time : closed_at_;
    availability_ = relabelled.availability();
  }
}

void Campaign::apply_event(const journal::Record& record, int index) {
  const wire::Fact& fact = record.events(index).fact();
  if (fact.has_seat_changed()) {
    const journal::SeatKey* key = seat_key_for(record, record.events(index));
    seats_.apply(fact.seat_changed(), key);
    if (const wire::Seat& seat = fact.seat_changed().seat();
        record.has_founding() && is_spare(seat, record.founding().scenario())) {
      spare_sides_.insert(seat.name());
    }
    if (record.renews_sequel_codes() && changes_seat_in_sequel(game_.position().table, fact)) {
      sequel_codes_.renew(fact.seat_changed(), key);
    }
  } else if (record.events(index).has_undoes()) {
    if (std::optional<KeyedChance::State> earlier = undo_stack_.pop()) {
      chance_.go_back_to(std::move(*earlier));
    }
  } else if (fact.has_bot_seated()) {
    seats_.apply(fact.bot_seated());
  } else if (fact.has_relabelled()) {
    apply_label(fact.relabelled(), from_seconds(record.time()));
  } else if (fact.has_continued()) {
    sequel_codes_ = SequelCodes{record.sequel_secret()};
  } else if (!fact.fairness().commitment().empty()) {
    chance_.use_key(record.chance_key());
  } else if (fact.has_fairness()) {
    chance_.observe(fact.fairness());
  }
  if (fact.has_restored()) {
    last_restored_ = from_seconds(record.time());
  }
  clocks_.observe(fact, from_seconds(record.time()));
  deadlines_.observe(record, index, game_.board().rules());
  missed_deadlines_.observe(record, index, game_.board().rules());
  logs_.add(game_, record, index);
  if (fact.said().has_to_seat()) {
    whispers_.add(fact.said(), seats_, logs_);
  }
}

void Campaign::apply_record(const journal::Record& record, const std::string& code) {
  record_count_ = record.number();
  stories_.apply(record);
  marks_.apply(record);
  subscribers_.apply(record);
  if (record.has_requested_key()) {
    seats_.add_requested(record.requested_key());
  }
  last_change_ = from_seconds(record.time());
  alarm_ = record.has_alarm() ? from_seconds(record.alarm()) : alarm_;
  if (alarm_ == Time{} || alarm_ > last_change_) {
    public_reports_at_rest_ = logs_.size(wire::PUBLIC);
  }
  if (record.has_seat()) {
    answered_.add(record.seat(), record.request_id(), code);
  }
}

}  // namespace vedette::host
