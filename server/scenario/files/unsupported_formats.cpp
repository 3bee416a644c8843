#include "server/scenario/files/unsupported_formats.h"

#include <algorithm>
#include <array>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "server/scenario/spreadsheets/workbook_formats.h"
#include "server/scenario/spreadsheets/zip_archive.h"

namespace vedette::scenario {
namespace {

constexpr std::string_view kRetype =
    "Put its units into a spreadsheet under the headings Formation, Unit and SP, and use that.";
constexpr std::string_view kCopyOut =
    "Copy its table into a spreadsheet, or its list into a plain text file, and use that.";
constexpr std::string_view kSaveAgain = "Save it as .xlsx, .ods or CSV, with no password.";

UnsupportedFormat format_of_archive(ZipArchive& archive) {
  const Strings names = texts_of(archive.names(), lower_case);
  const auto has = [&names](std::string_view ending) {
    return any_of(names, [ending](const std::string& name) { return name.ends_with(ending); });
  };
  if (is_xlsx(archive) || is_ods(archive)) {
    return {"a workbook", kSaveAgain};
  }
  if (has(".ros") || has(".cat") || has(".gst")) {
    return {"an army builder's own file (zipped XML)", kRetype};
  }
  if (has("workbook.bin") || has(".iwa")) {
    return {"in a spreadsheet's own format", kSaveAgain};
  }
  if (has("word/document.xml") || has("content.xml")) {
    return {"a word processor's document", kCopyOut};
  }
  return {fmt::format("a ZIP archive of {}", list_of(texts_of(archive.names(), quote))),
          "Unpack it, and use the file that has the army."};
}

}  // namespace

std::optional<UnsupportedFormat> binary_format_of(std::string_view bytes, const std::string& file) {
  if (ZipArchive::is_archive(bytes)) {
    ZipArchive archive{bytes, file};
    return format_of_archive(archive);
  }
  struct Signature {
    std::string_view start;
    std::string_view name;
    std::string_view remedy;
  };
  constexpr auto kSignatures = std::to_array<Signature>(
      {{"\xD0\xCF\x11\xE0", "in an old format of Excel or Word, or locked with a password",
        kSaveAgain},
       {"{\\rtf", "a word processor's document", kCopyOut},
       {"%PDF-", "a PDF", kCopyOut},
       {"\x89PNG", "a picture", kRetype},
       {"\xFF\xD8\xFF", "a picture", kRetype},
       {"\x1F\x8B", "a compressed file", "Unpack it first."}});
  for (const auto& [start, name, remedy] : kSignatures) {
    if (bytes.starts_with(start)) {
      return UnsupportedFormat{std::string{name}, remedy};
    }
  }
  return std::nullopt;
}

std::optional<UnsupportedFormat> markup_format_of(std::string_view text) {
  text = trim(text);
  const std::string head = lower_case(text.substr(0, limits::kKibibyte));
  const auto has = [&head](std::string_view part) { return head.find(part) != std::string::npos; };
  if (head.starts_with("<?xml") || (text.starts_with('<') && text.ends_with('>'))) {
    if (has("<html") || has("<!doctype html") || head.starts_with("<table")) {
      return UnsupportedFormat{"a web page", kCopyOut};
    }
    if (has("office:spreadsheet") || has("<office:document")) {
      return UnsupportedFormat{"in a spreadsheet's own format", kSaveAgain};
    }
    return UnsupportedFormat{has("<roster") ? "an army builder's own file (XML)" : "XML", kRetype};
  }
  const bool is_bracketed = (text.starts_with('{') && text.ends_with('}')) ||
                            (text.starts_with('[') && text.ends_with(']'));
  if (is_bracketed && has("\":")) {
    return UnsupportedFormat{"JSON, as an army builder may write", kRetype};
  }
  return std::nullopt;
}

}  // namespace vedette::scenario
