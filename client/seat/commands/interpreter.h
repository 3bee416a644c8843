#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/replies.h"

namespace vedette::client {

/// A command as a front end holds it.
struct CommandInput {
  std::string line;
  /// A form's fields hold the arguments that follow the line.
  std::vector<FormField> fields{};
  /// The umpire is looking at this side's view, so queries are answered from what that side knows.
  Side viewed_side = wire::NO_SIDE;
};

/// Both functions throw BadCommand.
CommandPlan plan_input(const ClientState& state, const CommandInput& input);
CommandPlan plan_line(const ClientState& state, std::string_view line);
/// This function returns the bytes of a file that a command names, or throws a Failure.
using FileReader = std::function<std::string(const std::string& name, std::size_t max_bytes)>;
/// Puts any file that the plan names into its request. Throws BadCommand.
CommandPlan with_attachment(CommandPlan plan, const FileReader& fetch);

/// Returns what could be typed at the end of the line.
Completion complete_line(const ClientState& state, std::string_view line,
                         Side viewed_side = wire::NO_SIDE);
/// Returns everything that could be the next argument after this much of a command. If there are
/// fields, the last is blank, and is the one that is asked about.
Strings next_arguments(const ClientState& state, std::string_view line,
                       std::span<const FormField> fields = {});
/// Returns the fields that a form needs to finish this much of a command.
std::vector<FormField> fields_after(const ClientState& state, std::string_view line);
/// Returns the line with as much filled in as all the candidates share.
std::string apply_completion(std::string_view line, const Completion& completion);

/// Carries out commands for any front end. It never blocks: `done` may be called at once, or later
/// when the server answers.
class CommandInterpreter {
 public:
  using OnAnswer = std::function<void(const wire::Answer&)>;
  using Send = std::function<void(const wire::Request&, const OnAnswer&)>;
  using Done = std::function<void(const CommandReply&)>;
  /// This function puts a question to the user, and calls back with the answer.
  using Confirm = std::function<void(const RichText& details, const std::string& question,
                                     std::function<void(bool)> answered)>;

  /// This function is given each reply, and deals with any file in it.
  using FileHandler = std::function<CommandReply(CommandReply)>;

  /// If `confirm` is null, no question is ever asked.
  CommandInterpreter(const ClientState& state, Send send, Confirm confirm,
                     FileHandler handle_file = save_file)
      : state_(state),
        send_(std::move(send)),
        confirm_(std::move(confirm)),
        handle_file_(std::move(handle_file)) {}

  void run(std::string_view line, const Done& done);
  void run(const CommandInput& input, const Done& done);
  void run(const CommandPlan& plan, const Done& done);

 private:
  void ask(const CommandPlan& plan, const Done& done);
  CommandReply reply_to(const CommandPlan& plan, const wire::Answer& answer) const;
  void send(const CommandPlan& plan, const Done& done,
            const std::shared_ptr<wire::Answer>& so_far = std::make_shared<wire::Answer>());

  const ClientState& state_;
  Send send_;
  Confirm confirm_;
  FileHandler handle_file_;
};

}  // namespace vedette::client
