#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <map>

#include "common/base/unicode.h"
#include "common/rulebook/calendar.h"
#include "server/scenario/spreadsheets/sheet_builder.h"
#include "server/scenario/spreadsheets/workbook_formats.h"
#include "server/scenario/spreadsheets/xml.h"

namespace vedette::scenario {
namespace {

/// This says how a cell's style shows a number.
enum class NumberFormat : std::uint8_t { kPlain, kWhole, kDate };

/// The parts of a cell's style that change what is read from it.
struct CellStyle {
  NumberFormat format = NumberFormat::kPlain;
  int indent = 0;
};

/// The standard gives these numbers to the formats that a file need not spell out.
NumberFormat built_in_format(int id) {
  if (id == 1 || id == 3 || id == 37 || id == 38 || id == 41) {
    return NumberFormat::kWhole;
  }
  const bool is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 ||
                       (id >= 50 && id <= 58);
  return is_date ? NumberFormat::kDate : NumberFormat::kPlain;
}

NumberFormat format_from_code(std::string_view code) {
  // Text in quotes or brackets, or after an escape, is not part of the pattern.
  std::string pattern;
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (const char mark = code[index]; mark == '"' || mark == '[') {
      index = std::min(code.find(mark == '"' ? '"' : ']', index + 1), code.size());
    } else if (mark == '\\' || mark == '_' || mark == '*') {
      ++index;
    } else {
      pattern += mark;
    }
  }
  const auto has = [&pattern](std::string_view marks) {
    return pattern.find_first_of(marks) != std::string::npos;
  };
  if (has("dDyY")) {
    return NumberFormat::kDate;
  }
  return has("0#") && !has("./%") ? NumberFormat::kWhole : NumberFormat::kPlain;
}

/// Joins the runs of a text, without the guides to pronunciation that Japanese text may have.
std::string text_of_runs(xml::Node item) {
  std::string text;
  xml::walk(item, [&text](xml::Node node) {
    if (xml::name_of(node) == "t") {
      text += node.text().get();
    }
    return xml::name_of(node) == "r";
  });
  // Excel writes a carriage return in this way.
  constexpr std::string_view kReturn = "_x000D_";
  for (std::size_t at = text.find(kReturn); at != std::string::npos; at = text.find(kReturn, at)) {
    text.replace(at, kReturn.size(), kReturn.size(), ' ');
  }
  return text;
}

/// Reads a reference such as "C12".
std::optional<SheetBuilder::Position> position_named(std::string_view name) {
  constexpr std::size_t kMaxLetters = 3;
  const std::size_t letters = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const std::optional<int> row =
      letters > 0 && letters <= kMaxLetters ? parse_integer(name.substr(letters)) : std::nullopt;
  if (!row) {
    return std::nullopt;
  }
  int column = 0;
  for (const char letter : name.substr(0, letters)) {
    column = column * 26 + (letter - 'A' + 1);
  }
  return SheetBuilder::Position{*row, column - 1};
}

/// Reads the sheets of an Excel workbook.
class XlsxReader {
 public:
  explicit XlsxReader(ZipArchive& archive) : archive_(archive), builder_(archive.file()) {}

  std::vector<Worksheet> read() && {
    read_relationships();
    const pugi::xml_document book = xml::parse(archive_, "xl/workbook.xml");
    const std::string_view dates =
        xml::attribute(xml::child(book.document_element(), "workbookPr"), "date1904");
    counts_from_1904_ = dates == "1" || dates == "true";
    std::vector<Worksheet> sheets;
    for (const xml::Node sheet : xml::find_all(book.root(), "sheet")) {
      // A sheet that is only a chart has no part among these.
      if (const auto part = sheet_parts_.find(std::string{xml::attribute(sheet, "id")});
          part != sheet_parts_.end()) {
        const std::string_view state = xml::attribute(sheet, "state");
        sheets.push_back({normalise_cell(xml::attribute(sheet, "name")),
                          !state.empty() && state != "visible", read_sheet(part->second)});
      }
    }
    return sheets;
  }

 private:
  void read_relationships() {
    const pugi::xml_document links = xml::parse(archive_, "xl/_rels/workbook.xml.rels");
    std::string strings;
    std::string styles;
    for (const xml::Node link : xml::find_all(links.root(), "Relationship")) {
      const std::string target{xml::attribute(link, "Target")};
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      if (const std::string_view type = xml::attribute(link, "Type");
          type.ends_with("/worksheet")) {
        sheet_parts_.emplace(xml::attribute(link, "Id"), part);
      } else if (type.ends_with("/sharedStrings")) {
        strings = part;
      } else if (type.ends_with("/styles")) {
        styles = part;
      }
    }
    if (archive_.has(strings)) {
      const pugi::xml_document items = xml::parse(archive_, strings);
      std::ranges::transform(xml::find_all(items.root(), "si"), std::back_inserter(strings_),
                             text_of_runs);
    }
    if (archive_.has(styles)) {
      read_styles(xml::parse(archive_, styles).document_element());
    }
  }

