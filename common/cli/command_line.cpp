#include "common/cli/command_line.h"

#include <algorithm>
#include <iostream>
#include <utility>

#include <CLI/CLI.hpp>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/platform/process.h"
#include "common/platform/protobuf_log.h"

namespace vedette {
namespace {

constexpr int kUsageStatus = 2;

void print_error(const std::string& program, std::string_view message) {
  std::cerr << program << ": ";
  for (const std::string& line : split(message, '\n')) {
    std::cerr << printable(line) << '\n';
  }
}

}  // namespace

int whole_number(std::string_view flag, const std::string& text, int min, int max) {
  const std::optional<int> number = parse_integer(text);
  if (!number || *number < min || *number > max) {
    throw UsageError(fmt::format("{} takes a whole number from {} to {}, and not {}.", flag, min,
                                 max, quote(text)));
  }
  return *number;
}

Subcommand& Subcommand::required(const std::string& name, std::string& value,
                                 const std::string& help) {
  app_->add_option(name, value, help)->type_name("")->required();
  return *this;
}

Subcommand& Subcommand::optional(const std::string& name, std::string& value,
                                 const std::string& help) {
  app_->add_option(name, value, help)->capture_default_str();
  return *this;
}

Subcommand& Subcommand::secret(const std::string& name, std::string& value,
                               const std::string& help) {
  app_->add_option(name, value, help)->each([arguments = arguments_](const std::string& given) {
    for (char* argument : *arguments) {
      if (const std::string_view text = argument; text.ends_with(given)) {
        std::fill_n(argument + (text.size() - given.size()), given.size(), '*');
      }
    }
  });
  return *this;
}

Subcommand& Subcommand::choice(const std::string& name, std::string& value,
                               const std::vector<std::string>& choices, const std::string& help) {
  app_->add_option(name, value, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->capture_default_str();
  return *this;
}

Subcommand& Subcommand::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
  return *this;
}

CommandLine::CommandLine(const std::string& program, const std::string& purpose)
    : app_(std::make_unique<CLI::App>(purpose, program)) {
  app_->set_version_flag("--version", program + " " VEDETTE_VERSION);
  app_->require_subcommand(0, 1);
  // On Windows a path that starts with "/" would otherwise be taken for an option.
  app_->allow_windows_style_options(false);
}

CommandLine::~CommandLine() = default;

Subcommand CommandLine::add(const std::string& name, const std::string& purpose, Action action) {
  return Subcommand{*app_->add_subcommand(name, purpose)->callback(std::move(action)), arguments_};
}

void CommandLine::otherwise(Action action) {
  otherwise_ = std::move(action);
}

void CommandLine::dispatch(int argc, char** argv) {
  const Strings commands = [this] {
    Strings names;
    for (const CLI::App* command : std::as_const(*app_).get_subcommands({})) {
      names.push_back(command->get_name());
    }
    return names;
  }();
  if (argc > 1 && *argv[1] != '-' && std::ranges::find(commands, argv[1]) == commands.end()) {
    throw UsageError(
        fmt::format("There is no command {}.{}", quote(argv[1]), suggestion(argv[1], commands)));
  }
  arguments_ = {argv, static_cast<std::size_t>(argc)};
  app_->parse(argc, argv);
  if (!app_->get_subcommands().empty()) {
    return;
  }
  if (!otherwise_) {
    throw UsageError(fmt::format("Give a command: {}.", list_of(commands, "or")));
  }
  otherwise_();
}

int CommandLine::run(int argc, char** argv) {
  prepare_process();
  silence_protobuf();
  const auto wrong_usage = [this](const std::exception& error) {
    Strings words{app_->get_name()};
    for (const CLI::App* command : app_->get_subcommands()) {
      words.push_back(command->get_name());
    }
    print_error(app_->get_name(),
                fmt::format("{}\nSee \"{} --help\".", error.what(), join(words, " ")));
    return kUsageStatus;
  };
  try {
    dispatch(argc, argv);
    if (!std::cout.flush()) {
      // The write that failed may be long past, and `errno` is then another call's.
      throw Failure("Cannot write the output: the disk is full, or nothing is reading it.");
    }
    return EXIT_SUCCESS;
  } catch (const CLI::Success& request) {
    return app_->exit(request);
  } catch (const CLI::ParseError& error) {
    return wrong_usage(error);
  } catch (const UsageError& error) {
    return wrong_usage(error);
  } catch (const std::exception& error) {
    print_error(app_->get_name(), error.what());
    return EXIT_FAILURE;
  }
}

}  // namespace vedette
