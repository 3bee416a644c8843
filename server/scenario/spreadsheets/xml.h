#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "server/scenario/spreadsheets/zip_archive.h"

/// Each program that writes a workbook chooses its own prefixes, so names here have none.
namespace vedette::scenario::xml {

using Node = pugi::xml_node;

/// Throws a Failure if that part of the archive is missing, too large or not XML.
pugi::xml_document parse(ZipArchive& archive, const std::string& name);

std::string_view name_of(Node node);
/// Returns an empty text if there is no such attribute.
std::string_view attribute(Node node, std::string_view name);
int number(Node node, std::string_view name, int fallback);
/// Returns a null node if there is no such child.
Node child(Node node, std::string_view name);

/// Visits all that is inside `root`, in order. It enters a node only if `visit` returns true.
template <typename Visit>
void walk(Node root, Visit visit) {
  // A loop, because a file could be nested deeply enough to overflow the stack.
  for (Node node = root.first_child(); !node.empty();) {
    if (visit(node) && !node.first_child().empty()) {
      node = node.first_child();
      continue;
    }
    while (node != root && node.next_sibling().empty()) {
      node = node.parent();
    }
    node = node == root ? Node{} : node.next_sibling();
  }
}

/// Finds the outermost elements of that name inside `root`.
std::vector<Node> find_all(Node root, std::string_view name);

}  // namespace vedette::scenario::xml
