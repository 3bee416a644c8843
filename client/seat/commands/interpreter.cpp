#include "client/seat/commands/interpreter.h"

#include <algorithm>
#include <filesystem>

#include "client/seat/text/display_failure.h"
#include "client/seat/text/preview_text.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/protocol/photographs.h"

namespace vedette::client {
namespace {

CommandPlan plan_arguments(const CommandContext& context, ArgumentReader& arguments,
                           bool wants_fields = false) {
  return plan_command(grammar_for(context.state), {arguments, context, wants_fields});
}

Completion completion_of(const CommandContext& context, ArgumentReader arguments) {
  try {
    plan_arguments(context, arguments);
    return {};
  } catch (const BadCommand&) {
    return arguments.completion();
  }
}

/// Tells whether the line's command only shows or saves what a seat knows.
bool is_query(std::string_view line) {
  const CommandSpec* command = find_command(
      proxy_commands(), lower_case(ArgumentReader{line, ArgumentReader::Mode::kRun}.peek()));
  return command != nullptr && command->is_query;
}

CommandPlan with_photograph(CommandPlan plan, std::string_view file) {
  if (const MaybeRefusal refusal = check_photograph_size(file.size())) {
    throw BadCommand{*refusal};
  }
  for (std::size_t offset = 0; offset < file.size(); offset += limits::kPieceBytes) {
    wire::Piece& piece = *plan.earlier_requests.emplace_back(plan.request.value())
                              .mutable_edit_story()
                              ->mutable_add_photograph();
    piece.set_offset(static_cast<int>(offset));
    piece.set_file_size(static_cast<int>(file.size()));
    piece.set_content(std::string{file.substr(offset, limits::kPieceBytes)});
  }
  plan.request = std::move(plan.earlier_requests.back());
  plan.earlier_requests.pop_back();
  return plan;
}

CommandReply server_away_reply() {
  return {.refusal = refuse(Refusal::NO_SERVER,
                            "The server is away, so nothing was sent. Try again when it is back.")};
}

}  // namespace

CommandPlan plan_input(const ClientState& state, const CommandInput& input) {
  const CommandContext context = context_of(state, input.viewed_side);
  const bool is_for_side = is_side(context.viewed_side) && is_query(input.line);
  ArgumentReader arguments{
      is_for_side
          ? fmt::format("as {} {}", typed_keyword(state.board.setting(), context.viewed_side),
                        input.line)
          : input.line,
      ArgumentReader::Mode::kRun, input.fields};
  try {
    return arguments.empty() ? CommandPlan{} : plan_arguments(context, arguments);
  } catch (const BadCommand& bad) {
    throw BadCommand{bad.refusal(), bad.field() ? bad.field() : arguments.current_field()};
  }
}

CommandPlan plan_line(const ClientState& state, std::string_view line) {
  return plan_input(state, {std::string{line}});
}

CommandPlan with_attachment(CommandPlan plan, const FileReader& fetch) {
  if (plan.attachment.empty()) {
    return plan;
  }
  try {
    if (plan.request.value().has_edit_story()) {
      // A photograph that is too large is still read, so that the refusal can say what to do.
      const std::string file = fetch(plan.attachment, limits::kBackupBytes);
      return with_photograph(std::move(plan), file);
    }
    umpire::Ruling ruling;
    std::ignore = ruling.ParseFromString(plan.request.value().ruling());
    umpire::Attachment& attachment = *ruling.mutable_attachment();
    attachment.set_name(std::filesystem::path{plan.attachment}.filename().string());
    attachment.set_content(fetch(plan.attachment, limits::kFactionFileBytes));
    plan.request = ruling_request(ruling);
    return plan;
  } catch (const Failure& failure) {
    throw BadCommand{refuse(Refusal::FILE_ERROR, "{}", failure.what())};
  }
}

Completion complete_line(const ClientState& state, std::string_view line, Side viewed_side) {
  return completion_of(context_of(state, viewed_side), {line, ArgumentReader::Mode::kComplete});
}

Strings next_arguments(const ClientState& state, std::string_view line,
                       std::span<const FormField> fields) {
  return completion_of(context_of(state), {line, ArgumentReader::Mode::kNextArgument, fields})
      .candidates;
}

std::vector<FormField> fields_after(const ClientState& state, std::string_view line) {
  ArgumentReader arguments{line, ArgumentReader::Mode::kRun};
  try {
    plan_arguments(context_of(state), arguments, true);
    return {};
  } catch (const FieldsFound& found) {
    std::vector<FormField> fields = found.fields;
    if (is_solo(state.board)) {
      std::erase_if(fields, std::mem_fn(&FormField::is_reason));
    }
    return fields;
  }
}

std::string apply_completion(std::string_view line, const Completion& completion) {
  if (completion.candidates.empty()) {
    return std::string{line};
  }
  const std::string kept{line.substr(0, completion.start)};
  if (completion.candidates.size() == 1) {
    return kept + completion.candidates.front() + " ";
  }
  std::u32string shared = decode(completion.candidates.front());
  for (const std::string& candidate : completion.candidates) {
    const std::u32string other = decode(candidate);
    shared.erase(std::ranges::mismatch(shared, other).in1, shared.end());
  }
  const std::string filled = kept + encode(shared);
  return filled.size() > line.size() ? filled : std::string{line};
}

void CommandInterpreter::run(std::string_view line, const Done& done) {
  run(CommandInput{std::string{line}}, done);
}

void CommandInterpreter::run(const CommandInput& input, const Done& done) {
  std::optional<CommandPlan> plan;
  try {
    plan = with_attachment(plan_input(state_, input), fetch_file);
  } catch (const BadCommand& bad) {
    return done({.refusal = bad.refusal()});
  } catch (const std::exception& error) {
    return done({.refusal = display_failure(error)});
  }
  run(*plan, done);
}

void CommandInterpreter::run(const CommandPlan& plan, const Done& done) {
  if (plan.request && !state_.online && confirm_) {
    return done(server_away_reply());
  }
  if (!confirm_ || plan.question.empty()) {
    return send(plan, done);
  }
  if (!plan.previewed) {
    return ask(plan, done);
  }
  umpire::Ruling trial = *plan.previewed;
  trial.set_preview(true);
  send_(ruling_request(trial), [this, plan, done](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return done({.refusal = answer.refusal()});
    }
    umpire::Preview preview;
    std::ignore = preview.ParseFromString(answer.preview());
    CommandPlan detailed = plan;
    try {
      detailed.details = preview_text(state_.board, preview);
    } catch (const std::exception& error) {
      return done({.refusal = display_failure(error)});
    }
    ask(detailed, done);
  });
}

