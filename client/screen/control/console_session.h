#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screen/screen_model.h"
#include "client/seat/commands/interpreter.h"
#include "client/seat/state/view_loader.h"

namespace vedette::screen {

/// The object that the full screen's keys act on. It holds the `UiState` and runs commands.
class ConsoleSession {
 public:
  using Callback = std::function<void()>;

  ConsoleSession(const ClientState& state, client::CommandInterpreter::Send send);
  // Requests that are out hold this object's address.
  ConsoleSession(const ConsoleSession&) = delete;
  ConsoleSession& operator=(const ConsoleSession&) = delete;

  const ClientState& state() const { return state_; }
  UiState& ui() { return ui_; }
  const UiState& ui() const { return ui_; }
  client::ViewLoader& view_loader() { return view_loader_; }
  ScreenModel model() const { return screen_model(state_, ui_); }

  /// Runs a command, and shows its reply or refusal. `then` runs only if it was carried out.
  void run(const std::string& typed, const Callback& then = {}, const Callback& if_refused = {});
  /// Runs a form's command as `run` does. The fields follow the start of the command.
  void run_form(const std::string& command, const std::vector<client::FormField>& fields,
                const Callback& then = {}, const Callback& if_refused = {});
  void run(const client::CommandPlan& plan, const Callback& then = {},
           const Callback& if_refused = {});
  /// Gives an order for the displayed side. An umpire who is looking at a side's view is asked
  /// first.
  void order(const std::string& line, const std::string& question = "", const Callback& then = {});
  /// Gives an order to the selected formation, which may be of either side if the seat plays both.
  void order_selected(const std::string& line, const Callback& then = {});
  /// Closes the question with its answer.
  void answer(bool yes);
  /// Lets the open question be answered with another command.
  void offer_alternative(std::string label, std::string line);
  void take_alternative();

  /// Opens the prompt with the start of a command, for the user to finish.
  void begin_command(const std::string& line, const std::string& advice);
  void close_page() { ui_.page = {}; }
  void refuse(std::string why) { ui_.notice = {std::move(why), true}; }
  /// Tells whether an answer is awaited from the server.
  bool is_busy() const { return requests_out_ > 0; }
  void quit() { has_quit_ = true; }
  bool has_quit() const { return has_quit_; }
  /// Returns the code of the seat that the user has quit this one for, if any.
  const std::string& next_code() const { return next_code_; }

 private:
  client::CommandInterpreter::Done on_reply(const std::string& title, const Callback& then,
                                            const Callback& if_refused);
  /// Tells whether another side's view is now displayed, where a slow answer could give something
  /// away.
  bool has_view_changed_from(Side asked_in) const;
  /// Sends a request as a command would, so that a refusal is shown.
  void ask_server(const wire::Request& request,
                  const client::CommandInterpreter::OnAnswer& on_answer);
  void show(const client::CommandReply& reply, const std::string& title);

  const ClientState& state_;
  UiState ui_;
  client::CommandInterpreter interpreter_;
  client::ViewLoader view_loader_;
  std::function<void(bool)> answered_;
  std::string alternative_;
  std::string next_code_;
  int requests_out_ = 0;
  bool has_quit_ = false;
};

}  // namespace vedette::screen
