#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "common/base/words.h"

namespace vedette {

/// One heading, paragraph, list item or table of a `RichText`. Its strings hold no layout.
struct TextBlock {
  enum class Kind : std::uint8_t {
    kHeading,
    kParagraph,
    kListItem,
    /// A paragraph that the reader must not miss.
    kWarning,
    /// A paragraph about the `term`, such as one rule. It may have rows too.
    kDefinition,
    kTable,
    /// Advice on what to type, or a blank line. Pages leave the block out.
    kConsoleOnly,
  };

  Kind kind = Kind::kParagraph;
  std::string text{};
  /// The depth is 0 at the margin, and one more under each block that this one belongs to.
  int depth = 0;
  std::string term{};
  /// A table has a heading for each column, or has no headings.
  Strings headings{};
  std::vector<Strings> rows{};
  /// If each row starts with a time, a page words these in its reader's own zone.
  std::vector<Time> times{};
  /// A console prints these lines, if they are set, in place of the default layout.
  std::optional<Strings> console_lines{};
};

/// Text with its structure, which a console lays out in lines and a page in HTML.
using RichText = std::vector<TextBlock>;

/// Functions that make each kind of block.
namespace block {
TextBlock heading(std::string text, int depth = 0);
TextBlock paragraph(std::string text, int depth = 0);
TextBlock list_item(std::string text, int depth = 1);
TextBlock warning(std::string text);
TextBlock definition(std::string term, std::string text);
TextBlock table(std::vector<Strings> rows, int depth = 0);
/// Makes a table whose first row holds the headings.
TextBlock headed_table(std::vector<Strings> rows, int depth = 0);
TextBlock console_only(std::string line);
}  // namespace block

/// Returns the block with a layout or a wording of its own for consoles.
TextBlock with_console_lines(TextBlock block, Strings lines);

void append_blocks(RichText& text, const RichText& more);
void append_list(RichText& text, const Strings& items, int depth = 1);

/// Lays the text out for a console, with two spaces for each level of depth.
Strings plain_lines(const RichText& text);

}  // namespace vedette
