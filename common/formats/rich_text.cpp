#include "common/formats/rich_text.h"

#include <utility>

#include "common/formats/columns.h"

namespace vedette {
namespace {
Strings block_lines(const TextBlock& block) {
  if (block.console_lines) {
    return *block.console_lines;
  }
  const std::string indent(2 * static_cast<std::size_t>(block.depth), ' ');
  switch (block.kind) {
    case TextBlock::Kind::kWarning: return {indent + "! " + block.text};
    case TextBlock::Kind::kDefinition: return {indent + block.term + ": " + block.text};
    case TextBlock::Kind::kTable: {
      std::vector<Strings> rows = block.rows;
      if (!block.headings.empty()) {
        rows.insert(rows.begin(), block.headings);
      }
      return in_columns(rows, indent);
    }
    case TextBlock::Kind::kHeading:
    case TextBlock::Kind::kParagraph:
    case TextBlock::Kind::kListItem:
    case TextBlock::Kind::kConsoleOnly: break;
  }
  return {indent + block.text};
}
}  // namespace

namespace block {
TextBlock heading(std::string text, int depth) {
  return {TextBlock::Kind::kHeading, std::move(text), depth};
}

TextBlock paragraph(std::string text, int depth) {
  return {TextBlock::Kind::kParagraph, std::move(text), depth};
}

TextBlock list_item(std::string text, int depth) {
  return {TextBlock::Kind::kListItem, std::move(text), depth};
}

TextBlock warning(std::string text) {
  return {TextBlock::Kind::kWarning, std::move(text)};
}

TextBlock definition(std::string term, std::string text) {
  return {.kind = TextBlock::Kind::kDefinition, .text = std::move(text), .term = std::move(term)};
}

TextBlock table(std::vector<Strings> rows, int depth) {
  return {.kind = TextBlock::Kind::kTable, .depth = depth, .rows = std::move(rows)};
}

TextBlock headed_table(std::vector<Strings> rows, int depth) {
  TextBlock headed = table(std::move(rows), depth);
  headed.headings = std::move(headed.rows.at(0));
  headed.rows.erase(headed.rows.begin());
  return headed;
}

TextBlock console_only(std::string line) {
  return {TextBlock::Kind::kConsoleOnly, std::move(line)};
}
}  // namespace block

TextBlock with_console_lines(TextBlock block, Strings lines) {
  block.console_lines = std::move(lines);
  return block;
}

void append_blocks(RichText& text, const RichText& more) {
  text.insert(text.end(), more.begin(), more.end());
}

void append_list(RichText& text, const Strings& items, int depth) {
  for (const std::string& item : items) {
    text.push_back(block::list_item(item, depth));
  }
}

Strings plain_lines(const RichText& text) {
  Strings lines;
  for (const TextBlock& block : text) {
    append(lines, block_lines(block));
  }
  return lines;
}

}  // namespace vedette
