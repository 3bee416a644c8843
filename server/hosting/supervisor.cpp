#include "server/hosting/supervisor.h"

#include <algorithm>
#include <exception>
#include <list>
#include <utility>

#include "common/net/web_link.h"
#include "server/hosting/folder_control.h"
#include "server/hosting/web_gateway.h"
#include "server/notify/notifier.h"
#include "server/publish/chronicle.h"
#include "server/publish/gazette_page.h"

namespace vedette::hosting {
namespace {

std::vector<notify::Destination> destinations_of(const ServingPlan& plan,
                                                 const journal::Settings& settings) {
  std::vector<notify::Destination> destinations;
  if (!plan.notify.empty()) {
    destinations.emplace_back(notify::parse_webhook(plan.notify));
  }
  if (settings.has_mail()) {
    destinations.emplace_back(settings.mail());
  }
  if (!settings.ntfy_server().empty()) {
    destinations.emplace_back(notify::parse_ntfy_server(settings.ntfy_server()));
  }
  return destinations;
}

wire::NoticeRoutes routes_of(const journal::Settings& settings) {
  wire::NoticeRoutes routes;
  routes.set_has_email(settings.has_mail());
  if (!settings.ntfy_server().empty()) {
    routes.set_ntfy_server(
        notify::public_address(notify::parse_ntfy_server(settings.ntfy_server())));
  }
  return routes;
}

notify::Notifier::Options notifier_options(const notify::Destination& destination,
                                           const ServingPlan& plan,
                                           const std::optional<Address>& board,
                                           const store::DataFolder& folder,
                                           const host::Logger& log) {
  return {.destination = destination,
          .folder = folder,
          .link =
              [web = web_folder(folder.path()), has_page = !plan.web.address.empty()] {
                const std::optional<std::string> named = remembered_link(web);
                return has_page || named ? slip_links(web, named).page : "";
              },
          .log = log,
          .board_link =
              [board, web = web_folder(folder.path())] {
                return board ? web_links({*board, false}, remembered_network(web)).front() : "";
              }};
}

}  // namespace

Supervisor::Supervisor(store::DataFolder folder, File lock, SupervisorOptions options)
    : folder_(std::move(folder)),
      lock_(std::move(lock)),
      options_(std::move(options)),
      flags_(options_.flags) {
  if (!options_.on_turn.empty()) {
    on_turn_hook_ = std::make_unique<net::OnTurnHook>(options_.on_turn,
                                                      std::bind_front(&ServerLog::write, &log_));
  }
}

Supervisor::~Supervisor() = default;

void Supervisor::run(const std::function<void()>& started) {
  std::exception_ptr failure;
  const auto fail = [this, &failure] {
    failure = std::current_exception();
    stop_.request_stop();
  };
  bool has_started = false;
  const auto start_once = [&] {
    try {
      if (!std::exchange(has_started, true)) {
        started();
      }
    } catch (const std::exception&) {
      fail();
    }
  };
  bool is_restart = false;
  for (std::stop_source stop = stop_this_start_; !stop_.stop_requested();
       stop = pause(), is_restart = true) {
    const std::stop_callback forwarding{stop_.get_token(), [&stop] { stop.request_stop(); }};
    try {
      serve(stop.get_token(), start_once);
    } catch (const std::exception& error) {
      // The host's page shows the problem if it asked for this start, or if there is no terminal.
      if (!options_.is_desktop && !is_restart) {
        fail();
        break;
      }
      log_.write(error.what());
      settle({.problem = error.what()});
      start_once();
      std::unique_lock lock{mutex_};
      changed_.wait(lock, stop.get_token(), [] { return false; });
    }
  }
  {
    const std::scoped_lock lock{mutex_};
    phase_ = Phase::kEnded;
    changed_.notify_all();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

void Supervisor::serve(const std::stop_token& stop, const std::function<void()>& started) {
  const journal::Settings chosen = settings();
  const ServingPlan plan = with_settings(flags_, chosen, options_.default_host, folder_);
  const std::shared_ptr<store::SecondPlace> second_place =
      chosen.second_backup_folder().empty()
          ? nullptr
          : std::make_shared<store::SecondPlace>(folder_, chosen.second_backup_folder());
  std::optional<WebGateway> gateway;
  std::list<notify::Notifier> notifiers;
  host::HostServices services;
  services.max_connections = options_.max_connections;
  services.log = std::bind_front(&ServerLog::write, &log_);
  services.log_refusal = std::bind_front(&ServerLog::write, &refusals_);
  services.chronicle = publish::chronicle_page;
  services.gazette = publish::gazette_file;
  if (on_turn_hook_) {
    services.on_turn = std::bind_front(&net::OnTurnHook::run, on_turn_hook_.get());
  }
  const auto wake_notifiers = [&notifiers](const auto& /*notice*/) {
    std::ranges::for_each(notifiers, &notify::Notifier::wake);
  };
  if (!plan.notify.empty()) {
    services.notify = wake_notifiers;
  }
  services.routes = routes_of(chosen);
  services.notify_seat = wake_notifiers;
  const auto add_visitor = [this](const std::string& address) {
    const std::scoped_lock lock{mutex_};
    visitors_.insert(address);
  };
  const auto start_the_rest = [&](const net::ListeningAddresses& listening) {
    if (!plan.web.address.empty()) {
      gateway.emplace(plan.web, listening.players, folder_.path(), services.log, add_visitor);
      flags_.web.address = flags_.web.address.empty() ? "" : gateway->address();
    }
    // These start once the gateway has, since their first posts may be waiting and need its link.
    for (const notify::Destination& destination : destinations_of(plan, chosen)) {
      notifiers.emplace_back(
          notifier_options(destination, plan, listening.board, folder_, services.log));
    }
    flags_.players = flags_.players ? std::optional{listening.players} : std::nullopt;
    flags_.board = flags_.board ? listening.board : std::nullopt;
    settle({.listening = listening,
            .web_greeting = gateway ? gateway->greeting() : Strings{},
            .has_home_made_certificate = plan.web.certificate.empty() && !plan.web.is_plain},
           second_place);
    started();
  };
  net::serve(folder_, {plan.players, plan.board, second_place.get(), options_.is_desktop}, services,
             stop, start_the_rest);
}

void Supervisor::settle(ServingState state, std::shared_ptr<store::SecondPlace> second_place) {
  const std::scoped_lock lock{mutex_};
  state_ = std::move(state);
  second_place_ = std::move(second_place);
  phase_ = Phase::kSettled;
  changed_.notify_all();
}

std::stop_source Supervisor::pause() {
  std::unique_lock lock{mutex_};
  state_ = {};
  phase_ = Phase::kPaused;
  changed_.notify_all();
  // A restore that has begun must finish, even if the program is asked to stop.
  changed_.wait(lock, [this] { return !is_restarting_; });
  phase_ = Phase::kStarting;
  return stop_this_start_ = {};
}

void Supervisor::restart(const std::function<void()>& meanwhile) {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return phase_ != Phase::kStarting; });
  is_restarting_ = true;
  stop_this_start_.request_stop();
  changed_.wait(lock, [this] { return phase_ == Phase::kPaused || phase_ == Phase::kEnded; });
  lock.unlock();
  std::exception_ptr failure;
  try {
    meanwhile();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  lock.lock();
  is_restarting_ = false;
  changed_.notify_all();
  changed_.wait(lock, [this] { return phase_ == Phase::kSettled || phase_ == Phase::kEnded; });
  if (failure) {
    std::rethrow_exception(failure);
  }
}

journal::Settings Supervisor::settings() const {
  journal::Settings chosen = read_settings(folder_);
  if (!chosen.has_serves_browsers() && options_.prefers_browsers) {
    chosen.set_serves_browsers(true);
  }
  return chosen;
}

ServingState Supervisor::state() const {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return phase_ != Phase::kStarting; });
  ServingState state = state_;
  state.visitors = visitors_;
  if (second_place_) {
    state.second_place = second_place_->status();
  }
  return state;
}

Strings Supervisor::recent_log() const {
  Strings lines = log_.recent();
  append(lines, refusals_.recent());
  std::ranges::stable_sort(lines, {}, [](std::string_view line) {
    return line.substr(0, std::string_view{"2026-03-14 19:05"}.size());
  });
  return lines;
}

journal::ControlReply Supervisor::administer(const journal::ControlRequest& request) const {
  const ServingState now = state();
  if (!now.listening) {
    throw Failure("The server is not running. {}", now.problem);
  }
  return administer_served(now.listening->control, request);
}

}  // namespace vedette::hosting
