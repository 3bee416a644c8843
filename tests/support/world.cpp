#include "tests/support/world.h"

#include <chrono>
#include <ranges>
#include <string_view>

#include "client/seat/commands/interpreter.h"
#include "client/seat/commands/replies.h"
#include "client/seat/state/view_change.h"
#include "common/base/failure.h"
#include "common/crypto/seat_code.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"
#include "common/protocol/features.h"
#include "common/protocol/protocol.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"
#include "server/publish/chronicle.h"
#include "server/publish/gazette_page.h"
#include "tests/support/buffers.h"

namespace vedette::test {

Peer::Peer(World& world, std::string code)
    : world_(world), code_(std::move(code)), last_request_((world.peers_.size() + 1) << 32U) {}

client::CommandReply Peer::operator()(const std::string& commands) {
  client::CommandReply reply;
  for (const std::string& command : split(commands, ';')) {
    reply = attempt(command);
    if (reply.refusal) {
      throw Failure("\"{}\" was refused: {}", command, reply.refusal->message());
    }
  }
  return reply;
}

Refusal Peer::refused(const std::string& command) {
  const std::size_t stored = world_.storage().stored().size();
  const client::CommandReply reply = attempt(command);
  if (!reply.refusal || world_.storage().stored().size() != stored) {
    throw Failure("\"{}\" was not refused.", command);
  }
  return *reply.refusal;
}

client::CommandReply Peer::attempt(const std::string& command) {
  try {
    const client::CommandPlan plan =
        with_attachment(client::plan_line(state_, command), client::fetch_file);
    for (const wire::Request& earlier : plan.earlier_requests) {
      if (const wire::Answer answer = send(earlier).value(); answer.has_refusal()) {
        return {.refusal = answer.refusal()};
      }
    }
    const wire::Answer answer = plan.request ? send(*plan.request).value() : wire::Answer{};
    if (answer.has_refusal()) {
      return {.refusal = answer.refusal()};
    }
    return plan.present ? client::save_file(plan.present(answer)) : client::CommandReply{};
  } catch (const client::BadCommand& bad) {
    return {.refusal = bad.refusal()};
  }
}

wire::Request Peer::request_for(const std::string& command) const {
  return client::plan_line(state_, command).request.value();
}

std::optional<wire::Answer> Peer::send(wire::Request request) {
  // Ids and nonces are the same in every run.
  if (request.id() == 0) {
    request.set_id(++last_request_);
  }
  if (request.order().ready().nonce().size() == kNonceBytes) {
    request.mutable_order()->mutable_ready()->set_nonce(code_.substr(0, kNonceBytes));
  }
  const std::size_t answered = answers_.size();
  wire::ClientFrame frame;
  *frame.mutable_request() = request;
  send_frame(frame.SerializeAsString());
  return answers_.size() > answered ? std::optional{answers_.back()} : std::nullopt;
}

void Peer::send_frame(const std::string& bytes) {
  world_.tap_('>', *this, bytes);
  world_.host_->received(connection_, bytes);
  world_.settle();
}

bool Peer::shake_hands() {
  disconnect();
  const std::string identity = SeatCode::parse(code_).identity();
  if (!world_.host_->key_for(identity)) {
    return false;
  }
  connection_ = host::ConnectionId{++world_.connections_};
  world_.host_->connected(connection_, identity, "192.0.2.1");
  return true;
}

void Peer::connect(int protocol) {
  if (!shake_hands()) {
    return;
  }
  wire::ClientFrame frame;
  frame.mutable_hello()->set_protocol(protocol);
  frame.mutable_hello()->mutable_features()->Add(features_.begin(), features_.end());
  send_frame(frame.SerializeAsString());
  do {
    follow();
  } while (has_more_to_follow_);
}

void Peer::connect_knowing(Strings features) {
  features_ = std::move(features);
  connect();
}

void Peer::follow() {
  has_more_to_follow_ = false;
  wire::ClientFrame frame;
  frame.mutable_follow()->set_reports_held(static_cast<int>(state_.log.size()));
  if (contains(features_, kViewChanges) && !state_.log.empty()) {
    frame.mutable_follow()->mutable_heard()->set_number(state_.log.back().number());
    frame.mutable_follow()->mutable_heard()->set_time(state_.log.back().time());
  }
  send_frame(frame.SerializeAsString());
}

void Peer::disconnect() {
  state_.online = false;
  world_.host_->disconnected(std::exchange(connection_, {}));
}

void Peer::receive(std::string_view bytes) {
  wire::ServerFrame frame;
  ensure(frame.ParseFromString(frames_.emplace_back(bytes)), "the server sends messages");
  client::apply_frame(state_, frame);
  if (frame.has_update()) {
    has_more_to_follow_ = !(state_.online = client::is_live(frame.update()));
  } else if (frame.has_answer()) {
    answers_.push_back(frame.answer());
  } else if (frame.has_farewell()) {
    farewell_ = frame.farewell();
  }
}

std::string Peer::army(Side side) const {
  const auto describe = [this](const Formation& formation) {
    return fmt::format(
        "{} {} {}{}", formation.name(), state_.board.name(formation.area()),
        join(texts_of(formation.units(),
                      [](const wire::Unit& unit) { return std::to_string(unit.sp()); }),
             " "),
        formation.status() == Formation::FREE ? "" : " " + status_phrase(state_.board, formation));
  };
  return join(
      texts_of((is_side(side) ? known_army(view(), side) : view().army()).formations(), describe),
      "; ");
}

std::string Peer::sightings() const {
  return join(texts_of(view().army().sightings(),
                       [this](const wire::Sighting& seen) {
                         return fmt::format("{} {} @{}", state_.board.name(seen.area()),
                                            sighting_phrase(seen), seen.card());
                       }),
              "; ");
}

std::string Peer::owner(const std::string& area) const {
  return std::string{
      keyword(state_.board.setting(),
              known_owner(state_.board, view(),
                          *state_.board.town_at(state_.board.layout().parse(area).value())))};
}

std::string Peer::steps() const {
  return join(texts_of(legal_steps(knowledge_of(state_.board, view())),
                       [this](const Step& step) {
                         return fmt::format("{} {} {}",
                                            step.verb() == Step::MOVE ? "move" : "attack",
                                            step.formation(), state_.board.name(step.area()));
                       }),
              ", ");
}

std::string Peer::news() {
  std::string text;
  for (const wire::Report& report :
       state_.log | std::views::drop(std::exchange(news_read_, state_.log.size()))) {
    text += report_text(state_.board, report) + "\n";
  }
  return text;
}

World::World(const ScenarioSpec& spec)
    : World(founding_of(scenario_text(spec), script_text(spec)), spec.seed) {
  for (Peer& peer : peers_) {
    peer.news();
  }
  if (spec.start) {
    red()("ready");
    black()("ready");
  }
}

World::World(const journal::Founding& founding, std::uint32_t seed, bool with_umpire)
    : random_(seed) {
  start_host();
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() = founding;
  request.mutable_found()->set_umpire(with_umpire);
  const journal::ControlReply reply = administer(request);
  if (!reply.error().empty()) {
    throw Failure("The campaign was not founded: {}", reply.error());
  }
  for (const journal::IssuedCode& issued : reply.codes()) {
    take_seat(issued.code());
  }
}

World::World(host::Storage& stored, Time now)
    : random_(1),  // NOLINT(cert-msc*): it must be the same in every run.
      now_(now) {
  for (const auto& [id, name] : stored.campaign_index().names) {
    for (const std::string& bytes : stored.records(id)) {
      storage_.append({{id, record_from(bytes)}});
    }
  }
  start_host();
}

void World::restore_to(std::size_t records) {
  journal::ControlRequest request;
  journal::Adopt& adopt = *request.mutable_adopt();
  adopt.set_occasion(journal::Adopt::RESTORE);
  for (const std::string& bytes : storage_.stored()) {
    if (std::cmp_less(adopt.records_size(), records)) {
      adopt.add_records(bytes);
    } else {
      *adopt.add_later() = record_from(bytes);
    }
  }
  storage_ = {};
  pass_time(std::chrono::minutes{1});
  start_host();
  ensure(administer(request).error().empty(), "a backup can be restored");
  restart();
}

Peer& World::seat(std::string_view name) {
  Peer* peer = find_by(
      peers_, [](const Peer& one) { return one.state().seat.name(); }, name);
  ensure(peer != nullptr, "a test names a seat that is taken");
  return *peer;
}

Peer& World::take_seat(const std::string& code) {
  Peer& peer = peers_.emplace_back(*this, code);
  peer.connect();
  return peer;
}

Peer& World::add_seat(const std::string& role, const std::string& name) {
  return take_seat(umpire()
                       .send(umpire().request_for(fmt::format("seat add {} {}", role, name)))
                       .value()
                       .code());
}

journal::ControlReply World::administer(const journal::ControlRequest& request) {
  const auto reply = std::make_shared<journal::ControlReply>();
  host_->administer(request, [reply](const journal::ControlReply& given) { *reply = given; });
  settle();
  return *reply;
}

bool World::run_background_job() {
  if (work_.empty()) {
    return false;
  }
  const host::Job work = std::move(work_.front());
  work_.pop_front();
  work();
  return true;
}

void World::set_behind(bool behind) {
  behind_ = behind;
  for (const Peer& peer : peers_) {
    host_->caught_up(peer.connection_);
  }
}

void World::put_back(std::size_t records) {
  const Strings stored = storage_.stored();
  storage_ = {};
  for (const std::string& bytes : std::span{stored}.first(records)) {
    storage_.append({{host::CampaignId{1}, record_from(bytes)}});
  }
  for (Peer& peer : peers_) {
    peer.disconnect();
  }
  pass_time(std::chrono::minutes{1});
  start_host();
}

void World::commit() {
  if (const host::Batch* batch = host_->begin_commit()) {
    storage_.append(*batch);
    host_->committed();
  }
}

void World::fail_commit(bool stored_anyway) {
  const host::Batch* batch = host_->begin_commit();
  ensure(batch != nullptr, "there is a commit to fail");
  if (stored_anyway) {
    storage_.append(*batch);
  }
  host_->commit_failed("database or disk is full");
  settle();
}

Peer& World::open_connection(const std::string& code) {
  Peer& peer = peers_.emplace_back(*this, code);
  peer.shake_hands();
  return peer;
}

void World::restart() {
  start_host();
  reconnect_all();
}

void World::reconnect_all() {
  for (Peer& peer : peers_) {
    if (peer.is_connected()) {
      peer.connect();
    }
  }
}

int World::scripted_dice_used() {
  return record_from(storage_.stored().back()).draws().scripted_dice();
}

void World::send(host::ConnectionId connection, SharedBuffers frame) {
  if (Peer* peer = find_by(peers_, &Peer::connection_, connection)) {
    const std::string bytes = joined(frame);
    tap_('<', *peer, bytes);
    peer->receive(bytes);
  }
}

void World::close(host::ConnectionId connection) {
  closed_.push_back(connection);
}

void World::pass_time(std::chrono::seconds time) {
  now_ += time;
  host_->keep_time(time);
  settle();
}

void World::set_clock(std::chrono::seconds forward) {
  now_ += forward;
  pass_time({});
}

void World::switch_off_for(std::chrono::seconds time) {
  now_ += time;
  start_host();
  pass_time({});
  reconnect_all();
}

void World::start_host() {
  host::HostServices services;
  if (host_ != nullptr && host_->last_running()) {
    last_running_ = host_->last_running();
  }
  services.last_running = last_running_;
  services.clock = [this] { return now_; };
  services.log = [this](const std::string& line) { server_log_.push_back(line); };
  services.entropy = [this](std::size_t count) {
    std::string bytes(count, '\0');
    std::ranges::generate(bytes, [this] { return static_cast<char>(random_()); });
    return bytes;
  };
  services.chronicle = publish::chronicle_page;
  services.gazette = publish::gazette_file;
  services.on_turn = [this](const Strings& notice) { turns_.push_back(join(notice, "|")); };
  services.notify = [this](const host::Notice& notice) {
    notices_.push_back(join(notice.sentences, " "));
  };
  services.routes = routes_;
  services.notify_seat = [this](const host::QueuedNotice& notice) {
    own_notices_.push_back(notice.address + ": " + notice.text);
  };
  services.budget = budget_;
  services.run_in_background = [this](const host::Job& work, const host::Job& then) {
    work_.emplace_back([work, then] {
      work();
      then();
    });
  };
  work_.clear();
  host::Transport& transport = *this;
  host_ = std::make_unique<host::Host>(storage_, transport, services);
  host_->start_bots();
}

void World::offer_notices() {
  routes_.set_has_email(true);
  routes_.set_ntfy_server("https://ntfy.example.org/");
  restart();
}

void World::settle() {
  do {
    if (!hold_) {
      commit();
    }
  } while (!holds_work_ && run_background_job());
  for (const host::ConnectionId connection : std::exchange(closed_, {})) {
    if (Peer* peer = find_by(peers_, &Peer::connection_, connection)) {
      peer->disconnect();
    }
  }
}

}  // namespace vedette::test
