#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <thread>

#include "client/link/session.h"
#include "common/net/channel.h"
#include "proto/journal/record.pb.h"
#include "tests/bench/gauges.h"

namespace vedette::bench {

/// What a piece of work cost.
struct Cost {
  Seconds time;
  Seconds server_cpu;
  /// The longest that the bystander waited for an answer meanwhile.
  Seconds longest_wait;
  /// The server's most so far.
  double peak_mib;
};

/// A real server that may map no more than 1 GiB, with one campaign to be tried.
class Rig {
 public:
  /// With a `bystander`, a player of another campaign chats every few milliseconds throughout.
  Rig(std::string program, bool bystander);
  ~Rig();
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  void found(const journal::Founding& founding);
  /// Takes the seat if it has not yet.
  client::Session& seat(const std::string& name);
  /// Throws a Failure if it is refused.
  void type(const std::string& name, const std::string& command);
  void ask(const std::string& name, const wire::Request& request);
  /// Connects those seats as clients that read and discard. Every second one takes whole views.
  void gather_crowd(const Strings& names);
  void send_crowd_home();
  void fetch_board();
  /// No seat stays taken.
  void restart();

  Cost measure(const std::function<void()>& work);
  /// Of the files whose path in the folder starts so.
  double disk_mib(const std::string& start) const;

 private:
  struct Listener {
    explicit Listener(const SeatCode& code) : tls(code) {}

    Tls tls;
    std::shared_ptr<Channel> channel;
    int reports = 0;
    bool is_live = false;
  };

  void start();
  std::map<std::string, std::string> add_campaign(journal::Founding founding,
                                                  const std::string& name);
  void stand_by(const std::stop_token& stop);
  void connect(Listener& listener, bool takes_changes);

  std::string program_;
  test::TemporaryFolder home_;
  std::optional<test::Process> server_;
  Address address_;
  Address board_;
  std::map<std::string, std::string> codes_;
  std::map<std::string, client::Session> seats_;

  std::string bystanders_code_;
  std::atomic<int> answers_ = 0;
  std::atomic<double> longest_wait_ = 0;
  std::jthread bystander_;

  std::unique_ptr<asio::io_context> io_;
  std::list<Listener> crowd_;
  std::jthread listening_;
};

}  // namespace vedette::bench
