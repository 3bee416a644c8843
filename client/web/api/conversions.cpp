#include "client/web/api/conversions.h"

#include "client/seat/grammar/arguments.h"
#include "client/seat/text/refusal_text.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"

namespace vedette::web {
namespace {

page::Block& add_block(page::Document& document, const TextBlock& source) {
  page::Block& added = *document.add_blocks();
  added.set_depth(source.depth);
  return added;
}

void add_rows(Repeated<page::Table::Row>& rows, const TextBlock& source) {
  for (std::size_t index = 0; index < source.rows.size(); ++index) {
    page::Table::Row& row = *rows.Add();
    add_all(row.mutable_cells(), source.rows[index]);
    if (index < source.times.size()) {
      row.set_time(to_seconds(source.times[index]));
    }
  }
}

void add_definition(page::Document& document, const TextBlock& source) {
  page::Definition& definition = *add_block(document, source).mutable_definition();
  definition.set_term(source.term);
  definition.set_meaning(source.text);
  add_rows(*definition.mutable_rows(), source);
}

void add_table(page::Document& document, const TextBlock& source) {
  page::Table& table = *add_block(document, source).mutable_table();
  add_all(table.mutable_headings(), source.headings);
  add_rows(*table.mutable_rows(), source);
}

}  // namespace

page::Audience audience_message(const Board& board, Audience audience) {
  if (is_side(side_of(audience))) {
    return side_message(board, side_of(audience));
  }
  return audience == wire::UMPIRE ? page::umpire : page::spectator;
}

page::Audience side_message(const Board& board, Side side) {
  page::Audience colour{};
  ensure(page::Audience_Parse(colour_word(board.setting(), side), &colour),
         "the page knows every colour");
  return colour;
}

Audience audience_from(const Board& board, page::Audience audience) {
  const std::span<const Audience> all = board.audiences();
  const Audience* found = find_by(
      all, [&board](Audience one) { return audience_message(board, one); }, audience);
  if (found == nullptr) {
    throw client::BadCommand{refuse(Refusal::BAD_REQUEST, "There is no such view.")};
  }
  return *found;
}

Side viewed_side(const ClientState& state, page::Audience claimed) {
  return is_umpire(state) ? side_of(audience_from(state.board, claimed)) : wire::NO_SIDE;
}

page::Document document_message(const RichText& text) {
  page::Document document;
  for (const TextBlock& source : text) {
    using enum TextBlock::Kind;
    switch (source.kind) {
      case kHeading: add_block(document, source).set_heading(source.text); break;
      case kParagraph:
      case kListItem: add_block(document, source).set_paragraph(source.text); break;
      case kWarning: add_block(document, source).set_warning(source.text); break;
      case kDefinition: add_definition(document, source); break;
      case kTable: add_table(document, source); break;
      case kConsoleOnly: break;
    }
  }
  return document;
}

page::Response refusal_response(const Refusal& refusal) {
  page::Response response;
  page::Refusal& message = *response.mutable_refusal();
  message.set_message(client::message_without_advice(refusal));
  message.set_code(lower_case(Refusal::Code_Name(refusal.code())));
  message.set_concerns_reason(refusal.code() == Refusal::REASON_NEEDED);
  return response;
}

std::string area_name_or_empty(const Board& board, Area area) {
  return area == wire::NO_AREA ? "" : board.name(area);
}

std::string etag_of(const std::string& bytes) {
  return to_hex(sha256(bytes).substr(0, sizeof(std::uint64_t)));
}

}  // namespace vedette::web