void CommandInterpreter::ask(const CommandPlan& plan, const Done& done) {
  confirm_(plan.details, plan.question, [this, plan, done](bool agreed) {
    if (!agreed) {
      done({.refusal = refuse(Refusal::NOTHING_TO_DO, "Nothing was sent.")});
    } else if (plan.request && !state_.online) {
      // The request would wait for the server, with no way to take it back.
      done(server_away_reply());
    } else {
      send(plan, done);
    }
  });
}

CommandReply CommandInterpreter::reply_to(const CommandPlan& plan,
                                          const wire::Answer& answer) const {
  try {
    return plan.present ? handle_file_(plan.present(answer)) : CommandReply{};
  } catch (const std::exception& error) {
    return {.refusal = display_failure(error)};
  }
}

void CommandInterpreter::send(const CommandPlan& plan, const Done& done,
                              const std::shared_ptr<wire::Answer>& so_far) {
  if (!plan.request) {
    return done(reply_to(plan, {}));
  }
  if (!plan.earlier_requests.empty()) {
    CommandPlan rest = plan;
    rest.earlier_requests.erase(rest.earlier_requests.begin());
    return send_(plan.earlier_requests.front(), [this, rest, done](const wire::Answer& answer) {
      answer.has_refusal() ? done({.refusal = answer.refusal()}) : send(rest, done);
    });
  }
  wire::Request request = *plan.request;
  if (request.has_read_log()) {
    request.mutable_read_log()->set_after(request.read_log().after() + so_far->reports_size());
  }
  send_(request, [this, plan, done, so_far](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return done({.refusal = answer.refusal()});
    }
    so_far->MergeFrom(answer);
    // A log comes in pages, and the last is empty.
    if (!answer.reports().empty()) {
      return send(plan, done, so_far);
    }
    done(reply_to(plan, *so_far));
  });
}

}  // namespace vedette::client
