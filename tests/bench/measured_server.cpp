#include "tests/bench/measured_server.h"

#include <csignal>

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "client/console/blocking.h"
#include "common/protocol/features.h"
#include "server/net/control_channel.h"
#include "tests/support/scenario_spec.h"

namespace vedette::bench {

MeasuredServer::MeasuredServer(std::string program, bool has_bystander)
    : program_(std::move(program)) {
  prepare_machine(home_);
  start();
  if (has_bystander) {
    bystanders_code_ =
        add_campaign(test::founding_of(test::scenario_text({})), "Bystander").at("red");
    bystander_ = std::jthread{std::bind_front(&MeasuredServer::run_bystander, this)};
  }
}

MeasuredServer::~MeasuredServer() {
  disconnect_listeners();
}

void MeasuredServer::start() {
  server_.emplace(Strings{"taskset", "-c", "0", "prlimit",
                          fmt::format("--as={}", 1024 * limits::kMebibyte), program_, "serve",
                          "--data", "data", "--listen", "127.0.0.1:0", "--board", "127.0.0.1:0"},
                  home_.path());
  address_ = parse_address(split(server_->read_line(), ' ').back());
  board_ = parse_address(split(server_->read_line(), ' ').back());
}

void MeasuredServer::restart() {
  seats_.clear();
  bystander_ = {};
  server_->signal(SIGTERM);
  server_->finish();
  start();
  if (!bystanders_code_.empty()) {
    bystander_ = std::jthread{std::bind_front(&MeasuredServer::run_bystander, this)};
  }
}

void MeasuredServer::found(const journal::Founding& founding) {
  codes_ = add_campaign(founding, "Tried");
}

std::map<std::string, std::string> MeasuredServer::add_campaign(journal::Founding founding,
                                                                const std::string& name) {
  founding.set_name(name);
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() = std::move(founding);
  request.mutable_found()->set_umpire(true);
  const journal::ControlReply reply = net::ask_server(
      net::find_listener(store::DataFolder{home_.path() / "data"}).value(), request);
  if (!reply.error().empty()) {
    throw Failure("{}", reply.error());
  }
  std::map<std::string, std::string> codes;
  for (const journal::IssuedCode& issued : reply.codes()) {
    codes[issued.seat()] = issued.code();
  }
  return codes;
}

client::SeatSession& MeasuredServer::seat(const std::string& name) {
  return seats_.try_emplace(name, address_, SeatCode::parse(codes_.at(name))).first->second;
}

void MeasuredServer::type(const std::string& name, const std::string& command) {
  client::SeatSession& session = seat(name);
  session.pump();
  client::CommandInterpreter interpreter{session.state(), sender_for(session), nullptr};
  if (const MaybeRefusal refusal = run_to_end(session, interpreter, command).refusal) {
    throw Failure("{} was refused: {}", quote(command), refusal->message());
  }
}

void MeasuredServer::ask(const std::string& name, const wire::Request& request) {
  std::optional<wire::Answer> answer;
  seat(name).request(request, [&answer](const wire::Answer& given) { answer = given; });
  while (!answer) {
    seat(name).wait();
  }
  if (answer->has_refusal()) {
    throw Failure("{}", answer->refusal().message());
  }
}

void MeasuredServer::run_bystander(const std::stop_token& stop) {
  client::SeatSession session{address_, SeatCode::parse(bystanders_code_)};
  client::CommandInterpreter interpreter{session.state(), sender_for(session), nullptr};
  while (!stop.stop_requested()) {
    const Clock::time_point start = Clock::now();
    run_to_end(session, interpreter, "say still here");
    longest_wait_ = std::max(longest_wait_.load(), Seconds{Clock::now() - start}.count());
    ++answers_;
    answers_.notify_all();
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
}

void MeasuredServer::connect_listeners(const Strings& names) {
  io_ = std::make_unique<asio::io_context>(1);
  for (const std::string& name : names) {
    connect(listeners_.emplace_back(SeatCode::parse(codes_.at(name))), listeners_.size() % 2 == 0);
  }
  while (!std::ranges::all_of(listeners_, &Listener::is_live)) {
    io_->run_one();
  }
  listening_ = std::jthread{[this] { io_->run(); }};
}

void MeasuredServer::connect(Listener& listener, bool takes_changes) {
  const auto follow = [&listener] {
    wire::ClientFrame frame;
    frame.mutable_follow()->set_reports_held(listener.reports);
    listener.channel->send(frame.SerializeAsString());
  };
  const auto on_open = [&listener, takes_changes, follow](const std::string& /*identity*/) {
    wire::ClientFrame frame;
    frame.mutable_hello()->set_protocol(kProtocolVersion);
    frame.mutable_hello()->add_features("platoons");
    if (takes_changes) {
      frame.mutable_hello()->add_features(kViewChanges);
      frame.mutable_hello()->add_features(kLargeFrames);
    }
    listener.channel->send(frame.SerializeAsString());
    follow();
  };
  const auto on_frame = [&listener, follow](std::string_view bytes) {
    if (wire::ServerFrame frame;
        !listener.is_live && frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())) &&
        frame.has_update()) {
      listener.reports += frame.update().reports_size();
      if (listener.is_live = frame.update().has_view(); !listener.is_live) {
        follow();
      }
    }
  };
  asio::ip::tcp::socket socket{*io_};
  socket.connect({asio::ip::make_address(address_.host), address_.port});
  listener.channel =
      Channel::open(std::move(socket), listener.tls, Channel::Role::kClient,
                    {.opened = on_open,
                     .received = on_frame,
                     .overflowed = [](std::string_view cause) { throw Failure("{}", cause); },
                     .closed =
                         [](const Disconnection& disconnection) {
                           throw Failure("A listener was lost: {}.", disconnection.detail);
                         }});
}

void MeasuredServer::disconnect_listeners() {
  if (io_) {
    io_->stop();
  }
  listening_ = {};
  listeners_.clear();
  io_.reset();
}

void MeasuredServer::fetch_board() {
  asio::io_context io;
  asio::ip::tcp::socket socket{io};
  socket.connect({asio::ip::make_address(board_.host), board_.port});
  asio::write(socket, asio::buffer(fmt::format("GET /{} HTTP/1.0\r\n\r\n",
                                               bystanders_code_.empty() ? 1 : 2)));
  std::string response;
  ErrorCode ended;
  asio::read(socket, asio::dynamic_buffer(response), ended);
  ensure(response.find("200 OK") != std::string::npos, "the board is served");
}

ServerCost MeasuredServer::measure(const std::function<void()>& work) {
  const auto await_bystander = [this] {
    if (bystander_.joinable()) {
      answers_.wait(answers_);
    }
  };
  await_bystander();
  longest_wait_ = 0;
  const Seconds cpu = cpu_time_of(server_->id());
  const Clock::time_point start = Clock::now();
  work();
  const Seconds time = Clock::now() - start;
  const Seconds used = cpu_time_of(server_->id()) - cpu;
  // Whatever the work sets off, such as a backup, counts towards its cost too.
  for (int answer = 0; answer < 200; ++answer) {
    await_bystander();
  }
  return {time, used, Seconds{longest_wait_}, memory_mib_of(server_->id(), "VmHWM")};
}

double MeasuredServer::disk_mib(const std::string& prefix) const {
  const std::filesystem::path folder = home_.path() / "data";
  double bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file() && entry.path().string().starts_with((folder / prefix).string())) {
      bytes += static_cast<double>(entry.file_size());
    }
  }
  return bytes / limits::kMebibyte;
}

}  // namespace vedette::bench
