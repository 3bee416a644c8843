#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <set>

#include <fmt/format.h>

#include "server/scenario/spreadsheets/sheet_builder.h"
#include "server/scenario/spreadsheets/workbook_formats.h"
#include "server/scenario/spreadsheets/xml.h"

namespace vedette::scenario {
namespace {

/// Returns the text that a cell shows, without its comment or any drawing.
std::string shown_text(xml::Node cell) {
  std::string text;
  xml::walk(cell, [&](xml::Node node) {
    const std::string_view name = xml::name_of(node);
    if (node.parent() == cell) {
      text += name == "p" && !text.empty() ? " " : "";
      return name == "p";
    }
    if (name == "s" || name == "tab" || name == "line-break") {
      // Only an indent needs its length, and a count must not make a short file into a long text.
      const int count = text.empty() ? std::clamp(xml::number(node, "c", 1), 1, kMaxIndent) : 1;
      text.append(static_cast<std::size_t>(count), ' ');
    }
    text += node.value();
    return true;
  });
  return text;
}

/// Returns a cell's text. Numbers and dates are shown in the writer's own language, so their values
/// are taken.
std::string value_text(xml::Node cell) {
  const std::string_view type = xml::attribute(cell, "value-type");
  if (type == "date") {
    const std::string_view date = xml::attribute(cell, "date-value");
    return std::string{date.substr(0, date.find('T'))};
  }
  const std::string shown = shown_text(cell);
  const std::string_view value = xml::attribute(cell, "value");
  const bool is_error = shown.starts_with('#') || shown.starts_with("Err:");
  return type != "float" || value.empty() || is_error || parse_integer(shown) ? shown
                                                                              : std::string{value};
}

std::int64_t count_in(xml::Node node, std::string_view name) {
  return std::max(1, xml::number(node, name, 1));
}

/// Reads the sheets of an OpenDocument workbook.
class OdsReader {
 public:
  explicit OdsReader(ZipArchive& archive)
      : content_(xml::parse(archive, "content.xml")), builder_(archive.file()) {}

  std::vector<Worksheet> read() && {
    const xml::Node root = content_.document_element();
    for (const xml::Node style : xml::find_all(xml::child(root, "automatic-styles"), "style")) {
      read_style(style);
    }
    std::vector<Worksheet> sheets;
    for (const xml::Node table : xml::find_all(xml::child(root, "body"), "table")) {
      sheets.push_back({normalise_cell(xml::attribute(table, "name")),
                        hidden_styles_.contains(xml::attribute(table, "style-name")),
                        read_sheet(table)});
    }
    return sheets;
  }

 private:
  void read_style(xml::Node style) {
    const std::string_view name = xml::attribute(style, "name");
    if (xml::attribute(xml::child(style, "table-properties"), "display") == "false") {
      hidden_styles_.insert(name);
    }
    // Only the order of indents matters, and one file has them all in the same unit.
    const std::string_view margin =
        xml::attribute(xml::child(style, "paragraph-properties"), "margin-left");
    double length = 0;
    std::from_chars(margin.data(), margin.data() + margin.size(), length);
    if (length > 0) {
      const double steps = margin.ends_with("in") || margin.ends_with("cm") ? length * 10 : length;
      indents_[name] = static_cast<int>(std::min<double>(steps, kMaxIndent));
    }
  }

  SheetRows read_sheet(xml::Node table) {
    column_styles_.clear();
    std::int64_t end = 0;
    for (const xml::Node column : xml::find_all(table, "table-column")) {
      end += count_in(column, "number-columns-repeated");
      column_styles_[end] = xml::attribute(column, "default-cell-style-name");
    }
    std::int64_t line = 1;
    for (const xml::Node row : xml::find_all(table, "table-row")) {
      const std::int64_t repeats = count_in(row, "number-rows-repeated");
      read_row(row, line, repeats);
      line += repeats;
    }
    for (const auto& [first, last_row] : std::exchange(merges_, {})) {
      builder_.merge_down(first, last_row);
    }
    return builder_.take_sheet();
  }

  void read_row(xml::Node row, std::int64_t line, std::int64_t repeats) {
    std::int64_t column = 0;
    for (const xml::Node cell : row.children()) {
      if (!xml::name_of(cell).ends_with("table-cell")) {
        continue;
      }
      const std::int64_t width = count_in(cell, "number-columns-repeated");
      // A cell that a merged one covers may still hold text, which nobody sees.
      const std::string text = xml::name_of(cell) == "table-cell" ? value_text(cell) : "";
      const int indent = indent_at(cell, column);
      for (std::int64_t copy = 0; !text.empty() && copy < repeats * width; ++copy) {
        builder_.put({line + copy / width, column + copy % width}, text, indent);
      }
      if (const std::int64_t height = count_in(cell, "number-rows-spanned"); height > 1) {
        merges_.emplace_back(SheetBuilder::Position{line, column}, line + height - 1);
      }
      column += width;
    }
  }

  int indent_at(xml::Node cell, std::int64_t column) const {
    std::string_view style = xml::attribute(cell, "style-name");
    if (const auto inherited = column_styles_.upper_bound(column);
        style.empty() && inherited != column_styles_.end()) {
      style = inherited->second;
    }
    const auto found = indents_.find(style);
    return found == indents_.end() ? 0 : found->second;
  }

  pugi::xml_document content_;
  SheetBuilder builder_;
  std::set<std::string_view> hidden_styles_;
  std::map<std::string_view, int> indents_;
  /// Each style is kept under the first column that is past its run.
  std::map<std::int64_t, std::string_view> column_styles_;
  std::vector<std::pair<SheetBuilder::Position, std::int64_t>> merges_;
};

}  // namespace

bool is_ods(ZipArchive& archive) {
  return archive.has("mimetype") &&
         archive.unpack("mimetype").starts_with("application/vnd.oasis.opendocument.spreadsheet");
}

std::vector<Worksheet> read_ods(ZipArchive& archive) {
  return OdsReader{archive}.read();
}

}  // namespace vedette::scenario
