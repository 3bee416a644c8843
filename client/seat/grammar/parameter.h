#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "client/seat/grammar/reading.h"

namespace vedette::client {

/// A part of a command, which is read as a `T`. Usage, completion and forms all come from it.
template <typename T>
struct Parameter {
  Shape shape;
  /// Throws BadCommand.
  std::function<T(ParseState&)> read;

  Parameter shown_as(const std::string& usage) const {
    Parameter changed = *this;
    changed.shape.usage = usage;
    changed.shape.has_branches = false;
    return changed;
  }
  Parameter asked_as(const std::vector<Field>& fields) const {
    Parameter changed = *this;
    changed.shape.fields = fields;
    return changed;
  }
};

/// One that a form asks for in a single field.
template <typename Read>
auto parameter(const std::string& usage, const Field& field, Read read) {
  return Parameter<std::invoke_result_t<Read, ParseState&>>{{usage, {field}}, read};
}

template <typename T>
Parameter<std::optional<T>> optionally(const Parameter<T>& inner) {
  Shape shape = inner.shape;
  shape.is_optional = true;
  return {shape, [read = inner.read](ParseState& parse) {
            return parse.arguments.empty() ? std::nullopt : std::optional<T>{read(parse)};
          }};
}

/// It may be left out where `usual` gives a value for it.
template <typename T, typename Usual>
Parameter<T> or_else(const Parameter<T>& inner, Usual usual) {
  Shape shape = inner.shape;
  shape.is_optional = true;
  return {shape, [read = inner.read, usual](ParseState& parse) -> T {
            const auto value = parse.arguments.empty() ? usual(parse.context) : nullptr;
            return value == nullptr ? read(parse) : *value;
          }};
}

/// Calls `make` with the values, after the context if it takes that.
template <typename Make, typename... T>
auto make_from(const Make& make, const Context& context, const T&... values) {
  if constexpr (std::is_invocable_v<Make, const T&...>) {
    return make(values...);
  } else {
    return make(context, values...);
  }
}

/// Reads each part in turn, and gives them to `make`.
template <typename Make, typename... T>
auto in_turn(Make make, const Parameter<T>&... parts) {
  const auto read = [make, parts...](ParseState& parse) {
    parse.expect(std::array<const Shape*, sizeof...(T)>{&parts.shape...});
    // Braces fix the order.
    const std::tuple<T...> values{(parse.begin_next(), parts.read(parse))...};
    parse.arguments.leave_field();
    return std::apply([&](const T&... value) { return make_from(make, parse.context, value...); },
                      values);
  };
  return Parameter<decltype(read(std::declval<ParseState&>()))>{
      shape_in_turn(std::array<const Shape*, sizeof...(T)>{&parts.shape...}), read};
}

template <typename T>
using Branches = std::vector<std::pair<std::string, Parameter<T>>>;

/// A keyword says which of them follows.
template <typename T>
Parameter<T> one_of(const std::string& what, const Branches<T>& branches) {
  Strings keywords;
  std::vector<Shape> shapes;
  for (const auto& [keyword, branch] : branches) {
    keywords.push_back(keyword);
    shapes.push_back(branch.shape);
  }
  return {shape_of_branches(keywords, shapes), [what, keywords, branches](ParseState& parse) {
            return branches.at(parse.arguments.choice(what, keywords)).second.read(parse);
          }};
}

/// One word, which stands for a value.
template <typename T>
Parameter<T> choice(const std::string& what, const Field& field,
                    const std::vector<std::pair<std::string, T>>& values) {
  const Strings words = texts_of(values, &std::pair<std::string, T>::first);
  return parameter(join(words, "|"), field, [what, words, values](ParseState& parse) -> T {
    return values.at(parse.arguments.choice(what, words)).second;
  });
}

}  // namespace vedette::client
