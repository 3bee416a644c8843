#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screen/scene.h"
#include "client/seat/commands/interpreter.h"
#include "client/seat/state/view_loader.h"

namespace vedette::screen {

/// What keys act on: the console's state, and the way to the server.
class ConsoleSession {
 public:
  using Then = std::function<void()>;

  ConsoleSession(const ClientState& state, client::Interpreter::Send send);
  // Requests that are out hold this object's address.
  ConsoleSession(const ConsoleSession&) = delete;
  ConsoleSession& operator=(const ConsoleSession&) = delete;

  const ClientState& state() const { return state_; }
  UiState& ui() { return ui_; }
  const UiState& ui() const { return ui_; }
  client::ViewLoader& view_loader() { return view_loader_; }
  Scene scene() const { return scene_of(state_, ui_); }

  /// Shows the reply or the refusal. `then` runs only if it was carried out.
  void run(const std::string& typed, const Then& then = {}, const Then& if_refused = {});
  /// The same for a form, whose fields follow the start of its command.
  void run_form(const std::string& command, const std::vector<client::Field>& fields,
                const Then& then = {}, const Then& if_refused = {});
  void run(const client::Plan& plan, const Then& then = {}, const Then& if_refused = {});
  /// An order for the side on show. An umpire who is looking through its eyes is asked first.
  void order(const std::string& line, const std::string& question = "", const Then& then = {});
  /// Closes the question with its answer.
  void answer(bool yes);
  /// Lets the open question be answered with another command.
  void offer_alternative(std::string label, std::string line);
  void take_alternative();

  /// Opens the prompt with the start of a command, for the user to finish.
  void begin_command(const std::string& line, const std::string& advice);
  void close_page() { ui_.page = {}; }
  void refuse(std::string why) { ui_.notice = {std::move(why), true}; }
  /// Whether an answer is awaited from the server.
  bool is_busy() const { return requests_out_ > 0; }
  void quit() { has_quit_ = true; }
  bool has_quit() const { return has_quit_; }
  /// Of the seat that it has quit for, if any.
  const std::string& next_code() const { return next_code_; }

 private:
  client::Interpreter::Done on_reply(const std::string& title, const Then& then,
                                     const Then& if_refused);
  /// Whether another side's view is now on show, where a slow answer could give something away.
  bool has_turned_from(Side asked_in) const;
  /// Sends a request as a command would, so that a refusal is shown.
  void ask_server(const wire::Request& request, const client::Interpreter::OnAnswer& on_answer);
  void show(const client::Reply& reply, const std::string& title);

  const ClientState& state_;
  UiState ui_;
  client::Interpreter interpreter_;
  client::ViewLoader view_loader_;
  std::function<void(bool)> answered_;
  std::string alternative_;
  std::string next_code_;
  int requests_out_ = 0;
  bool has_quit_ = false;
};

}  // namespace vedette::screen
