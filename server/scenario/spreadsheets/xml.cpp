#include "server/scenario/spreadsheets/xml.h"

#include <algorithm>

#include "server/scenario/spreadsheets/sheet_builder.h"

namespace vedette::scenario::xml {
namespace {

std::string_view without_prefix(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

}  // namespace

pugi::xml_document parse(ZipArchive& archive, const std::string& name) {
  const std::string bytes = archive.unpack(name);
  // A parsed tag takes many times its own size, so their number is limited too.
  constexpr std::ptrdiff_t kTagsPerCell = 6;
  if (std::ranges::count(bytes, '<') > kTagsPerCell * SheetBuilder::kMaxCells) {
    SheetBuilder::fail_as_too_large(archive.file());
  }
  pugi::xml_document document;
  if (!document.load_buffer(bytes.data(), bytes.size(),
                            pugi::parse_default | pugi::parse_ws_pcdata)) {
    archive.fail_as_damaged();
  }
  return document;
}

std::string_view name_of(Node node) {
  return without_prefix(node.name());
}

std::string_view attribute(Node node, std::string_view name) {
  for (const pugi::xml_attribute one : node.attributes()) {
    if (without_prefix(one.name()) == name) {
      return one.value();
    }
  }
  return "";
}

int number(Node node, std::string_view name, int fallback) {
  return parse_integer(attribute(node, name)).value_or(fallback);
}

Node child(Node node, std::string_view name) {
  return node.find_child([name](Node one) { return name_of(one) == name; });
}

std::vector<Node> find_all(Node root, std::string_view name) {
  std::vector<Node> found;
  walk(root, [&](Node node) {
    if (name_of(node) != name) {
      return true;
    }
    found.push_back(node);
    return false;
  });
  return found;
}

}  // namespace vedette::scenario::xml
