#include "server/publish/gazette/markdown.h"

namespace vedette::publish {
namespace {

std::string markdown_text(std::string_view text) {
  std::string escaped = backslashed(text, "\\`*_[]<>#|~&");
  // These begin a list or a rule at the start of a line, and the last two after its number.
  if (const std::size_t mark = escaped.find_first_not_of("0123456789");
      mark != std::string::npos && mark == escaped.find_first_of(mark == 0 ? "-+=" : ".)")) {
    escaped.insert(mark, "\\");
  }
  return escaped;
}

std::string markdown_table(const std::vector<Strings>& rows) {
  Strings lines = texts_of(rows, [](const Strings& row) {
    return fmt::format("| {} |", join(texts_of(row, markdown_text), " | "));
  });
  lines.insert(lines.begin() + 1,
               fmt::format("|{}|", join(Strings(rows.front().size(), "---"), "|")));
  return join(lines, "\n");
}

std::string markdown_quotation(const Board& board, const wire::WriteUp& write_up) {
  Strings lines = texts_of(split(write_up.text(), '\n'), markdown_text);
  lines.push_back(fmt::format("*{}*", markdown_text(byline_of(board, write_up))));
  return "> " + join(lines, "\n>\n> ");
}

}  // namespace

std::string gazette_markdown(const Board& board, const Gazette& gazette, const wire::Seat& reader) {
  Strings blocks{"# " + markdown_text(gazette.headline),
                 fmt::format("*{}*", markdown_text(gazette.dateline))};
  for (const Gazette::Section& section : gazette.sections) {
    if (!section.heading.empty()) {
      blocks.push_back("## " + markdown_text(section.heading));
    }
    append(blocks, texts_of(section.paragraphs, markdown_text));
    for (const wire::WriteUp& write_up : section.write_ups) {
      if (may_be_copied(write_up, reader) && !write_up.text().empty()) {
        blocks.push_back(markdown_quotation(board, write_up));
      }
    }
  }
  if (!gazette.score.empty()) {
    blocks.push_back(fmt::format("**{}**", markdown_text(gazette.score)));
  }
  if (gazette.standings.size() > 1) {
    blocks.push_back(markdown_table(gazette.standings));
  }
  return join(blocks, "\n\n") + "\n";
}

}  // namespace vedette::publish
