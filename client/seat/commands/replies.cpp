#include "client/seat/commands/replies.h"

#include <filesystem>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/map/side_names.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"
#include "common/reports/undoing.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

std::filesystem::path path_as_typed(const std::string& name) {
  return name.starts_with("~/") ? environment("HOME") + name.substr(1) : name;
}

}  // namespace

CommandReply text_reply(RichText body, Json data) {
  Strings text = plain_lines(body);
  return {.body = std::move(body), .text = std::move(text), .data = std::move(data)};
}

CommandReply sentence_reply(std::string sentence, Json data) {
  return text_reply({block::paragraph(std::move(sentence))}, std::move(data));
}

CommandPlan show(CommandReply reply) {
  return {.present = [reply = std::move(reply)](const wire::Answer& /*answer*/) { return reply; }};
}

CommandPlan from_log(const ClientState& state, Audience audience,
                     const std::function<CommandReply(std::span<const wire::Report>)>& present) {
  if (audience == state.seat.audience()) {
    return show(present(state.log));
  }
  wire::Request request;
  request.mutable_read_log()->set_audience(audience);
  return {.request = request, .present = [present](const wire::Answer& answer) {
            std::vector<wire::Report> log{answer.reports().begin(), answer.reports().end()};
            apply_undos(log);
            return present(log);
          }};
}

CommandPlan from_view(const CommandContext& context,
                      const std::function<CommandReply(const wire::View&)>& present) {
  if (!is_proxy(context)) {
    return show(present(context.state.view));
  }
  wire::Request request;
  request.mutable_recall()->set_audience(asker_of(context));
  return {.request = request,
          .present = [present](const wire::Answer& answer) { return present(answer.view()); }};
}

CommandPlan show_or_save(const GameSheet& sheet, const std::optional<std::string>& file) {
  return show(file ? CommandReply{.file = CommandReply::SavedFile{*file, sheet_html(sheet)}}
                   : CommandReply{.text = sheet_text(sheet), .sheet = sheet});
}

std::string holdings_sentence(const ClientState& state, Audience audience) {
  if (is_ladder(state.board) || plays_both_sides(state)) {
    return "";
  }
  if (audience == wire::UMPIRE) {
    return fmt::format("It holds {}' secrets.", all_sides_phrase(state.board));
  }
  return audience == wire::PUBLIC ? "It holds public facts only."
                                  : fmt::format("It holds {} view, with its secrets.",
                                                side_possessive(state.board, side_of(audience)));
}

CommandReply save_file(CommandReply reply) {
  if (!reply.file) {
    return reply;
  }
  const auto& [name, content, remark, kind] = *reply.file;
  const std::filesystem::path file = path_as_typed(name);
  try {
    write_new_file(file, content);
  } catch (const Failure& failure) {
    return {.refusal = refuse(Refusal::FILE_ERROR, "{}", failure.what())};
  }
  const std::string path = std::filesystem::absolute(file).string();
  std::string_view reader =
      is_markdown_name(file) ? "a text editor" : "a browser to read or print it";
  if (kind != FileKind::kPage) {
    reader = kind == FileKind::kSpreadsheet ? "a spreadsheet" : "a calendar";
  }
  return sentence_reply(
      fmt::format("Saved {}. {}{}Open it in {}.", path, remark, remark.empty() ? "" : " ", reader),
      {{"meta", {{"file", path}}}});
}

std::string fetch_file(const std::string& name, std::size_t max_bytes) {
  return read_file(path_as_typed(name), max_bytes);
}

CommandReply code_reply(const std::string& seat, const std::string& code) {
  if (code.empty()) {
    return sentence_reply(fmt::format(
        "The server restarted before the code for {} could be shown. Reissue it.", seat));
  }
  return text_reply(
      {block::paragraph(fmt::format("The code for {} is {}", seat, code)),
       block::paragraph("It is shown only once. Give it to its holder and nobody else.")},
      {{"meta", {{"seat", seat}, {"code", code}}}});
}

CommandReply log_reply(const Board& board, std::span<const wire::Report* const> reports) {
  TextBlock table = block::table({});
  Json data{{"log", Json::array()}};
  for (const wire::Report* report : reports) {
    table.times.push_back(from_seconds(report->time()));
    table.rows.push_back({local_text(table.times.back()), report_text(board, *report)});
    // A whisper outside the umpire's log has no number of its own.
    const bool is_aside = !data["log"].empty() && data["log"].back()["number"] == report->number();
    data[is_aside ? "whispers" : "log"].push_back(report_json(board, *report));
  }
  Strings lines = texts_of(table.rows, [](const Strings& row) { return join(row, "  "); });
  return text_reply({with_console_lines(std::move(table), std::move(lines))}, std::move(data));
}

}  // namespace vedette::client