  void read_styles(xml::Node root) {
    std::map<int, NumberFormat> formats;
    for (const xml::Node format : xml::find_all(xml::child(root, "numFmts"), "numFmt")) {
      formats[xml::number(format, "numFmtId", 0)] =
          format_from_code(xml::attribute(format, "formatCode"));
    }
    for (const xml::Node style : xml::find_all(xml::child(root, "cellXfs"), "xf")) {
      const int id = xml::number(style, "numFmtId", 0);
      styles_.push_back({formats.contains(id) ? formats[id] : built_in_format(id),
                         xml::number(xml::child(style, "alignment"), "indent", 0)});
    }
  }

  SheetRows read_sheet(const std::string& part) {
    const pugi::xml_document sheet = xml::parse(archive_, part);
    // A row or a cell that does not say where it is follows the one before.
    SheetBuilder::Position next{0, 0};
    for (const xml::Node row :
         xml::find_all(xml::child(sheet.document_element(), "sheetData"), "row")) {
      const std::optional<int> number = parse_integer(xml::attribute(row, "r"));
      next = {number ? *number : next.row + 1, 0};
      for (const xml::Node cell : xml::find_all(row, "c")) {
        next = position_named(xml::attribute(cell, "r")).value_or(next);
        const auto index = static_cast<std::size_t>(xml::number(cell, "s", 0));
        const CellStyle style = index < styles_.size() ? styles_[index] : CellStyle{};
        builder_.put(next, text_of(cell, style.format), style.indent);
        ++next.column;
      }
    }
    for (const xml::Node merge : xml::find_all(sheet.root(), "mergeCell")) {
      const std::string_view range = xml::attribute(merge, "ref");
      const auto first = position_named(range.substr(0, range.find(':')));
      if (const auto last = position_named(range.substr(range.find(':') + 1)); first && last) {
        builder_.merge_down(*first, last->row);
      }
    }
    return builder_.take_sheet();
  }

  std::string text_of(xml::Node cell, NumberFormat format) const {
    const std::string_view type = xml::attribute(cell, "t");
    const std::string_view value = xml::child(cell, "v").text().get();
    if (type == "inlineStr") {
      return text_of_runs(xml::child(cell, "is"));
    }
    if (value.empty()) {
      // A formula that was never worked out is shown, so that a message can name it.
      const xml::Node formula = xml::child(cell, "f");
      return formula.empty() || type == "str" ? "" : std::string{"="} + formula.text().get();
    }
    if (type == "s") {
      const auto index = static_cast<std::size_t>(parse_integer(value).value_or(-1));
      if (index >= strings_.size()) {
        archive_.fail_as_damaged();
      }
      return strings_[index];
    }
    if (type == "b") {
      return value == "0" ? "FALSE" : "TRUE";
    }
    if (type == "d") {
      return std::string{value.substr(0, value.find('T'))};
    }
    return type.empty() || type == "n" ? number_text(value, format) : std::string{value};
  }

  std::string number_text(std::string_view value, NumberFormat format) const {
    double number = 0;
    if (std::from_chars(value.data(), value.data() + value.size(), number).ec != std::errc{}) {
      return std::string{value};
    }
    constexpr double kMaxDays = 3e6;
    if (format == NumberFormat::kDate && std::abs(number) < kMaxDays) {
      return iso_text(date_from(static_cast<int>(std::floor(number))));
    }
    // A spreadsheet shows fifteen digits, which hides the errors of its arithmetic.
    return fmt::format("{:.15g}", format == NumberFormat::kWhole ? std::round(number) : number);
  }

  Date date_from(int serial) const {
    using std::chrono::days;
    using std::chrono::year;
    if (counts_from_1904_) {
      return Date{year{1904} / 1 / 1} + days{serial};
    }
    // Excel counts a 29 February 1900, which never was.
    constexpr int kFalseLeapDay = 60;
    return Date{year{1899} / 12 / 30} +
           days{serial > 0 && serial < kFalseLeapDay ? serial + 1 : serial};
  }

  ZipArchive& archive_;
  SheetBuilder builder_;
  std::map<std::string, std::string> sheet_parts_;
  Strings strings_;
  std::vector<CellStyle> styles_;
  bool counts_from_1904_ = false;
};

}  // namespace

bool is_xlsx(ZipArchive& archive) {
  return archive.has("xl/workbook.xml");
}

std::vector<Worksheet> read_xlsx(ZipArchive& archive) {
  return XlsxReader{archive}.read();
}

}  // namespace vedette::scenario
