#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace vedette {

/// The arguments were understood, and do not make sense together. The exit status is 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads the value of the argument called `flag`. Throws a UsageError unless it is in the range.
int whole_number(std::string_view flag, const std::string& text, int min, int max);

/// Declares one subcommand's arguments. Each is bound to a variable that must outlive the parse.
class Subcommand {
 public:
  Subcommand(CLI::App& app, const std::span<char*>& arguments)
      : app_(&app), arguments_(&arguments) {}

  Subcommand& required(const std::string& name, std::string& value, const std::string& help);
  /// A name with dashes is an option; one without is positional.
  Subcommand& optional(const std::string& name, std::string& value, const std::string& help);
  /// Declares an option whose value is wiped from the command line, which every user of a machine
  /// can read.
  Subcommand& secret(const std::string& name, std::string& value, const std::string& help);
  Subcommand& choice(const std::string& name, std::string& value,
                     const std::vector<std::string>& choices, const std::string& help);
  Subcommand& flag(const std::string& name, bool& value, const std::string& help);

 private:
  CLI::App* app_;
  const std::span<char*>* arguments_;
};

/// Parses a program's subcommands and gives its exit status. It keeps CLI11, which is slow to
/// compile, in one file.
class CommandLine {
 public:
  using Action = std::function<void()>;

  CommandLine(const std::string& program, const std::string& purpose);
  ~CommandLine();
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;

  Subcommand add(const std::string& name, const std::string& purpose, Action action);
  /// Sets the action for when there are no arguments. Without one, that is wrong usage.
  void otherwise(Action action);

  /// Returns 0 for success, 1 for a failure and 2 for wrong usage, with the cause on standard
  /// error.
  int run(int argc, char** argv);

 private:
  void dispatch(int argc, char** argv);

  std::unique_ptr<CLI::App> app_;
  Action otherwise_;
  std::span<char*> arguments_;
};

}  // namespace vedette
