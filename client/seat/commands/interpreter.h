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
  std::vector<Field> fields{};
  /// The side whose view the umpire has on show. Queries are answered from what that side knows.
  Side on_show = wire::NO_SIDE;
};

/// Both throw BadCommand.
Plan plan_input(const ClientState& state, const CommandInput& input);
Plan plan_line(const ClientState& state, std::string_view line);
/// Gives the bytes of a file that a command names. Throws a Failure.
using Fetch = std::function<std::string(const std::string& name)>;
/// With the file that it names, if any, put into its request. Throws BadCommand.
Plan with_attachment(Plan plan, const Fetch& fetch);

/// What could be typed at the end of the line.
Completion complete_line(const ClientState& state, std::string_view line,
                         Side on_show = wire::NO_SIDE);
/// Everything that could be the next argument after this much of a command. Of any fields, the last
/// is blank, and is the one that is asked about.
Strings next_arguments(const ClientState& state, std::string_view line,
                       std::span<const Field> fields = {});
/// What a form should ask for, to finish this much of a command.
std::vector<Field> fields_after(const ClientState& state, std::string_view line);
/// The line with as much filled in as all the candidates share.
std::string apply_completion(std::string_view line, const Completion& completion);

/// Carries out commands for any front end. It never blocks: `done` may be called at once, or later
/// when the server answers.
class Interpreter {
 public:
  using OnAnswer = std::function<void(const wire::Answer&)>;
  using Send = std::function<void(const wire::Request&, const OnAnswer&)>;
  using Done = std::function<void(const Reply&)>;
  /// Puts a question to the user, and calls back with the answer.
  using Confirm = std::function<void(const RichText& details, const std::string& question,
                                     std::function<void(bool)> answered)>;

  /// Given each reply, for any page that it has.
  using Keep = std::function<Reply(Reply)>;

  /// With no way to confirm, nothing is asked.
  Interpreter(const ClientState& state, Send send, Confirm confirm, Keep keep = save_page)
      : state_(state),
        send_(std::move(send)),
        confirm_(std::move(confirm)),
        keep_(std::move(keep)) {}

  void run(std::string_view line, const Done& done);
  void run(const CommandInput& input, const Done& done);
  void run(const Plan& plan, const Done& done);

 private:
  void ask(const Plan& plan, const Done& done);
  Reply reply_to(const Plan& plan, const wire::Answer& answer) const;
  void send(const Plan& plan, const Done& done,
            const std::shared_ptr<wire::Answer>& so_far = std::make_shared<wire::Answer>());

  const ClientState& state_;
  Send send_;
  Confirm confirm_;
  Keep keep_;
};

}  // namespace vedette::client
