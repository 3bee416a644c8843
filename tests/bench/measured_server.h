#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <thread>

#include "client/link/seat_session.h"
#include "common/net/channel.h"
#include "proto/journal/record.pb.h"
#include "tests/bench/measurement.h"

namespace vedette::bench {

/// The time and memory that some requests cost the server.
struct ServerCost {
  Seconds time;
  Seconds server_cpu;
  /// The longest time that the bystander waited for an answer meanwhile.
  Seconds longest_wait;
  /// The server's peak memory so far.
  double peak_mib;
};

/// A real server, limited to 1 GiB of address space, with one campaign whose requests are measured.
class MeasuredServer {
 public:
  /// A bystander is a player of another campaign who chats every few milliseconds throughout.
  MeasuredServer(std::string program, bool has_bystander);
  ~MeasuredServer();
  MeasuredServer(const MeasuredServer&) = delete;
  MeasuredServer& operator=(const MeasuredServer&) = delete;

  void found(const journal::Founding& founding);
  /// Returns the session of that seat, which is connected on first use.
  client::SeatSession& seat(const std::string& name);
  /// Runs a console command in that seat. Throws a Failure if it is refused.
  void type(const std::string& name, const std::string& command);
  void ask(const std::string& name, const wire::Request& request);
  /// Connects those seats as clients that read and discard. Every second one takes whole views.
  void connect_listeners(const Strings& names);
  void disconnect_listeners();
  void fetch_board();
  /// Restarts the server, which disconnects every seat.
  void restart();

  ServerCost measure(const std::function<void()>& work);
  /// Returns the size of the files whose path in the data folder starts with `prefix`.
  double disk_mib(const std::string& prefix) const;

 private:
  /// A client that follows the campaign and discards what it is sent.
  struct Listener {
    explicit Listener(const SeatCode& code) : tls(code) {}

    TlsConfig tls;
    std::shared_ptr<Channel> channel;
    int reports = 0;
    bool is_live = false;
  };

  void start();
  std::map<std::string, std::string> add_campaign(journal::Founding founding,
                                                  const std::string& name);
  void run_bystander(const std::stop_token& stop);
  void connect(Listener& listener, bool takes_changes);

  std::string program_;
  test::TemporaryFolder home_;
  std::optional<test::Process> server_;
  Address address_;
  Address board_;
  std::map<std::string, std::string> codes_;
  std::map<std::string, client::SeatSession> seats_;

  std::string bystanders_code_;
  std::atomic<int> answers_ = 0;
  std::atomic<double> longest_wait_ = 0;
  std::jthread bystander_;

  std::unique_ptr<asio::io_context> io_;
  std::list<Listener> listeners_;
  std::jthread listening_;
};

}  // namespace vedette::bench
