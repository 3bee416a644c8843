#pragma once

#include <map>
#include <string>

#include <fmt/format.h>
#include <minizip/zip.h>

#include "common/base/words.h"
#include "common/platform/files.h"
#include "tests/support/temporary_folder.h"

namespace vedette::test {

using ZipParts = std::map<std::string, std::string>;

inline std::string zipped(const ZipParts& parts) {
  const TemporaryFolder folder;
  const std::string file = folder.write("parts.zip", "");
  zipFile zip = ::zipOpen(file.c_str(), APPEND_STATUS_CREATE);
  for (const auto& [name, bytes] : parts) {
    ::zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                          Z_BEST_SPEED);
    ::zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
    ::zipCloseFileInZip(zip);
  }
  ::zipClose(zip, nullptr);
  return read_file(file);
}

/// Writes rows such as "Van,Foot,4" with no references, which a cell may go without.
inline std::string xlsx_rows(const std::string& text) {
  std::string rows;
  for (const std::string& line : split(text, '\n')) {
    rows += "<x:row>";
    for (const std::string& cell : split(line, ',')) {
      rows += "<x:c t='inlineStr'><x:is><x:t>" + cell + "</x:t></x:is></x:c>";
    }
    rows += "</x:row>";
  }
  return rows;
}

/// Writes an Excel workbook. `sheets` has each one's name and rows. Style 1 is a date.
inline std::string xlsx_of(const ZipParts& sheets, const std::string& properties = "",
                           const std::string& strings = "") {
  ZipParts parts{
      {"xl/s.xml", "<sst>" + strings + "</sst>"},
      {"xl/t.xml", "<styleSheet><cellXfs><xf/><xf numFmtId='14'/></cellXfs></styleSheet>"}};
  std::string list;
  std::string links =
      "<Relationship Type='a/sharedStrings' Target='s.xml'/><Relationship Type='a/styles' "
      "Target='t.xml'/>";
  for (const auto& [name, rows] : sheets) {
    list += fmt::format("<x:sheet name='{0}' r:id='{0}'/>", name);
    links += fmt::format("<Relationship Id='{0}' Type='a/worksheet' Target='{0}.xml'/>", name);
    parts["xl/" + name + ".xml"] =
        "<x:worksheet><x:sheetData>" + rows + "</x:sheetData></x:worksheet>";
  }
  parts["xl/workbook.xml"] = fmt::format(
      "<x:workbook><x:workbookPr {}/><x:sheets>{}</x:sheets></x:workbook>", properties, list);
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zipped(parts);
}

inline std::string ods_of(const std::string& rows) {
  return zipped(
      {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
       {"content.xml", "<o:c><o:body><t:table t:name='A'>" + rows + "</t:table></o:body></o:c>"}});
}

}  // namespace vedette::test
