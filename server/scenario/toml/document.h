#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/words.h"
#include "common/map/layout.h"
#include "server/scenario/files/diagnostics.h"
#include "server/scenario/toml/toml.h"

namespace vedette::scenario {

/// A TOML file and all that is wrong with it.
class Document {
 public:
  /// Throws a Failure if it is not TOML.
  Document(std::string_view bytes, std::string file);

  const toml::table& root() const { return root_; }
  const std::string& file() const { return file_; }
  Diagnostics& diagnostics() { return diagnostics_; }

  void complain(int line, std::string problem) {
    diagnostics_.complain({file_, line, std::move(problem)});
  }
  /// For a key or a value that has no meaning where it stands.
  void complain_of_form(int line, std::string problem);
  void warn(int line, std::string warning) { diagnostics_.warn({file_, line, std::move(warning)}); }
  bool has_problems() const { return diagnostics_.has_problems(); }
  /// Whether an editor could hold it, whatever else is wrong.
  bool is_well_formed() const { return is_well_formed_; }
  void stop_if_faulty() const { diagnostics_.stop_if_faulty(); }

 private:
  std::string file_;
  Diagnostics diagnostics_;
  toml::table root_;
  bool is_well_formed_ = true;
};

int line_of(const toml::node& node);
/// "1815-06-16"
std::string date_as_text(const toml::date& date);
/// Complains unless it is an area's name.
std::optional<Area> area_named(const Diagnostic& text, const Layout& layout,
                               Diagnostics& diagnostics);

/// One table of a document. A value that is wrong is complained of, and read as absent.
class Section {
 public:
  struct Shape {
    /// As in "A town needs ...".
    std::string what;
    Strings required;
    Strings optional;
  };

  /// Complains of keys that are missing or unknown.
  Section(Document& document, const toml::table& table, const Shape& shape);

  /// Of the key, or of the section if the key is absent.
  int line(std::string_view key = "") const;
  Diagnostic remark(std::string_view key, std::string text, std::string advice = "") const {
    return {document_->file(), line(key), std::move(text), std::move(advice)};
  }
  void complain(std::string_view key, std::string problem, std::string advice = "") const {
    document_->diagnostics().complain(remark(key, std::move(problem), std::move(advice)));
  }
  void warn(std::string_view key, std::string warning) const {
    document_->warn(line(key), std::move(warning));
  }
  Document& document() const { return *document_; }
  const toml::node* node(std::string_view key) const { return table_->get(key); }

  std::optional<int> integer(std::string_view key, int least, int most) const;
  /// Whole or not.
  std::optional<double> number(std::string_view key) const;
  std::optional<bool> boolean(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::string> name(std::string_view key) const;
  /// Text to be shown, on one line.
  std::optional<std::string> paragraph(std::string_view key) const;
  /// Text to be shown, with its line breaks.
  std::optional<std::string> prose(std::string_view key, int most_characters) const;
  /// Text, a date or a whole number, as it was written and where.
  std::optional<Diagnostic> as_written(std::string_view key) const;
  /// The name of a file.
  std::optional<std::string> path(std::string_view key) const;
  std::optional<Area> area(std::string_view key, const Layout& layout) const;
  /// The place of the value among `choices`, whatever its letter case.
  std::optional<int> choice(std::string_view key, const Strings& choices) const;
  /// Empty if the key is absent.
  const toml::array& list(std::string_view key) const;
  /// One name, or a list of them.
  Strings names(std::string_view key) const;
  std::optional<Section> section(std::string_view key, const Shape& shape) const;
  std::vector<Section> sections(std::string_view key, const Shape& shape) const;
  /// One table, or a list of them.
  std::vector<Section> one_or_more(std::string_view key, const Shape& shape) const;

 private:
  /// Null if the key is absent, or, with a complaint, if the value is of another type.
  template <typename T>
  auto typed(std::string_view key, std::string_view expected) const;

  Document* document_;
  const toml::table* table_;
};

}  // namespace vedette::scenario
