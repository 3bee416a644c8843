#include "common/base/grammar.h"

#include <fmt/format.h>

namespace vedette {
namespace {

std::string replace_start(std::string_view text, std::string_view start, std::string_view by) {
  return text.starts_with(start) ? fmt::format("{}{}", by, text.substr(start.size()))
                                 : std::string{text};
}

/// A name such as "Athens" is taken for a plural too, but English allows that for a side.
bool is_plural_name(std::string_view name) {
  const std::string_view head = name.substr(0, name.find(" of "));
  return name.find(" and ") != std::string_view::npos ||
         name.find(" & ") != std::string_view::npos ||
         (head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us"));
}

std::string_view plural_verb(std::string_view verb) {
  if (verb == "is") {
    return "are";
  }
  if (verb == "has") {
    return "have";
  }
  const bool adds_es = verb == "does" || verb.ends_with("ches") || verb.ends_with("sses");
  return verb.substr(0, verb.size() - (adds_es ? 2 : 1));
}

}  // namespace

std::string within_sentence(std::string_view name) {
  return replace_start(name, "The ", "the ");
}

std::string opening_sentence(std::string_view text) {
  return replace_start(text, "the ", "The ");
}

std::string possessive(std::string_view name) {
  return fmt::format("{}'{}", name, name.ends_with('s') && is_plural_name(name) ? "" : "s");
}

std::string with_verb(std::string_view name, std::string_view verb) {
  return fmt::format("{} {}", name, is_plural_name(name) ? plural_verb(verb) : verb);
}

std::string subject(std::string_view name, std::string_view verb) {
  return opening_sentence(with_verb(name, verb));
}

std::string as_sentence(std::string_view text) {
  const bool has_end =
      text.empty() || std::string_view{".!?\"'"}.find(text.back()) != std::string_view::npos;
  return std::string{text} + (has_end ? "" : ".");
}

}  // namespace vedette
